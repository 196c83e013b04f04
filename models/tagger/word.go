package tagger

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"svlint/models/lexicon"
	"svlint/models/sparse"
	"svlint/models/suc"
	"svlint/models/usage"
	"svlint/models/wordtable"
)

// Origin says where a word's readings come from.
type Origin uint8

// The origins, surest last.
const (
	Unknown  Origin = iota
	Ending          // a known word ends it, but its beginning is unknown
	Compound        // it is made of known words
	Listed
)

// Shape is what a word's characters show.
type Shape uint8

// The parts of a shape.
const (
	Capitalised Shape = 1 << iota
	AllCapitals
	Letters
	Digits
	Hyphenated
	Dotted
)

// A Word is all that is known of a word apart from its surroundings.
type Word struct {
	// ID is a hash of its spelling.
	ID      uint32
	Profile usage.Profile
	// Classes has a bit for the word class of each candidate.
	Classes uint32
	Origin  Origin
	Shape   Shape
	// Form is the word as lexicon.Normalize returns it.
	Form     string
	Readings []lexicon.Reading
	// LastPart is where in Form the part starts that the Readings are of: 0 unless it is an unlisted compound.
	LastPart int
	// Candidates are the tags that it may get; there is at least one.
	Candidates []Index
	// Signature is a hash of its readings' tags, and Suffix one of its last three bytes.
	Signature, Suffix uint32

	tail, head uint32 // its last and first four bytes
	last       uint32 // the ID of a compound's last part
	lastUse    usage.Profile
	doubtful   bool // its last part may be a suffix or a coincidence
}

// Known reports whether the lexicon has the word, or all the parts that it is a compound of.
func (w *Word) Known() bool { return w.Origin >= Compound }

// Lengths of last parts, in bytes.
const (
	shortestEnding = 4 // shorter words end others by chance
	tellingEnding  = 6 // after an unknown beginning, shorter ones may too: pat+char
)

// Describe looks a word up. It is the costly part of tagging, so callers keep the result.
func (m *Model) Describe(written string) Word { return m.DescribeDeclared(written, nil) }

// DescribeDeclared is Describe for a word that lexicon.Nouns has readings for.
// They come after those that the lexicon is sure of, and replace its guesses.
func (m *Model) DescribeDeclared(written string, declared []lexicon.Reading) Word {
	w := Word{Form: lexicon.Normalize(written), Shape: shapeOf(written)}
	spelling := usage.Spelling(w.Form)
	key := wordtable.KeyOf(spelling)
	w.ID, w.Profile = key.Short(), m.usage.Of(key)
	w.last, w.lastUse = w.ID, w.Profile
	for i := range min(4, len(spelling)) {
		w.head |= uint32(spelling[i]) << (8 * i)
		w.tail |= uint32(spelling[len(spelling)-1-i]) << (8 * i)
	}
	w.Suffix = w.tail & 0xffffff
	if w.Shape&Letters != 0 {
		m.read(&w)
	}
	if declared != nil {
		if w.Origin != Listed {
			w.Readings, w.LastPart, w.doubtful = nil, 0, false
		}
		w.Readings, w.Origin = slices.Concat(w.Readings, declared), Listed
	}
	w.Signature = w.signature()
	w.Candidates = m.candidates(&w, key, declared != nil)
	for _, tag := range w.Candidates {
		w.Classes |= 1 << m.Tags[tag].Class()
	}
	return w
}

// signature is the same for words whose readings have the same tags.
func (w *Word) signature() (hash uint32) {
	if w.doubtful {
		hash = 1
	}
	for i, reading := range w.Readings {
		sameTag := func(other lexicon.Reading) bool { return other.Tag() == reading.Tag() }
		if w.standsAlone(reading) && !slices.ContainsFunc(w.Readings[:i], sameTag) {
			hash += sparse.Mix(sparse.Feature(0, uint32(reading.Tag())), 0)
		}
	}
	return hash
}

// read finds the word's readings, or those of its last part.
func (m *Model) read(w *Word) {
	form := w.Form
	if w.Readings = m.lexicon.Readings(form); slices.ContainsFunc(w.Readings, w.standsAlone) {
		w.Origin = Listed
		return
	}
	// A short word that running text never uses is no last part: maskulinitet does not end in “nitet”.
	splits := slices.DeleteFunc(m.lexicon.Splits(form), func(split lexicon.Split) bool {
		return len(form)-split.At <= shortestEnding+1 && form[split.At-1] != '-' &&
			m.usage.Of(wordtable.KeyOf(form[split.At:])).Frequency() == 0
	})
	if len(splits) == 0 || splits[0].Parts == lexicon.UnknownParts && len(form)-splits[0].At < shortestEnding {
		return
	}
	best := splits[0]
	last := wordtable.KeyOf(form[best.At:])
	w.LastPart, w.last, w.lastUse, w.Origin = best.At, last.Short(), m.usage.Of(last), Compound
	if best.Parts == lexicon.UnknownParts {
		w.Origin, splits = Ending, splits[:1]
	}
	w.doubtful = w.Origin == Ending || len(form)-best.At < shortestEnding
	w.Readings = slices.Clip(w.Readings)
	for _, split := range splits {
		for _, reading := range split.Readings {
			if w.Origin == Ending && len(form)-best.At < tellingEnding {
				reading = reading.From(lexicon.Guess)
			}
			if split.Parts == best.Parts && lexicon.EndsCompound(reading) {
				w.Readings = append(w.Readings, reading)
			}
		}
	}
}

// standsAlone reports whether the reading fits a whole word that is written like this one.
func (w *Word) standsAlone(reading lexicon.Reading) bool {
	return !reading.Tag().Is(suc.Compounding) && (w.Shape&Capitalised != 0 || !reading.Tag().Is(suc.Name))
}

func shapeOf(written string) Shape {
	var shape Shape
	letters, capitals := 0, 0
	for i, r := range written {
		switch {
		case unicode.IsLetter(r):
			letters++
			shape |= Letters
			if unicode.IsUpper(r) {
				capitals++
				if i == 0 {
					shape |= Capitalised
				}
			}
		case '0' <= r && r <= '9':
			shape |= Digits
		case i > 0 && strings.ContainsRune("-‐‑", r):
			shape |= Hyphenated
		case i > 0 && (strings.ContainsRune("._:", r) || unicode.IsSpace(r)):
			shape |= Dotted
		}
	}
	if letters > 1 && capitals == letters {
		shape |= AllCapitals
	}
	return shape
}

// GuessKey names the dictionary entry that serves unknown words with the same shape and last letters.
func (w *Word) GuessKey(letters int) string {
	start := len(w.Form)
	for ; letters > 0 && start > 0; letters-- {
		_, size := utf8.DecodeLastRuneInString(w.Form[:start])
		start -= size
	}
	return "\x00" + string(rune(w.Shape&(Letters|Digits))) + w.Form[start:]
}
