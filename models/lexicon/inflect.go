package lexicon

import (
	"iter"
	"slices"
	"strings"

	"svlint/models/suc"
)

// Lemma returns the base form of a word. Here and below, the reading may be
// that of a compound's last part.
func (l *Lexicon) Lemma(form string, reading Reading) string {
	t := l.tablesOf(reading)
	return t.stem(form, reading) + string(t.ending(t.table(reading)))
}

// Forms yields the word's inflection table. For a guessed noun it only takes
// endings away, since what it would add might make a word that does not exist.
func (l *Lexicon) Forms(form string, reading Reading) iter.Seq2[suc.Tag, string] {
	return func(yield func(suc.Tag, string) bool) {
		t := l.tablesOf(reading)
		stem, guessed := t.stem(form, reading), reading.Source() == Guess && reading.Tag().Is(suc.Noun)
		for cell := t.table(reading) + 1; cell < len(t.cells) && suc.Tag(t.cells[cell]) != 0; cell++ {
			inflected := stem + string(t.ending(cell))
			if (!guessed || strings.HasPrefix(form, inflected)) && !yield(suc.Tag(t.cells[cell]), inflected) {
				return
			}
		}
	}
}

// Inflect returns the word's first form that fits the pattern, or "" if it has none.
func (l *Lexicon) Inflect(form string, reading Reading, pattern suc.Tag) string {
	for tag, inflected := range l.Forms(form, reading) {
		if tag.Is(pattern) {
			return inflected
		}
	}
	return ""
}

// Homographs returns one reading for each word in real use that the readings
// which fit the pattern belong to, the everyday word first. Words that have
// the same lemma and inflect alike count as one.
func (l *Lexicon) Homographs(readings []Reading, pattern suc.Tag) (words []Reading) {
	for _, r := range readings {
		same := func(other Reading) bool { return l.sameWord(other, r) }
		if r.Tag().Is(pattern) && !r.Tag().Is(suc.Compounding) && !slices.ContainsFunc(words, same) {
			words = append(words, r)
		}
	}
	if slices.ContainsFunc(words, func(r Reading) bool { return !r.Is(Rare) }) {
		words = slices.DeleteFunc(words, func(r Reading) bool { return r.Is(Rare) })
	}
	return words
}

// sameWord reports whether two readings of one form agree in class, lemma and the forms that a
// dictionary gives. SALDO lists a word twice if its senses begin compounds differently, or one has no plural.
func (l *Lexicon) sameWord(a, b Reading) bool {
	// Both endings end the form, so the longer will do for it.
	form := string(l.tablesOf(a).ending(a.cell()))
	if other := l.tablesOf(b).ending(b.cell()); len(other) > len(form) {
		form = string(other)
	}
	if a.Tag().Class() != b.Tag().Class() || l.Lemma(form, a) != l.Lemma(form, b) {
		return false
	}
	return !slices.ContainsFunc([]suc.Tag{suc.Singular | suc.Definite, suc.Plural, suc.Present, suc.Past}, func(pattern suc.Tag) bool {
		first, second := l.Inflect("-"+form, a, pattern), l.Inflect("-"+form, b, pattern) // no form is then empty
		return first != second && first != "" && second != ""
	})
}

// PluralOnly reports whether the reading is of a noun that has no singular, and so takes neither en nor ett.
func (l *Lexicon) PluralOnly(form string, reading Reading) bool {
	return reading.Tag().Is(suc.Noun|suc.Plural) && reading.Source() != Guess && l.Inflect(form, reading, suc.Singular) == ""
}

// tablesOf returns the lexicon whose cells the reading points into.
func (l *Lexicon) tablesOf(reading Reading) *Lexicon {
	if reading.Source() == Declared {
		return &regularTables().Lexicon
	}
	return l
}

// The methods below stay within bounds whatever a file holds.

func (l *Lexicon) table(reading Reading) int {
	cell := min(reading.cell(), len(l.cells)-1)
	for cell > 0 && suc.Tag(l.cells[cell]) != 0 {
		cell--
	}
	return cell
}

func (l *Lexicon) ending(cell int) []byte {
	if cell < 0 || cell >= len(l.cells) {
		return nil
	}
	start, end := Range(l.cells[cell] >> 32).bounds()
	return l.endings[min(start, len(l.endings)):min(end, len(l.endings))]
}

func (l *Lexicon) stem(form string, reading Reading) string {
	return form[:max(0, len(form)-len(l.ending(reading.cell())))]
}
