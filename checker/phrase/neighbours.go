package phrase

import (
	"slices"
	"unicode/utf8"
)

const alphabet = "abcdefghijklmnopqrstuvwxyzåäö"

// Neighbours returns the listed words in real use that one letter more, less, changed or moved makes of a word.
func (s *Sentence) Neighbours(at int) (forms []string) {
	const inUse = 4 // as usage.Profile counts
	form := s.Words[at].Form
	var buffer []byte
	try := func(parts ...string) {
		buffer = buffer[:0]
		for _, part := range parts {
			buffer = append(buffer, part...)
		}
		if s.analyzer.Models.Lexicon.Readings(string(buffer)) == nil {
			return
		}
		if other := string(buffer); other != form && s.Frequency(other) >= inUse && !slices.Contains(forms, other) {
			forms = append(forms, other)
		}
	}
	for start, end := 0, 0; start <= len(form); start = max(end, start+1) {
		_, size := utf8.DecodeRuneInString(form[start:])
		end = start + size
		_, next := utf8.DecodeRuneInString(form[end:])
		try(form[:start], form[end:])
		try(form[:start], form[end:end+next], form[start:end], form[end+next:])
		for _, letter := range alphabet {
			try(form[:start], string(letter), form[start:])
			try(form[:start], string(letter), form[end:])
		}
	}
	return forms
}
