package hover

import (
	"slices"
	"strings"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/lsp/document"
	"svlint/models/gender"
	"svlint/models/lexicon"
	"svlint/models/modelset"
	"svlint/models/suc"
)

var (
	genderNames = map[lexicon.Gender]finding.Text{
		lexicon.Common: {English: "an en-word", Swedish: "ett en-ord"},
		lexicon.Neuter: {English: "an ett-word", Swedish: "ett ett-ord"},
		lexicon.Either: {English: "takes either article", Swedish: "kan ha båda artiklarna"},
	}
	onlyPlural  = finding.Text{English: "used only in the plural", Swedish: "används bara i plural"}
	unknownNoun = finding.Text{English: "a form of a noun that svlint does not know", Swedish: "en form av ett substantiv som svlint inte känner till"}
	nounForms   = finding.Text{English: "Forms: %s", Swedish: "Böjning: %s"}
	anotherNoun = finding.Text{English: "Another noun has the same form: %s", Swedish: "Ett annat substantiv har samma form: %s"}
	rarerNoun   = finding.Text{English: "A rarer noun has the same form: %s", Swedish: "Ett ovanligare substantiv har samma form: %s"}
	notSure     = finding.Text{
		English: "svlint is not sure enough to report the other article.",
		Swedish: "svlint är inte säker nog för att anmärka på den andra artikeln.",
	}
)

// A noun is one of the words that a written form can be.
type noun struct {
	lemma string
	gender.Verdict
	// forms are in a dictionary's order, and empty unless they are listed.
	forms []string
	rare  bool
}

// addsNothingTo holds for a noun that is another's singular only, as the mass noun lag is.
func (n noun) addsNothingTo(other noun) bool {
	return len(n.forms) <= len(other.forms) && slices.Equal(n.forms, other.forms[:len(n.forms)])
}

func (n noun) title() string {
	if n.PluralOnly {
		return n.lemma
	}
	return n.Gender.String() + " " + n.lemma
}

// describeNoun reports whether the word is a noun.
func describeNoun(p *page, d *document.Document, sentence *phrase.Sentence, at int) bool {
	if !sentence.Words[at].Tag.Is(suc.Noun) {
		return false
	}
	nouns := listedNouns(d.Engine.Models, sentence, at, d.Settings.Vocabulary.Nouns)
	if len(nouns) == 0 {
		nouns = []noun{{lemma: sentence.Lemma(at), Verdict: sentence.Gender(at)}}
	}
	n := nouns[0]
	switch w := &sentence.Words[at]; {
	case n.Source == gender.Letters && w.Tag.IsAny(suc.Plural, suc.Definite, suc.Genitive):
		p.heading(w.Form, unknownNoun) // Its base form would be a guess too.
		return true
	case n.PluralOnly:
		p.heading(n.title(), onlyPlural)
	default:
		p.heading(n.title(), genderNames[n.Gender])
	}
	if len(n.forms) > 1 {
		p.paragraph(nounForms.With(strings.Join(n.forms, ", ")))
	}
	p.paragraph(grounds(n.Verdict))
	if !n.Sure && !n.PluralOnly && n.Gender != lexicon.Either {
		p.paragraph(notSure)
	}
	for _, other := range nouns[1:] {
		line := anotherNoun
		if other.rare {
			line = rarerNoun
		}
		p.paragraph(line.With(other.title() + " (" + strings.Join(other.forms, ", ") + ")"))
	}
	return true
}

// listedNouns returns the nouns with listed forms that a word can be, the likeliest first.
func listedNouns(models *modelset.Set, sentence *phrase.Sentence, at int, own map[string]lexicon.Gender) (nouns []noun) {
	lex, w := models.Lexicon, &sentence.Words[at]
	words, inUse := homographs(lex, w, sentence.At(at-1))
	for _, r := range words {
		n := noun{lemma: lex.Lemma(w.Form, r), forms: declension(lex, w.Form, r), rare: r.Is(lexicon.Rare)}
		n.Verdict = models.Gender.Of(n.lemma, own)
		n.PluralOnly = lex.PluralOnly(w.Form, r)
		isListed := slices.Contains([]lexicon.Source{lexicon.Saldo, lexicon.WordList, lexicon.Usage}, r.Source())
		if !isListed || n.Source == gender.Letters || !n.PluralOnly && n.Gender&r.Gender() == 0 || slices.ContainsFunc(nouns, n.addsNothingTo) {
			continue
		}
		// En lag and ett lag are two words, and not one that takes either article.
		if (inUse > 1 || len(nouns) > 0) && n.Source != gender.Project {
			n.Gender &= r.Gender()
		}
		nouns = append(nouns, n)
	}
	return nouns
}

// homographs returns a reading of each noun that a word can be, and how many of them are not rare.
func homographs(lex *lexicon.Lexicon, w, before *phrase.Word) (words []lexicon.Reading, inUse int) {
	tagged, found := w.NounReading()
	if !found {
		return nil, 0
	}
	pattern := tagged.Tag() &^ suc.Gender
	words = lex.Homographs(w.Readings, pattern)
	// A plural that is listed on its own is commoner than its singular: pengar, glasögon.
	isMeant := func(r lexicon.Reading) bool {
		return lex.PluralOnly(w.Form, r) || pattern.Is(suc.Singular) && before.Modifies && before.AsModifier&phrase.GenderAgreement(r.Gender()) != 0
	}
	if i := slices.IndexFunc(words, isMeant); i > 0 {
		words = slices.Concat(words[i:i+1], words[:i], words[i+1:])
	}
	rare := slices.DeleteFunc(slices.Clone(w.Readings), func(r lexicon.Reading) bool { return !r.Is(lexicon.Rare) })
	return append(words, lex.Homographs(rare, pattern)...), len(words)
}

func declension(lex *lexicon.Lexicon, form string, r lexicon.Reading) (forms []string) {
	for _, number := range [...]suc.Tag{suc.Singular, suc.Plural} {
		for _, definiteness := range [...]suc.Tag{suc.Indefinite, suc.Definite} {
			if inflected := lex.Inflect(form, r, suc.Nominative|number|definiteness); inflected != "" {
				forms = append(forms, inflected)
			}
		}
	}
	return forms
}

func grounds(v gender.Verdict) finding.Text {
	switch v.Source {
	case gender.Project:
		return finding.Text{English: "From the project's svlint.toml.", Swedish: "Enligt projektets svlint.toml."}
	case gender.Saldo:
		return finding.Text{English: "From the lexicon SALDO.", Swedish: "Enligt lexikonet SALDO."}
	case gender.WordList:
		return finding.Text{English: "From a word list that supplements SALDO.", Swedish: "Enligt en ordlista som kompletterar SALDO."}
	case gender.Usage:
		return finding.Text{English: "From its use in edited text.", Swedish: "Enligt bruket i redigerad text."}
	case gender.Compound:
		return finding.Text{English: "From its last part, “%s”.", Swedish: "Enligt efterledet ”%s”."}.With(v.LastPart)
	default:
		return finding.Text{English: "A guess from its letters, %.0f%% sure.", Swedish: "En gissning utifrån bokstäverna, %.0f %% säker."}.
			With(min(99, 100*v.Confidence))
	}
}
