// Package judge tells errors from correct text that only looks wrong. It has
// learnt from what the rules suspect in edited text and in the same text with
// errors planted.
package judge

import (
	"svlint/models/modelfile"
	"svlint/models/sparse"
)

// Format describes the file: a network with one output, and the modelfile.Basis.
var Format = modelfile.Format{Kind: "judge", Version: 1, Sections: sparse.NetworkSections + 1}

// A Model is safe for concurrent use.
type Model struct{ network *sparse.Network }

// Open uses a judge file in place.
func Open(file []byte) (*Model, error) {
	network, err := sparse.OpenNetwork(Format, file, 1)
	return &Model{network}, err
}

// LogOdds says how much likelier the features are of a planted error than of edited text.
func (m *Model) LogOdds(features []uint32) float32 {
	var logit [1]float32
	m.network.Logits(features, logit[:])
	return logit[0]
}
