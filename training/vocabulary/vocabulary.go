// Package vocabulary makes the lexicon: it adds to SALDO the words of other
// dictionaries and of running text, and weighs homographs against each other.
package vocabulary

import (
	"slices"
	"strings"

	"svlint/models/lexicon"
	"svlint/models/suc"
	"svlint/training/corpus"
	"svlint/training/progress"
	"svlint/training/saldo"
)

// Build returns the lexicon file for SALDO's entries, the running text, and whichever word lists the data folder has.
func Build(data string, entries []saldo.Entry, texts []corpus.Text, display *progress.Display) ([]byte, error) {
	entries, err := Extend(data, entries, texts, display)
	if err != nil {
		return nil, err
	}
	return saldo.Build(entries)
}

// Extend returns the entries that Build stores.
func Extend(data string, entries []saldo.Entry, texts []corpus.Text, display *progress.Display) ([]saldo.Entry, error) {
	lists, err := loadLists(data)
	if err != nil {
		return nil, err
	}
	v := &vocabulary{lists: lists, text: countWords(texts, display), cells: map[string][]cell{}}
	file, err := saldo.Build(entries)
	if err != nil {
		return nil, err
	}
	if v.saldo, err = lexicon.Open(file); err != nil {
		return nil, err
	}
	for _, entry := range entries {
		v.add(entry)
	}
	v.analogies, v.spellings = newAnalogies(entries), v.newSpellings()
	for _, step := range []struct {
		name string
		run  func()
	}{
		{"computing", v.addComputing}, {"dictionaries", v.addHeadwords}, {"usage", v.addCoinages}, {"names", v.addNames},
	} {
		before := len(v.entries)
		step.run()
		display.Printf("lexicon: %d words from %s", len(v.entries)-before, step.name)
	}
	v.complete()
	v.markUnsettled()
	v.weigh()
	return v.entries, nil
}

type vocabulary struct {
	*lists
	text      map[string]count
	saldo     *lexicon.Lexicon
	analogies *analogies
	spellings spellings

	entries []saldo.Entry
	cells   map[string][]cell // by form; compounding forms are left out
}

// A cell is a place in an entry's inflection table.
type cell struct {
	entry int32
	tag   suc.Tag
}

func (v *vocabulary) add(entry saldo.Entry) {
	forms := entry.Forms
	entry.Forms = nil
	v.entries = append(v.entries, entry)
	v.addForms(len(v.entries)-1, forms)
}

func (v *vocabulary) addForms(index int, forms []saldo.Form) {
	entry := &v.entries[index]
	if entry.Forms == nil {
		entry.Forms = forms
	} else {
		entry.Forms = slices.Concat(entry.Forms, forms)
	}
	for _, form := range forms {
		if tag := entry.Tag(form); standsAlone(tag) {
			written := lexicon.Normalize(form.Written)
			v.cells[written] = append(v.cells[written], cell{int32(index), tag})
		}
	}
}

func standsAlone(tag suc.Tag) bool { return tag != 0 && !tag.Is(suc.Compounding) }

// can reports whether the form has a cell that fits the pattern.
func (v *vocabulary) can(form string, pattern suc.Tag) bool {
	return slices.ContainsFunc(v.cells[form], func(c cell) bool { return c.tag.Is(pattern) })
}

// known reports whether the form is a word when it is written in lower case.
func (v *vocabulary) known(form string) bool {
	return slices.ContainsFunc(v.cells[form], func(c cell) bool { return !c.tag.Is(suc.Name) })
}

// frequency is the form's count in the text, and in as much of the text behind the frequency list.
func (v *vocabulary) frequency(form string) float64 {
	return float64(v.text[form].all) + v.frequencies[form]
}

// telling reports whether the form is in use, and nothing else explains it.
func (v *vocabulary) telling(form string) bool {
	return !v.known(form) && !v.english[form] && (v.frequency(form) > 0 || v.isListedForm(form))
}

// hidesErrors reports whether a new word would give a common form a reading
// that it hardly ever has, and so make errors with that form look right.
func (v *vocabulary) hidesErrors(entry *saldo.Entry) bool {
	const harmless, oneIn = 10, 100
	own, shared := map[string]bool{}, 0.0
	used := 0.0
	for _, form := range entry.Forms {
		switch written := form.Written; {
		case !standsAlone(entry.Tag(form)):
		case v.known(written):
			shared = max(shared, v.frequency(written))
		case v.telling(written) && !own[written]:
			own[written], used = true, used+v.frequency(written)
		}
	}
	return shared > harmless && shared > oneIn*used
}

// lastParts returns the words that the form ends in, with a reading that fits
// the pattern, where SALDO reads it as a compound of the fewest known words.
func (v *vocabulary) lastParts(form string, pattern suc.Tag) (parts []string) {
	fewest := lexicon.UnknownParts - 1
	for _, split := range v.saldo.Splits(form) {
		if split.Parts <= fewest && lexicon.Any(split.Readings, pattern) {
			parts, fewest = append(parts, form[split.At:]), split.Parts
		}
	}
	return parts
}

// isWord leaves out phrases, affixes, abbreviations and the shortest words, which most often are something else.
func isWord(lemma string) bool {
	const shortest = 3 // letters
	return len([]rune(lemma)) >= shortest && lemma == strings.Trim(lemma, "-") && strings.Trim(lemma, "abcdefghijklmnopqrstuvwxyzåäöéèü-") == ""
}
