package evaluate

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"svlint/checker"
	"svlint/checker/finding"
	"svlint/checker/language"
	"svlint/checker/markup"
	"svlint/checker/prose"
	"svlint/models/lexicon"
	"svlint/models/modelset"
	"svlint/training/corpus"
)

// spelling measures the two spelling rules.
func (r *Report) spelling(data string, set *modelset.Set) error {
	sets, err := loadSpellingSets(data, set.Lexicon)
	if err == nil {
		engine := checker.New(set)
		r.measureSpeller(speller{"spelling", withRules(engine)}, sets)
		r.measureSpeller(speller{"unknown-word", withRules(engine, "unknown-word")}, sets)
	}
	return err
}

// hunspell measures Hunspell on the same prose. It must be installed, with the dictionary sv_SE.
func (r *Report) hunspell(data string, set *modelset.Set) error {
	sets, err := loadSpellingSets(data, set.Lexicon)
	if err != nil {
		return err
	}
	var wrong []document
	for _, m := range slices.Concat(sets.mistakes["real"], sets.mistakes["dalaj"]) {
		wrong = append(wrong, document{markup.Text, "", "Det är inte så att " + m.Wrong + " är ett ord."}) // Swedish, whatever the word
	}
	verdicts, err := askHunspell(slices.Concat(sets.documents["clean"], sets.documents["docs"]), wrong)
	if err == nil {
		r.measureSpeller(speller{"hunspell", verdicts.check}, sets)
	}
	return err
}

type speller struct {
	name  string
	check func(document) []finding.Finding
}

type document struct {
	format     *markup.Format
	name, text string
}

type spellingSets struct {
	mistakes  map[string][]mistake
	documents map[string][]document
}

func loadSpellingSets(data string, lex *lexicon.Lexicon) (sets spellingSets, err error) {
	if sets.mistakes, err = loadMisspellings(data, lex); err == nil {
		sets.documents, err = loadDocuments(data)
	}
	return sets, err
}

func (r *Report) measureSpeller(s speller, sets spellingSets) {
	for _, name := range []string{"real", "dalaj"} {
		r.spellingRecall(s, name, sets.mistakes[name])
	}
	for _, name := range []string{"clean", "docs"} {
		r.spellingAlarms(s, name, sets.documents[name])
	}
}

// withRules runs the default rules and those named, since a misspelling that makes another word is found by another rule.
func withRules(engine *checker.Checker, names ...string) func(document) []finding.Finding {
	levels := map[string]checker.Level{}
	for _, name := range names {
		levels[name] = checker.Level{On: true}
	}
	return func(d document) []finding.Finding {
		result, err := engine.Check(context.Background(), d.text, &checker.Settings{Format: d.format, Levels: levels}, nil)
		if err != nil {
			panic(err) // the evaluation data meets no limit
		}
		return result.Findings
	}
}

// loadMisspellings takes from the learners' errors those that are one word, and none of the lexicon's.
func loadMisspellings(data string, lex *lexicon.Lexicon) (map[string][]mistake, error) {
	inRepositories, err := corpus.LoadRecords[mistake](data, "real.jsonl")
	if err != nil {
		return nil, err
	}
	learners, err := corpus.LoadRecords[mistake](data, "dalaj.jsonl")
	return map[string][]mistake{
		"real": slices.DeleteFunc(inRepositories, func(m mistake) bool { return m.Class != "spelling" }),
		"dalaj": slices.DeleteFunc(learners, func(m mistake) bool {
			form := lexicon.Normalize(m.Wrong)
			return m.Class != "O" || strings.ContainsAny(form, " .") || lex.Readings(form) != nil || form == lexicon.Normalize(m.Right)
		}),
	}, err
}

// loadDocuments cuts the edited text into documents of a usual size, since a word's other uses count as evidence.
func loadDocuments(data string) (map[string][]document, error) {
	const paragraphs = 40
	documents := map[string][]document{}
	clean, err := corpus.LoadTexts(data, "eval/clean")
	if err != nil {
		return nil, err
	}
	for _, text := range clean {
		for lines := range slices.Chunk(text.Lines, paragraphs) {
			documents["clean"] = append(documents["clean"], document{markup.Text, text.Name, strings.Join(lines, "\n\n")})
		}
	}
	return documents, filepath.WalkDir(filepath.Join(data, "docs"), func(path string, entry fs.DirEntry, err error) error {
		if format := markup.ForPath(path); err == nil && !entry.IsDir() && format != nil {
			var text []byte
			text, err = os.ReadFile(path)
			documents["docs"] = append(documents["docs"], document{format, entry.Name(), string(text)})
		}
		return err
	})
}

// spellingRecall puts a few mistakes in each document, from far apart in the list, so that a repeated one does not pass for a term.
func (r *Report) spellingRecall(s speller, name string, mistakes []mistake) {
	const together = 4
	var t tally
	for first, stride := 0, (len(mistakes)+together-1)/together; first < stride; first++ {
		text, starts := "", []int{}
		for i := first; i < len(mistakes); i += stride {
			starts, text = append(starts, len(text)), text+mistakes[i].Before+mistakes[i].Wrong+mistakes[i].After+"\n\n"
		}
		findings := s.check(document{markup.Text, name, text})
		for i, start := range starts {
			m := mistakes[first+i*stride]
			wrong := finding.Span{Start: start + len(m.Before), End: start + len(m.Before) + len(m.Wrong)}
			at := slices.IndexFunc(findings, func(f finding.Finding) bool { return f.Overlaps(wrong) })
			switch {
			case at < 0:
				r.Misses = append(r.Misses, fmt.Sprintf("%s/%s\tmissed\t%v", s.name, name, m))
			case len(findings[at].Fixes) > 0 && finding.Apply(text, findings[at].Fixes[0].Edits) == text[:wrong.Start]+m.Right+text[wrong.End:]:
				t.found, t.fixed = t.found+1, t.fixed+1
			default:
				t.found++
				r.Misses = append(r.Misses, fmt.Sprintf("%s/%s\twrong fix\t%v\t%s", s.name, name, m, findings[at].Message.English))
			}
		}
	}
	r.percent(s.name+"/"+name+"/found", t.found, len(mistakes))
	r.percent(s.name+"/"+name+"/first-fix-right", t.fixed, t.found)
}

// spellingAlarms counts every finding about a word, repeated or not. Only those of the default rule are labelled.
func (r *Report) spellingAlarms(s speller, name string, documents []document) {
	count, words, flagged, slips := r.newAlarmCount(name), 0, 0, 0
	for _, d := range documents {
		for _, block := range d.swedish() {
			words += len(strings.Fields(block.Text))
		}
		findings := slices.DeleteFunc(s.check(d), func(f finding.Finding) bool { return f.Word == nil })
		for _, f := range findings {
			if flagged++; labels()[fingerprint(f)] == "real" {
				slips++
			}
		}
		if s.name == "spelling" {
			count.add(d.name, d.text, findings)
		}
	}
	r.rate(s.name+"/"+name+"/flagged", flagged, words)
	if s.name == "spelling" {
		r.rate(s.name+"/"+name+"/false", flagged-slips, words)
	}
}

func (d document) swedish() (blocks []prose.Block) {
	parsed, _ := d.format.Parse(d.text) // the evaluation data meets no limit
	for i, verdict := range language.Judge(parsed.Blocks) {
		if verdict == language.Swedish {
			blocks = append(blocks, parsed.Blocks[i])
		}
	}
	return blocks
}
