package phrase

import (
	"slices"
	"strings"
	"sync/atomic"

	"svlint/checker/swedish"
	"svlint/models/lexicon"
	"svlint/models/speller"
	"svlint/models/tagger"
)

// A Spelling is the speller's verdict on a piece of a word.
type Spelling struct {
	speller.Piece
	speller.Verdict
}

// lazySpellings are worked out when a rule first asks, by whichever core that is. They are by the index into spellingSettings.
type lazySpellings [len(spellingSettings)]atomic.Pointer[[]Spelling]

var spellingSettings = [...]speller.Setting{
	0, speller.MidSentence, speller.AmongUnknown, speller.MidSentence | speller.AmongUnknown, speller.Eager, speller.MidSentence | speller.Eager,
}

// markUnlisted spares the speller, and the rules that ask it, all the words that the lexicon lists.
func (e *Entry) markUnlisted() {
	if e.Origin != tagger.Listed && e.Shape&tagger.Letters != 0 {
		e.Lists, e.spellings = e.Lists|swedish.Unlisted, new(lazySpellings)
	}
}

// Spellings returns a verdict on each piece of a word that is neither the lexicon's nor the project's.
// If eager, the verdicts have suggestions that are less likely than the word itself too.
func (s *Sentence) Spellings(at int, eager bool) []Spelling {
	w, a := s.At(at), s.analyzer
	if w.spellings == nil || a.Models.Speller == nil {
		return nil
	}
	spellings := w.spellings
	if w.hash != a.dictionary.hash(w.Text) { // a shouted word has the entry of its lower case
		if spellings = a.Entry(w.Text).spellings; spellings == nil {
			return nil
		}
	}
	var setting speller.Setting
	if w.Shape&tagger.Capitalised != 0 && !s.MayOweCapital(at) {
		setting = speller.MidSentence
	}
	if eager {
		setting |= speller.Eager
	} else if s.isAmongUnknown(at) {
		setting |= speller.AmongUnknown
	}
	lazy := &spellings[slices.Index(spellingSettings[:], setting)]
	if lazy.Load() == nil {
		lazy.Store(new(a.spell(w, setting)))
	}
	return *lazy.Load()
}

// MayBeEnglish reports whether a word, listed or not, is also an English one.
func (s *Sentence) MayBeEnglish(at int) bool {
	model := s.analyzer.Models.Speller
	return model != nil && model.IsEnglish(s.At(at).Form)
}

// MayOweCapital reports whether a word stands where any word may have a capital.
func (s *Sentence) MayOweCapital(at int) bool {
	for at--; at >= 0; at-- {
		switch w := s.At(at); {
		case w.Form == ":" || w.Is(swedish.Quotation):
			return true
		case w.Shape&tagger.Letters != 0:
			return false
		}
	}
	return true
}

// isAmongUnknown reports whether two of the words within reach are neither listed nor compounds.
func (s *Sentence) isAmongUnknown(at int) bool {
	const reach = 2
	unknown := 0
	for i := at - reach; i <= at+reach; i++ {
		if w := s.At(i); i != at && w.Is(swedish.Unlisted) && !w.Known() {
			unknown++
		}
	}
	return unknown >= 2
}

func (a *Analyzer) spell(w *Word, setting speller.Setting) (pieces []Spelling) {
	for piece := range speller.Pieces(w.Text) {
		piece.Form = strings.Clone(piece.Form) // or it would keep its whole document alive
		piece.Setting |= setting
		if verdict := a.Models.Speller.Check(piece.Form, piece.Setting); verdict.Kind != speller.Listed {
			pieces = append(pieces, Spelling{piece, verdict})
		}
	}
	// Most unlisted words are sound compounds, and for those the project's words need not be searched.
	if a.own.words == nil || !slices.ContainsFunc(pieces, func(p Spelling) bool { return p.Kind != speller.Compound || p.Suggestions != nil }) {
		return pieces
	}
	own := a.own.words()
	if own.Covers(lexicon.Normalize(w.Text)) {
		return nil
	}
	pieces = slices.DeleteFunc(pieces, func(p Spelling) bool { return own.Covers(p.Form) })
	for i := range pieces {
		if p := &pieces[i]; p.Kind <= speller.Mixed {
			if near := own.Near(p.Form); near != "" {
				p.Common, p.Suggestions = false, slices.Insert(p.Suggestions, 0, speller.Suggestion{Form: near, Odds: ownOdds(p), Name: p.Setting&speller.Capitalised != 0})
			}
		}
	}
	return pieces
}

// ownOdds are those of a word of the project's that is one slip away. A word that the project has
// bothered to list is one that it uses, so it goes before the lexicon's.
func ownOdds(p *Spelling) speller.Cost {
	const least, lead = 12 * speller.Bit, 3 * speller.Bit
	if p.Suggestions == nil {
		return least
	}
	return max(least, p.Suggestions[0].Odds+lead)
}
