package judging

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"

	"svlint/checker/judge"
)

const (
	// slipRate is the number of real slips in the text for each planted error like them.
	slipRate = 0.015
	// A class's weights are the shared ones and its own, which are held small by so much.
	ownPenalty, sharedPenalty = 2, 0.01
)

// weights are a shared row, and then a row for each class.
type weights []float64

func (w weights) row(i int) []float64 { return w[i*judge.Features() : (i+1)*judge.Features()] }

func (w weights) score(e example) (sum float64) {
	shared, own := w.row(0), w.row(1+e.class)
	for i, value := range e.features {
		sum += (shared[i] + own[i]) * float64(value)
	}
	return sum
}

// add adds the gradient of an example's score, times a slope.
func (w weights) add(e example, slope float64) {
	shared, own := w.row(0), w.row(1+e.class)
	for i, value := range e.features {
		shared[i] += slope * float64(value)
		own[i] += slope * float64(value)
	}
}

func (w weights) rounded(class int) []float32 {
	row := make([]float32, judge.Features())
	for i := range row {
		row[i] = float32(w.row(0)[i] + w.row(1 + class)[i])
	}
	return row
}

// A loss returns its value at some weights, and adds its gradient.
type loss func(w, gradient weights) float64

func fit(classes int, of loss) weights {
	start := make(weights, (1+classes)*judge.Features())
	gradient := make(weights, len(start))
	problem := optimize.Problem{
		Func: func(w []float64) float64 {
			clear(gradient)
			value := of(w, gradient)
			for i, weight := range w {
				penalty := float64(ownPenalty)
				if i < judge.Features() || i%judge.Features() == 0 { // each class has its bias for free
					penalty = sharedPenalty
				}
				value, gradient[i] = value+penalty*weight*weight/2, gradient[i]+penalty*weight
			}
			return value
		},
		// The optimiser asks for the value first.
		Grad: func(into, _ []float64) { copy(into, gradient) },
	}
	// Its error tells only that no step was better, and the result is then the best so far.
	result, _ := optimize.Minimize(problem, start, &optimize.Settings{MajorIterations: 600}, &optimize.LBFGS{})
	return result.X
}

func sigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// errorLoss is logistic, but a candidate in the text as it stands may be a real slip, and then costs little.
func (all examples) errorLoss(w, gradient weights) (sum float64) {
	for _, d := range all.disputes {
		if d.planted {
			p := sigmoid(w.score(d.examples[0]))
			sum -= math.Log(p)
			gradient.add(d.examples[0], p-1)
			continue
		}
		// Thirty fixes of one word are one alarm, and count for less than thirty.
		share := 1 / math.Sqrt(float64(len(d.examples)))
		for _, e := range d.examples {
			p := sigmoid(w.score(e))
			likelihood := 1 - p + slipRate*p
			sum -= share * math.Log(likelihood)
			gradient.add(e, share*(1-slipRate)*p*(1-p)/likelihood)
		}
	}
	return sum
}

// rankLoss is the softmax loss of picking, among rivals, the fix that undoes the error.
func (all examples) rankLoss(w, gradient weights) (sum float64) {
	var scores []float64
	for _, d := range all.disputes {
		if !d.planted || len(d.examples) == 1 {
			continue
		}
		scores = scores[:0]
		for _, e := range d.examples {
			scores = append(scores, w.score(e))
		}
		total := floats.LogSumExp(scores)
		sum += total - scores[0]
		for i, e := range d.examples {
			gradient.add(e, math.Exp(scores[i]-total))
		}
		gradient.add(d.examples[0], -1)
	}
	return sum
}
