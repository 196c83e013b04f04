// Package usage tells how words behave in running text: how common they are,
// how readily they form compounds, and which other words occur in the same surroundings.
package usage

import (
	"strings"
	"unicode"

	"svlint/models/modelfile"
	"svlint/models/wordtable"
)

// Format describes the file, which is one word table of profiles.
var Format = modelfile.Format{Kind: "usage", Version: 1, Sections: 1}

// A Profile is what the running text says of a word. It is zero for an unseen word.
type Profile uint32

// NewProfile packs a profile.
func NewProfile(frequency, capitals, broadCluster, fineCluster int) Profile {
	return Profile(min(frequency, 15) | capitals<<4 | broadCluster<<8 | fineCluster<<16)
}

// Frequency is the number of binary digits in the word's count, at most 15.
func (p Profile) Frequency() uint32 { return uint32(p) & 15 }

// Capitals grades from 0 to 3 how often the word has a capital letter inside a sentence.
func (p Profile) Capitals() uint32 { return uint32(p) >> 4 & 3 }

// NearlyAlwaysCapital is the highest grade of Capitals.
const NearlyAlwaysCapital = 3

// BroadCluster is one of some tens of groups of like words, or 0 for a rare word.
func (p Profile) BroadCluster() uint32 { return uint32(p) >> 8 & 0xff }

// FineCluster is one of some hundreds of groups of like words, or 0 for a rare word.
func (p Profile) FineCluster() uint32 { return uint32(p) >> 16 & 0x1ff }

// WithCompounds adds the grades that Begins and Ends return.
func (p Profile) WithCompounds(begins, ends int) Profile {
	return p | Profile(min(begins, 15)<<25|min(ends, 7)<<29)
}

// Begins is the number of binary digits in the count of different compounds that the word begins.
func (p Profile) Begins() uint32 { return uint32(p) >> 25 & 15 }

// Ends is the same for those that it ends, at most 7.
func (p Profile) Ends() uint32 { return uint32(p) >> 29 }

// A Model holds the profiles.
type Model struct{ table wordtable.Table }

// Open uses a usage file in place.
func Open(file []byte) (*Model, error) {
	sections, err := Format.Read(file)
	if err != nil {
		return nil, err
	}
	return &Model{modelfile.View[uint64](sections[0])}, nil
}

// Of returns the profile of the word whose Spelling has this key.
func (m *Model) Of(key wordtable.Key) Profile { return Profile(m.table.Get(key)) }

// Spelling merges the ways of writing a normalised word that make no
// difference to the grammar: kinds of quotation mark and dash, the digits of
// a number, and the dots of an abbreviation.
func Spelling(form string) string {
	switch form {
	case "'", "''", "”", "“", "‘", "„", "»", "«", "`", "´":
		return `"`
	case "–", "—", "−", "•", "*":
		return "-"
	case "…", "..", "....":
		return "..."
	case "[", "{":
		return "("
	case "]", "}":
		return ")"
	case "", "1", "...", ".":
		return form
	}
	return strings.Map(func(r rune) rune {
		switch {
		case '0' <= r && r <= '9':
			return '0'
		case r == '_' || unicode.IsSpace(r):
			return '.'
		}
		return r
	}, strings.TrimSuffix(form, "."))
}
