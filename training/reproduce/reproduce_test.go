package reproduce

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gonum.org/v1/gonum/spatial/r2"

	"svlint/models/lexicon"
	"svlint/training/gender"
)

func TestTSNEKeepsClustersApart(t *testing.T) {
	const clusters = 3
	random := rand.New(rand.NewPCG(1, 2))
	points := make([][]float32, 120)
	for i := range points {
		for range 10 {
			points[i] = append(points[i], random.Float32())
		}
		points[i][i%clusters] += 4
	}
	places := tsne(points, random)
	var widest, gap float64 = 0, 1e9
	for i := range places {
		for j := range i {
			if distance := r2.Norm(r2.Sub(places[i], places[j])); i%clusters == j%clusters {
				widest = max(widest, distance)
			} else {
				gap = min(gap, distance)
			}
		}
	}
	if gap <= widest {
		t.Errorf("clusters are up to %g wide and as little as %g apart", widest, gap)
	}
}

func TestClassScores(t *testing.T) {
	common, neuter := gender.Noun{Word: "bil", Gender: lexicon.Common}, gender.Noun{Word: "hus", Gender: lexicon.Neuter}
	answers := []answer{
		{Noun: neuter, neuter: true}, {Noun: neuter}, {Noun: neuter}, {Noun: common, neuter: true}, {Noun: common},
		{Noun: gender.Noun{Word: "bageri", Gender: lexicon.Neuter}, neuter: true},
	}
	row := classRow{neuter: true, withoutSuffixes: true}
	row.score(answers)
	if got := fmt.Sprintf("%.0f %.0f %.0f", row.Precision.Percent(), row.Recall.Percent(), row.F1.Percent()); got != "50 33 40" {
		t.Errorf("precision, recall and F1 are %s, want 50 33 40", got)
	}
}

func TestEachArchitectureLearns(t *testing.T) {
	var nouns []gender.Noun
	for _, letter := range "bdfgk" {
		nouns = append(nouns, gender.Noun{Word: string(letter) + "ing", Gender: lexicon.Common}, gender.Noun{Word: string(letter) + "eri", Gender: lexicon.Neuter})
	}
	for _, row := range published().Networks {
		if row = row.trained(gender.Parts{Training: nouns[:6], Validation: nouns[6:8], Test: nouns[8:]}); row.All.Percent() != 100 {
			t.Errorf("%s got %v", row.Name, row.All)
		}
	}
}

func TestRerunningOneHalfKeepsTheOther(t *testing.T) {
	docs := t.TempDir()
	write := func(e experiment, results any) string {
		if err := e.write(docs, results); err != nil {
			t.Fatal(err)
		}
		page, _ := os.ReadFile(filepath.Join(docs, pageName))
		return string(page)
	}
	write(experiments[1], publishedHen())
	both := write(experiments[0], published())
	if gender, hen := strings.Index(both, "| CNN | 0.00 | 95.51 |"), strings.Index(both, "| 98.13 / 100.00 |"); gender < 0 || hen < gender {
		t.Fatalf("got\n%s", both)
	}
	rows := publishedHen()
	rows[4].PaperHenTokens.FullTag = 1
	if got, want := write(experiments[1], rows), strings.Replace(both, "98.13", "1.00", 1); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
