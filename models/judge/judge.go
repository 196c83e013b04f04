// Package judge holds what the trainer has fitted for the judge in package
// checker/judge: weights and thresholds for each class of proposal.
package judge

import (
	"maps"
	"slices"
	"strings"

	"svlint/models/modelfile"
)

// Format describes the file. Its sections are the fingerprint, the gate, the
// names of the classes, a row of numbers for each, and the modelfile.Basis.
var Format = modelfile.Format{Kind: "judge", Version: 2, Sections: 5}

// A Model is safe for concurrent use.
type Model struct {
	// Fingerprint identifies the features that the weights belong to.
	Fingerprint string
	// Gate is the small network's doubt from which a sentence is read closely.
	Gate    float32
	Classes map[string]Class
}

// A Class has two linear models over the same features.
type Class struct {
	// Error gives the log odds that a proposal points at an error, and Rank how its fix compares with rivals.
	Error, Rank []float32
	// Mark is the network's log odds from which a proposal is worth weighing. Report is the
	// judge's from which it is reported, and Sure that from which its fix can be safe.
	Mark, Report, Sure float32
}

// File returns the model as Open reads it.
func (m *Model) File(basis []byte) []byte {
	names := slices.Sorted(maps.Keys(m.Classes))
	var rows []float32
	for _, name := range names {
		c := m.Classes[name]
		rows = slices.Concat(rows, []float32{c.Mark, c.Report, c.Sure}, c.Error, c.Rank)
	}
	return Format.Write([]byte(m.Fingerprint), modelfile.Bytes([]float32{m.Gate}), []byte(strings.Join(names, "\n")), modelfile.Bytes(rows), basis)
}

// Open reads a judge file, which is a few kilobytes.
func Open(file []byte) (*Model, error) {
	sections, err := Format.Read(file)
	if err != nil {
		return nil, err
	}
	gate, names, rows := modelfile.View[float32](sections[1]), strings.Split(string(sections[2]), "\n"), modelfile.View[float32](sections[3])
	width := len(rows) / len(names)
	if len(gate) != 1 || width < 3 || width%2 != 1 {
		return nil, modelfile.ErrDamaged
	}
	m := &Model{string(sections[0]), gate[0], make(map[string]Class, len(names))}
	for i, name := range names {
		row := rows[i*width : (i+1)*width]
		m.Classes[name] = Class{Mark: row[0], Report: row[1], Sure: row[2], Error: row[3 : 2+width/2], Rank: row[2+width/2:]}
	}
	return m, nil
}
