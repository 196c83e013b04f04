package terms

import (
	"slices"
	"strings"

	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/suggest"
	"svlint/checker/swedish"
	"svlint/models/suc"
	"svlint/models/tagger"
)

// fix returns the changes that put the preferred wording in the hit's place, where its head has the tag. It is nil if that lacks the form.
func (h *hit) fix(p *rule.Pass, tag suc.Tag) (fix rule.Fix, safe bool) {
	use := h.instead
	if use == nil {
		return nil, false
	}
	head, found := use.counterpart(tag)
	if tag == uninflected || !found && tag.Is(suc.Compounding) {
		head, found = cell{tag, use.forms[use.head]}, true
	}
	// A participle takes its particle first, and loses an object: inloggad.
	if !found || tag.Is(suc.Participle) && len(use.forms)+len(h.forms) > 2 {
		return nil, false
	}
	if lemma := use.forms[use.head]; tag.Is(suc.Passive) && (lemma == "ha" || lemma == "få") { // listed, but hardly Swedish: has, fåtts
		return nil, false
	}
	safe = !use.guessed || head.form == use.forms[use.head]
	if !head.tag.Is(suc.Compounding) {
		head = commonest(p, use.cells, head)
	}
	before, after := use.around(p, h, head)
	text := h.inCompound(p, h.withCase(p, before+use.spell(use.head, head.form)))
	fix = h.replacement(p, tag, text, after)
	changesGender := tag.Is(suc.Noun) && head.tag.Is(suc.Noun) && !tag.Is(suc.Compounding) && head.tag&tag&suc.Gender == 0
	if changesGender {
		fix = append(fix, h.agreement(p, head.tag)...)
		slices.SortFunc(fix, func(a, b rule.Change) int { return a.Start - b.Start })
		// Pronouns further on may point back to the noun, so the writer must read on.
		safe = safe && tag.Is(suc.Plural) && h.partitive(p) < 0
	}
	// A compound may be a term of its own, with no counterpart.
	safe = safe && (!h.isPart(p) || use.respells(h.wording) || p.Entry(text).Origin == tagger.Listed || p.Entry(text).Profile.Frequency() > 0)
	// Phrases differ in what they govern and where their parts go.
	safe = safe && (tag == uninflected || tag.Is(suc.Name) || len(use.forms) == 1 && len(h.forms) == 1)
	return spanningHit(fix, h), safe
}

// replacement writes the new head, and the words after it where a verb's particle goes.
func (h *hit) replacement(p *rule.Pass, tag suc.Tag, head, after string) rule.Fix {
	isParted := h.rest > h.head+1
	switch {
	case isParted && after == "":
		return slices.Concat(p.Replace(h.head, h.head, head), removal(p, h.rest, h.last))
	case isParted:
		return slices.Concat(p.Replace(h.head, h.head, head), p.Replace(h.rest, h.last, strings.TrimSpace(after)))
	case after != "" && h.first == h.last && tag.Finite() && particlePlace(p, h.head) > h.head+1:
		return slices.Concat(p.Replace(h.head, h.head, head), insertion(p, particlePlace(p, h.head)-1, after))
	case p.Words[h.head].Shape&tagger.AllCapitals != 0 && !hasCapital(h.text):
		after = strings.ToUpper(after)
	}
	return p.Replace(h.first, h.last, head+after)
}

// respells reports whether a wording is only another spelling of one: mejl and mail.
func (w *wording) respells(other *wording) bool {
	_, distance := suggest.Nearest(w.text, []string{other.text})
	return distance <= 2 && w.forms[0][0] == other.forms[0][0]
}

// commonest picks, among forms with one tag, the one that is most in use: krävs, not kräves.
func commonest(p *rule.Pass, cells []cell, best cell) cell {
	for _, c := range cells {
		if c.tag == best.tag && p.Frequency(c.form) > p.Frequency(best.form) {
			best = c
		}
	}
	return best
}

// spanningHit makes a fix's first change, which is what a finding points at, reach over the whole hit.
func spanningHit(fix rule.Fix, h *hit) rule.Fix {
	fix[0].First, fix[0].Last = min(fix[0].First, h.first), max(fix[0].Last, h.last)
	fix[len(fix)-1].Last = max(fix[len(fix)-1].Last, h.last)
	return fix
}

func removal(p *rule.Pass, first, last int) rule.Fix {
	fix := p.Replace(first, last, "")
	fix[0].Start = p.Words[first-1].End
	return fix
}

func insertion(p *rule.Pass, after int, text string) rule.Fix {
	fix := p.Replace(after, after, text)
	fix[0].Start = fix[0].End
	return fix
}

// particlePlace returns the word before which a finite verb's particle goes: after an inverted subject and inte.
func particlePlace(p *rule.Pass, verb int) int {
	at := verb + 1
	if subject := p.ClauseOf(verb).Subject; subject > verb && p.ClauseOf(verb).Verb == verb && !hasSubjectBefore(p, verb) {
		at = subject + 1
	}
	for swedish.SentenceAdverb.Has(p.At(at).Form) {
		at++
	}
	return at
}

func hasSubjectBefore(p *rule.Pass, verb int) bool { return p.At(verb - 1).Part.IsNominal() }

// around returns the wording's text before and after its head, with the adjectives in agreement.
func (w *wording) around(p *rule.Pass, h *hit, head cell) (before, after string) {
	// A definite noun with an adjective needs an article: brevet, but det elektroniska brevet.
	wanted := head.tag&(suc.Gender|suc.Number) | suc.Indefinite
	if w.attributes != nil {
		np := h.phrase(p)
		if head.tag.Is(suc.Definite) || np != nil && p.Declension(np) == phrase.Weak {
			wanted ^= suc.Definiteness
		}
		if head.tag.Is(suc.Definite) && (np == nil || np.Start == h.head) {
			before = definiteArticle(p, head.tag) + " "
		}
	}
	for i, text := range w.written {
		if cells := w.attributes[i].cells; cells != nil && !head.tag.Is(suc.Compounding) {
			if found := slices.IndexFunc(cells, func(c cell) bool { return c.tag.Is(wanted) }); found >= 0 {
				text = cells[found].form
			}
		}
		if i < w.head {
			before += text + w.gap(i+1)
		} else if i > w.head {
			after += w.gap(i) + text
		}
	}
	return before, after
}
