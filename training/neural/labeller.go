package neural

import (
	"math/rand/v2"
	"slices"

	"svlint/models/nn"
)

// The hidden layer is a rectifier with this ceiling, so that it fits in a signal.
const hiddenCeiling = 4

// A Word is its features, and the tag that it should be given.
type Word struct {
	Features []uint16
	Tag      int
}

// A Labeller is an nn.Labeller in training. Its labels are independent
// probabilities, and its tags, if it has any, exclude each other.
type Labeller struct {
	shape                nn.Shape
	tagWeight            float32
	words                *bag
	layers               [][2]direction
	hidden, labels, tags *Dense

	multiplier multiplier
	seen, dOut Matrix
}

type direction struct {
	gates *Dense
	lstm  *LSTM
	input Matrix
}

func newLabeller(shape nn.Shape, vectors Matrix, tagWeight float32, random *rand.Rand) *Labeller {
	n := &Labeller{shape: shape, tagWeight: tagWeight, words: newBag(vectors)}
	n.multiplier.coarse = hasBfloat && !slices.ContainsFunc(append([]int{shape.Width}, shape.Units...), func(size int) bool { return size%panelCols != 0 })
	below := shape.Width
	for _, units := range shape.Units {
		var layer [2]direction
		for d := range layer {
			layer[d] = direction{gates: NewDense(below, LSTMGates*units, random), lstm: NewLSTM(units, random)}
		}
		n.layers, below = append(n.layers, layer), 2*units
	}
	n.hidden = NewDense(shape.Seen(), shape.Hidden, random)
	n.labels, n.tags = NewDense(shape.Hidden, shape.Labels, random), NewDense(shape.Hidden, shape.Tags, random)
	for i := range n.labels.bias.Data {
		n.labels.bias.Data[i] = -4 // labels are rare
	}
	return n
}

// parameters returns all but the features' vectors.
func (n *Labeller) parameters() []*Parameter {
	var all Network
	for _, layer := range n.layers {
		all = append(all, layer[0].gates, layer[0].lstm, layer[1].gates, layer[1].lstm)
	}
	return append(all, n.hidden, n.labels, n.tags).parameters()
}

// Learn adds the gradient of some sentences to that of the step. It hands teach
// the probabilities of each word's labels, and teach subtracts those that they
// should be; to ignore a label it zeroes it.
func (n *Labeller) Learn(sentences [][]Word, teach func(sentence, word int, probabilities []float32)) {
	b, words := n.arrange(sentences)
	hidden := n.forward(words, b)
	labels := n.labels.forward(hidden, b)
	sigmoid(labels.Data)
	for place, i := range b.order {
		for t := range sentences[i] {
			teach(i, t, labels.Row(b.steps[t].First+place))
		}
	}
	dHidden := n.labels.backward(labels, b)
	if n.shape.Tags > 0 {
		tags := n.tags.forward(hidden, b)
		for row, word := range words {
			scores := tags.Row(row)
			blend(scores, scores, n.tagWeight/exponentiate(scores, scores[word.Tag]), 0)
			scores[word.Tag] -= n.tagWeight
		}
		add(dHidden.Data, n.tags.backward(tags, b).Data)
	}
	unclip(dHidden.Data, hidden.Data, 0, hiddenCeiling)
	n.backward(n.hidden.backward(dHidden, b), b)
}

// arrange returns the layout of the sentences, and the word of each row.
func (n *Labeller) arrange(sentences [][]Word) (*batch, []*Word) {
	lengths := make([]int, len(sentences))
	for i, sentence := range sentences {
		lengths[i] = len(sentence)
	}
	b := arrange(lengths, &n.multiplier)
	words := make([]*Word, b.steps.Rows())
	b.mirrored = make([]int, len(words))
	for place, i := range b.order {
		for t := range sentences[i] {
			row := b.steps[t].First + place
			words[row], b.mirrored[row] = &sentences[i][t], b.steps[lengths[i]-1-t].First+place
		}
	}
	return b, words
}

// rowOf returns the row of the whole network that a direction's row stands for: the backward one reads mirrored sentences.
func (b *batch) rowOf(row, direction int) int {
	if direction == 1 {
		return b.mirrored[row]
	}
	return row
}

// gather sets m to some columns of the source, as a direction sees them.
func (b *batch) gather(m *Matrix, source Matrix, first, cols, direction int) Matrix {
	m.resize(source.Rows, cols)
	for row := range m.Rows {
		copy(m.Row(row), source.Row(b.rowOf(row, direction))[first:])
	}
	return *m
}

// scatter is the reverse of gather, and adds.
func (b *batch) scatter(sum, m Matrix, first, direction int) {
	for row := range m.Rows {
		add(sum.Row(b.rowOf(row, direction))[first:][:m.Cols], m.Row(row))
	}
}

// forward returns the hidden layer.
func (n *Labeller) forward(words []*Word, b *batch) Matrix {
	n.seen.zero(len(words), n.shape.Seen())
	b.scatter(n.seen, n.words.forward(words), 0, 0)
	below, out := 0, n.shape.Width
	for i, units := range n.shape.Units {
		for d := range n.layers[i] {
			l := &n.layers[i][d]
			x := b.gather(&l.input, n.seen, below, out-below, d)
			b.scatter(n.seen, l.lstm.forward(l.gates.forward(x, b), b), out+d*units, d)
		}
		below, out = out, out+2*units
	}
	hidden := n.hidden.forward(n.seen, b)
	clip(hidden.Data, 0, hiddenCeiling)
	return hidden
}

func (n *Labeller) backward(dSeen Matrix, b *batch) {
	out := dSeen.Cols
	for i, units := range slices.Backward(n.shape.Units) {
		out -= 2 * units
		for d, l := range n.layers[i] {
			dy := b.gather(&n.dOut, dSeen, out+d*units, units, d)
			b.scatter(dSeen, l.gates.backward(l.lstm.backward(dy, b), b), out-l.input.Cols, d)
		}
	}
	n.words.backward(b.gather(&n.dOut, dSeen, 0, n.shape.Width, 0))
}
