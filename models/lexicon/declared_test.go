package lexicon_test

import (
	"testing"

	"svlint/models"
	"svlint/models/lexicon"
	"svlint/models/suc"
	"svlint/models/tagger"
)

var declared = lex.Declare(map[string]lexicon.Gender{
	"zouter": lexicon.Common, "blatch": lexicon.Common, "tabeller": lexicon.Common, "zod": lexicon.Common,
	"blorkion": lexicon.Common, "api": lexicon.Neuter, "zepo": lexicon.Neuter, "hus": lexicon.Either,
})

func TestDeclaredNounsInflect(t *testing.T) {
	const plural = suc.Plural | suc.Indefinite | suc.Nominative
	for _, c := range []struct {
		form          string
		is            suc.Tag
		lemma, plural string
	}{
		{"zoutern", suc.Common | suc.Singular | suc.Definite, "zouter", "zoutrar"},
		{"zoutrarnas", suc.Plural | suc.Definite | suc.Genitive, "zouter", "zoutrar"},
		{"blatchar", plural, "blatch", "blatchar"},
		{"blatch", suc.Compounding, "blatch", "blatchar"},
		{"tabeller", lexicon.BaseForm, "tabeller", "tabellrar"},
		{"zodden", suc.Definite, "zod", "zoddar"},
		{"blorkionen", suc.Definite, "blorkion", "blorkioner"},
		{"zepot", suc.Neuter | suc.Definite, "zepo", "zepon"},
		{"säkerhetsblatchen", suc.Definite, "säkerhetsblatch", "säkerhetsblatchar"},
		{"rest-api", suc.Neuter | lexicon.BaseForm, "rest-api", "rest-apin"},
	} {
		words := declared.Readings(c.form)
		if !lexicon.Any(words, c.is) {
			t.Errorf("%s is not %v", c.form, c.is)
		} else if lemma, got := lex.Lemma(c.form, words[0]), lex.Inflect(c.form, words[0], plural); lemma != c.lemma || got != c.plural {
			t.Errorf("%s: got %s, %s", c.form, lemma, got)
		}
	}
	for _, form := range []string{"terapi", "huset", "stol", "", "-"} {
		if readings := declared.Readings(form); readings != nil {
			t.Errorf("%q has the readings %v", form, readings)
		}
	}
}

func TestDeclaredNounsReachTheTagger(t *testing.T) {
	model := models.Embedded().Tagger
	word := model.DescribeDeclared("tabeller", declared.Readings("tabeller"))
	var tags suc.Tag
	for _, index := range word.Candidates {
		tags |= model.Tags[index]
	}
	if word.Origin != tagger.Listed || !tags.Is(suc.Singular|suc.Plural) || !lexicon.Any(word.Readings, suc.Plural) {
		t.Errorf("got %+v", word)
	}
}

func TestNoFormIsInventedForAGuessedNoun(t *testing.T) {
	word := models.Embedded().Tagger.Describe("xqzbilen")
	singular := lex.Inflect(word.Form, word.Readings[0], lexicon.BaseForm)
	if plural := lex.Inflect(word.Form, word.Readings[0], suc.Plural); singular != "xqzbil" || plural != "" {
		t.Errorf("got %q and %q", singular, plural)
	}
}
