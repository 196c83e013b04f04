// Package planting makes errors in correct, tagged text, so that the models can
// learn what errors look like. It also varies the text in ways that keep it
// correct, to cover what users write and the corpora lack.
package planting

import (
	"math/rand/v2"
	"slices"

	"svlint/models/detector"
	"svlint/models/lexicon"
	"svlint/models/suc"
)

// A mistake is one way to go wrong at a word.
type mistake struct {
	// rate is the share of the words of its class at which it is tried.
	rate float64
	// plant reports whether the word allowed it. If not, the sentence is unchanged.
	plant func(d *draft, at int) bool
}

var (
	adjectives = []mistake{{0.17, (*draft).attribute}, {0.36, (*draft).predicative}, {0.1, (*draft).split}, {0.15, (*draft).loseHyphen}}
	typos      = []mistake{{0.009, (*draft).realWordTypo}, {0.004, (*draft).misspell}, {0.0008, (*draft).double}, {0.004, (*draft).addWord}}
	smallWords = []mistake{{0.04, (*draft).confuse}, {0.04, (*draft).dropWord}}
)

// mistakes holds those of each word class. The rates follow how often writers
// make each error, raised for the kinds that have few chances to be learnt.
var mistakes = map[suc.Tag][]mistake{
	suc.Determiner: slices.Concat([]mistake{{0.17, (*draft).determiner}, {0.035, (*draft).wholeGender},
		{0.02, (*draft).wholeDefiniteness}, {0.2, (*draft).demForDe}}, smallWords),
	suc.Possessive: {{0.17, (*draft).determiner}, {0.03, (*draft).wholeGender}, {0.01, (*draft).wholeDefiniteness}, {0.3, (*draft).possessive}},
	suc.Adjective:  adjectives,
	suc.Participle: adjectives,
	suc.Noun: {{0.07, (*draft).surplusDefinite}, {0.14, (*draft).missingDefinite}, {0.04, (*draft).number}, {0.06, (*draft).genitive},
		{0.13, (*draft).split}, {0.35, (*draft).loseHyphen}},
	suc.Pronoun: slices.Concat([]mistake{{0.2, (*draft).demForDe}, {0.36, (*draft).pronounCase}, {0.1, (*draft).partitive}}, smallWords),
	suc.Verb: slices.Concat([]mistake{{0.18, (*draft).verbForm}, {0.02, (*draft).voice}, {0.08, (*draft).verbSecond},
		{0.2, (*draft).adverbPlace}, {0.01, (*draft).split}, {0.015, (*draft).addAtt}}, smallWords),
	suc.Adverb:           slices.Concat([]mistake{{0.12, (*draft).adverbEnding}, {0.1, (*draft).splitSmallWord}}, smallWords),
	suc.WhDeterminer:     {{0.25, (*draft).determiner}},
	suc.Preposition:      append([]mistake{{0.1, (*draft).splitSmallWord}}, smallWords...),
	suc.Conjunction:      append([]mistake{{0.1, (*draft).splitSmallWord}}, smallWords...),
	suc.Subjunction:      append([]mistake{{0.1, (*draft).splitSmallWord}}, smallWords...),
	suc.WhPronoun:        smallWords,
	suc.WhAdverb:         smallWords,
	suc.Particle:         smallWords,
	suc.InfinitiveMarker: {{0.05, (*draft).confuse}, {0.08, (*draft).dropAtt}},
}

const (
	// Errors lie at least so many words apart, so that one does not undo another.
	leastDistance = 3
	// Most tries come to nothing, so this share of the words gets another.
	secondTry = 0.3
)

// A Planter is safe for concurrent use.
type Planter struct {
	lexicon  *lexicon.Lexicon
	mistakes map[suc.Tag][]mistake
}

// New returns a planter that inflects by the lexicon.
func New(lex *lexicon.Lexicon) *Planter {
	p := &Planter{lex, map[suc.Tag][]mistake{}}
	for class, own := range mistakes {
		p.mistakes[class] = slices.Concat(own, typos)
	}
	return p
}

// A draft is a sentence that is being changed.
type draft struct {
	Sentence
	lexicon *lexicon.Lexicon
	random  *rand.Rand
}

// Plant makes errors in the sentence, which it overwrites. Each word has its own
// chance, so that one error says nothing of whether there are more.
func (p *Planter) Plant(s Sentence, random *rand.Rand) Sentence {
	d := &draft{s, p.lexicon, random}
	for at := 0; at < len(d.Sentence); at++ {
		if p.try(d, at) || d.chance(secondTry) && p.try(d, at) {
			last := d.lastBefore(len(d.Sentence), func(w *Word) bool { return w.Error != detector.None })
			at = max(at, last) + leastDistance - 1
		}
	}
	return d.Sentence
}

// One returns a copy of the sentence with a single error, which is of one of the
// kinds if any are given. It may mark several words: [en] [stor] hus. Every sentence
// gets the same few tries, so that over many sentences errors come in the proportions of Plant.
func (p *Planter) One(s Sentence, random *rand.Rand, kinds ...detector.Kind) (Sentence, bool) {
	const triesEachWord = 3
	d := &draft{slices.Clone(s), p.lexicon, random}
	for range triesEachWord * len(s) {
		if !p.try(d, random.IntN(len(s))) {
			continue
		}
		if kinds == nil || slices.ContainsFunc(d.Sentence, func(w Word) bool { return slices.Contains(kinds, w.Error) }) {
			return d.Sentence, true
		}
		d.Sentence = append(d.Sentence[:0], s...)
	}
	return nil, false
}

func (p *Planter) try(d *draft, at int) bool {
	draw := d.random.Float64()
	for _, m := range p.mistakes[d.Sentence[at].Tag.Class()] {
		if draw -= m.rate; draw < 0 {
			return m.plant(d, at)
		}
	}
	return false
}

func (d *draft) chance(p float64) bool { return d.random.Float64() < p }

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// replace writes another form in a word's place, if there is one.
func (d *draft) replace(at int, form string, tag suc.Tag, kind detector.Kind) bool {
	w := &d.Sentence[at]
	if form == "" || form == w.form {
		return false
	}
	w.rewrite(form)
	w.Tag, w.Error = tag, kind
	return true
}

// readings returns those of a form, or of its last part.
func (d *draft) readings(form string) []lexicon.Reading {
	if readings := d.lexicon.Readings(form); slices.ContainsFunc(readings, standsAlone) {
		return readings
	}
	if splits := d.lexicon.Splits(form); len(splits) > 0 {
		return splits[0].Readings
	}
	return nil
}

func standsAlone(r lexicon.Reading) bool { return !r.Tag().IsAny(suc.Compounding, suc.Name) }

// inflect returns a form that fits one pattern of a word that is read as fitting another, or "".
// Of two variants it takes the shorter, which is the one that people write: skrivs, not skrives.
func (d *draft) inflect(w *Word, from, to suc.Tag) (inflected string) {
	readings := d.readings(w.form)
	at := slices.IndexFunc(readings, func(r lexicon.Reading) bool { return r.Tag().Is(from) })
	if at < 0 {
		return ""
	}
	for tag, form := range d.lexicon.Forms(w.form, readings[at]) {
		if tag.Is(to) && (inflected == "" || tag.Is(suc.Verb|suc.Passive) && !tag.Is(suc.Subjunctive) && len(form) < len(inflected)) {
			inflected = form
		}
	}
	return inflected
}
