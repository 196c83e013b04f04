package terms

import (
	"cmp"
	"slices"
	"strings"

	"svlint/checker/phrase"
	"svlint/models/suc"
	"svlint/models/tagger"
)

// sharedClasses returns the word classes in which one wording can replace the other, or only uninflected.
// Each side tells about the other: skall is a noun too, but not beside ska.
func sharedClasses(s *phrase.Sentence, avoided, preferred *wording) (shared []suc.Tag) {
	if w := cmp.Or(preferred, avoided); w.isName() && !w.isInitialism() {
		return []suc.Tag{suc.Name}
	}
	var best fit
	for _, class := range classes {
		one, other := avoided.fit(s, class), conceivable
		if preferred != nil {
			other = preferred.fit(s, class)
		}
		switch sum := one + other; {
		case one == impossible || other == impossible || sum < best:
		case sum == 2*conceivable && class == suc.Adjective: // an unknown word is seldom one
		case sum > best:
			best, shared = sum, []suc.Tag{class}
		default:
			shared = append(shared, class)
		}
	}
	if shared == nil {
		return []suc.Tag{uninflected}
	}
	return shared
}

// A fit is how well a wording can be of a word class.
type fit uint8

const (
	impossible fit = iota
	conceivable
	attested
)

func (w *wording) fit(s *phrase.Sentence, class suc.Tag) fit {
	head := w.headOf(class)
	entry := s.Entry(w.forms[head])
	switch {
	case len(w.forms) > 1 && class == suc.Adjective, class == suc.Noun && !w.isNounPhrase(s), entry.Opaque, strings.HasSuffix(entry.Form, "."):
		return impossible
	case listedParadigm(s, entry, class).cells != nil:
		return attested
	case w.isInitialism() && class == suc.Noun:
		return conceivable
	case entry.Origin == tagger.Listed && len(w.forms) == 1 && !entry.Can(suc.Abbreviation), class == suc.Verb && !strings.HasSuffix(entry.Form, "a"):
		return impossible
	case entry.Origin == tagger.Listed && (class != suc.Noun || isKnown(s.Entry(w.forms[0]))): // a foreign phrase may end in what looks Swedish
		return impossible
	}
	return conceivable
}

// isNounPhrase tells elektronisk post and pull request from i dag and äga rum.
func (w *wording) isNounPhrase(s *phrase.Sentence) bool {
	if last := s.Entry(w.forms[len(w.forms)-1]); len(w.forms) > 1 && last.Origin == tagger.Listed && (last.MayBe(suc.Preposition) || last.MayBe(suc.Particle)) {
		return false
	}
	return !slices.ContainsFunc(w.forms[:len(w.forms)-1], func(form string) bool {
		e := s.Entry(form)
		isFunctionWord := e.Determiner != nil || e.MayBe(suc.Preposition) || e.MayBe(suc.Conjunction)
		mayModify := e.Can(suc.Adjective) || e.Can(suc.Participle) || e.Can(suc.Noun)
		return e.Origin == tagger.Listed && (isFunctionWord || !mayModify)
	})
}
