package lexicon

import "svlint/models/suc"

// A Reading is one thing that a form can be: a cell in an inflection table,
// with marks that tell how far to trust it.
type Reading uint64

const (
	cellShift   = 32
	sourceShift = 56

	// MaxCell is the highest index of a cell.
	MaxCell    = 1<<(sourceShift-cellShift) - 1
	sourceMask = 7
)

// NewReading returns the reading of the cell with this index and tag.
func NewReading(cell int, tag suc.Tag) Reading { return Reading(cell)<<cellShift | Reading(tag) }

// Tag returns the reading's class and features.
func (r Reading) Tag() suc.Tag { return suc.Tag(r) }

func (r Reading) cell() int { return int(r>>cellShift) & MaxCell }

// A Source is where a word's inflection, and a noun's gender, come from.
type Source uint8

// The sources.
const (
	Saldo    Source = iota // SALDO's morphology
	WordList               // Wiktionary, Lexin, or our own list
	Usage                  // the forms that are in use
	Analogy                // the word is listed, but inflected like others that end as it does
	Declared               // the regular declensions of a project's own noun
	Guess                  // a short word that an unknown one happens to end in
)

// Source returns where the reading comes from.
func (r Reading) Source() Source { return Source(r>>sourceShift) & sourceMask }

// From returns the reading with another source.
func (r Reading) From(source Source) Reading {
	return r&^(sourceMask<<sourceShift) | Reading(source)<<sourceShift
}

// A Mark is a warning on a reading.
type Mark uint64

// The marks.
const (
	// Rare is on a word that is negligible beside another of its class with the same form: file beside fil, in filen.
	Rare Mark = 1 << (iota + sourceShift + 3)
	// Unsettled is on a loanword that writers may give another gender than the one listed.
	Unsettled
)

// Is reports whether the reading has the mark.
func (r Reading) Is(mark Mark) bool { return Mark(r)&mark != 0 }

// With returns the reading with marks added.
func (r Reading) With(marks Mark) Reading { return r | Reading(marks) }
