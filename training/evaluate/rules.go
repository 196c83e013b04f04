package evaluate

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"svlint/checker"
	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/project"
	"svlint/checker/rules"
	"svlint/models/modelset"
	"svlint/training/corpus"
)

// A mistake is a sentence with one known error.
type mistake struct{ Class, Before, Wrong, Right, After string }

func (m mistake) String() string {
	return fmt.Sprintf("%s\t%s[%s → %s]%s", m.Class, m.Before, m.Wrong, m.Right, m.After)
}

type tally struct{ total, found, fixed int }

// A proofreader measures the default rules.
type proofreader struct {
	*Report
	checker  *checker.Checker
	settings *project.Settings
	analyzer *phrase.Analyzer
	// safe counts, for each rule, its safe fixes and those of them that were right.
	safe map[string]*tally
}

// rules measures what the default rules find and how often they raise an alarm.
func (r *Report) rules(data string, set *modelset.Set) error {
	p := proofreader{r, checker.New(set), project.Defaults(), phrase.NewAnalyzer(phrase.NewDictionary(set), phrase.Vocabulary{}), map[string]*tally{}}
	for _, name := range []string{"injected", "learner"} {
		mistakes, err := corpus.LoadRecords[mistake](data, name+".jsonl")
		if err != nil {
			return err
		}
		p.recall(name, mistakes)
	}
	clean, err := corpus.LoadTexts(data, "eval/clean")
	if err != nil {
		return err
	}
	p.alarms(clean)
	p.hen(clean)
	for _, rule := range slices.Sorted(maps.Keys(p.safe)) {
		r.percent("safe-fixes-right/"+rule, p.safe[rule].fixed, p.safe[rule].total)
	}
	return nil
}

func (p proofreader) check(text string) []finding.Finding {
	result, err := p.checker.Check(context.Background(), text, p.settings, nil)
	if err != nil {
		panic(err) // a line of plain text meets no limit
	}
	return result.Findings
}

func (p proofreader) recall(name string, mistakes []mistake) {
	classes := map[string]*tally{"all": {}}
	for _, m := range mistakes {
		found, fixed := p.judge(m)
		for _, class := range []string{m.Class, "all"} {
			count(classes, class, found, fixed)
		}
	}
	for _, class := range slices.Sorted(maps.Keys(classes)) {
		p.percent(name+"/found/"+class, classes[class].found, classes[class].total)
	}
	p.percent(name+"/first-fix-right", classes["all"].fixed, classes["all"].found)
}

func count(tallies map[string]*tally, name string, found, fixed bool) {
	if tallies[name] == nil {
		tallies[name] = new(tally)
	}
	tallies[name].total++
	if found {
		tallies[name].found++
	}
	if fixed {
		tallies[name].fixed++
	}
}

func (p proofreader) judge(m mistake) (found, fixed bool) {
	text := m.Before + m.Wrong + m.After
	wrong := finding.Span{Start: len(m.Before), End: len(m.Before) + len(m.Wrong)}
	for _, f := range p.check(text) {
		var fix finding.Fix
		if len(f.Fixes) > 0 {
			fix = f.Fixes[0]
		}
		if !f.Overlaps(wrong) && !slices.ContainsFunc(fix.Edits, func(e finding.Edit) bool { return e.Overlaps(wrong) }) {
			continue
		}
		fixed = finding.Apply(text, fix.Edits) == m.Before+m.Right+m.After
		if fix.Safe {
			count(p.safe, f.Rule, true, fixed)
		}
		if !fixed {
			p.Misses = append(p.Misses, fmt.Sprintf("wrong fix\t%v\t%s", m, f.Message.English))
		}
		return true, fixed
	}
	p.Misses = append(p.Misses, "missed\t"+m.String())
	return false, false
}

func (p proofreader) alarms(clean []corpus.Text) {
	words, alarms, safe := 0, 0, 0
	byRule := map[string]int{}
	for _, text := range clean {
		for _, line := range text.Lines {
			words += len(strings.Fields(line))
			for _, f := range p.check(line) {
				alarms++
				byRule[f.Rule]++
				kind := f.Severity.String()
				if len(f.Fixes) > 0 && f.Fixes[0].Safe {
					safe++
					kind = "safe"
				}
				p.Alarms = append(p.Alarms, fmt.Sprintf("%s\t%s\t%s\t%s\t%s", f.Rule, kind, text.Name, surroundings(line, f.Span), f.Message.English))
			}
		}
	}
	p.rate("alarms/all", alarms, words)
	for _, rule := range rules.All {
		if !rule.OffByDefault {
			p.rate("alarms/"+rule.Name, byRule[rule.Name], words)
		}
	}
	p.rate("alarms/with-a-safe-fix", safe, words)
}

func surroundings(line string, span finding.Span) string {
	const reach = 60
	before, after := line[max(0, span.Start-reach):span.Start], line[span.End:min(len(line), span.End+reach)]
	return strings.ToValidUTF8(before+"["+line[span.Start:span.End]+"]"+after, "")
}
