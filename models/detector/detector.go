// Package detector is the context network: it reads a sentence and tells, for
// each word, how likely it is to be wrong and in what way. A small network,
// the gate, picks the sentences that are worth the large one's time.
package detector

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"svlint/models/lexicon"
	"svlint/models/modelfile"
	"svlint/models/nn"
	"svlint/models/suc"
	"svlint/models/tagger"
	"svlint/models/wordtable"
)

// Format describes the file. Its sections are the features' fingerprint, the
// names of the kinds, the tags, the vocabulary, and those of the two networks.
var Format = modelfile.Format{Kind: "detector", Version: 1, Sections: 4 + 2*nn.LabellerSections}

// Sizes that the types of this package depend on.
const (
	GateWidth   = 32
	LargeWidth  = 96 // at most
	LargeHidden = 128
)

// Parts are what a trainer makes. Each network has a label for each Kind; that of None means any error.
type Parts struct {
	Vocabulary Vocabulary
	// Tags names the outputs of the large network's layer Tags.
	Tags        []suc.Tag
	Gate, Large *nn.Labeller
}

// File returns the parts as Open reads them.
func (p Parts) File() []byte {
	own := [][]byte{modelfile.Bytes([]uint64{fingerprint()}), []byte(strings.Join(kindNames[:], " ")),
		modelfile.Bytes(p.Tags), modelfile.Bytes(p.Vocabulary)}
	return Format.Write(slices.Concat(own, p.Gate.Sections(), p.Large.Sections())...)
}

// A Model is safe for concurrent use.
type Model struct {
	parts   Parts
	lexicon *lexicon.Lexicon
	labels  [Kinds]int // each kind's output
}

// Open uses a detector file in place.
func Open(file []byte, lex *lexicon.Lexicon) (*Model, error) {
	sections, err := Format.Read(file)
	if err != nil {
		return nil, err
	}
	if !slices.Equal(modelfile.View[uint64](sections[0]), []uint64{fingerprint()}) {
		return nil, errors.New("the model was trained on other features than this svlint has: build it again")
	}
	p := Parts{Tags: modelfile.View[suc.Tag](sections[2]), Vocabulary: modelfile.View[uint64](sections[3])}
	if p.Gate, err = nn.OpenLabeller([nn.LabellerSections][]byte(sections[4:])); err != nil {
		return nil, err
	}
	if p.Large, err = nn.OpenLabeller([nn.LabellerSections][]byte(sections[4+nn.LabellerSections:])); err != nil {
		return nil, err
	}
	names := strings.Fields(string(sections[1]))
	if p.Gate.Width != GateWidth || p.Large.Width > LargeWidth || p.Large.Shape.Hidden != LargeHidden || p.Gate.Features != p.Large.Features ||
		len(names) > min(p.Gate.Shape.Labels, p.Large.Shape.Labels) || len(p.Tags) == 0 || len(p.Tags) > p.Large.Shape.Tags {
		return nil, modelfile.ErrDamaged
	}
	m := &Model{parts: p, lexicon: lex}
	for kind, name := range kindNames {
		if m.labels[kind] = slices.Index(names, name); m.labels[kind] < 0 {
			return nil, fmt.Errorf("the model has not learnt the kind of error %q: build it again", name)
		}
	}
	return m, nil
}

// A Vocabulary numbers the features that have vectors, from 1.
type Vocabulary wordtable.Table

// NewVocabulary numbers the features in order.
func NewVocabulary(features []Feature) Vocabulary {
	numbers := map[string]uint32{}
	for i, feature := range features {
		numbers[string(modelfile.Bytes([]Feature{feature}))] = uint32(i + 1)
	}
	return Vocabulary(wordtable.Build(numbers))
}

// AppendRows appends the index of each feature that has a vector, until there are MostFeatures.
func (v Vocabulary) AppendRows(rows []uint16, features []Feature) []uint16 {
	for i := range features {
		key := wordtable.KeyOf(string(modelfile.Bytes(features[i : i+1])))
		if number := wordtable.Table(v).Get(key); number > 0 && len(rows) < MostFeatures {
			rows = append(rows, uint16(number-1))
		}
	}
	return rows
}

// An Input is a word as the networks see it, wherever it stands.
type Input struct {
	gate [GateWidth]uint8
	// large is kept only for a common word. For another it is summed from the rows each time.
	large *[LargeWidth]uint8
	rows  [MostFeatures]uint16
	count uint16
}

// commonWord is the frequency, as usage.Profile counts, of the few thousand words that make up most of a text.
const commonWord = 9

// Describe returns the input for a word; callers keep it. It reads the word's
// Form, Readings, Origin, Shape and the counts in its Profile, so a project's
// noun is described by giving it readings and the origin tagger.Listed.
func (m *Model) Describe(w *tagger.Word) Input {
	var lexical, general [MostFeatures]Feature
	in := m.input(FeaturesOf(w, m.lexicon, Features{lexical[:0], general[:0]}))
	if w.Profile.Frequency() >= commonWord {
		in.large = new([LargeWidth]uint8)
		m.parts.Large.Embed(in.large[:], in.rows[:in.count])
	}
	return in
}

// Opaque returns the input for code, an address or a placeholder. A compound
// that only begins with one is a word to Describe.
func (m *Model) Opaque() Input { return m.input(Features{General: []Feature{OpaqueFeature}}) }

func (m *Model) input(f Features) (in Input) {
	rows := m.parts.Vocabulary.AppendRows(m.parts.Vocabulary.AppendRows(in.rows[:0], f.Lexical), f.General)
	rows = slices.DeleteFunc(rows, func(row uint16) bool { return int(row) >= m.parts.Gate.Features }) // in a damaged file
	in.count = uint16(len(rows))
	m.parts.Gate.Embed(in.gate[:], rows)
	return in
}
