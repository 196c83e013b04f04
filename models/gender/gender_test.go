package gender

import (
	"os"
	"slices"
	"strings"
	"testing"

	"svlint/models/lexicon"
	"svlint/models/nn"
)

const (
	en     = lexicon.Common
	ett    = lexicon.Neuter
	either = lexicon.Either
)

func shipped(t testing.TB) *Model {
	read := func(name string) []byte {
		content, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		return content
	}
	lex, err := lexicon.Open(read("../lexicon.bin"))
	if err != nil {
		t.Fatal(err)
	}
	model, err := Open(read("../gender.bin"), lex)
	if err != nil {
		t.Fatal(err)
	}
	return model
}

type expectation struct {
	noun     string
	gender   lexicon.Gender
	source   Source
	lastPart string
}

func expectSure(t *testing.T, own map[string]lexicon.Gender, cases []expectation) {
	model := shipped(t)
	for _, want := range cases {
		v := model.Of(want.noun, own)
		if got := (expectation{want.noun, v.Gender, v.Source, v.LastPart}); got != want || !v.Sure || v.Confidence < 0.98 {
			t.Errorf("got %+v, want %v", v, want)
		}
	}
}

func TestTheBestSourceAnswers(t *testing.T) {
	expectSure(t, nil, []expectation{
		{"hus", ett, Saldo, ""},
		{"stol", en, Saldo, ""},
		{"test", either, Saldo, ""},
		{"plan", either, Saldo, ""},
		{"protest", en, Saldo, ""},
		{"mantra", ett, WordList, ""},
		{"podd", en, Usage, ""},
		{"vatten", ett, Saldo, ""},
		{"rädsla", en, Saldo, ""},
		{"fokus", either, Usage, ""},
		{"autentiseringsnyckel", en, Compound, "nyckel"},
		{"klusterkonfigurationsverktyg", ett, Compound, "verktyg"},
		{"reklammantra", ett, Compound, "mantra"},
		{"mantrahus", ett, Compound, "hus"},
		{"kubernetes-konto", ett, Compound, "konto"},
		{"\ufffc-fil", en, Compound, "fil"},
		{"testfokus", either, Compound, "fokus"},
		{"enhetstest", either, Compound, "test"},
		{"säkerhetskopieringsråd", ett, Compound, "råd"},
		{"blorkifiering", en, Letters, ""},
		{strings.Repeat("ö", 1e6) + "-fil", en, Compound, "fil"},
	})
}

func TestTheProjectsNounsComeFirst(t *testing.T) {
	expectSure(t, map[string]lexicon.Gender{"test": ett, "policy": ett, "pod": en, "api": ett, "kår": ett}, []expectation{
		{"test", ett, Project, ""},
		{"enhetstest", ett, Compound, "test"},
		{"databaspod", en, Compound, "pod"},
		{"rest-api", ett, Compound, "api"},
		{"brandkår", either, Compound, "kår"},
		{"terapi", en, Saldo, ""},
	})
}

func TestTheFirstPartIsChecked(t *testing.T) {
	model := shipped(t)
	for noun, want := range map[string]string{"poliskår": "kår", "lagerlokal": "lokal", "jordskred": "skred"} {
		if got := model.Infer(noun, nil).LastPart; got != want {
			t.Errorf("%s ends in %q, want %q", noun, got, want)
		}
	}
}

func TestDoubtfulNounsAreNotSure(t *testing.T) {
	model := shipped(t)
	for _, noun := range []string{"", "-", "xqk", "x86_64", "middleware", "blorus", "frågeplan", "servern", "\xff", strings.Repeat("9", 1e6)} {
		if v := model.Of(noun, nil); v.Sure || v.Gender == 0 {
			t.Errorf("%.20q: got %+v", noun, v)
		}
	}
}

func TestEncodeReadsTheEndBackwards(t *testing.T) {
	if got, want := Encode(nil, "3-åa!"), []uint8{otherSign, letterA, letterÅ, hyphen, digit, wordStart}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := Encode(nil, strings.Repeat("ä", 100)); len(got) != Window {
		t.Errorf("got %d symbols, want %d", len(got), Window)
	}
}

func FuzzOpen(f *testing.F) {
	model := shipped(f)
	small := *model
	small.SetUsage(map[string]Use{"fokus": {Alone: either}})
	small.Network = &nn.LSTM{
		Inputs: make([]int16, Symbols*4*nn.Lanes), Recurrent: make([]int8, 4*nn.Lanes*nn.Lanes),
		Readout: make([]int8, nn.Lanes), Sigmoid: model.Network.Sigmoid,
	}
	small.HeldOut = small.Network
	f.Add(small.File(), "huvudfokus")
	f.Add(small.File()[:200], "")
	f.Fuzz(func(t *testing.T, file []byte, noun string) {
		if opened, err := Open(file, model.Lexicon); err == nil {
			if v := opened.Of(noun, map[string]lexicon.Gender{"pod": en}); v.Gender.String() == "" || v.Source.String() == "" {
				t.Errorf("got %+v", v)
			}
		}
	})
}

func BenchmarkOf(b *testing.B) {
	model := shipped(b)
	for name, noun := range map[string]string{"listed": "verktyg", "compound": "autentiseringsnyckel", "lstm": "blorkifiering"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				model.Of(noun, nil)
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "words/s")
		})
	}
}

func TestOnlyOneListedGenderIsCertain(t *testing.T) {
	model := shipped(t)
	for want, nouns := range map[bool]string{
		true:  "hus stol program server hemsida autentiseringsnyckel",
		false: "test lag fokus snapshot option router patch blorkifiering pengar säkerhetspatch",
	} {
		for noun := range strings.FieldsSeq(nouns) {
			if v := model.Of(noun, nil); v.Certain != want || v.PluralOnly != (noun == "pengar") {
				t.Errorf("%s: got %+v", noun, v)
			}
		}
	}
}
