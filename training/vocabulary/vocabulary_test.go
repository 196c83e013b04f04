package vocabulary

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"svlint/models/lexicon"
	"svlint/models/suc"
	"svlint/training/corpus"
	"svlint/training/saldo"
)

// noun takes a lemma, its definite singular, and its two plurals.
func noun(table string) saldo.Entry {
	f := strings.Fields(table)
	plurals := slices.Concat(declined(f[2], "pl indef"), declined(f[3], "pl def"))
	return saldo.Entry{Lemma: f[0], PartOfSpeech: "nn", Inherent: inherents[genderOf(f[1])], Forms: append(nounForms(f[0], f[1:2], plurals), firstPart(f[0]))}
}

func build(t *testing.T, lists map[string]string, text string) (*lexicon.Lexicon, error) {
	data := t.TempDir()
	for name, content := range lists {
		path := filepath.Join(data, "words", name+".tsv")
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var entries []saldo.Entry
	for _, table := range []string{
		"bok boken bokar bokarna", "bok boken böcker böckerna", "mus musen musar musarna", "mus musen möss mössen",
		"nyckel nyckeln nycklar nycklarna", "moln molnet moln molnen", "lag lagen lagar lagarna", "lag laget lag lagen",
		"original originalet original originalen", "terminal terminalen terminaler terminalerna", "mening meningen meningar meningarna",
	} {
		entries = append(entries, noun(table))
	}
	entries = append(entries, saldo.Entry{Lemma: "bakom", PartOfSpeech: "pp", Forms: []saldo.Form{{Written: "bakom", MSD: "invar"}}},
		saldo.Entry{Lemma: "köa", PartOfSpeech: "vb", Forms: verbForms("köa")[:9]},
		saldo.Entry{Lemma: "syn", PartOfSpeech: "nn", Inherent: "u", Forms: nounForms("syn", []string{"synen"}, nil)},
		noun("gnom gnomen gnomer gnomerna"))
	file, err := Build(data, entries, []corpus.Text{{Lines: strings.Split(text, "\n")}}, nil)
	if err != nil {
		return nil, err
	}
	return lexicon.Open(file)
}

func frequencies(zipf float64, forms string) (list string) {
	for form := range strings.FieldsSeq(forms) {
		list += fmt.Sprintf("%s\t%g\n", form, zipf)
	}
	return list
}

func plurals(lex *lexicon.Lexicon, form string) (all []string) {
	for _, word := range lex.Homographs(lex.Readings(form), suc.Noun) {
		all = append(all, lex.Inflect(form, word, suc.Plural))
	}
	return all
}

func TestWordsAreTakenInOnEvidence(t *testing.T) {
	lex, err := build(t, map[string]string{
		"lexin":                "mus\tsubst.\tmusen möss mössen\n",
		"saldo-newer-lemmas":   "molnnyckel\tN\nmolnnnyckel\tN\nboklag\tN\nmuslag\tN\n",
		"wiktionary-headwords": "bakom\tn, ut\nterminal\tn, neut\nböcker\tn, ut\n",
		"korp-forms":           "molnnyckel\nboklaget\nmuslag\n",
		"english":              "patch\n",
		"first-names":          "Saga\t900\nZorg\t3\n",
		"freq-wordfreq": frequencies(5, "böcker böckerna boken bakom terminal terminalen terminaler terminalerna") +
			frequencies(3, "patch patchen patchar termenal termenalen termenaler termenalerna köad syner synerna blorken"),
	}, "En patch.")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		why, form string
		gender    lexicon.Gender
		plurals   string
	}{
		{"the forms in use tell homographs apart", "boken", 0, "böcker"},
		{"Lexin decides where the text cannot", "musen", 0, "möss"},
		{"two words in real use both count", "lag", lexicon.Either, "lagar lag"},
		{"a compound inflects like its last part", "molnnyckel", lexicon.Common, "molnnycklar"},
		{"a dictionary's slip is in use nowhere", "molnnnyckel", 0, ""},
		{"a form in use chooses among last parts", "boklag", lexicon.Neuter, "boklag"},
		{"nothing is made up where none does", "muslag", lexicon.Either, ""},
		{"a second gender needs a form in use", "terminal", lexicon.Common, "terminaler"},
		{"so does a plural as a singular", "böcker", 0, "böcker"},
		{"a rare noun does not hide a common word", "bakom", 0, ""},
		{"a loan is learnt from its forms", "patch", lexicon.Common, "patchar"},
		{"one form is not enough", "blorken", 0, ""},
		{"a misspelling is no new word", "termenal", 0, ""},
		{"a plural in use is added", "syn", lexicon.Common, "syner"},
	} {
		if gender, got := lexicon.GenderOf(lex.Readings(c.form)), strings.Join(plurals(lex, c.form), " "); gender != c.gender || got != c.plurals {
			t.Errorf("%s, but %s takes %q and has the plurals %q", c.why, c.form, gender, got)
		}
	}
	if patch := lex.Readings("patch")[0]; patch.Source() != lexicon.Usage || !patch.Is(lexicon.Unsettled) {
		t.Errorf("patch has the reading %x", patch)
	}
	if !lexicon.Any(lex.Readings("köad"), suc.Participle) || !lexicon.Any(lex.Readings("saga"), suc.Name) || lex.Readings("zorg") != nil {
		t.Error("köad and Saga, but not Zorg, should be listed")
	}
}

func TestTheTextAloneRanksHomographs(t *testing.T) {
	lex, err := build(t, nil, "Två möss och tre möss.\nMössen åt.")
	if err != nil {
		t.Fatal(err)
	}
	if got := plurals(lex, "musen"); got[0] != "möss" {
		t.Errorf("got %q", got)
	}
}

func TestAMalformedListIsNamedWithItsLine(t *testing.T) {
	for _, content := range []string{"bok\t4\nmus\n", "bok\t4\nmus\tofta\n"} {
		if _, err := build(t, map[string]string{"freq-wordfreq": content}, ""); err == nil || !strings.Contains(err.Error(), "freq-wordfreq.tsv: line 2") {
			t.Errorf("got %v", err)
		}
	}
}
