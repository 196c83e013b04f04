package phrase

import (
	"iter"
	"strings"

	"svlint/checker/swedish"
	"svlint/models/lexicon"
	"svlint/models/suc"
	"svlint/models/tagger"
)

const longestPhrase = 14 // words

// A NounPhrase is a noun with the words before it that belong to it.
type NounPhrase struct {
	// Start and Head are indexes of words.
	Start, Head int
	// Determined tells that the first word is a determiner or a genitive.
	Determined bool
	// Extended tells that a phrase of its own stands inside it: en för projektet viktig fråga.
	Extended bool
	// Counted tells that it holds a numeral, and Quoted that a quotation mark stands inside it.
	Counted, Quoted bool
	// Loose tells that the tags do not bear it out, and only the lexicon allows it.
	Loose bool

	adjectives uint16 // a bit for each word from Start
}

// Adjectives yields the indexes of the adjectives and participles that agree with the head.
func (p *NounPhrase) Adjectives() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, bits := p.Start, p.adjectives; bits != 0; i, bits = i+1, bits>>1 {
			if bits&1 != 0 && !yield(i) {
				return
			}
		}
	}
}

// PhraseOf returns the phrase that the word at an index is the head of, or nil.
func (s *Sentence) PhraseOf(head int) *NounPhrase {
	for i := range s.Phrases {
		if s.Phrases[i].Head == head {
			return &s.Phrases[i]
		}
	}
	return nil
}

// Partitive returns the plural noun that the en or ett at an index picks one of, as in “en av filerna”, or -1.
func (s *Sentence) Partitive(at int) int {
	if !s.Words[at].Is(swedish.Article) || s.At(at+1).Form != "av" {
		return -1
	}
	for noun := at + 2; noun < len(s.Words); noun++ {
		if w := &s.Words[noun]; !w.Modifies {
			if w.Tag.Is(suc.Noun|suc.Plural|suc.Nominative) && w.Known() {
				return noun
			}
			break
		}
	}
	return -1
}

// findPhrases is generous: it takes a word that may be a determiner for one,
// whatever its tag, because an error misleads the tagger.
func (s *Sentence) findPhrases() {
	s.Phrases = s.Phrases[:0]
	for at, genitive := 0, false; at < len(s.Words); {
		phrase, found := s.phraseAt(at, genitive)
		if !found {
			at, genitive = at+1, false
			continue
		}
		s.Phrases = append(s.Phrases, phrase)
		for i := phrase.Start; i < phrase.Head; i++ {
			s.Words[i].Modifies = s.Words[phrase.Head].Tag.IsAny(suc.Noun, suc.Name, suc.Genitive) &&
				(i > phrase.Start || !s.Words[i].Tag.IsAny(suc.Pronoun, suc.Adverb))
		}
		// A genitive ends one phrase and determines the next.
		if at, genitive = phrase.Head, s.Words[phrase.Head].Tag.Is(suc.Genitive); !genitive {
			at++
		}
	}
}

