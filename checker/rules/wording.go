package rules

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/token"
	"svlint/models/lexicon"
	"svlint/models/tagger"
)

var (
	advice   = finding.Text{English: ": write “%s”", Swedish: ": skriv ”%s”"}
	fixTitle = finding.Text{English: "Change to “%s”", Swedish: "Ändra till ”%s”"}
)

func (v verdict) finding(s *phrase.Sentence) finding.Finding {
	first := v.Fixes[0][0]
	found := finding.Finding{
		Span:     finding.Span{Start: s.Words[first.First].Start, End: s.Words[first.Last].End},
		Rule:     v.Rule.Name,
		Severity: finding.Warning,
		Message:  v.reason.With(shown(s.Words[v.cause].Text)),
		Noun:     v.noun,
	}
	hasForm := v.Fixes[0][0].Text != ""
	sure := hasForm && !v.Rule.OffByDefault && (v.Pattern == nil || v.logOdds >= v.Pattern.sure)
	if sure && !v.guess {
		found.Severity = finding.Error
	}
	for _, changes := range v.Fixes {
		if slices.ContainsFunc(changes, func(c Change) bool { return c.Text == "" }) {
			continue
		}
		edits := Edits(s, changes)
		if found.Fixes == nil {
			advice := advice.With(excerpt(s, v.First, v.Last, edits))
			found.Message.English += advice.English
			found.Message.Swedish += advice.Swedish
		}
		found.Fixes = append(found.Fixes, finding.Fix{
			Title: fixTitle.With(excerpt(s, changes[0].First, changes[len(changes)-1].Last, edits)),
			Safe:  found.Severity == finding.Error && len(v.Fixes) == 1 && !v.contested,
			Edits: edits,
		})
	}
	return found
}

// Edits turns changes into edits of the sentence's text.
func Edits(s *phrase.Sentence, changes []Change) []finding.Edit {
	edits := make([]finding.Edit, len(changes))
	for i, c := range changes {
		first, last := &s.Words[c.First], &s.Words[c.Last]
		if c.Text == first.Form+last.Form { // only the space goes, so any markup around the words stays
			edits[i].Span = finding.Span{Start: first.End, End: last.Start}
			continue
		}
		edits[i] = finding.Edit{Span: finding.Span{Start: first.Start, End: last.End}, NewText: respell(first, c.Text)}
	}
	return edits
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
	case kept == 0 && w.Shape&tagger.Capitalised != 0:
		first, size := utf8.DecodeRuneInString(rest)
		rest = string(unicode.ToUpper(first)) + rest[size:]
	}
	return w.Text[:kept] + rest
}

func sharesBeginning(written string, length int, form string) bool {
	next, _ := utf8.DecodeRuneInString(written[length:])
	wholeLetters := length == len(written) || utf8.RuneStart(written[length]) && !unicode.Is(unicode.Mn, next)
	return wholeLetters && strings.HasPrefix(form, lexicon.Normalize(written[:length]))
}

// excerpt returns the words from first to last with the edits made.
func excerpt(s *phrase.Sentence, first, last int, edits []finding.Edit) string {
	start, end := min(s.Words[first].Start, edits[0].Start), max(s.Words[last].End, edits[len(edits)-1].End)
	moved := slices.Clone(edits)
	for i := range moved {
		moved[i].Start -= start
		moved[i].End -= start
	}
	return shown(finding.Apply(s.Text[start:end], moved))
}

// shown makes text fit for a message, and the same however the file spells its letters and spaces.
func shown(text string) string {
	text = strings.ReplaceAll(strings.ReplaceAll(text, string(token.Opaque), "…"), "\u00ad", "")
	return norm.NFC.String(strings.Join(strings.Fields(text), " "))
}
