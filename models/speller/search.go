package speller

import (
	"bytes"
	"slices"
)

// A search looks for the words and compounds that may have been meant, depth first and within a bound.
type search struct {
	*Model
	typed       []byte
	capitalised bool
	// asPart lets the word end as a compound's first part does.
	asPart bool
	// bound is what a word and its edits must cost less than, and allowance what the edits alone may cost.
	bound, allowance Cost
	edits, parts     uint8 // the most that a path may have
	steps            int   // left
	// stem, if set, rules out the words that have it too.
	stem   []byte
	sounds *[Letters][]respelling

	meant  [longest + 4*mostEdits]byte
	starts [mostParts]uint8 // of the parts in meant
	found  [mostSuggestions]candidate
	count  int
}

// A path is how far a search has come. Its fields are grouped since Go keeps a struct of at most four in registers.
type path struct {
	price
	place
	slips
}

// A price is what a path has cost in all, and what it has spent on edits.
type price struct{ cost, spent Cost }

// A place is an offset into typed, the length of meant, and the number of its joints.
type place struct{ at, length, joints uint8 }

type slips struct {
	edits uint8
	// dotless tells that a letter has lost its dots, as all then may have.
	dotless bool
	// misdoubled tells that a consonant is doubled or single in the wrong place, as another then often is: abbonemang.
	misdoubled bool
}

type candidate struct {
	path
	meant  [longest + 4*mostEdits]byte
	starts [mostParts]uint8
	name   bool
	novel  bool // some of its parts have not been seen together
}

func (c *candidate) letters() []byte { return c.meant[:c.length] }

// isSolid reports whether it is a compound whose parts are too long to be there by chance.
func (c *candidate) isSolid() bool {
	const longParts = 7 // letters on average
	if c.joints > 0 && c.length >= longParts*(c.joints+1) && c.length-c.starts[c.joints] >= 5 {
		return true
	}
	for i := range c.joints {
		if c.starts[i+1]-c.starts[i] < 3 {
			return false
		}
	}
	return c.joints > 0 && c.length-c.starts[c.joints] >= 4 && c.length >= 4*(c.joints+1)
}

// read finds the likeliest way to read the letters as they are typed.
func (s *search) read(root int) {
	s.bound, s.edits, s.parts = impossible, 0, mostParts
	s.walk(s.words.root(root), path{})
}

// run finds the words of at most so many parts that lie within so many edits.
func (s *search) run(edits uint8, allowance Cost, parts uint8) {
	s.edits, s.allowance, s.parts, s.steps = edits, allowance, parts, mostSteps
	if parts > 1 {
		s.steps = mostCompoundSteps
	}
	s.walk(s.words.root(Words), path{})
}

// walk tries every way on from a state, the one without an edit first.
func (s *search) walk(state int, p path) {
	if p.edits == s.edits || s.room(p) < cheapestEdit {
		s.walkExactly(state, p)
		return
	}
	if s.steps--; s.steps < 0 {
		return
	}
	var next byte
	if int(p.at) < len(s.typed) {
		next = s.typed[p.at]
		if edge := s.words.follow(state, next); edge != 0 && p.cost+edge.cost() < s.bound {
			s.walk(edge.target(), s.put(p, next, 1, edge.cost()))
		}
	}
	s.edit(s.end(state, p), p, next)
	if next != 0 {
		s.editTyped(state, p, next)
	}
}

func (s *search) walkExactly(state int, p path) {
	for state < len(s.words) {
		s.steps--
		if s.words[state].label() >= Letters {
			state = s.end(state, p)
		}
		if int(p.at) == len(s.typed) || state == 0 {
			return
		}
		edge := s.words.follow(state, s.typed[p.at])
		if edge == 0 || p.cost+edge.cost() >= s.bound {
			return
		}
		state, p = edge.target(), s.put(p, edge.label(), 1, edge.cost())
	}
}

// put adds a letter to what is meant, for so many typed ones.
func (s *search) put(p path, letter, typed byte, cost Cost) path {
	s.meant[p.length] = letter
	p.length, p.at, p.cost = p.length+1, p.at+typed, p.cost+cost
	return p
}