func (s *Sentence) phraseAt(start int, genitive bool) (NounPhrase, bool) {
	first := &s.Words[start]
	p := NounPhrase{Start: start, Determined: genitive || first.Determiner != nil}
	at := start
	if p.Determined {
		at++
	} else if !first.isAttribute() && !first.Tag.IsAny(suc.Noun, suc.Name, suc.Cardinal, suc.Compounding) && !s.hidesAdjective(start) {
		return p, false
	}
	for ; at < min(len(s.Words), start+longestPhrase); at++ {
		switch w := &s.Words[at]; {
		case w.Tag.Is(suc.Compounding):
		case p.Determined && strings.HasSuffix(w.Form, ".") && w.Shape&tagger.Letters != 0 && s.At(at+1).Tag.Is(suc.Noun): // ett prel. schema
		case w.Tag.IsAny(suc.Noun, suc.Name, suc.Genitive):
			if p.Counted && p.Determined && !p.Extended && s.opensWithAdjective(at+1) { // ett två veckor långt test
				p.Extended, p.adjectives = true, 0
				continue
			}
			p.Head = at
			return p, true
		case w.Determiner != nil && !s.gradesAdjective(at):
			return p, false
		case p.Determined && s.hidesNoun(at):
			p.Head = at
			return p, true
		case w.isAttribute() || s.hidesAdjective(at):
			p.adjectives |= 1 << (at - start)
		case w.Tag.Is(suc.Adverb) || w.Form == "både":
			if p.adjectives != 0 && !w.Tag.Is(suc.Abbreviation) && s.At(at+1).Tag.IsAny(suc.Noun, suc.Name) {
				return p, false // då har en finsk inte tid
			}
		case w.Tag.Is(suc.Cardinal):
			p.Counted = true
		case w.Is(swedish.Quotation):
			p.Quoted = true
		case s.joinsAttributes(at):
			if !p.Determined && !s.At(at-1).Tag.Is(suc.Compounding) && !s.At(start-1).Tag.Is(suc.Preposition) {
				return p, false // the adjective before it may as well be a predicative
			}
		case w.Tag.Is(suc.Preposition) && at == start+1 && first.Determiner != nil:
			if at = s.complementEnd(at); !s.opensWithAdjective(at + 1) {
				return p, false
			}
			p.Extended = true
		default:
			return p, false
		}
	}
	return p, false
}

func (w *Word) isAttribute() bool {
	return w.Tag.IsAny(suc.Adjective, suc.Participle, suc.Ordinal) || w.Tag.Is(suc.Determiner) && w.Determiner == nil && w.Pronoun == nil
}

// hidesAdjective reports whether a word that is tagged otherwise may be an adjective in the wrong form: en nytt bil.
func (s *Sentence) hidesAdjective(at int) bool {
	w := &s.Words[at]
	return w.AsModifier != 0 && w.Determiner == nil && w.Tag.IsAny(suc.Adverb|suc.Positive, suc.Pronoun) && s.At(at+1).Tag.Is(suc.Noun)
}

// hidesNoun reports whether a word that is tagged as an attribute may be the noun, since none follows: ett nytt beroende.
func (s *Sentence) hidesNoun(at int) bool {
	w, next := &s.Words[at], s.At(at+1)
	return w.isAttribute() && w.Classes&(1<<suc.Noun) != 0 && (w.Can(lexicon.BaseForm) || strings.HasSuffix(w.Form, "nde")) &&
		!next.Tag.IsAny(suc.Noun, suc.Name, suc.Adverb, suc.Compounding) && !next.isAttribute() && !next.Is(swedish.Quotation) && !s.joinsAttributes(at+1)
}

func (s *Sentence) gradesAdjective(at int) bool {
	return s.Words[at].Is(swedish.DegreeWord) && (s.At(at+1).Tag.Is(suc.Comparative) || s.Words[at].Tag.Is(suc.Adverb) && !s.At(at+1).Tag.Is(suc.Noun))
}

func (s *Sentence) joinsAttributes(at int) bool {
	w, before, after := s.At(at), s.At(at-1), s.At(at+1)
	if !w.Tag.Is(suc.Conjunction) && w.Form != "," && w.Form != "/" || w.Is(swedish.Comparison) {
		return false
	}
	return before.Tag.Is(suc.Compounding) || before.isAttribute() && (after.isAttribute() || after.Tag.Is(suc.Adverb))
}

// complementEnd returns the last word of the short phrase that the preposition governs.
func (s *Sentence) complementEnd(preposition int) int {
	at := preposition + 1
	for w := s.At(at); at < preposition+4 && (w.Tag.IsAny(suc.Determiner, suc.Possessive, suc.Genitive) || w.isAttribute()); w = s.At(at) {
		at++
	}
	if !s.At(at).Tag.IsAny(suc.Noun, suc.Name, suc.Pronoun) {
		return len(s.Words)
	}
	return at
}

func (s *Sentence) opensWithAdjective(at int) bool {
	if s.At(at).Tag.Is(suc.Adverb) {
		at++
	}
	return s.At(at).Tag.IsAny(suc.Adjective, suc.Participle) && (s.At(at+1).Tag.Is(suc.Noun) || s.At(at+1).isAttribute())
}
