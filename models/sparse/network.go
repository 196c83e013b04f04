package sparse

import "svlint/models/modelfile"

// NetworkSections is how many sections of a model file a network takes: its table and its output weights.
const NetworkSections = 2

// A network's integers are its real weights times these.
const (
	TableScale  = 64
	OutputScale = 1024
)

// A Network has one hidden layer: the rectified sum of its features' rows.
type Network struct {
	table   Table
	outputs []int16 // Lanes weights for each output
}

// OpenNetwork uses a model file as a network with so many outputs.
func OpenNetwork(format modelfile.Format, file []byte, outputs int) (*Network, error) {
	sections, err := format.Read(file)
	if err != nil {
		return nil, err
	}
	table, err := OpenTable(sections[0])
	weights := modelfile.View[int16](sections[1])
	if err != nil || len(weights) != outputs*Lanes {
		return nil, modelfile.ErrDamaged
	}
	return &Network{table, weights}, nil
}

// Logits fills in the network's outputs.
func (n *Network) Logits(features []uint32, logits []float32) {
	var hidden Sums
	n.table.Sum(features, &hidden)
	for output := range logits {
		var sum int64
		for lane, weight := range (*[Lanes]int16)(n.outputs[output*Lanes:]) {
			sum += int64(max(hidden[lane], 0)) * int64(weight)
		}
		logits[output] = float32(sum) / (TableScale * OutputScale)
	}
}