func (p path) relief() Cost {
	if p.edits > 0 {
		return laterEditRelief
	}
	return 0
}

// room returns the most that the next edit can cost, before relief.
func (s *search) room(p path) Cost { return min(s.bound-p.cost-1, s.allowance-p.spent) + p.relief() }

func (p path) edited(cost Cost) path {
	cost -= p.relief()
	p.cost, p.spent, p.edits = p.cost+cost, p.spent+cost, p.edits+1
	return p
}

// doubling returns the cost of a slip and the path that makes it, if it is a slip of doubling.
func (p path) doubling(is bool, cost Cost) (Cost, path) {
	if is && p.misdoubled {
		cost = cheapestEdit
	}
	p.misdoubled = p.misdoubled || is
	return cost, p
}

// edit tries each letter of a state as one that was left out, or typed as the next.
func (s *search) edit(state int, p path, next byte) {
	var before byte
	if p.length > 0 {
		before = s.meant[p.length-1]
	}
	drop, first, room := &s.costs.Drop[before], s.firstLetter(p), s.room(p)
	for ; state != 0 && state < len(s.words); state++ {
		edge := s.words[state]
		letter, left := edge.label(), min(room, s.bound-p.cost-1-edge.cost()+p.relief())
		if left < cheapestEdit || letter >= Letters {
			return
		}
		if cost, dropped := p.doubling(letter == before, Cost(drop[letter])); cost <= left {
			s.walk(edge.target(), s.put(dropped.edited(cost), letter, 0, edge.cost()))
		}
		cost, lost := Cost(s.costs.Replace[letter][next])+first, next != 0 && withoutDots[letter] == next
		if lost && p.dotless {
			cost = cheapestEdit
		}
		if cost <= left && next != 0 && next != letter {
			replaced := s.put(p.edited(cost), letter, 1, edge.cost())
			replaced.dotless = p.dotless || lost
			s.walk(edge.target(), replaced)
		}
		if edge.last() {
			return
		}
	}
}

func (s *search) firstLetter(p path) Cost {
	if p.at == 0 {
		return firstLetterCost
	}
	return 0
}

// editTyped tries the next typed letter as one too many, as swapped, and as the start of a repeated syllable or a spelling by ear.
func (s *search) editTyped(state int, p path, next byte) {
	var before, after byte
	if p.at > 0 {
		before = s.typed[p.at-1]
	}
	if int(p.at)+1 < len(s.typed) {
		after = s.typed[p.at+1]
	}
	room := s.room(p)
	if cost, added := p.doubling(next == before, Cost(min(s.costs.AddAfter[before][next], s.costs.AddBefore[after][next]))); cost <= room {
		added = added.edited(cost)
		added.at++
		s.walk(state, added)
	}
	if cost := Cost(s.costs.Swap[after][next]) + s.firstLetter(p); cost <= room && after != 0 && after != next {
		s.respell(state, p.edited(cost), 2, []byte{after, next})
	}
	for length := uint8(2); length <= 3 && repeatCost <= room; length++ {
		if p.at >= length && bytes.HasPrefix(s.typed[p.at:], s.typed[p.at-length:p.at]) {
			repeated := p.edited(repeatCost)
			repeated.at += length
			s.walk(state, repeated)
		}
	}
	if earCost <= room {
		for _, r := range s.sounds[next] {
			if bytes.HasPrefix(s.typed[p.at:], r.typed) {
				s.respell(state, p.edited(earCost), len(r.typed), r.meant)
			}
		}
	}
}

func (s *search) respell(state int, p path, typed int, meant []byte) {
	if state, cost := s.words.read(state, meant); state != 0 && p.cost+cost < s.bound {
		p.length += uint8(copy(s.meant[p.length:], meant))
		p.at, p.cost = p.at+uint8(typed), p.cost+cost
		s.walk(state, p)
	}
}

