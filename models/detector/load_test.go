package detector

import (
	"os"
	"testing"

	"svlint/models/kernel"
	"svlint/models/nn"
)

// With more, AVX2 would give other findings than the other processors.
func TestTheShippedWeightsFitTheKernels(t *testing.T) {
	file, err := os.ReadFile("../detector.bin")
	if err != nil {
		t.Fatal(err)
	}
	m, err := Open(file, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, n := range []*nn.Labeller{m.parts.Gate, m.parts.Large} {
		matrices := []kernel.Matrix{n.Hidden.Matrix, n.Labels.Matrix, n.Tags.Matrix}
		for _, layer := range n.Layers {
			matrices = append(matrices, layer[0].Matrix, layer[0].Recurrent, layer[1].Matrix, layer[1].Recurrent)
		}
		for i, matrix := range matrices {
			for output := range matrix.Outputs {
				if load := matrix.Load(output); load > kernel.MostLoad {
					t.Fatalf("output %d of matrix %d has the load %d", output, i, load)
				}
			}
		}
	}
}
