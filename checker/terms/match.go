package terms

import (
	"slices"
	"strings"

	"svlint/checker/rule"
	"svlint/checker/token"
	"svlint/models/suc"
	"svlint/models/tagger"
)

// A Match is a place where a term is broken.
type Match struct {
	*Term
	// First and Last are the words that matched.
	First, Last int
	// Text is those words, and Avoided the wording under Not that they are a form of.
	Text, Avoided string
	// Fixes has one fix for each way to read the words, the likeliest first. It is empty if the Use lacks the form.
	Fixes []rule.Fix
	// Respelt tells that only the letter case is wrong.
	Respelt bool
	// Guess tells that the words may be others than the term means.
	Guess bool
	// Safe tells that the first fix is the only one, is made of listed forms, and leaves the gender as it was.
	Safe bool
}

// match tells whether a hit breaks its term, and how to fix it.
func (h *hit) match(p *rule.Pass) (m Match, broken bool) {
	m = Match{Term: h.term, First: h.first, Last: h.last, Avoided: h.text}
	m.Text = strings.ReplaceAll(canonical(p.Text[p.Words[h.first].Start:p.Words[h.last].End]), string(token.Opaque), "…")
	if h.preferred {
		return h.matchSpelling(p, m)
	}
	if h.caseSensitive && !h.isWrittenAs(p, h.wording) {
		return m, false
	}
	tags, ambiguous := h.readings(p)
	if tags == nil {
		return m, false
	}
	// ifylld is the participle of fylla i as much as of ifylla.
	if use := h.instead; use != nil && tags[0].Is(suc.Participle) && strings.Join(use.forms[1:], "")+use.forms[0] == h.forms[0] {
		return m, false
	}
	m.Guess = ambiguous || h.isPart(p) && p.Words[h.head].Origin == tagger.Listed
	m.Respelt = h.instead != nil && slices.Equal(h.forms, h.instead.forms)
	m.Safe = !m.Guess && !isLabel(p, h)
	for _, tag := range tags {
		fix, safe := h.fix(p, tag)
		if fix != nil && changesNothing(p, fix) { // the two words share the form: ansökningar
			return m, false
		}
		if fix != nil && !slices.ContainsFunc(m.Fixes, func(other rule.Fix) bool { return slices.Equal(other, fix) }) {
			m.Fixes = append(m.Fixes, fix)
		}
		m.Safe = m.Safe && safe && len(m.Fixes) == 1
	}
	return m, true
}

// matchSpelling holds a Use with capitals to them, unless it is also an everyday word.
func (h *hit) matchSpelling(p *rule.Pass, m Match) (Match, bool) {
	if h.isWrittenAs(p, h.wording) || p.Shouts(h.head) || isOrdinary(p.Sentence, h.wording) {
		return m, false
	}
	w := &p.Words[h.head]
	if w.Origin == tagger.Listed && h.isPart(p) {
		return m, false
	}
	var fix rule.Fix
	for i := range h.forms {
		at := h.place(i)
		text := h.spell(i, formOf(&p.Words[at]))
		if at == h.head {
			text = h.inCompound(p, h.spell(i, h.part(p)))
		}
		if text != p.Words[at].Text {
			fix = append(fix, p.Replace(at, at, text)...)
		}
	}
	if fix == nil {
		return m, false
	}
	// In lower case it may be a command, a package or an account.
	m.Respelt, m.Fixes, m.Safe = true, []rule.Fix{spanningHit(fix, h)}, hasCapital(p.Words[h.first].Text) && !h.isPart(p)
	return m, true
}

// isLabel reports whether a capital inside a sentence may make the word a name or the label of a control.
func isLabel(p *rule.Pass, h *hit) bool {
	stray := h.first > 0 && hasCapital(p.Words[h.first].Text) && !hasCapital(h.text)
	return (stray || p.At(h.last+1).Shape&tagger.Capitalised != 0) && !p.Shouts(h.first)
}

func changesNothing(p *rule.Pass, fix rule.Fix) bool {
	return !slices.ContainsFunc(fix, func(c rule.Change) bool { return canonical(p.Text[c.Start:c.End]) != strings.TrimSpace(c.NewText) })
}