// end tries the ways in which a word can end in the state, and returns where the state's letters start, or 0.
func (s *search) end(state int, p path) int {
	for ; state < len(s.words) && s.words[state].label() >= Letters; state++ {
		edge, ended := s.words[state], p
		if ended.cost += edge.endCost(); ended.cost < s.bound {
			switch label, whole := edge.label(), int(p.at) == len(s.typed); {
			case label == EndPart && !whole:
				s.join(ended)
				s.link(ended)
			case whole && (label != EndPart || s.asPart):
				s.record(ended, label == EndName)
			}
		}
		if edge.last() {
			return 0
		}
	}
	return state
}

// pairCost is what the last two parts cost for standing together.
func (s *search) pairCost(p path) Cost {
	if p.joints == 0 {
		return 0
	}
	start := s.starts[p.joints]
	var cost Cost
	if p.length-start <= 3 || start-s.starts[p.joints-1] <= 3 {
		cost = shortPartCost
	}
	if !s.pairs.has(KeyOfParts(s.meant[s.starts[p.joints-1]:start], s.meant[start:p.length])) {
		cost += novelPairCost
	}
	return cost
}

// join goes on to the next part of a compound.
func (s *search) join(p path) {
	const shortestRest = 2
	if p.joints+1 == s.parts || len(s.typed)-int(p.at) < shortestRest {
		return
	}
	if p.cost += jointCost; p.cost+cheapestLastPart >= s.bound {
		return
	}
	if p.cost += s.pairCost(p); p.cost+cheapestLastPart >= s.bound {
		return
	}
	p.joints++
	root, kept := s.words.root(LaterPart), s.starts[p.joints]
	s.starts[p.joints] = p.length
	s.walk(root, p)
	// Three like consonants are written as two: till + lägga.
	if last := s.meant[p.length-1]; p.length > 2 && last == s.meant[p.length-2] {
		if edge := s.words.follow(root, last); edge != 0 {
			s.starts[p.joints], p.cost = p.length-1, p.cost+edge.cost()
			s.walk(edge.target(), p)
		}
	}
	s.starts[p.joints] = kept
}

// link lets a long first part have a linking s that the lexicon does not give it, since usage varies.
func (s *search) link(p path) {
	const shortest = 7 // letters
	if letter := codeOf['s']; s.edits == 0 && s.typed[p.at] == letter && s.typed[p.at-1] != letter && p.length-s.starts[p.joints] >= shortest {
		s.join(s.put(p, letter, 1, linkCost))
	}
}

func (s *search) record(p path, name bool) {
	pair, meant := s.pairCost(p), s.meant[:p.length]
	if name && !s.capitalised {
		p.cost += lowerCaseName
	}
	if p.cost += pair; p.cost >= s.bound || hasTriple(meant) || s.edits > 0 && bytes.Equal(meant, s.typed) {
		return
	}
	if s.stem != nil && bytes.HasPrefix(meant, s.stem) && len(meant) <= len(s.stem)+5 && len(stem(meant)) <= len(s.stem)+1 {
		return
	}
	s.keep(&candidate{p, s.meant, s.starts, name, pair >= novelPairCost})
}

// keep puts a candidate in its place among the best.
func (s *search) keep(c *candidate) {
	found := s.found[:s.count]
	if i := slices.IndexFunc(found, func(other candidate) bool { return bytes.Equal(other.letters(), c.letters()) }); i >= 0 {
		if found[i].cost <= c.cost {
			return
		}
		found = slices.Delete(found, i, i+1)
	}
	rank := 0
	for rank < len(found) && found[rank].cost <= c.cost {
		rank++
	}
	if rank == mostSuggestions {
		return
	}
	s.count = min(len(found)+1, mostSuggestions)
	copy(s.found[rank+1:s.count], s.found[rank:])
	s.found[rank] = *c
	if s.edits == 0 {
		s.bound = c.cost
	} else {
		s.bound = min(s.bound, c.cost+beam)
	}
}

func hasTriple(word []byte) bool {
	for i := 2; i < len(word); i++ {
		if word[i] == word[i-1] && word[i] == word[i-2] {
			return true
		}
	}
	return false
}
