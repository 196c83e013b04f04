package speller

import (
	"bytes"
	"slices"
	"strings"

	"svlint/models/lexicon"
	"svlint/models/suc"
)

// A Kind is what a word is, if it is right as it stands.
type Kind uint8

// The kinds.
const (
	Unknown  Kind = iota // a string of letters
	Seen                 // in use, but in no dictionary; so are many misspellings
	Mixed                // a foreign word or a name in a Swedish compound
	Novel                // a compound whose parts have not been seen together
	English              // with or without a Swedish ending
	Foreign              // with other letters than Swedish has, or too short or too long to judge
	Name                 // with or without a genitive
	Compound             // whose parts have been seen together
	Listed               // or regularly derived from a listed word
)

// A reading is the likeliest way in which a word is right as it stands.
type reading struct {
	kind Kind
	cost Cost
	// compound tells that it can be one, likeliest or not, and common that it is a common misspelling.
	compound, common bool
	// solid tells that it is a compound whose parts are too long to be there by chance.
	solid bool
	// inflects tells that it is a compound that another form of the same does not correct.
	inflects bool
}

func (r *reading) consider(kind Kind, cost Cost) {
	if cost < r.cost {
		r.kind, r.cost = kind, cost
	}
}

// asItStands weighs the ways in which the typed word can be right.
func (s *search) asItStands(form string) reading {
	r := reading{cost: impossible}
	s.read(Words)
	if c := &s.found[0]; s.count > 0 {
		r.compound, r.solid, r.inflects = c.joints > 0, c.isSolid(), c.isSolid()
		switch {
		case c.name:
			r.consider(Name, c.cost)
		case c.joints == 0:
			r.consider(Listed, c.cost)
			return r
		case c.novel || c.joints > 1 && !r.solid:
			r.consider(Novel, c.cost+ownCompoundCost)
		default:
			r.consider(Compound, c.cost+ownCompoundCost)
		}
	}
	if r.kind == Compound && r.solid {
		return r
	}
	if len(form) > 5 && form[0] == 'o' && s.isAttribute(form[1:]) || form[0] == 'i' && lexicon.Any(s.lexicon.Readings(form[1:]), suc.Participle|suc.Perfect) {
		r.consider(Compound, s.words.costOf(Words, s.typed[1:], EndWord)+prefixCost)
	}
	s.asStranger(&r, s.typed, 0)
	s.asMixed(&r)
	r.inflects = (r.kind == Novel || r.kind == Compound) && (r.solid || len(s.typed) >= 10)
	r.solid = r.solid && (r.kind == Novel || r.kind == Compound)
	return r
}

func (s *search) isAttribute(form string) bool {
	readings := s.lexicon.Readings(form)
	return lexicon.Any(readings, suc.Adjective) || lexicon.Any(readings, suc.Participle)
}

// asMixed reads the word as a string of letters, as one with a known last part, and as a known first part with anything after it.
func (s *search) asMixed(r *reading) {
	var asLetters [longest + 1]Cost
	prior := unknownCost
	if s.capitalised {
		prior = unknownNameCost
	}
	if hasTriple(s.typed) && len(s.typed) > 5 {
		prior += tripleCost
	}
	s.trigrams.prefixes(s.typed, asLetters[:])
	r.consider(Unknown, prior+asLetters[len(s.typed)])
	state, cost := s.words.root(Words), Cost(0)
	for at := 1; at+4 <= len(s.typed); at++ {
		if state != 0 {
			edge := s.words.follow(state, s.typed[at-1])
			state, cost = edge.target(), cost+edge.cost()
		}
		if at < 3 {
			continue
		}
		if first := prior + asLetters[at] + unknownFirstCost; first+cheapestLastPart < r.cost {
			r.consider(Unknown, first+s.words.costOf(LaterPart, s.typed[at:], EndWord))
		}
		if first := cost + s.words.ending(state, EndPart) + foreignLastCost; first+cheapestLastPart < r.cost && at >= 4 {
			r.consider(Unknown, first+unknownLastCost+asLetters[len(s.typed)]-asLetters[at]+s.trigrams.end(s.typed[:at]))
			s.asStranger(r, s.typed[at:], first)
		}
	}
}

