package lexicon_test

import (
	"strings"
	"testing"

	"svlint/models"
	"svlint/models/lexicon"
	"svlint/models/suc"
)

var lex = models.Embedded().Lexicon

func TestNormalize(t *testing.T) {
	for written, want := range map[string]string{
		"hus": "hus", "ÖL": "öl", "BA\u030aT": "båt", "lösen\u00adord": "lösenord", "e‑post": "e-post", "hen’s": "hen's",
	} {
		if got := lexicon.Normalize(written); got != want {
			t.Errorf("%q became %q", written, got)
		}
	}
}

func TestGender(t *testing.T) {
	for form, want := range map[string]string{"bord": "ett", "stol": "en", "lag": "en/ett", "stolen": "", "hen": "", "xqz": "", "": "", "bord\x00": ""} {
		if got := lexicon.GenderOf(lex.Readings(form)).String(); got != want {
			t.Errorf("%q takes %q", form, got)
		}
	}
}

func TestInflect(t *testing.T) {
	for _, c := range []struct {
		form        string
		to          suc.Tag
		want, lemma string
	}{
		{"böckerna", suc.Noun | suc.Singular | suc.Definite | suc.Nominative, "boken", "bok"},
		{"liten", suc.Adjective | suc.Plural, "små", "liten"},
		{"skriver", suc.Verb | suc.Supine | suc.Active, "skrivit", "skriva"},
		{"makrot", suc.Noun | suc.Plural | suc.Indefinite, "makron", "makro"},
	} {
		reading := lex.Readings(c.form)[0]
		if got, lemma := lex.Inflect(c.form, reading, c.to), lex.Lemma(c.form, reading); got != c.want || lemma != c.lemma {
			t.Errorf("%s: got %q of %q", c.form, got, lemma)
		}
	}
}

func TestSplits(t *testing.T) {
	for form, want := range map[string]string{
		"poliskår": "kår", "tvåfaktorsautentisering": "autentisering", "klusterkonfigurationsverktyg": "verktyg",
		"xqz-kontot": "kontot",
	} {
		if splits := lex.Splits(form); len(splits) == 0 || form[splits[0].At:] != want || splits[0].Parts == lexicon.UnknownParts {
			t.Errorf("%s: %v", form, splits)
		}
	}
	last := lex.Splits("molnnycklarna")[0].Readings[0]
	if lemma := lex.Lemma("molnnycklarna", last); lemma != "molnnyckel" {
		t.Errorf("a compound's lemma is %q", lemma)
	}
}

func TestTheEverydayWordComesFirst(t *testing.T) {
	for form, want := range map[string]string{
		"filen": "fil filer", "trädet": "träd träd", "boken": "bok böcker", "mannen": "man män", "musen": "mus möss",
		"rollen": "roll roller", "banken": "bank banker", "filarna": "fil filar", "skatten": "skatt skatter", "axeln": "axel axlar", "lagen": "lag lagar, lag lag", "routern": "router routrar", "patchen": "patch patchar",
		"kontrollern": "kontroller kontrollrar",
	} {
		var words []string
		for _, word := range lex.Homographs(lex.Readings(form), suc.Noun) {
			words = append(words, lex.Lemma(form, word)+" "+lex.Inflect(form, word, suc.Plural))
		}
		if got := strings.Join(words, ", "); got != want {
			t.Errorf("%s is %s", form, got)
		}
	}
}

func TestModernWordsAreListedAndMisspellingsAreNot(t *testing.T) {
	for form, want := range map[string]suc.Tag{
		"köad": suc.Participle, "formaterad": suc.Participle, "modulära": suc.Adjective, "committar": suc.Verb, "poddar": suc.Noun | suc.Plural,
		"snapshot": suc.Common | suc.Neuter,
	} {
		if !lexicon.Any(lex.Readings(form), want) {
			t.Errorf("%s is not %v", form, want)
		}
	}
	for _, form := range strings.Fields("orginalet definera existensiell borglig åtminstonde abbonemang oxå hufvud jagh ning") {
		if lex.Readings(form) != nil {
			t.Errorf("%s is listed", form)
		}
	}
}
