package evaluate

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"svlint/checker"
	"svlint/checker/finding"
	"svlint/checker/markup"
	"svlint/checker/phrase"
	"svlint/models/modelset"
	"svlint/training/corpus"
)

// A mistake is a sentence with one known error.
type mistake struct{ Class, Before, Wrong, Right, After string }

func (m mistake) String() string {
	return fmt.Sprintf("%s\t%s[%s → %s]%s", m.Class, m.Before, m.Wrong, m.Right, m.After)
}

type tally struct{ total, found, fixed, safe int }

// A proofreader measures the default rules.
type proofreader struct {
	*Report
	checker  *checker.Checker
	analyzer *phrase.Analyzer
}

func newProofreader(r *Report, set *modelset.Set) proofreader {
	return proofreader{r, checker.New(set), phrase.NewAnalyzer(phrase.NewDictionary(set), phrase.Vocabulary{})}
}

// grammarClasses are the classes of real.jsonl that are also measured together.
var grammarClasses = []string{"agreement", "definiteness", "verb-form", "split-compound", "pronoun"}

// rules measures what the default rules find and how often they raise an alarm.
func (r *Report) rules(data string, set *modelset.Set) error {
	p := newProofreader(r, set)
	for _, name := range []string{"injected", "learner", "real", "dalaj"} {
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
	p.alarmsInTexts("clean", clean)
	p.hen(clean)
	if err := p.tokens(data); err != nil {
		return err
	}
	return p.alarmsInDocuments(data)
}

func (p proofreader) checkAs(format *markup.Format, text string) checker.Result {
	result, err := p.checker.Check(context.Background(), text, &checker.Settings{Format: format}, nil)
	if err != nil {
		panic(err) // the evaluation data meets no limit
	}
	return result
}

func (p proofreader) check(text string) []finding.Finding {
	return p.checkAs(markup.Text, text).Findings
}

func (p proofreader) recall(name string, mistakes []mistake) {
	tallies := map[string]*tally{}
	for _, m := range mistakes {
		outcome := p.try(name, m)
		classes := []string{m.Class, "all"}
		if name == "real" && slices.Contains(grammarClasses, m.Class) {
			classes = append(classes, "grammar")
		}
		for _, class := range classes {
			if tallies[class] == nil {
				tallies[class] = new(tally)
			}
			t := tallies[class]
			*t = tally{t.total + 1, t.found + outcome.found, t.fixed + outcome.fixed, t.safe + outcome.safe}
		}
	}
	for _, class := range slices.Sorted(maps.Keys(tallies)) {
		t := tallies[class]
		p.percent(name+"/found/"+class, t.found, t.total)
		switch class {
		case "all", "grammar", "spelling":
			p.percent(name+"/first-fix-right/"+class, t.fixed, t.found)
			p.percent(name+"/fixed/"+class, t.fixed, t.total)
		case "article":
			p.percent(name+"/safely-fixed/"+class, t.safe, t.total)
		}
	}
}

// try counts one mistake. It is found when a finding, or an edit of its first fix, overlaps it or lies in its gap.
func (p proofreader) try(name string, m mistake) (outcome tally) {
	text := m.Before + m.Wrong + m.After
	wrong := finding.Span{Start: len(m.Before), End: len(m.Before) + len(m.Wrong)}
	meets := func(span finding.Span) bool {
		return span.Overlaps(wrong) || (wrong.Start == wrong.End || span.Start == span.End) && span.Start <= wrong.End && wrong.Start <= span.End
	}
	for _, f := range p.check(text) {
		var fix finding.Fix
		if len(f.Fixes) > 0 {
			fix = f.Fixes[0]
		}
		if !meets(f.Span) && !slices.ContainsFunc(fix.Edits, func(e finding.Edit) bool { return meets(e.Span) }) {
			continue
		}
		outcome.found = 1
		switch isRight := slices.Equal(strings.Fields(finding.Apply(text, fix.Edits)), strings.Fields(m.Before+m.Right+m.After)); {
		case isRight && fix.Safe:
			outcome.fixed, outcome.safe = 1, 1
		case isRight:
			outcome.fixed = 1
		default:
			p.Misses = append(p.Misses, fmt.Sprintf("%s\twrong fix\t%v\t%s", name, m, f.Message.English))
		}
		return outcome
	}
	p.Misses = append(p.Misses, fmt.Sprintf("%s\tmissed\t%v", name, m))
	return outcome
}

// tokens scores MultiGED's way: F0.5 over the tokens that a finding underlines or its first fix changes.
func (p proofreader) tokens(data string) error {
	sentences, err := corpus.LoadRecords[struct {
		Tokens []string
		Labels string
	}](data, "multiged.jsonl")
	var hits, flagged, wrong float64
	for _, s := range sentences {
		var spans []finding.Span
		text, places := corpus.Detokenise(s.Tokens)
		for _, f := range p.check(text) {
			spans = append(spans, f.Span)
			for _, fix := range f.Fixes[:min(1, len(f.Fixes))] {
				for _, edit := range fix.Edits {
					spans = append(spans, edit.Span)
				}
			}
		}
		for i, place := range places {
			isFlagged, isWrong := slices.ContainsFunc(spans, place.Overlaps), s.Labels[i] == 'i'
			hits, flagged, wrong = hits+count(isFlagged && isWrong), flagged+count(isFlagged), wrong+count(isWrong)
		}
	}
	p.Figures = append(p.Figures, Figure{"multiged/f0.5", 100 * 1.25 * hits / (flagged + 0.25*wrong),
		fmt.Sprintf("%.0f right of %.0f flagged, and %.0f wrong tokens", hits, flagged, wrong)})
	return err
}

func count(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}
