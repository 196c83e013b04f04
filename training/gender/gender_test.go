package gender

import (
	"bytes"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"svlint/models/gender"
	"svlint/models/lexicon"
	"svlint/training/corpus"
	"svlint/training/neural"
	"svlint/training/saldo"
)

func shippedLexicon(t *testing.T) *lexicon.Lexicon {
	file, err := os.ReadFile("../../models/lexicon.bin")
	if err != nil {
		t.Fatal(err)
	}
	lex, err := lexicon.Open(file)
	if err != nil {
		t.Fatal(err)
	}
	return lex
}

func TestOnlyANounThatEndsItsPhraseIsCounted(t *testing.T) {
	lex := shippedLexicon(t)
	for line, want := range map[string]map[string]tally{
		"Vi har en bil.":                   {"bil": {common: 1}},
		"Ett nytt stort kluster behövs.":   {"kluster": {neuter: 1}},
		"Hon skrev ett API om sitt fokus.": {"api": {neuter: 1}, "fokus": {neuter: 1}},
		"Vi har en bil. Vi har en bil.":    {"bil": {common: 1}},
		"Vi har en bil. De fick ett bil.":  {"bil": {1, 1}},
		"Läs en kunds omdöme.":             nil,
		"Det blev ett meter långt snöre.":  nil,
		"Det är ett för oss viktigt steg.": nil,
		"Ta ett rött.":                     nil,
		"Hon kör en Volvo.":                nil,
		"Det var en av dem.":               nil,
		"Vi såg en":                        nil,
	} {
		if got := countArticles([]corpus.Text{{Lines: []string{line}}}, lex, func(int) {}); !maps.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", line, got, want)
		}
	}
}

func TestUsageWidensAndAddsButIgnoresSlips(t *testing.T) {
	listed := gender.Verdict{Gender: lexicon.Common, Source: gender.Saldo, Sure: true}
	guessed := gender.Verdict{Gender: lexicon.Common, Source: gender.Letters}
	for _, c := range []struct {
		tally tally
		known gender.Verdict
		want  lexicon.Gender
	}{
		{tally{1, 31}, listed, lexicon.Either},
		{tally{600, 6}, listed, 0},
		{tally{0, 1}, listed, 0},
		{tally{0, 1}, guessed, 0},
		{tally{2, 0}, guessed, lexicon.Common},
		{tally{0, 2}, guessed, lexicon.Either},
		{tally{0, 3}, guessed, lexicon.Neuter},
		{tally{1, 3}, guessed, lexicon.Either},
		{tally{1, 12}, guessed, lexicon.Neuter},
	} {
		if got := used(c.tally, c.known); got != c.want {
			t.Errorf("%v after %s: got %q, want %q", c.tally, c.known.Source, got, c.want)
		}
	}
}

func TestThresholdKeepsThePrecision(t *testing.T) {
	var guesses []guess
	for i := range int32(1000) {
		guesses = append(guesses, guess{2000 + i, i > 500 && i != 900})
	}
	if got := threshold(guesses); got != 2500 { // two wrong in 500, where a third is too many
		t.Errorf("got %d, want 2500", got)
	}
	if got := threshold([]guess{{leastLogOdds - 1, true}}); got != math.MaxInt32 {
		t.Errorf("with only a doubtful guess got %d", got)
	}
}

// madeUpEntries are common in -ning and neuter in -mang.
func madeUpEntries() (entries []saldo.Entry) {
	for _, a := range "bdfgklmnprstv" {
		for _, b := range "aeiouyåäö" {
			entries = append(entries,
				saldo.Entry{Lemma: fmt.Sprintf("%c%cxning", a, b), PartOfSpeech: "nn", Inherent: "u"},
				saldo.Entry{Lemma: fmt.Sprintf("%c%cxmang", a, b), PartOfSpeech: "nn", Inherent: "n"})
		}
	}
	return entries
}

func TestDivideKeepsEachNounOfOneGenderOnce(t *testing.T) {
	entries := madeUpEntries()
	parts, err := Divide(append(entries,
		saldo.Entry{Lemma: "Baxning", PartOfSpeech: "nn", Inherent: "u"},
		saldo.Entry{Lemma: "lag", PartOfSpeech: "nn", Inherent: "u"},
		saldo.Entry{Lemma: "lag", PartOfSpeech: "nn", Inherent: "n"},
		saldo.Entry{Lemma: "test", PartOfSpeech: "nn", Inherent: "v"},
		saldo.Entry{Lemma: "byxor", PartOfSpeech: "nn", Inherent: "p"},
		saldo.Entry{Lemma: "volvo", PartOfSpeech: "pm", Inherent: "u"}))
	if err != nil || len(parts.All()) != len(entries) {
		t.Errorf("got %d nouns, %v; want %d", len(parts.All()), err, len(entries))
	}
	if _, err := Divide(nil); err == nil {
		t.Error("no nouns gave no error")
	}
}

func TestABuildLearnsRepeatsAndIsMeasured(t *testing.T) {
	lex, entries := shippedLexicon(t), madeUpEntries()
	parts, _ := Divide(entries)
	texts := []corpus.Text{{Lines: []string{"Vi fick ett blork. Ni såg ett blork. Köp ett blork. Välj ett fokus. Byt ett fokus.",
		"Ta ett LAN. Byt ett LAN. Ta en vatten. Ge en vatten. Ta ett vatten. Ge ett vatten."}}}
	quick := recipe{Shape: neural.Shape{Symbols: gender.Symbols, Width: 8, Units: 16}, epochs: 25, batch: 16, rate: 0.05}
	file := quick.build(parts, lex, texts, nil).File()
	if !bytes.Equal(file, quick.build(parts, lex, texts, nil).File()) {
		t.Error("two builds differ")
	}
	model, err := gender.Open(file, lex)
	if err != nil {
		t.Fatal(err)
	}
	for noun, want := range map[string]lexicon.Gender{"blork": lexicon.Neuter, "husblork": lexicon.Neuter, "fokus": lexicon.Either,
		"lan": lexicon.Common, "vatten": lexicon.Neuter} {
		if v := model.Of(noun, nil); v.Gender != want {
			t.Errorf("%s: got %+v, want %s", noun, v, want)
		}
	}

	data := t.TempDir()
	_ = os.Mkdir(filepath.Join(data, "tagged"), 0o755)
	for part, rows := range map[string]string{
		"train": "1\tBlork\t_\t_\tNN|NEU|SIN|IND|NOM\t_\t_\t_\n2\tblorket\t_\t_\tNN|NEU|SIN|DEF|NOM\t_\t_\t_\n",
		"dev":   "1\thus\thus\t_\tNN|NEU|SIN|IND|NOM\t_\t_\t_\n2\tx-fokus\tx-fokus\t_\tNN|NEU|SIN|IND|NOM\t_\t_\t_\n",
		"test":  "1\thusblorken\thusblork\t_\tNN|UTR|SIN|DEF|NOM\t_\t_\t_\n",
	} {
		if err := os.WriteFile(filepath.Join(data, "tagged", "talbanken-"+part+".conllu"), []byte(rows), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	development, test, err := Evaluate(data, entries, model)
	got := []Score{development.Letters, test.Letters, development.Unlisted, development.Exact, test.Unlisted}
	want := []Score{{len(parts.Validation), len(parts.Validation)}, {len(parts.Test), len(parts.Test)}, {2, 2}, {1, 2}, {0, 1}}
	if err != nil || !slices.Equal(got, want) || len(test.Misses) != 1 {
		t.Errorf("got %v, %q, %v; want %v", got, test.Misses, err, want)
	}
}
