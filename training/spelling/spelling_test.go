package spelling

import (
	"bytes"
	"slices"
	"testing"

	"svlint/models/lexicon"
	"svlint/models/speller"
	"svlint/training/corpus"
	"svlint/training/saldo"
)

func noun(lemma, plural string) saldo.Entry {
	return saldo.Entry{Lemma: lemma, PartOfSpeech: "nn", Inherent: "u", Forms: []saldo.Form{
		{Written: lemma, MSD: "sg indef nom"}, {Written: lemma + "en", MSD: "sg def nom"}, {Written: plural, MSD: "pl indef nom"}, {Written: lemma, MSD: "ci"},
	}}
}

func TestBuildLearnsWordsAndCompoundsFromText(t *testing.T) {
	file, err := saldo.Build([]saldo.Entry{noun("katt", "katter"), noun("hatt", "hattar"), noun("butik", "butiker"), noun("trädgård", "trädgårdar")})
	if err != nil {
		t.Fatal(err)
	}
	lex, _ := lexicon.Open(file)
	texts := []corpus.Text{{Name: "text", Lines: []string{"katten katten katten katten hatten", "hattbutiken i en hattbutiken", "trädgård"}}}
	build := func() []byte {
		evidence, err := Gather(t.TempDir(), texts, nil)
		if err != nil {
			t.Fatal(err)
		}
		built, err := Build(lex, nil, evidence, nil)
		if err != nil {
			t.Fatal(err)
		}
		return built
	}
	built := build()
	if !bytes.Equal(built, build()) {
		t.Error("two builds differ")
	}
	model, err := speller.Open(built, lex)
	if err != nil {
		t.Fatal(err)
	}
	for word, want := range map[string]speller.Kind{"hattar": speller.Listed, "hattbutiker": speller.Compound, "kattbutiken": speller.Novel} {
		if got := model.Check(word, 0).Kind; got != want {
			t.Errorf("%s is of kind %d, want %d", word, got, want)
		}
	}
	var forms []string
	for _, s := range model.Check("xatten", 0).Suggestions {
		forms = append(forms, s.Form)
	}
	if want := []string{"katten", "hatten"}; !slices.Equal(forms, want) {
		t.Errorf("got %q, want the commoner word first", forms)
	}
}

func TestASlipThatIsMadeGetsCheaper(t *testing.T) {
	codes := func(form string) []byte { word, _ := speller.Encode(nil, form); return word }
	var made tally
	made.add(codes("tack"), codes("tak"), 500)
	made.add(codes("tack"), codes("kcat"), 500) // more than one slip, so it does not count
	learnt, prior := made.rates().edits(), priorRates().edits()
	a, c, k := codes("a")[0], codes("c")[0], codes("k")[0]
	if learnt.Drop[a][c] >= prior.Drop[a][c] || learnt.Drop[c][k] <= prior.Drop[c][k] {
		t.Errorf("dropping c costs %d and k %d, from %d", learnt.Drop[a][c], learnt.Drop[c][k], prior.Drop[a][c])
	}
}
