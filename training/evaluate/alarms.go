package evaluate

import (
	_ "embed"
	"fmt"
	"hash/fnv"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"svlint/checker/finding"
	"svlint/checker/language"
	"svlint/checker/markup"
	"svlint/models/modelset"
	"svlint/training/corpus"
)

//go:embed labels.txt
var labelFile string

// labels tells, by fingerprint, whether an alarm is "real" or "false".
var labels = sync.OnceValue(func() map[string]string {
	labels := map[string]string{}
	for line := range strings.Lines(labelFile) {
		if fields := strings.Fields(line); len(fields) == 2 && fields[0] != "#" {
			labels[fields[0]] = fields[1]
		}
	}
	return labels
})

// fingerprint names an alarm by its words and their neighbours, without putting the text in the repository.
func fingerprint(f finding.Finding) string {
	hash := fnv.New32a()
	hash.Write([]byte(f.Context))
	return fmt.Sprintf("%08x", hash.Sum32())
}

// An alarmCount gathers the findings in text with no known errors. One that is repeated counts once.
type alarmCount struct {
	*Report
	name            string
	words           int
	seen            map[string]bool
	byLabel, byRule map[string]int
}

func (r *Report) newAlarmCount(name string) *alarmCount {
	return &alarmCount{r, name, 0, map[string]bool{}, map[string]int{}, map[string]int{}}
}

func (a *alarmCount) add(source, text string, findings []finding.Finding) {
	for _, f := range findings {
		id := fingerprint(f)
		if a.seen[id] {
			continue
		}
		a.seen[id] = true
		label := labels()[id]
		if label == "" {
			label = "unlabelled"
		}
		if a.byLabel[label]++; label != "real" {
			a.byRule[f.Rule]++
		}
		kind := f.Severity.String()
		if _, safe := f.SafeFix(); safe {
			kind = "safe"
		}
		a.Alarms = append(a.Alarms, Alarm{label, strings.Join([]string{id, a.name, label, f.Rule, kind, source, surroundings(text, f.Span), f.Message.English}, "\t")})
	}
}

// grammarRules are also counted together.
var grammarRules = []string{"en-ett", "agreement", "definiteness", "predicative", "de-dem", "pronoun-case", "hen-form", "verb-form", "split-compound"}

// finish counts an alarm that nobody has labelled as false, so that no change can hide behind new ones.
func (a *alarmCount) finish() {
	a.rate("alarms/"+a.name+"/all", len(a.seen), a.words)
	a.rate("alarms/"+a.name+"/unlabelled", a.byLabel["unlabelled"], a.words)
	a.rate("alarms/"+a.name+"/false", len(a.seen)-a.byLabel["real"], a.words)
	inGrammar := 0
	for _, name := range grammarRules {
		inGrammar += a.byRule[name]
	}
	a.rate("alarms/"+a.name+"/false/grammar", inGrammar, a.words)
	for _, name := range slices.Sorted(maps.Keys(a.byRule)) {
		a.rate("alarms/"+a.name+"/false/"+name, a.byRule[name], a.words)
	}
}

func (p proofreader) alarmsInTexts(name string, texts []corpus.Text) {
	count := p.newAlarmCount(name)
	for _, text := range texts {
		count.words += text.Words()
		for _, line := range text.Lines {
			count.add(text.Name, line, p.check(line))
		}
	}
	count.finish()
}

// alarmsInDocuments counts the words of each distinct Swedish paragraph once.
func (p proofreader) alarmsInDocuments(data string) error {
	count, paragraphs := p.newAlarmCount("docs"), map[string]bool{}
	defer count.finish()
	return filepath.WalkDir(filepath.Join(data, "docs"), func(path string, entry fs.DirEntry, err error) error {
		format := markup.ForPath(path)
		if err != nil || entry.IsDir() || format == nil {
			return err
		}
		text, err := os.ReadFile(path)
		result := p.checkAs(format, string(text))
		for i, verdict := range language.Judge(result.Document.Blocks) {
			if paragraph := result.Document.Blocks[i].Text; verdict == language.Swedish && !paragraphs[paragraph] {
				paragraphs[paragraph] = true
				count.words += len(strings.Fields(paragraph))
			}
		}
		count.add(entry.Name(), string(text), result.Findings)
		return err
	})
}

// heldOutGenres are the sources whose test parts are measured, by the beginnings of their names.
var heldOutGenres = map[string][]string{
	"news":      {"news-leipzig", "news-ntrex", "editorials"},
	"fiction":   {"novels-filtered", "commonvoice"},
	"technical": {"hacker", "chromium", "sociocracy", "microsoft"},
}

// heldOut measures alarms on the part of the running text that nothing was trained, fitted or chosen on.
func (r *Report) heldOut(data string, set *modelset.Set) error {
	texts, err := corpus.LoadTexts(data, "text")
	test := corpus.Divide(texts).Test
	for _, genre := range slices.Sorted(maps.Keys(heldOutGenres)) {
		newProofreader(r, set).alarmsInTexts(genre, slices.DeleteFunc(slices.Clone(test), func(text corpus.Text) bool {
			return !slices.ContainsFunc(heldOutGenres[genre], func(prefix string) bool { return strings.HasPrefix(text.Name, prefix) })
		}))
	}
	return err
}

func surroundings(text string, span finding.Span) string {
	const reach = 50
	before, after := text[max(0, span.Start-reach):span.Start], text[span.End:min(len(text), span.End+reach)]
	return strings.Join(strings.Fields(strings.ToValidUTF8(before+"["+text[span.Start:span.End]+"]"+after, "")), " ")
}
