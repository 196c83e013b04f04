package phrase

import "svlint/models/sparse"

// The features with which the role model and the judge see a sentence.

// A rarer word is known by its ending, since its own weights would be learnt from too little.
const ownWeightsFrequency = 9

// Identity is the word as a feature.
func (w *Word) Identity() uint32 {
	if w.Profile.Frequency() >= ownWeightsFrequency {
		return w.ID
	}
	return w.Suffix & 0xffff
}

// Features collects features, numbering their templates as it goes.
type Features struct {
	List     []uint32
	template uint32
}

// NewFeatures starts a list in a buffer. Lists with different seeds share no features.
func NewFeatures(buffer []uint32, seed uint32) Features { return Features{buffer[:0], seed << 8} }

// Add adds a feature for each value.
func (f *Features) Add(values ...uint32) {
	for _, value := range values {
		f.List = append(f.List, sparse.Feature(f.template, value))
		f.template++
	}
}

// AddWord describes a word closely.
func (f *Features) AddWord(w *Word) {
	f.Add(w.Identity(), w.Profile.FineCluster(), uint32(w.Tag), w.Signature)
}

// AddSurroundings describes what stands before and after the words from first to last.
func (f *Features) AddSurroundings(s *Sentence, first, last int) {
	for _, side := range [...]struct{ from, step int }{{first, -1}, {last, 1}} {
		one, two, three := s.At(side.from+side.step), s.At(side.from+2*side.step), s.At(side.from+3*side.step)
		f.AddWord(one)
		f.Add(two.Identity(), two.Profile.BroadCluster(), uint32(two.Tag), uint32(three.Tag.Class()),
			uint32(one.Shape), uint32(one.Tag.Class()<<5|two.Tag.Class()))
		f.addOutline(s, side.from, side.step)
	}
	slot := uint32(s.Slot(first))
	f.Add(slot, slot<<5|uint32(s.At(last+1).Tag.Class()))
}

const (
	outlineParts = 5
	outlineWords = 20
)

// addOutline adds the parts on one side, ever more of them, and the nearest verb there.
func (f *Features) addOutline(s *Sentence, from, step int) {
	verb := &outside
	var outline uint32
	parts := 0
	for distance := 1; parts < outlineParts; distance++ {
		w := s.At(from + distance*step)
		if distance > outlineWords {
			w = &outside
		}
		if w.Part == None || w.Part == Governed {
			continue
		}
		if w.Part.IsVerb() && verb == &outside {
			verb = w
		}
		outline = outline<<5 | uint32(w.Part)
		f.Add(outline)
		parts++
	}
	f.Add(verb.Identity(), verb.Profile.FineCluster(), uint32(verb.Tag)^uint32(verb.Lists)<<5)
}
