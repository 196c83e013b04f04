package rules

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/prose"
	"svlint/checker/rule"
	"svlint/models/lexicon"
	"svlint/models/suc"
	"svlint/models/tagger"
)

// What the rules on writing share: they look at letters, marks and spaces more than at grammar.

// isOnlyLetters reports whether a word is nothing but letters, and has no capital first.
func isOnlyLetters(e *phrase.Entry) bool { return e.Shape == tagger.Letters && !e.Opaque }

// isOrdinary reports whether a word is a Swedish one that has no capital of its own, however it is written here.
func isOrdinary(e *phrase.Entry) bool {
	return e.Known() && e.Shape&^tagger.Capitalised == tagger.Letters && e.Profile.Capitals() <= 1 &&
		utf8.RuneCountInString(e.Form) > 1 && (e.Origin == tagger.Listed || e.LastPart > 3) && !isAbbreviation(e)
}

func isAbbreviation(e *phrase.Entry) bool {
	return len(e.Readings) > 0 && e.Readings[0].Tag().Is(suc.Abbreviation)
}

// isSwedish reports whether a word in lower case shows that the text around it is Swedish prose.
func isSwedish(w *phrase.Word) bool {
	return isOnlyLetters(w.Entry) && (isOrdinary(w.Entry) || w.Form == "i")
}

// mayBeOwned reports whether a word can follow a genitive.
func mayBeOwned(w *phrase.Word) bool {
	return w.Known() && w.Shape&tagger.Capitalised == 0 && w.Determiner == nil && !w.MayBe(suc.Preposition) &&
		!w.MayBe(suc.Conjunction) && (w.MayBe(suc.Noun) || w.MayBe(suc.Adjective) || w.MayBe(suc.Participle))
}

func isRunningText(kind prose.Kind) bool { return kind == prose.Paragraph || kind == prose.ListItem }

// touches reports whether no space stands between a word and the next.
func touches(p *rule.Pass, at int) bool {
	return at >= 0 && at+1 < len(p.Words) && p.Words[at].End == p.Words[at+1].Start
}

func isLower(text string) bool { return !strings.ContainsFunc(text, unicode.IsUpper) }

// hasInnerCapital reports whether a capital stands after the first letter.
func hasInnerCapital(text string) bool {
	_, first := utf8.DecodeRuneInString(text)
	return !isLower(text[first:])
}

func isLetters(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) })
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// rewrite proposes other spellings of one word. The reason cites it.
func rewrite(p *rule.Pass, at int, reason finding.Text, certainty certainty, spellings ...string) {
	proposal := rule.Proposal{First: at, Last: at, Reason: reason, Cites: []int{at}, Guess: certainty == likely, Safe: certainty == beyondDoubt}
	for _, spelling := range spellings {
		proposal.Fixes = append(proposal.Fixes, p.Replace(at, at, spelling))
	}
	p.Propose(proposal)
}

// certainty tells a warning from an error, and that from one whose fix is safe.
type certainty uint8

const (
	likely certainty = iota
	certain
	beyondDoubt
)

func beyondDoubtIf(holds bool) certainty {
	if holds {
		return beyondDoubt
	}
	return certain
}

// isOnlyName reports whether the lexicon has a form as a name, and as no other word.
func isOnlyName(e *phrase.Entry) bool {
	return e.Origin != tagger.Listed && lexicon.Any(e.Readings, suc.Name)
}

// quoted returns some words for a message, the same however the file spells its letters and spaces.
func quoted(p *rule.Pass, first, last int) string {
	text := strings.ReplaceAll(p.Text[p.Words[first].Start:p.Words[last].End], "\u00ad", "")
	return norm.NFC.String(strings.Join(strings.Fields(text), " "))
}
