package rule

import (
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/models/lexicon"
	"svlint/models/tagger"
)

// A Fix is changes in the order of the text. The words of the first are the ones underlined.
type Fix []Change

// A Change is an edit of the sentence's text, at the words from First to Last.
type Change struct {
	First, Last int
	finding.Edit
}

// Edits returns the fix as edits of the sentence's text.
func (f Fix) Edits() []finding.Edit {
	edits := make([]finding.Edit, len(f))
	for i, change := range f {
		edits[i] = change.Edit
	}
	return edits
}

// Touches reports whether the fix changes one of the words from first to last.
func (f Fix) Touches(first, last int) bool {
	return slices.ContainsFunc(f, func(c Change) bool { return c.First <= last && first <= c.Last })
}

// Edit replaces a span of the text, and underlines the words from first to last.
func Edit(first, last, start, end int, text string) Fix {
	return Fix{{first, last, finding.Edit{Span: finding.Span{Start: start, End: end}, NewText: text}}}
}

// Replace puts a text, as it is, in the place of some words.
func (p *Pass) Replace(first, last int, text string) Fix {
	return Edit(first, last, p.Words[first].Start, p.Words[last].End, text)
}

// Reword puts a normalised form in the place of some words, in the letter case of the first.
func (p *Pass) Reword(first, last int, form string) Fix {
	return p.Replace(first, last, respell(&p.Words[first], form))
}

// Inflect gives a word another form.
func (p *Pass) Inflect(at int, form string) Fix { return p.Reword(at, at, form) }

// Join puts a joint, which may be empty, in the place of the space after a word. Any markup around the words stays.
func (p *Pass) Join(at int, joint string) Fix {
	return Edit(at, at+1, p.Words[at].End, p.Words[at+1].Start, joint)
}

// Insert puts a word before another, which does not open the sentence.
func (p *Pass) Insert(before int, form string) Fix {
	end := p.Words[before-1].End
	return Edit(before, before, end, end, " "+form)
}

// Delete removes a word with the space before it. The first of a sentence hands its capital on.
func (p *Pass) Delete(at int) Fix {
	if at > 0 {
		return p.DeleteAll(at, at)
	}
	return p.Replace(0, 1, withCapitalOf(&p.Words[0], p.Words[1].Text))
}

// DeleteAll removes some words, of which the first does not open the sentence.
func (p *Pass) DeleteAll(first, last int) Fix {
	return Edit(first, last, p.Words[first-1].End, p.Words[last].End, "")
}

// Move puts a word before an earlier one, which does not open the sentence.
func (p *Pass) Move(at, before int) Fix {
	return slices.Concat(p.Insert(before, p.Words[at].Text), p.Delete(at))
}

// Swap makes two neighbours change places.
func (p *Pass) Swap(at int) Fix {
	first, second := &p.Words[at], &p.Words[at+1]
	if at > 0 {
		return slices.Concat(p.Replace(at, at, second.Text), p.Replace(at+1, at+1, first.Text))
	}
	moved := first.Text
	if first.Origin == tagger.Listed && first.Profile.Capitals() == 0 {
		moved = strings.ToLower(moved)
	}
	return slices.Concat(p.Replace(0, 0, withCapitalOf(first, second.Text)), p.Replace(1, 1, moved))
}

// respell writes a new form as the word is written: the beginning that they
// share is kept to the byte, and the rest follows its letter case.
func respell(w *phrase.Word, form string) string {
	kept := len(w.Text)
	for kept > 0 && !sharesBeginning(w.Text, kept, form) {
		kept--
	}
	rest := form[len(lexicon.Normalize(w.Text[:kept])):]
	switch {
	case len(w.Form) > 1 && w.Text == strings.ToUpper(w.Text):
		rest = strings.ToUpper(rest)
	case kept == 0:
		rest = withCapitalOf(w, rest)
	}
	return w.Text[:kept] + rest
}

func sharesBeginning(written string, length int, form string) bool {
	wholeLetters := length == len(written) || utf8.RuneStart(written[length]) && norm.NFC.PropertiesString(written[length:]).BoundaryBefore()
	return wholeLetters && strings.HasPrefix(form, lexicon.Normalize(written[:length]))
}

func withCapitalOf(w *phrase.Word, text string) string {
	if w.Shape&tagger.Capitalised != 0 {
		return lexicon.Capitalise(text)
	}
	return text
}
