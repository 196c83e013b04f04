package speller

import (
	"strings"
	"unicode/utf8"
)

// Own is a project's own words, which are right with their regular forms and in compounds. It is safe for concurrent use.
type Own struct {
	model *Model
	// stems tells of each beginning whether it is a whole word, or needs an ending.
	stems   map[string]bool
	longest int
}

// shortestOwnPart is the length in bytes from which a word is not inside another by chance.
const shortestOwnPart = 4

// NewOwn takes the words as lexicon.Normalize returns them.
func (m *Model) NewOwn(words []string) *Own {
	o := &Own{model: m, stems: make(map[string]bool, len(words))}
	for _, word := range words {
		o.stems[word], o.longest = true, max(o.longest, len(word))
		if stem := boundStem(word); len(stem) >= 3 && !o.stems[stem] {
			o.stems[stem] = false
		}
	}
	return o
}

// boundStem returns what an ending is put on, if that is not the word itself: kommit-ade, klustr-et.
func boundStem(word string) string {
	switch last := len(word) - 1; {
	case strings.HasSuffix(word, "a"), strings.HasSuffix(word, "e"):
		return word[:last]
	case strings.HasSuffix(word, "er"), strings.HasSuffix(word, "el"):
		return word[:last-1] + word[last:]
	}
	return ""
}

// Covers reports whether a form is one of the words, a form of one, or a compound of them and known words.
func (o *Own) Covers(form string) bool {
	// open tells of each offset whether a part can start there, and own whether one of the words stands before it.
	const open, own = 1, 2
	reach := make([]uint8, len(form)+1)
	reach[0] = open
	for start := range len(form) {
		if reach[start] == 0 && !o.model.begins(form[:start]) {
			continue
		}
		if reach[start] == own && o.model.ends(form[start:]) {
			return true
		}
		for end := start + 1; end <= min(len(form), start+o.longest); end++ {
			whole, listed := o.stems[form[start:end]]
			rest, long := form[end:], end-start >= shortestOwnPart
			if !listed || start > 0 && !long {
				continue
			}
			if rest == "" && whole || rest != "" && isOwnEnding(rest, form[end-1]) {
				return true
			}
			for _, link := range [...]string{"", "s", "nings", "ings"} {
				if long && strings.HasPrefix(rest, link) {
					reach[end+len(link)] = own
				}
			}
		}
	}
	return false
}

func isOwnEnding(rest string, last byte) bool {
	letters, ok := Encode(nil, rest)
	return ok && (isLoanEnding(letters, codeOf[last]) || isAmong(letters, ownEndings))
}

// ownEndings are those that a word of any class can take, beside the loanEndings.
var ownEndings = encoded("e r d de des te tes tt dd dde ns ts rs rna rnas nas ans ors ornas ads ades andet andes ast aste ings ingar ingarna nings het heten")

// begins reports whether the letters can be the first parts of a compound.
func (m *Model) begins(form string) bool {
	word, ok := Encode(nil, form)
	if !ok || len(word) < 2 && form != "o" {
		return false
	}
	if m.words.costOf(Words, word, EndPart) < impossible {
		return true
	}
	s := search{Model: m, typed: word, asPart: true}
	s.read(Words)
	return s.count > 0 && s.found[0].isSolid()
}

// ends reports whether the letters can be the last parts of a compound.
func (m *Model) ends(form string) bool {
	word, ok := Encode(nil, form)
	if !ok || len(word) < 3 {
		return false
	}
	s := search{Model: m, typed: word}
	s.read(LaterPart)
	return s.count > 0 && (s.found[0].joints == 0 || s.found[0].isSolid())
}

// Near returns one of the words that is a single slip from the form, or "". Short words are near too many others.
func (o *Own) Near(form string) string {
	const shortest = 6 // bytes
	if len(form) < shortest || len(form) > o.longest+2 {
		return ""
	}
	var word []byte
	is := func(before, middle, after string) bool {
		word = append(append(append(word[:0], before...), middle...), after...)
		return o.stems[string(word)]
	}
	for at, size := 0, 1; size > 0; at += size {
		_, size = utf8.DecodeRuneInString(form[at:])
		_, second := utf8.DecodeRuneInString(form[at+size:])
		before, letter, after := form[:at], form[at:at+size], form[at+size:]
		if is(before, "", after) || is(before, after[:second]+letter, after[second:]) {
			return string(word)
		}
		for other := range strings.SplitSeq(Alphabet[1:], "") {
			if is(before, other, form[at:]) || is(before, other, after) {
				return string(word)
			}
		}
	}
	return ""
}
