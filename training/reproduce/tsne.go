package reproduce

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/spatial/r2"
	"gonum.org/v1/gonum/stat"
)

// tsne places points in a plane so that neighbours stay neighbours (van der
// Maaten and Hinton's t-SNE, computed exactly).
func tsne(points [][]float32, random *rand.Rand) []r2.Vec {
	const (
		iterations = 600
		early      = 150 // iterations in which attraction is exaggerated, so that clusters form
		stride     = 100
	)
	affinity := affinities(points)
	places, speeds := make([]r2.Vec, len(points)), make([]r2.Vec, len(points))
	for i := range places {
		places[i] = r2.Vec{X: 1e-4 * random.NormFloat64(), Y: 1e-4 * random.NormFloat64()}
	}
	for iteration := range iterations {
		exaggeration, momentum := 1.0, 0.8
		if iteration < early {
			exaggeration, momentum = 4, 0.5
		}
		pulls, pushes, total := forces(places, affinity)
		for i := range places {
			force := r2.Sub(r2.Scale(exaggeration, pulls[i]), r2.Scale(1/total, pushes[i]))
			speeds[i] = r2.Add(r2.Scale(momentum, speeds[i]), r2.Scale(min(stride, float64(len(points))/4), force))
			places[i] = r2.Add(places[i], speeds[i])
		}
	}
	return places
}

// forces returns the two terms of the gradient, and the total closeness that
// the second is to be divided by.
func forces(places []r2.Vec, affinity [][]float64) (pulls, pushes []r2.Vec, total float64) {
	pulls, pushes = make([]r2.Vec, len(places)), make([]r2.Vec, len(places))
	for i, here := range places {
		for j, there := range places {
			towards := r2.Sub(there, here)
			closeness := 1 / (1 + r2.Norm2(towards))
			pulls[i] = r2.Add(pulls[i], r2.Scale(4*affinity[i][j]*closeness, towards))
			pushes[i] = r2.Add(pushes[i], r2.Scale(4*closeness*closeness, towards))
			total += closeness
		}
	}
	return pulls, pushes, total - float64(len(places)) // less each point's closeness to itself
}

// affinities returns, for each pair of points, the probability of picking it as a pair of neighbours.
func affinities(points [][]float32) [][]float64 {
	rows := make([][]float64, len(points))
	for i, here := range points {
		distances := make([]float64, len(points))
		for j, there := range points {
			for k := range here {
				d := float64(here[k] - there[k])
				distances[j] += d * d
			}
		}
		distances[i] = math.Inf(1)
		rows[i] = neighbourhood(distances)
	}
	for i := range rows {
		for j := range i {
			both := (rows[i][j] + rows[j][i]) / float64(2*len(rows))
			rows[i][j], rows[j][i] = both, both
		}
	}
	return rows
}

// neighbourhood turns squared distances into probabilities, with a bell curve
// as wide as it takes to cover about perplexity neighbours.
func neighbourhood(distances []float64) []float64 {
	const perplexity = 30
	nearest, shares := floats.Min(distances), make([]float64, len(distances))
	for low, high := -20.0, 20.0; high-low > 1e-3; {
		middle := (low + high) / 2
		steepness := math.Exp(middle)
		for j, distance := range distances {
			shares[j] = math.Exp(-steepness * (distance - nearest))
		}
		floats.Scale(1/floats.Sum(shares), shares)
		if stat.Entropy(shares) > math.Log(perplexity) {
			low = middle
		} else {
			high = middle
		}
	}
	return shares
}
