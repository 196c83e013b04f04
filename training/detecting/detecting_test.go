package detecting

import (
	"bytes"
	"fmt"
	"math"
	"runtime"
	"testing"

	"svlint/checker/token"
	"svlint/models"
	"svlint/models/detector"
	"svlint/models/suc"
	"svlint/training/corpus"
)

// toyText has a few patterns and many nouns.
func toyText() []corpus.Text {
	text := corpus.Text{Name: "toy"}
	for _, noun := range []string{"en bil", "en bok", "en stol", "en lampa", "en cykel", "en dator", "ett hus", "ett bord", "ett brev", "ett äpple", "ett fönster"} {
		for _, pronouns := range [][2]string{{"Han", "henne"}, {"Hon", "honom"}, {"Vi", "dem"}} {
			for _, verb := range []string{"köpa", "sälja", "måla", "hämta"} {
				text.Lines = append(text.Lines, fmt.Sprintf("%s ska %s %s åt %s.", pronouns[0], verb, noun, pronouns[1]))
			}
		}
	}
	return []corpus.Text{text}
}

func inputs(m *detector.Model, text string) (sentence []*detector.Input) {
	for _, written := range token.Words(text)[0] {
		word := models.Embedded().Tagger.Describe(written)
		sentence = append(sentence, new(m.Describe(&word)))
	}
	return sentence
}

func TestTrainingLearnsToFindErrors(t *testing.T) {
	set := models.Embedded()
	small := defaults
	small.large.Width, small.large.Units, small.readings, small.rate, small.gateRate = 32, []int{32}, 300, 0.02, 0.02
	m, err := detector.Open(small.train(set, newLibrary(set, toyText(), nil), nil).File(), set.Lexicon)
	if err != nil {
		t.Fatal(err)
	}
	reader, right := m.NewReader(), inputs(m, "Hen ska köpa ett bord åt hen.")
	scores := reader.Read([][]*detector.Input{right})[0]
	for at := range scores {
		if scores[at].Any() > 0 {
			t.Errorf("word %d of a right sentence has the log odds %g", at, scores[at].Any())
		}
	}
	for at, want := range map[int]suc.Tag{0: suc.Subject, 6: suc.Object} {
		if tag, _ := reader.Tag(&scores[at], suc.Pronoun); tag&suc.Case != want {
			t.Errorf("hen as word %d is %v", at, tag)
		}
	}
	for _, c := range []struct {
		text string
		at   int
		kind detector.Kind
	}{
		{"Hon ska köpa en bord åt honom.", 3, detector.Article},
		{"Hon ska köper ett bord åt honom.", 2, detector.Infinitive},
		{"Vi ska sälja en bil åt de.", 6, detector.DeForDem},
	} {
		batch := [][]*detector.Input{inputs(m, c.text), right}
		if s := &reader.Read(batch)[0][c.at]; s.Any() < 0 || s.Of(c.kind) < 0 || s.Likeliest() != c.kind {
			t.Errorf("%s: got %s at %g", c.text, s.Likeliest(), s.Any())
		}
		if doubts := reader.Doubts(batch); doubts[0] < doubts[1]+1 {
			t.Errorf("%s: the gate's doubt is %g, and %g of a right sentence", c.text, doubts[0], doubts[1])
		}
	}
}

func TestTrainingIsTheSameOnAnyNumberOfCores(t *testing.T) {
	brief := defaults
	brief.tokens = 3000
	train := func() []byte {
		return brief.train(models.Embedded(), newLibrary(models.Embedded(), toyText(), nil), nil).File()
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	first := train()
	runtime.GOMAXPROCS(4)
	if !bytes.Equal(first, train()) {
		t.Error("four cores gave another file than one")
	}
}

func TestBuildRefusesAnEmptyText(t *testing.T) {
	if _, err := Build(models.Embedded(), []corpus.Text{{Name: "empty"}}, nil); err == nil {
		t.Error("it built a model of nothing")
	}
}

func TestGradientForNoisyTextMatchesItsLoss(t *testing.T) {
	const noise, nudge = 0.1, 1e-4
	sigmoid := func(x float64) float64 { return 1 / (1 + math.Exp(-x)) }
	loss := func(x float64) float64 { return -math.Log(1 - sigmoid(x)*(1-noise)) }
	for _, logOdds := range []float64{-3, 0, 2, 6} {
		p := make([]float32, defaults.large.Labels)
		p[detector.Split] = float32(sigmoid(logOdds))
		correct(p, detector.None, noise)
		if want := (loss(logOdds+nudge) - loss(logOdds-nudge)) / (2 * nudge); math.Abs(float64(p[detector.Split])-want) > 1e-4 {
			t.Errorf("at the log odds %g: got %g, want %g", logOdds, p[detector.Split], want)
		}
	}
}
