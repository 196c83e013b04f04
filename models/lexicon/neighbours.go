package lexicon

import (
	"iter"
	"strings"
	"unicode/utf8"
)

var alphabet = strings.Split("abcdefghijklmnopqrstuvwxyzåäö", "")

// Neighbours yields the listed forms that one letter more, less, changed or moved makes of a form. Some come twice.
func (l *Lexicon) Neighbours(form string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for at, state := 0, firstState; state != 0; {
			letter, after := firstLetter(form[at:])
			next, afterNext := firstLetter(after)
			// try goes on from the state that its letters lead to.
			try := func(state int, letters, rest string) bool {
				if state = l.forms.read(state, rest); state == 0 || l.forms.follow(state, End) == 0 {
					return true
				}
				other := form[:at] + letters + rest
				return other == form || yield(other)
			}
			if !try(state, "", after) || !try(l.forms.read(state, next+letter), next+letter, afterNext) {
				return
			}
			for _, added := range alphabet {
				if state := l.forms.read(state, added); state != 0 && (!try(state, added, form[at:]) || !try(state, added, after)) {
					return
				}
			}
			if letter == "" {
				return
			}
			at, state = at+len(letter), l.forms.read(state, letter)
		}
	}
}

func firstLetter(form string) (letter, rest string) {
	_, size := utf8.DecodeRuneInString(form)
	return form[:size], form[size:]
}
