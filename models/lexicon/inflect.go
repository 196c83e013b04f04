package lexicon

import (
	"iter"

	"svlint/models/suc"
)

// Lemma returns the base form of a word. Here and below, the reading may be
// that of a compound's last part.
func (l *Lexicon) Lemma(form string, reading Reading) string {
	return l.stem(form, reading) + string(l.ending(l.table(reading)))
}

// Forms yields the word's inflection table.
func (l *Lexicon) Forms(form string, reading Reading) iter.Seq2[suc.Tag, string] {
	return func(yield func(suc.Tag, string) bool) {
		stem := l.stem(form, reading)
		for cell := l.table(reading) + 1; cell < len(l.cells) && suc.Tag(l.cells[cell]) != 0; cell++ {
			if !yield(suc.Tag(l.cells[cell]), stem+string(l.ending(cell))) {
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
