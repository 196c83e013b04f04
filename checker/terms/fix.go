package terms

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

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
	if tag == 0 || !found && tag.Is(suc.Compounding) {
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
	switch {
	case h.rest > h.head+1 && after == "":
		fix = slices.Concat(p.Replace(h.head, h.head, text), removal(p, h.rest, h.last))
	case h.rest > h.head+1:
		fix = slices.Concat(p.Replace(h.head, h.head, text), p.Replace(h.rest, h.last, strings.TrimSpace(after)))
	case after != "" && h.first == h.last && tag.Finite() && particlePlace(p, h.head) > h.head+1:
		fix = slices.Concat(p.Replace(h.head, h.head, text), insertion(p, particlePlace(p, h.head)-1, after))
	default:
		if p.Words[h.head].Shape&tagger.AllCapitals != 0 && !hasCapital(h.text) {
			after = strings.ToUpper(after)
		}
		fix = p.Replace(h.first, h.last, text+after)
	}
	if tag.Is(suc.Noun) && head.tag.Is(suc.Noun) && !tag.Is(suc.Compounding) && head.tag&tag&suc.Gender == 0 {
		// Pronouns further on may point back to the noun, so the writer must read on.
		fix, safe = append(fix, h.agreement(p, head.tag)...), safe && tag.Is(suc.Plural) && h.partitive(p) < 0
		slices.SortFunc(fix, func(a, b rule.Change) int { return a.Start - b.Start })
	}
	// A compound may be a term of its own, with no counterpart.
	safe = safe && (!h.isPart(p) || use.respells(h.wording) || p.Entry(text).Origin == tagger.Listed || p.Entry(text).Profile.Frequency() > 0)
	// Phrases differ in what they govern and where their parts go.
	safe = safe && (tag == 0 || tag.Is(suc.Name) || len(use.forms) == 1 && len(h.forms) == 1)
	return underlining(fix, h), safe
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

// underlining makes a fix's first change, which is what a finding points at, reach over the whole hit.
func underlining(fix rule.Fix, h *hit) rule.Fix {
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
			before = p.Entry("den").Determiner.Forms[slices.IndexFunc(phrase.Inflections[:], func(a phrase.Agreement) bool { return a&shapesOf(head.tag) != 0 })] + " "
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

// withCase hands on the capitals that the old words had from their place, and not from being a name.
func (h *hit) withCase(p *rule.Pass, text string) string {
	before, old, _ := h.cut(p, h.first)
	opens := h.first == 0 && before == ""
	switch {
	case utf8.RuneCountInString(old) > 1 && old == strings.ToUpper(old) && hasCapital(old) && (!hasCapital(h.text) || p.Shouts(h.first)):
		if !hasCapital(text) || p.Shouts(h.first) {
			return strings.ToUpper(text)
		}
	case hasCapital(strings.Fields(text)[0]):
	case old != strings.ToLower(old[:firstSize(old)])+old[firstSize(old):] && (opens || !hasCapital(h.written[0])):
		return withCapital(text)
	}
	return text
}

func firstSize(text string) int {
	_, size := utf8.DecodeRuneInString(text)
	return size
}

func withCapital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}
