package detector

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"svlint/models/lexicon"
	"svlint/models/modelfile"
	"svlint/models/nn"
	"svlint/models/suc"
	"svlint/models/tagger"
)

// biased returns a model whose label number i is always i, as is its tag number i.
func biased() Parts {
	shape := nn.Shape{Features: 1, Width: GateWidth, Units: []int{16}, Hidden: LargeHidden, Labels: 32, Tags: 32}
	n := nn.NewLabeller(shape)
	for i := range 32 {
		n.Labels.Bias[i], n.Labels.Scales[i], n.Tags.Bias[i], n.Tags.Scales[i] = int32(i), 1, int32(i), 1
	}
	tags := []suc.Tag{0, suc.Pronoun | suc.Subject, suc.Pronoun | suc.Object, suc.Noun}
	return Parts{NewVocabulary([]Feature{OpaqueFeature}), tags, n, n}
}

func openWith(t *testing.T, section int, content string) (*Model, error) {
	sections, err := Format.Read(biased().File())
	if err != nil {
		t.Fatal(err)
	}
	sections[section] = []byte(content)
	return Open(Format.Write(sections...), new(lexicon.Lexicon))
}

func TestKindsAreFoundByName(t *testing.T) {
	names := slices.Clone(kindNames[:])
	slices.Reverse(names)
	m, err := openWith(t, 1, strings.Join(names, " "))
	if err != nil {
		t.Fatal(err)
	}
	reader, sentences := m.NewReader(), [][]*Input{nil, {new(m.Opaque())}}
	scores := reader.Read(sentences)
	word := &scores[1][0]
	if len(scores[0]) != 0 || word.Any() != float32(Kinds-1) || word.Of(Misspelling) != 0 || word.Likeliest() != Article {
		t.Errorf("got %v", word.logOdds)
	}
	if doubts := reader.Doubts(sentences); doubts[0] > -100 || doubts[1] != float32(Kinds-1) {
		t.Errorf("the doubts are %v", doubts)
	}
	for pattern, want := range map[suc.Tag]suc.Tag{0: suc.Noun, suc.Pronoun: suc.Pronoun | suc.Object, suc.Subject: suc.Pronoun | suc.Subject, suc.Verb: 0} {
		if got, _ := reader.Tag(word, pattern); got != want {
			t.Errorf("the best tag that fits %v is %v, want %v", pattern, got, want)
		}
	}
}

func TestOpenRefusesAModelThatDoesNotFitTheCode(t *testing.T) {
	if _, err := openWith(t, 0, "12345678"); err == nil || !strings.Contains(err.Error(), "other features") {
		t.Errorf("with another fingerprint: got %v", err)
	}
	if _, err := openWith(t, 1, strings.Join(kindNames[:Misspelling], " ")); err == nil || !strings.Contains(err.Error(), "misspelling") {
		t.Errorf("without a kind: got %v", err)
	}
	if _, err := openWith(t, 2, ""); !errors.Is(err, modelfile.ErrDamaged) {
		t.Errorf("without tags: got %v", err)
	}
}

// Users' models stop opening if this changes.
func TestFingerprintStays(t *testing.T) {
	if got, want := fingerprint(), uint64(0xa44117400ecd76a2); got != want {
		t.Errorf("got %#x, want %#x", got, want)
	}
}

func TestFeaturesDoNotDependOnTheOrderOfReadings(t *testing.T) {
	readings := []lexicon.Reading{lexicon.NewReading(1, suc.Noun|suc.Plural), lexicon.NewReading(2, suc.Verb|suc.Present), lexicon.NewReading(3, suc.Noun|suc.Plural)}
	general := func(readings ...lexicon.Reading) []Feature {
		word := tagger.Word{Form: "får", Shape: tagger.Letters, Origin: tagger.Listed, Readings: readings}
		return slices.Sorted(slices.Values(FeaturesOf(&word, new(lexicon.Lexicon), Features{}).General))
	}
	if !slices.Equal(general(readings...), general(readings[1], readings[0])) || slices.Equal(general(readings...), general(readings[0])) {
		t.Error("the features should depend on the set of tags, and on nothing else of the readings")
	}
}
