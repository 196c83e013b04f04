package reproduce

import (
	"image/color"
	"math/rand/v2"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"svlint/models/lexicon"
)

// pictured is the size of the sample, as t-SNE takes time by its square.
const pictured = 2000

// drawMap saves a t-SNE map of the features of a sample of the answers.
func drawMap(path string, answers []answer) error {
	random := rand.New(rand.NewPCG(1, 2))
	sample := random.Perm(len(answers))[:min(pictured, len(answers))]
	features := make([][]float32, len(sample))
	for i, chosen := range sample {
		features[i] = answers[chosen].features
	}
	places := tsne(features, random)

	picture := plot.New()
	picture.HideAxes()
	for _, series := range []struct {
		name  string
		has   func(answer) bool
		style draw.GlyphStyle
	}{
		{"en", func(a answer) bool { return a.Gender == lexicon.Common },
			draw.GlyphStyle{Color: color.RGBA{86, 160, 220, 255}, Radius: 1.8, Shape: draw.CircleGlyph{}}},
		{"ett", func(a answer) bool { return a.Gender == lexicon.Neuter },
			draw.GlyphStyle{Color: color.RGBA{230, 140, 0, 255}, Radius: 1.8, Shape: draw.CircleGlyph{}}},
		{"answered wrong", func(a answer) bool { return !a.right() },
			draw.GlyphStyle{Color: color.Black, Radius: 2.8, Shape: draw.RingGlyph{}}},
	} {
		scatter := &plotter.Scatter{GlyphStyle: series.style}
		for i, place := range places {
			if series.has(answers[sample[i]]) {
				scatter.XYs = append(scatter.XYs, plotter.XY(place))
			}
		}
		picture.Add(scatter)
		picture.Legend.Add(series.name, scatter)
	}
	return picture.Save(6*vg.Inch, 6*vg.Inch, path)
}
