package speller_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"svlint/models"
	"svlint/models/speller"
)

func TestKinds(t *testing.T) {
	for word, want := range map[string]speller.Kind{
		"hus": speller.Listed, "schemaläggbar": speller.Listed, "mossgardinsfabrik": speller.Novel, "cykelpumpen": speller.Listed,
		"whereas": speller.English, "whiskade": speller.English, "zqvornix": speller.Unknown, "þórdís": speller.Foreign,
		strings.Repeat("hus", 40): speller.Foreign,
	} {
		if got := models.Embedded().Speller.Check(word, 0); got.Kind != want || got.Suggestions != nil {
			t.Errorf("%s: got %+v, want kind %d", word, got, want)
		}
	}
}

func TestPieces(t *testing.T) {
	var got []string
	for p := range speller.Pieces("CSV‑Ko\u0308er-3D-x-EU:s-filen") {
		got = append(got, p.Form+" "+p.Write(speller.Suggestion{Form: "åt"}))
	}
	if want := []string{"csv ÅT", "köer Åt", "filen åt"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSuggestionsAreOtherWordsInOrder(t *testing.T) {
	model := models.Embedded().Speller
	parts := rapid.SampledFrom(strings.Fields("a e s t k ll sj ö - till lägg fil system konfigurations ning erna commit o tion"))
	rapid.Check(t, func(t *rapid.T) {
		word := strings.Join(rapid.SliceOfN(parts, 1, 12).Draw(t, "parts"), "")
		suggestions := model.Check(word, speller.Setting(rapid.IntRange(0, 63).Draw(t, "setting"))).Suggestions
		for i, s := range suggestions {
			if s.Form == word || i > 0 && s.Odds > suggestions[i-1].Odds {
				t.Fatalf("got %+v", suggestions)
			}
		}
	})
}

// The checksum refuses a damaged file from disk, so Open need only refuse one of another shape.
func TestOpenRefusesEmptySections(t *testing.T) {
	if _, err := speller.Open(speller.Format.Write(nil, nil, nil, nil), nil); err == nil {
		t.Error("it was opened")
	}
}

func BenchmarkCheck(b *testing.B) {
	model := models.Embedded().Speller
	for _, word := range []string{"kaffekoppen", "mossgardinsfabrik", "konfigurationsflien", "zqvornixabel"} {
		b.Run(word, func(b *testing.B) {
			for b.Loop() {
				model.Check(word, 0)
			}
		})
	}
}
