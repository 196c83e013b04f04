// Package lexicon is a full-form lexicon, SALDO's for the most part: what each word form can be,
// how it inflects, and how an unlisted compound divides.
package lexicon

import (
	"svlint/models/modelfile"
	"svlint/models/suc"
)

// Format describes the file. Its sections are an automaton from each form to
// its readings, the lists of readings, each after its length, the inflection
// tables, and the text of their endings. Words that inflect alike share a table.
var Format = modelfile.Format{Kind: "lexicon", Version: 1, Sections: 4}

// A Range is a start and a length of at most 255, packed.
type Range uint32

// NewRange packs a range.
func NewRange(start, length int) Range { return Range(start<<8 | length) }

func (r Range) bounds() (start, end int) { return int(r >> 8), int(r>>8 + r&0xff) }

// A Cell is a tag and an ending. Each table begins with an untagged cell, its lemma.
type Cell uint64

// NewCell packs a cell.
func NewCell(tag suc.Tag, ending Range) Cell { return Cell(ending)<<32 | Cell(tag) }

// A Lexicon is safe for concurrent use. Its methods take forms as Normalize returns them.
type Lexicon struct {
	forms    Automaton
	readings []Reading
	cells    []Cell
	endings  []byte
}

// Open uses a lexicon file in place.
func Open(file []byte) (*Lexicon, error) {
	sections, err := Format.Read(file)
	if err != nil {
		return nil, err
	}
	return &Lexicon{modelfile.View[Edge](sections[0]), modelfile.View[Reading](sections[1]), modelfile.View[Cell](sections[2]), sections[3]}, nil
}

// Readings returns what the lexicon lists the form as, the everyday word first. Forms that occur only
// inside compounds have the feature suc.Compounding. The result must not be changed.
func (l *Lexicon) Readings(form string) []Reading {
	start := l.forms.value(form)
	if start == 0 || start > len(l.readings) || uint64(l.readings[start-1]) > uint64(len(l.readings)-start) {
		return nil
	}
	end := start + int(l.readings[start-1])
	return l.readings[start:end:end]
}

// Continues reports whether some listed form begins with the letters.
func (l *Lexicon) Continues(letters string) bool { return l.forms.read(firstState, letters) != 0 }

// Any reports whether one of the readings fits the pattern.
func Any(readings []Reading, pattern suc.Tag) bool {
	for _, reading := range readings {
		if reading.Tag().Is(pattern) {
			return true
		}
	}
	return false
}
