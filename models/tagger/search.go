package tagger

import (
	"svlint/models/sparse"
	"svlint/models/suc"
)

const beamSize = 4

// BeamWidth is how far a path's score may fall behind the best, in the units of the stored weights.
const BeamWidth = 200

// A Path is a way to tag the words so far.
type Path struct {
	State State
	Tag   Index
	Score int32
	// Previous is the path that this one extends, as an index into Search.Paths.
	Previous int32
}

// A Search is a beam search over one sentence at a time. It is for one goroutine.
type Search struct {
	Model *Model
	// Width is the search's BeamWidth.
	Width int32
	// Paths[Beam:] are the paths that are still followed, best first; the others are their beginnings.
	Paths []Path
	Beam  int

	features   []uint32
	wordScores [MaxTags + 1]int32
}

// NewSearch returns a search that uses the model.
func (m *Model) NewSearch() *Search { return &Search{Model: m, Width: BeamWidth} }

// Tag fills in the best tag for each word.
func (s *Search) Tag(words []*Word, tags []suc.Tag) {
	s.Restart(Start)
	for at := range words {
		s.Advance(words, at, nil)
	}
	s.Best(tags)
}

// Best fills in the tags of the best path.
func (s *Search) Best(tags []suc.Tag) {
	for at, path := len(tags)-1, int32(s.Beam); at >= 0; at, path = at-1, s.Paths[path].Previous {
		tags[at] = s.Model.Tags[s.Paths[path].Tag]
	}
}

// Restart forgets all paths and goes on from the state.
func (s *Search) Restart(state State) { s.Paths, s.Beam = append(s.Paths[:0], Path{State: state}), 0 }

// Advance extends the paths by a word. A trainer may pass a bias to add to each tag's score.
func (s *Search) Advance(words []*Word, at int, bias func(Index) int32) {
	m, w := s.Model, words[at]
	from, to := s.Beam, len(s.Paths)
	s.Beam = to
	if len(w.Candidates) == 1 && to-from == 1 { // nothing to choose between
		s.Paths = append(s.Paths, Path{m.After(s.Paths[from].State, w, w.Candidates[0]), w.Candidates[0], 0, int32(from)})
		return
	}
	var sums sparse.Sums
	if len(w.Candidates) > 1 {
		s.features = WordFeatures(s.features[:0], words, at)
		m.Weights.Sum(s.features, &sums)
	}
	for i, tag := range w.Candidates {
		if s.wordScores[i] = m.score(&sums, tag); bias != nil {
			s.wordScores[i] += bias(tag)
		}
	}
	for previous := from; previous < to; previous++ {
		path := s.Paths[previous]
		s.features = m.HistoryFeatures(s.features[:0], w, path.State)
		m.Weights.Sum(s.features, &sums)
		for i, tag := range w.Candidates {
			score := path.Score + s.wordScores[i] + m.score(&sums, tag)
			if len(s.Paths) == to || score >= s.Paths[to].Score-s.Width {
				s.offer(Path{m.After(path.State, w, tag), tag, score, int32(previous)})
			}
		}
	}
	for s.Paths[len(s.Paths)-1].Score < s.Paths[to].Score-s.Width {
		s.Paths = s.Paths[:len(s.Paths)-1]
	}
}

func (m *Model) score(sums *sparse.Sums, tag Index) int32 {
	var score int32
	for _, lane := range m.lanes[tag] {
		score += int32(sums[lane%sparse.Lanes])
	}
	return score
}

// offer puts the path in the beam, in place of a worse one with the same state or of the worst.
func (s *Search) offer(path Path) {
	slot := s.Beam
	for slot < len(s.Paths) && s.Paths[slot].State != path.State {
		slot++
	}
	slot = min(slot, s.Beam+beamSize-1)
	if slot == len(s.Paths) {
		s.Paths = append(s.Paths, path)
	} else if s.Paths[slot].Score >= path.Score {
		return
	}
	for ; slot > s.Beam && s.Paths[slot-1].Score < path.Score; slot-- {
		s.Paths[slot] = s.Paths[slot-1]
	}
	s.Paths[slot] = path
}