// asStranger reads letters as a word that the lexicon lacks, or as beginning with one. Before is the cost of the part before them, or 0.
func (s *search) asStranger(r *reading, word []byte, before Cost) {
	foreign := English
	if before > 0 {
		foreign = Mixed
	}
	state, cost := s.words.root(Strangers), before
	for i, letter := range word {
		if i >= 3 && letter == codeOf['a'] && isAmong(word[i:], loanEndings) { // cache, cacha
			if edge := s.words.follow(state, codeOf['e']); edge != 0 {
				r.consider(foreign, cost+edge.cost()+s.words.ending(edge.target(), EndEnglish)+englishCost+loanEndingCost)
			}
		}
		if i >= 5 && (letter == codeOf['e'] || letter == codeOf['i']) && isAmong(word[i:], verbEndings) {
			r.consider(Mixed, cost+s.englishVerb(state)+loanVerbCost)
		}
		edge := s.words.follow(state, letter)
		if edge == 0 && letter == codeOf['k'] { // deprecate, deprekera
			if edge = s.words.follow(state, codeOf['c']); i+1 == len(word) || !isAmong(word[i+1:], verbEndings) {
				return
			}
		}
		if state, cost = edge.target(), cost+edge.cost(); state == 0 {
			return
		}
		rest := word[i+1:]
		if len(rest) > 0 && i < 2 || s.words.endsNothing(state) {
			continue
		}
		english, name, seen := cost+s.words.ending(state, EndEnglish)+englishCost, cost+s.words.ending(state, EndName), cost+s.words.ending(state, EndWord)+seenCost
		if !s.capitalised || before > 0 {
			name += lowerCaseName
		} else {
			seen -= seenNameRelief
		}
		switch {
		case before > 0:
			if len(rest) == 0 {
				r.consider(Mixed, min(english, seen))
			} else if isLoanEnding(rest, letter) {
				r.consider(Mixed, min(english, seen)+loanEndingCost)
			}
		case len(rest) == 0:
			slip := cost + s.words.ending(state, EndSlip)
			r.common = slip < impossible
			r.consider(English, english)
			r.consider(Name, name)
			r.consider(Seen, min(seen, slip+commonSlipCost)+s.lengthCost())
		case min(english, name, seen) < r.cost:
			s.afterStranger(r, rest, letter, english, name, seen)
		}
	}
}

// lengthCost counts against a long word that no dictionary has: if it lies near another, that is seldom by chance.
func (s *search) lengthCost() Cost {
	const short, most = 7, 4 // letters, and bits
	return Bit * Cost(min(max(len(s.typed)-short, 0), most))
}

// afterStranger reads the rest of a word as an ending or a compound's last part.
func (s *search) afterStranger(r *reading, rest []byte, last byte, english, name, seen Cost) {
	if isLoanEnding(rest, last) {
		r.consider(English, english+loanEndingCost)
		r.consider(Unknown, seen+seenEndingCost)
	}
	linked := rest[0] == codeOf['s']
	if linked && len(rest) == 1 {
		r.consider(Name, name+genitiveCost)
	}
	if len(rest) < 3 {
		return
	}
	head := s.words.costOf(LaterPart, rest, EndWord)
	if linked {
		head = min(head, s.words.costOf(LaterPart, rest[1:], EndWord)+2*Bit)
	}
	r.consider(Mixed, min(english, name)+head-foreignFirstRelief)
	r.consider(Unknown, seen+head-foreignFirstRelief)
}

// englishVerb returns the cost of ending an English word whose stem leads to the state.
func (s *search) englishVerb(state int) Cost {
	least := s.words.ending(state, EndEnglish)
	for _, ending := range englishVerbEndings {
		end, cost := s.words.read(state, ending)
		least = min(least, cost+s.words.ending(end, EndEnglish))
	}
	return least
}

var (
	// loanEndings are the Swedish endings that an English word can take.
	loanEndings = encoded("s n t en et ens ets er ers erna ernas ar ars arna arnas na or orna an " +
		"a as ade ades at ats ad ande are aren ares arens ning ningen ningar ningarna ing ingen bar bara bart")
	// verbEndings take the place of the englishVerbEndings: populate, populera.
	verbEndings        = encoded(forEach("er iser", "a as ar ade ades at ats ad ande are aren ing ings ingen ingar ingarna bar bara bart"))
	englishVerbEndings = encoded("e ate ize")
)

func forEach(beginnings, endings string) (all string) {
	for beginning := range strings.FieldsSeq(beginnings) {
		all += strings.ReplaceAll(" "+endings, " ", " "+beginning)
	}
	return all
}

// isLoanEnding allows the word's last letter to be doubled: commit, committa.
func isLoanEnding(rest []byte, last byte) bool {
	return isAmong(rest, loanEndings) || rest[0] == last && isAmong(rest[1:], loanEndings)
}

func isAmong(letters []byte, list [][]byte) bool {
	return slices.ContainsFunc(list, func(item []byte) bool { return bytes.Equal(item, letters) })
}
