// Package role predicts what a pronoun does in its clause from its
// surroundings alone, with its own form hidden.
package role

import (
	"svlint/checker/swedish"
	"svlint/models/modelfile"
	"svlint/models/sparse"
)

// Format describes the file: a network with an output for each role, and the modelfile.Basis.
var Format = modelfile.Format{Kind: "role", Version: 1, Sections: sparse.NetworkSections + 1}

// A Role is a pronoun's function.
type Role = swedish.Role

// The roles.
const (
	Subject    = swedish.AsSubject
	Object     = swedish.AsObject
	Determiner = swedish.AsArticle
	Possessive = swedish.AsPossessive
	Count      = swedish.RoleCount
)

// Scores are logits: the difference between two is the log odds of the one role against the other.
type Scores [Count]float32

// Best returns the likeliest of the roles, or of all roles if none is given.
func (s Scores) Best(among ...Role) Role {
	if among == nil {
		among = []Role{Subject, Object, Determiner, Possessive}
	}
	best := among[0]
	for _, role := range among {
		if s[role] > s[best] {
			best = role
		}
	}
	return best
}

// A Model is safe for concurrent use.
type Model struct{ network *sparse.Network }

// Open uses a role file in place.
func Open(file []byte) (*Model, error) {
	network, err := sparse.OpenNetwork(Format, file, int(Count))
	return &Model{network}, err
}

// Predict scores the roles for the features of a pronoun's surroundings.
func (m *Model) Predict(features []uint32) (scores Scores) {
	m.network.Logits(features, scores[:])
	return scores
}
