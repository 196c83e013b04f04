package rules

import (
	"unicode"
	"unicode/utf8"

	"svlint/checker/phrase"
	"svlint/checker/swedish"
	"svlint/models/suc"
	"svlint/models/tagger"
)

// Names, labels and quoted words follow the writer's choice and not the grammar, so all rules pass them over.

// isCommonNoun rules out names, codes and abbreviations, whose gender is the writer's choice.
func isCommonNoun(s *phrase.Sentence, at int) bool {
	w := &s.Words[at]
	return !w.Tag.IsAny(suc.Name, suc.Abbreviation) && len(w.Form) > 1 && !isMentioned(s, at) &&
		(w.Origin >= tagger.Compound || w.Shape&(tagger.Digits|tagger.Dotted) == 0) &&
		(!isProper(s, at) || endsInCommonNoun(w))
}

// endsInCommonNoun tells Linux-system from USB-C.
func endsInCommonNoun(w *phrase.Word) bool {
	last, _ := utf8.DecodeLastRuneInString(w.Text)
	return w.Origin == tagger.Compound && w.Shape&tagger.Hyphenated != 0 && !unicode.IsUpper(last)
}

// isProper reports whether a word has a capital that its place does not explain: knappen Ny fil.
func isProper(s *phrase.Sentence, at int) bool {
	before := s.At(at - 1)
	if before.Is(swedish.Quotation) {
		before = s.At(at - 2)
	}
	return s.Words[at].Shape&tagger.Capitalised != 0 && (before.Shape&(tagger.Letters|tagger.Digits) != 0 || before.Form == ",")
}

// isMentioned reports whether a word stands alone in quotation marks.
func isMentioned(s *phrase.Sentence, at int) bool {
	return s.At(at-1).Is(swedish.Quotation) && s.At(at+1).Is(swedish.Quotation)
}

// isLabel reports whether the phrase is a name, or offers alternative forms: mappen Mina dokument, det/de markerade.
func isLabel(s *phrase.Sentence, p *phrase.NounPhrase) bool {
	for at := p.Start; at < p.Head; at++ {
		if w := &s.Words[at]; w.Form == "/" || isProper(s, at) && !isPolite(w) && !w.Tag.Is(suc.Genitive) && w.Shape&tagger.Hyphenated == 0 {
			return true
		}
	}
	return s.At(p.Start-1).Form == "/" && s.At(p.Start-2).AsModifier != 0 || s.At(p.Head+1).Form == "/"
}

// isPolite reports whether the word addresses the reader, and so may have a capital: Du, Ert.
func isPolite(w *phrase.Word) bool {
	return w.Pronoun != nil && w.Pronoun.Subject == "du" || w.Determiner != nil && (w.Determiner.Forms[0] == "din" || w.Determiner.Forms[0] == "er")
}
