package lexicon

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"svlint/models/suc"
)

// Nouns are the forms of the nouns that a project declares. They are safe for concurrent use.
type Nouns struct {
	lexicon *Lexicon
	forms   map[string][]Reading
	longest int
}

// Declare inflects nouns by the regular declensions. Where several fit, a noun
// gets the forms of all: patchar and patcher. One that the lexicon has with
// that gender keeps its listed forms, and gains a plural if it has none.
func (l *Lexicon) Declare(genders map[string]Gender) *Nouns {
	n := &Nouns{lexicon: l, forms: map[string][]Reading{}}
	for _, lemma := range slices.Sorted(maps.Keys(genders)) {
		for d := range Declensions(lemma, genders[lemma]&^l.declined(lemma)) {
			cell := regularTables().first[d]
			for tag, form := range d.Forms(lemma) {
				cell++
				if form == lemma && tag.Is(suc.Genitive) { // the table's ending is -s
					continue
				}
				n.forms[form], n.longest = append(n.forms[form], NewReading(cell, tag).From(Declared)), max(n.longest, len(form))
			}
		}
	}
	return n
}

// declined returns the genders with which the lexicon has the noun in both numbers.
func (l *Lexicon) declined(lemma string) (genders Gender) {
	for _, r := range l.Readings(lemma) {
		if r.Tag().Is(BaseForm) && !r.Is(Rare) && l.Inflect(lemma, r, suc.Plural) != "" {
			genders |= r.Gender()
		}
	}
	return genders
}

// Readings returns what the form can be beyond what the lexicon lists: a form
// of a declared noun, or of a compound that ends in one. It is nil for other words.
func (n *Nouns) Readings(form string) []Reading {
	if readings := n.forms[form]; readings != nil {
		return readings
	}
	for at := max(2, len(form)-n.longest); at < len(form); at++ {
		if readings := n.forms[form[at:]]; readings != nil && n.divides(form, at) {
			return readings
		}
	}
	return nil
}

// divides reports whether the last part is there by more than chance, as api is in terapi.
func (n *Nouns) divides(form string, at int) bool {
	const longPart = 5 // bytes
	if form[at-1] == '-' {
		return true
	}
	start := strings.LastIndexByte(form[:at], '-') + 1
	if len(form)-start > longestCompound || len(form)-at < shortestPart {
		return false
	}
	search := compoundSearch{Lexicon: n.lexicon, form: form[start:]}
	known, long := search.firstParts(at-start) < UnknownParts || n.forms[form[start:at]] != nil, len(form)-at >= longPart
	if n.lexicon.Readings(form) != nil {
		return known && long
	}
	return known || long
}

// declensionTables has an inflection table for each regular declension. It is
// not in the file, so that declared nouns work with any lexicon.
type declensionTables struct {
	Lexicon
	first map[Declension]int
}

var regularTables = sync.OnceValue(func() *declensionTables {
	t := &declensionTables{first: map[Declension]int{}}
	add := func(tag suc.Tag, ending string) {
		t.cells, t.endings = append(t.cells, NewCell(tag, NewRange(len(t.endings), len(ending)))), append(t.endings, ending...)
	}
	for _, d := range declensions {
		t.first[d] = len(t.cells)
		add(0, d.Lemma)
		for tag, ending := range d.Forms(d.Lemma) {
			add(tag, ending)
		}
	}
	return t
})
