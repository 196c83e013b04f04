package speller

import (
	"strings"

	"svlint/models/suc"
)

const (
	past   = suc.Verb | suc.Past
	supine = suc.Verb | suc.Supine
	plural = suc.Noun | suc.Plural | suc.Nominative
)

// regularEndings are what a writer may put on a word that inflects otherwise, with the ending of its base form.
var regularEndings = []struct {
	ending, base string
	tag          suc.Tag
}{
	{"ade", "a", past | suc.Active}, {"de", "a", past | suc.Active}, {"te", "a", past | suc.Active}, {"dde", "", past | suc.Active},
	{"ades", "a", past | suc.Passive}, {"des", "a", past | suc.Passive}, {"tes", "a", past | suc.Passive},
	{"at", "a", supine | suc.Active}, {"it", "a", supine | suc.Active}, {"t", "a", supine | suc.Active},
	{"ats", "a", supine | suc.Passive}, {"its", "a", supine | suc.Passive},
	{"ar", "a", suc.Verb | suc.Present | suc.Active}, {"er", "a", suc.Verb | suc.Present | suc.Active},
	{"ar", "", plural | suc.Indefinite}, {"er", "", plural | suc.Indefinite}, {"or", "", plural | suc.Indefinite},
	{"arna", "", plural | suc.Definite}, {"erna", "", plural | suc.Definite}, {"orna", "", plural | suc.Definite},
	{"ar", "a", plural | suc.Indefinite}, {"arna", "a", plural | suc.Definite},
	{"are", "", suc.Adjective | suc.Comparative}, {"ast", "", suc.Adjective | suc.Superlative | suc.Indefinite},
	{"aste", "", suc.Adjective | suc.Superlative | suc.Definite},
}

// inflect suggests the real form for a regular one: skrev for skrivade.
func (s *search) inflect(form string) {
	for _, e := range regularEndings {
		stem, ends := strings.CutSuffix(form, e.ending)
		if !ends || len(stem) < 2 {
			continue
		}
		base := stem + e.base
		for _, r := range s.lexicon.Readings(base) {
			if r.Tag().Class() != e.tag.Class() || r.Tag().Is(suc.Compounding) || s.lexicon.Lemma(base, r) != base {
				continue
			}
			var c candidate
			if meant, ok := Encode(c.meant[:0], s.lexicon.Inflect(base, r, e.tag)); ok && string(meant) != string(s.typed) {
				if c.length, c.cost = uint8(len(meant)), regularFormCost+s.words.costOf(Words, meant, EndWord); c.cost < s.bound {
					s.keep(&c)
				}
			}
			break
		}
	}
}

// asPhrase suggests the set phrase that the letters from an offset on complete, with its spaces: till och med.
func (s *search) asPhrase(state int, p path) {
	if int(p.at) == len(s.typed) {
		if p.cost += s.words.ending(state, EndWord); p.cost < s.bound {
			s.keep(&candidate{path: p, meant: s.meant})
		}
		return
	}
	if edge := s.words.follow(state, s.typed[p.at]); edge != 0 {
		s.asPhrase(edge.target(), s.put(p, edge.label(), 1, edge.cost()))
	}
	if edge := s.words.follow(state, Space); edge != 0 {
		s.asPhrase(edge.target(), s.put(p, Space, 0, edge.cost()))
	}
}

// divide suggests two words for one, where one of them is a function word.
// Any other two may be a compound, and splitting one is the worse error.
func (s *search) divide() {
	const functionWord = 21 * Bit / 2 // the most that one costs
	state, cost := s.words.root(Words), Cost(0)
	for i, letter := range s.typed[:len(s.typed)-1] {
		edge := s.words.follow(state, letter)
		if state, cost = edge.target(), cost+edge.cost(); edge == 0 {
			return
		}
		first, rest := cost+s.words.ending(state, EndWord), s.typed[i+1:]
		if first+lostSpaceCost >= s.bound || isStrayLetter(s.typed[:i+1]) || isStrayLetter(rest) {
			continue
		}
		second := s.words.costOf(Words, rest, EndWord)
		c := candidate{path: path{price: price{cost: first + second + lostSpaceCost}, place: place{length: uint8(len(s.typed) + 1)}}}
		if min(first, second) <= functionWord && c.cost < s.bound {
			copy(c.meant[:], s.typed[:i+1])
			copy(c.meant[i+2:], rest)
			s.keep(&c)
		}
	}
}

func isStrayLetter(word []byte) bool { return len(word) == 1 && word[0] != codeOf['i'] }
