package spelling

import (
	"maps"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"svlint/checker/token"
	"svlint/models/lexicon"
	"svlint/models/wordtable"
	"svlint/training/corpus"
	"svlint/training/progress"
)

// Evidence is what the running text and the word lists say of words. Any list may be missing.
type Evidence struct {
	Uses map[string]Use
	// Phrases counts some phrases, and Words all words.
	Phrases map[string]int32
	Words   int
	// Forms are from corpora, without counts, and hold misspellings too.
	Forms   []string
	English map[string]bool
	// Names has the share of all words that a listed name may be expected to have.
	Names map[string]float64
}

// A Use is how a form is used.
type Use struct {
	// Text is its share of the running text, and Web its share by the frequency list, whose sources are not edited.
	Text, Web float64
	// Lower and Capital count it in the text, the latter only inside sentences.
	Lower, Capital int32
}

func (u Use) share() float64 { return 0.6*u.Text + 0.4*u.Web }

func (u Use) count() int32 { return u.Lower + u.Capital }

func (u Use) isName() bool { return u.Capital > 2*u.Lower }

// Gather reads the texts, and the word lists of the data folder.
func Gather(data string, texts []corpus.Text, display *progress.Display) (*Evidence, error) {
	e := &Evidence{Uses: map[string]Use{}, English: map[string]bool{}, Names: map[string]float64{}}
	if err := e.readLists(data); err != nil {
		return nil, err
	}
	phrases := newPhraseCounter(e)
	job := display.Start("speller: counting words", len(texts))
	defer job.Finish()
	// A source weighs as the root of its size, so that the large ones do not drown the others.
	total := 0.0
	for _, text := range texts {
		total += math.Sqrt(float64(text.Words()))
	}
	for _, text := range texts {
		e.count(text, 1/(total*math.Sqrt(float64(max(text.Words(), smallSource)))), phrases)
		job.Advance(1)
	}
	maps.DeleteFunc(phrases.counts, func(_ string, count int32) bool { return count < leastPhrase })
	e.Phrases, e.Words = phrases.counts, phrases.words
	return e, nil
}

// One use in a source of fewer words than smallSource counts no more than in one of that size.
const smallSource = 500_000

// count takes each line once, since statutes and manuals repeat themselves, slips and all.
func (e *Evidence) count(text corpus.Text, weight float64, phrases *phraseCounter) {
	seen := map[wordtable.Key]bool{}
	var buffer []token.Token
	var run []string // the words since the last mark
	for _, line := range text.Lines {
		key := wordtable.KeyOf(line)
		if seen[key] {
			continue
		}
		seen[key] = true
		for tokens := range token.Sentences(line, &buffer) {
			for _, t := range tokens {
				written := line[t.Start:t.End]
				first, _ := utf8.DecodeRuneInString(written)
				if !unicode.IsLetter(first) {
					phrases.count(run)
					run = run[:0]
					continue
				}
				form := lexicon.Normalize(written)
				use := e.Uses[form]
				if use.Text += weight; unicode.IsLower(first) {
					use.Lower++
				} else if len(run) > 0 {
					use.Capital++
				}
				e.Uses[form], run = use, append(run, form)
			}
			phrases.count(run)
			run = run[:0]
		}
	}
}

func (e *Evidence) readLists(data string) error {
	const rareName = 1e-8
	name := func(row []string) error {
		for word := range strings.FieldsFuncSeq(row[0], func(r rune) bool { return !unicode.IsLetter(r) }) {
			if form := lexicon.Normalize(word); form != word {
				e.Names[form] = max(e.Names[form], rareName)
			}
		}
		return nil
	}
	// A name counts if its second column, its bearers or its Wikipedias, is high enough.
	counted := func(least int) func([]string) error {
		return func(row []string) error {
			count, err := strconv.Atoi(row[1])
			if count < least {
				return err
			}
			return name(row)
		}
	}
	form := func(row []string) error { e.Forms = append(e.Forms, strings.Clone(row[0])); return nil }
	for _, list := range []struct {
		name    string
		columns int
		read    func(row []string) error
	}{
		{"korp-forms", 1, form}, {"folkets-forms", 1, form},
		{"first-names", 2, counted(30)}, {"surnames-top1000", 1, name}, {"places", 1, name}, {"wikipedia-titles", 2, counted(20)},
		{"english", 1, func(row []string) error {
			if row[0] != strings.ToLower(row[0]) {
				return name(row)
			}
			e.English[row[0]] = true
			return nil
		}},
		{"freq-wordfreq", 2, func(row []string) error {
			zipf, err := strconv.ParseFloat(row[1], 64) // the logarithm of a count in a billion words
			form := lexicon.Normalize(row[0])
			use := e.Uses[form]
			use.Web = math.Pow(10, zipf-9)
			e.Uses[form] = use
			return err
		}},
	} {
		if err := corpus.LoadWordList(data, list.name, list.columns, list.read); err != nil {
			return err
		}
	}
	return nil
}
