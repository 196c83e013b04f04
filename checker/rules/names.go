package rules

import (
	"strings"

	"svlint/checker/rule"
	"svlint/checker/swedish"
	"svlint/models/tagger"
)

// Names, labels and quoted words follow the writer's choice and not the grammar, so the rules pass them over.

// isName reports whether a word is spoken of, stands alone in quotation marks or opens a quotation that is used as a word (en ”krig
// är fred”-retorik), or has a capital that its place does not explain (knappen Ny).
func isName(p *rule.Pass, at int) bool {
	w, before := p.At(at), p.At(at-1)
	if before.Is(swedish.Quotation) && (p.At(at+1).Is(swedish.Quotation) || p.At(at-2).Determiner != nil) {
		return true
	}
	if before.Is(swedish.NamesAWord) { // ordet ska
		return true
	}
	isPolite := w.Pronoun != nil && w.Shape&tagger.AllCapitals == 0 && (w.Pronoun.Subject == "du" || w.Pronoun.Subject == "ni") // Du, Er
	return w.Shape&tagger.Capitalised != 0 && !isPolite && (before.Shape&(tagger.Letters|tagger.Digits) != 0)
}

// isCommonNoun rules out names, code and abbreviations. A compound that only begins with one is a common noun: Linux-system.
func isCommonNoun(p *rule.Pass, at int) bool {
	w := p.At(at)
	lastPart := w.Text[strings.LastIndexByte(w.Text, '-')+1:]
	if w.Shape&tagger.Hyphenated != 0 && w.Origin == tagger.Compound {
		return lastPart == strings.ToLower(lastPart)
	}
	return !w.Opaque && !isName(p, at) && w.Shape&(tagger.Digits|tagger.Dotted) == 0 && len(w.Form) > 1
}
