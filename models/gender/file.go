package gender

import (
	"slices"

	"svlint/models/lexicon"
	"svlint/models/modelfile"
	"svlint/models/nn"
)

// Format describes the file. Its sections are the calibration, the usage
// table, and those of the two networks.
var Format = modelfile.Format{Kind: "gender", Version: 1, Sections: 2 + 2*nn.Sections}

// Open uses a gender file in place.
func Open(file []byte, lex *lexicon.Lexicon) (*Model, error) {
	sections, err := Format.Read(file)
	if err != nil {
		return nil, err
	}
	numbers := modelfile.View[int32](sections[0])
	if len(numbers) != 3 {
		return nil, modelfile.ErrDamaged
	}
	m := &Model{Lexicon: lex, Calibration: Calibration{numbers[0], numbers[1], numbers[2]}, usage: modelfile.View[uint64](sections[1])}
	if m.Network, err = nn.Open([nn.Sections][]byte(sections[2:]), Symbols); err != nil {
		return nil, err
	}
	if m.HeldOut, err = nn.Open([nn.Sections][]byte(sections[2+nn.Sections:]), Symbols); err != nil {
		return nil, err
	}
	return m, nil
}

// File returns the model as Open reads it.
func (m *Model) File() []byte {
	own := [][]byte{modelfile.Bytes([]int32{m.SureLogOdds, m.SuffixLogOdds, m.CompoundPerMille}), modelfile.Bytes(m.usage)}
	return Format.Write(slices.Concat(own, m.Network.Sections(), m.HeldOut.Sections())...)
}
