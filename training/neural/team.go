package neural

import (
	"math/rand/v2"

	"svlint/models/nn"
	"svlint/training/parallel"
)

// A Team is copies of one Labeller that share its weights, so that each can learn a
// part of a step on a goroutine of its own. Their number, not that of the cores, decides the result.
type Team struct {
	Members []*Labeller

	decay      float64
	steps      float64
	parameters [][]*Parameter // for each member
	blockCols  []int          // for each parameter; 0 where Adam trains it
	muons      []muon
	moments    []moments
	vectors    moments
}

// NewTeam returns an untrained network. In its loss, the tags count for tagWeight beside the labels.
func NewTeam(shape nn.Shape, members int, tagWeight float32, decay float64, random *rand.Rand) *Team {
	t := &Team{decay: decay, vectors: newMoments(shape.Features * shape.Width)}
	vectors := newVectors(shape.Features, shape.Width, random)
	for range members {
		member := newLabeller(shape, vectors, tagWeight, random)
		t.Members, t.parameters = append(t.Members, member), append(t.parameters, member.parameters())
		for i, p := range member.parameters() {
			p.values = t.parameters[0][i].values
		}
	}
	first := t.Members[0]
	blockCols := map[*Parameter]int{first.hidden.weights: shape.Hidden}
	for i, layer := range first.layers {
		for _, l := range layer {
			blockCols[l.gates.weights], blockCols[l.lstm.weights] = shape.Units[i], shape.Units[i]
		}
	}
	for _, p := range t.parameters[0] {
		t.blockCols, t.moments = append(t.blockCols, blockCols[p]), append(t.moments, newMoments(len(p.Data)))
		t.muons = append(t.muons, muon{multiplier: multiplier{coarse: first.multiplier.coarse}})
		p.refresh(&first.multiplier)
	}
	return t
}

// Step moves the weights by what the members have learnt since the last step.
func (t *Team) Step(rate float64) {
	t.steps++
	parallel.Map(1+len(t.muons), func() func(int) struct{} {
		return func(job int) (done struct{}) {
			if job == 0 {
				t.updateVectors(rate)
			} else {
				t.update(job-1, rate)
			}
			return done
		}
	})
}

func (t *Team) update(i int, rate float64) {
	p := t.parameters[0][i]
	for _, others := range t.parameters[1:] {
		add(p.gradient.Data, others[i].gradient.Data)
		clear(others[i].gradient.Data)
	}
	if t.blockCols[i] > 0 {
		t.muons[i].update(p, t.blockCols[i], rate, t.decay)
	} else {
		newAdamStep(t.steps, rate, 0).apply(p.Data, p.gradient.Data, t.moments[i])
	}
	clear(p.gradient.Data)
	p.refresh(&t.muons[i].multiplier)
}

// updateVectors leaves alone the features that the step has not met.
func (t *Team) updateVectors(rate float64) {
	words, step := t.Members[0].words, newAdamStep(t.steps, rate, t.decay)
	for _, other := range t.Members[1:] {
		other.words.drain(func(feature uint16, d []float32) { add(words.gradientOf(feature), d) })
	}
	for _, table := range [...][]float32{words.vectors.Data, t.vectors.means, t.vectors.squares} {
		words.fetch(table, words.met)
	}
	words.drain(func(feature uint16, d []float32) {
		vector := words.vectors.Row(int(feature))
		step.apply(vector, d, t.vectors.from(int(feature)*len(d)))
		clip(vector, -1, 1) // as an nn.Labeller stores them
	})
}
