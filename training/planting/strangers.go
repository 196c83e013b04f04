package planting

import (
	"iter"
	"maps"
	"slices"
	"strings"

	"svlint/checker/token"
	"svlint/models/lexicon"
	"svlint/models/suc"
	"svlint/training/corpus"
)

const opaque = string(token.Opaque)

// Strangers are words to mix into sentences, since technical text is full of such and the corpora have few.
type Strangers struct {
	// English words are in lower case. Names are without å, ä and ö, as those of products are, and include initialisms.
	English, Names []string
}

// FindStrangers collects them from the running text itself.
func (p *Planter) FindStrangers(sentences iter.Seq[corpus.Sentence]) *Strangers {
	english, names := map[string]bool{"default": true}, map[string]bool{"API": true}
	for s := range sentences {
		for i := 1; i < len(s.Words); i++ {
			word, before := s.Words[i], s.Words[i-1]
			switch {
			case len(word) < 2 || len(word) > 14:
			case len(word) > 2 && slices.Contains([]string{"the", "The", "of", "and", "to", "with", "your", "for"}, before) && isASCIIWord(word):
				if form := strings.ToLower(word); !slices.ContainsFunc(p.lexicon.Readings(form), standsAlone) {
					english[form] = true
				}
			case s.Tags[i] == name && isASCIIWord(word) && lexicon.IsCapitalised(word):
				names[word] = true
			}
			if first, _, found := strings.Cut(word, "-"); found && len(first) > 1 && lexicon.IsCapitalised(first) && isASCIIWord(first) {
				names[first] = true
			}
		}
	}
	return &Strangers{slices.Sorted(maps.Keys(english)), slices.Sorted(maps.Keys(names))}
}

// stranger draws code, a name, a quoted word or an English term. It is tagged as a name, which takes either gender.
func (d *draft) stranger(s *Strangers) []Word {
	var texts []string
	switch draw := d.random.Float64(); {
	case draw < 0.55:
		texts = []string{opaque}
	case draw < 0.6: // any word can be spoken of: ett ”kanske”
		if w := pick(d.random, d.Sentence...); w.isPlain() {
			return quoted(newWord(w.form, name))
		}
		texts = []string{opaque}
	case draw < 0.72:
		texts = []string{pick(d.random, s.English...)}
	case draw < 0.77:
		texts = []string{pick(d.random, s.English...), pick(d.random, s.English...)}
	case draw < 0.8:
		texts = []string{pick(d.random, s.Names...), lexicon.Capitalise(pick(d.random, s.English...))}
	case draw < 0.83:
		texts = []string{lexicon.Capitalise(pick(d.random, s.English...)) + lexicon.Capitalise(pick(d.random, s.English...))}
	case draw < 0.9:
		initials := pick(d.random, s.Names...)
		texts = []string{strings.ToUpper(initials[:min(len(initials), 3+d.random.IntN(2))])}
	default:
		texts = []string{pick(d.random, s.Names...)}
	}
	words := make([]Word, len(texts))
	for i, text := range texts {
		words[i] = newWord(text, name)
	}
	return words
}

// addStrangers puts them where technical text has them. It goes backwards, so that what it changes lies behind it.
func (d *draft) addStrangers(s *Strangers) {
	for at := len(d.Sentence) - 1; at >= 0; at-- {
		switch w := d.at(at); {
		case w.Tag.IsAny(name, suc.Cardinal) && !d.at(at+1).Tag.Is(suc.Name) && d.chance(0.3):
			first := at
			for d.at(first - 1).Tag.Is(name) {
				first--
			}
			tag := w.Tag
			d.splice(first, at+1, newWord(opaque, tag))
			at = first
		case w.Tag.Is(suc.Noun) && w.Tag&suc.Number != 0 && w.isPlain() && !d.at(at-1).Tag.IsAny(suc.Noun|suc.Nominative, name) && d.chance(0.3):
			at = d.addStranger(at, d.stranger(s))
		case w.isMark() && at > 0 && d.chance(0.03):
			d.splice(at, at, slices.Concat([]Word{newWord("(", suc.PairedDelimiter)}, d.stranger(s), []Word{newWord(")", suc.PairedDelimiter)})...)
		}
	}
	if d.chance(0.04) { // a term and its definition
		d.Sentence = slices.Concat(d.stranger(s), []Word{newWord(pick(d.random, ":", "–", "-"), suc.MinorDelimiter)}, d.Sentence)
	}
}

// addStranger works one into the phrase of a noun, and returns the first word that it has touched.
func (d *draft) addStranger(noun int, stranger []Word) int {
	w, last := *d.at(noun), &stranger[len(stranger)-1]
	first, determined := d.start(noun)
	switch draw := d.random.Float64(); {
	case draw < 0.27 && !last.is(quote): // CSS-filen
		if !strings.ContainsFunc(last.Text, isUpperOrOpaque) && d.chance(0.5) { // defaultvärdet
			*last = newWord(last.Text+w.form, w.Tag)
		} else {
			*last = newWord(last.Text+"-"+w.form, w.Tag)
		}
		d.splice(noun, noun+1, stranger...)
	case w.Tag.Is(suc.Genitive) || d.at(noun+1).Tag.IsAny(suc.Noun, suc.Name):
	case draw < 0.52: // metoden `läs`, en parameter `x`
		if w.Tag.Is(suc.Definite|suc.Singular) || determined && w.Tag.Is(suc.Singular) && d.chance(0.5) {
			d.splice(noun+1, noun+1, stranger...)
		} else if w.Tag.Is(suc.Definite) {
			d.splice(noun+1, noun+1, slices.Concat(stranger, []Word{newWord("och", suc.Conjunction)}, stranger)...)
		}
	case draw < 0.67: // en tom `List`
		d.splice(noun, noun+1, stranger...)
	case !d.at(first).Tag.IsAny(suc.Genitive, suc.WhDeterminer, suc.WhPossessive, suc.Adverb) && !d.at(first-1).Tag.Is(suc.Determiner): // med `List`
		d.splice(first, noun+1, stranger...)
		return first
	}
	return noun
}

func isUpperOrOpaque(r rune) bool { return r == token.Opaque || 'A' <= r && r <= 'Z' }
