package phrase_test

import (
	"strings"
	"testing"

	"svlint/checker/phrase"
	"svlint/checker/swedish"
	"svlint/models"
)

var dictionary = phrase.NewDictionary(models.Embedded())

func analyze(t *testing.T, text string) *phrase.Sentence {
	for s := range phrase.NewAnalyzer(dictionary, phrase.Vocabulary{}).Sentences(text) {
		return s
	}
	t.Fatalf("no sentence in %q", text)
	return nil
}

func TestNounPhrases(t *testing.T) {
	for text, want := range map[string]string{
		"Hon köpte ett mycket stort hus i Lund.":        "ett mycket stort hus, Lund",
		"Det är en för projektet viktig fråga.":         "en för projektet viktig fråga",
		"Vi läste den nya chefens långa brev.":          "den nya chefens, chefens långa brev",
		"Tanken har ett in- och utflöde.":               "Tanken, ett in- och utflöde",
		"Hon är glad och små barn leker.":               "små barn",
		"Vi såg en gammal, trött och hungrig räv igår.": "en gammal, trött och hungrig räv",
	} {
		s := analyze(t, text)
		var phrases []string
		for _, p := range s.Phrases {
			phrases = append(phrases, text[s.Words[p.Start].Start:s.Words[p.Head].End])
		}
		if got := strings.Join(phrases, ", "); got != want {
			t.Errorf("%s: got %s", text, got)
		}
	}
}

func TestRoleDoesNotDependOnTheForm(t *testing.T) {
	for _, c := range []struct {
		frame, forms string
		at           int
		want         swedish.Role
	}{
		{"Jag tror att _ kommer.", "de dem hen henom han honom", 3, swedish.AsSubject},
		{"Jag har pratat med _ i dag.", "de dem hen henom hon henne", 4, swedish.AsObject},
		{"Vi följer _ nya reglerna.", "de dem dom", 2, swedish.AsArticle},
		{"Vi bor i _ lägenhet.", "hen hens hans", 3, swedish.AsPossessive},
	} {
		for form := range strings.FieldsSeq(c.forms) {
			if got := analyze(t, strings.Replace(c.frame, "_", form, 1)).Role(c.at, swedish.AsSubject, swedish.AsObject, swedish.AsArticle, swedish.AsPossessive); got != c.want {
				t.Errorf("%s in %q: got %v", form, c.frame, got)
			}
		}
	}
}

func TestTagsOfHenAndDeclaredPronouns(t *testing.T) {
	analyzer := phrase.NewAnalyzer(dictionary, phrase.Vocabulary{Pronouns: []swedish.Pronoun{{Subject: "xe", Object: "xe", Possessive: "xes"}}})
	for _, text := range []string{"Hen gav hens bok till hen", "Xe gav xes bok till xe"} {
		var tags []string
		for _, tag := range analyzer.Tag(strings.Fields(text)) {
			tags = append(tags, tag.String())
		}
		const want = "PN|UTR|SIN|DEF|SUB VB|PRT|AKT PS|UTR/NEU|SIN/PLU|DEF NN|UTR|SIN|IND|NOM PP PN|UTR|SIN|DEF|OBJ"
		if got := strings.Join(tags, " "); got != want {
			t.Errorf("%s: got %s", text, got)
		}
	}
}
