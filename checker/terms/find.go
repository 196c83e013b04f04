package terms

import (
	"hash/maphash"
	"slices"

	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/swedish"
	"svlint/models/lexicon"
)

// A hit is a pattern whose words stand in a sentence.
type hit struct {
	*pattern
	// first, head and last are indexes of words. After a verb, the rest of the wording begins at rest.
	first, head, rest, last int
	// start and end bound the head's part of a compound, in its normalised form.
	start, end int
}

// mayBreakTerm is false for a Use without capitals, which is right however it is written.
func (h hit) mayBreakTerm() bool { return !h.preferred || hasCapital(h.text) }

// size is the length in bytes of what matched.
func (h *hit) size(s *phrase.Sentence) int {
	return s.Words[h.last].End - s.Words[h.first].Start - len(formOf(&s.Words[h.head])) + h.end - h.start
}

// Find returns the places in a sentence where a term is broken, in order. Of wordings that overlap, the longest counts.
func (s *Set) Find(p *rule.Pass) (matches []Match) {
	if len(s.terms) == 0 {
		return nil
	}
	hits := s.hitsIn(p.Sentence)
	if !slices.ContainsFunc(hits, hit.mayBreakTerm) {
		return nil
	}
	slices.SortStableFunc(hits, func(a, b hit) int { return b.size(p.Sentence) - a.size(p.Sentence) })
	var settled []hit
	for _, h := range hits {
		shielded := slices.ContainsFunc(settled, func(other hit) bool {
			return other.overlaps(h) && (!other.preferred || other.size(p.Sentence) > h.size(p.Sentence))
		})
		if shielded {
			continue
		}
		if !h.mayBreakTerm() {
			settled = append(settled, h)
		} else if match, broken := h.match(p); broken {
			h.pattern = &pattern{wording: h.wording} // a misspelt Use shields nothing of its own size
			h.start, h.end = 0, len(formOf(&p.Words[h.head]))
			matches, settled = append(matches, match), append(settled, h)
		} else if h.preferred {
			settled = append(settled, h)
		}
	}
	slices.SortFunc(matches, func(a, b Match) int { return a.First - b.First })
	return matches
}

// hitsIn returns every pattern that stands in a sentence, as words or as a part of one.
func (s *Set) hitsIn(sentence *phrase.Sentence) (hits []hit) {
	x := s.indexFor(sentence)
	for at := range sentence.Words {
		w := &sentence.Words[at]
		form := formOf(w)
		hash := maphash.String(x.seed, form)
		miss := &x.misses[hash%uint64(len(x.misses))]
		if miss.Load() == hash {
			continue
		}
		patterns, before := x.byForm[form], len(hits)
		for _, pattern := range patterns {
			if h, found := pattern.hitAt(sentence, at); found {
				hits = append(hits, h)
			}
		}
		if w.Opaque {
			continue
		}
		if !s.WholeWords {
			hits = x.appendParts(hits, sentence, at)
		}
		if patterns == nil && len(hits) == before {
			miss.Store(hash)
		}
	}
	return hits
}

func (h *hit) overlaps(other hit) bool {
	if h.first == h.last && other.first == other.last && h.head == other.head {
		return h.start < other.end && other.start < h.end
	}
	return h.first <= other.last && other.first <= h.last
}

// formOf also knows the form of a word that passes for code, such as Node.js.
func formOf(w *phrase.Word) string {
	if w.Opaque {
		return lexicon.Normalize(w.Text)
	}
	return w.Form
}

// hitAt reports whether the rest of the wording stands around its head.
func (w *pattern) hitAt(s *phrase.Sentence, head int) (hit, bool) {
	const mostBetween = 2
	h := hit{pattern: w, first: head - w.head, head: head, rest: head + 1, end: len(formOf(&s.Words[head]))}
	for i, form := range w.forms[:w.head] {
		found := formOf(s.At(h.first + i))
		if found != form && !slices.ContainsFunc(w.attributes[i].cells, func(c cell) bool { return c.form == found }) {
			return h, false
		}
	}
	after := w.forms[w.head+1:]
	for len(after) > 0 && h.rest <= head+mostBetween && s.At(h.rest).Form != after[0] && standsAfterVerb(s.At(h.rest)) {
		h.rest++
	}
	for i, form := range after {
		if formOf(s.At(h.rest+i)) != form {
			return h, false
		}
	}
	h.last = h.rest + len(after) - 1
	return h, true
}

// standsAfterVerb reports whether a word may part a finite verb from its particle: då loggar du inte in.
func standsAfterVerb(w *phrase.Word) bool {
	return w.Fits(swedish.AsSubject) || w.Form == "man" || swedish.SentenceAdverb.Has(w.Form)
}

// place returns the index in the sentence of one of the wording's words.
func (h *hit) place(word int) int {
	if word <= h.wording.head {
		return h.first + word
	}
	return h.rest + word - h.wording.head - 1
}

func (h *hit) part(p *rule.Pass) string { return formOf(&p.Words[h.head])[h.start:h.end] }

func (h *hit) isPart(p *rule.Pass) bool { return h.start > 0 || h.end < len(formOf(&p.Words[h.head])) }
