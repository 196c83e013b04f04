package terms

import (
	"hash/maphash"
	"slices"
	"strings"

	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/swedish"
	"svlint/checker/token"
	"svlint/models/lexicon"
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

// A hit is a pattern whose words stand in a sentence.
type hit struct {
	*pattern
	// first, head and last are indexes of words. After a verb, the rest of the wording begins at rest.
	first, head, rest, last int
	// start and end bound the head's part of a compound, in its normalised form.
	start, end int
}

func (h *hit) size(s *phrase.Sentence) int {
	return s.Words[h.last].End - s.Words[h.first].Start - len(formOf(&s.Words[h.head])) + h.end - h.start
}

// Find returns the places in a sentence where a term is broken, in order. Of wordings that overlap, the longest counts.
func (s *Set) Find(p *rule.Pass) (matches []Match) {
	if len(s.terms) == 0 {
		return nil
	}
	x := s.indexFor(p.Sentence)
	hits := make([]hit, 0, 8)
	for at := range p.Words {
		form := formOf(&p.Words[at])
		hash := maphash.String(x.seed, form)
		slot := &x.harmless[hash%uint64(len(x.harmless))]
		if slot.Load() == hash {
			continue
		}
		patterns, before := x.byForm[form], len(hits)
		for _, pattern := range patterns {
			if h, found := pattern.around(p.Sentence, at); found {
				hits = append(hits, h)
			}
		}
		if !s.WholeWords && !p.Words[at].Opaque {
			hits = x.appendParts(hits, p.Sentence, at)
		}
		if patterns == nil && len(hits) == before && !p.Words[at].Opaque {
			slot.Store(hash)
		}
	}
	if !slices.ContainsFunc(hits, func(h hit) bool { return !h.preferred || hasCapital(h.text) }) {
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
		if h.preferred && !hasCapital(h.text) {
			settled = append(settled, h)
		} else if match, broken := h.judge(p); broken {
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

// around reports whether the rest of the wording stands around its head.
func (w *pattern) around(s *phrase.Sentence, head int) (hit, bool) {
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

// judge tells whether a hit breaks its term, and how to fix it.
func (h *hit) judge(p *rule.Pass) (m Match, broken bool) {
	m = Match{Term: h.term, First: h.first, Last: h.last, Avoided: h.text}
	m.Text = strings.ReplaceAll(tidy(p.Text[p.Words[h.first].Start:p.Words[h.last].End]), string(token.Opaque), "…")
	if h.preferred {
		return h.judgeSpelling(p, m)
	}
	if h.cased && !h.isWrittenAs(p, h.wording) {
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

// judgeSpelling holds a Use with capitals to them, unless it is also an everyday word.
func (h *hit) judgeSpelling(p *rule.Pass, m Match) (Match, bool) {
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
	m.Respelt, m.Fixes, m.Safe = true, []rule.Fix{underlining(fix, h)}, hasCapital(p.Words[h.first].Text) && !h.isPart(p)
	return m, true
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

// isWrittenAs reports whether the words have a wording's capitals. The first of a sentence has one whatever it is.
func (h *hit) isWrittenAs(p *rule.Pass, w *wording) bool {
	for i := range w.forms {
		at := h.place(i)
		before, written, _ := h.cut(p, at)
		wanted := w.spell(i, lexicon.Normalize(written))
		if written != wanted && (at > 0 || before != "" || hasCapital(wanted) || written != withCapital(wanted)) {
			return false
		}
	}
	return true
}

// isLabel reports whether a capital inside a sentence may make the word a name or the label of a control.
func isLabel(p *rule.Pass, h *hit) bool {
	stray := h.first > 0 && hasCapital(p.Words[h.first].Text) && !hasCapital(h.text)
	return (stray || p.At(h.last+1).Shape&tagger.Capitalised != 0) && !p.Shouts(h.first)
}

// readings returns the tags that the head may have here, the likeliest first. It is nil if the context shows another word.
func (h *hit) readings(p *rule.Pass) (tags []suc.Tag, ambiguous bool) {
	w, part := &p.Words[h.head], h.part(p)
	begins := h.end < len(formOf(w))
	for _, c := range h.cells {
		if c.form == part && c.tag.Is(suc.Compounding) == begins {
			tags = append(tags, c.tag)
		}
	}
	if begins && len(h.cells) > 0 {
		return []suc.Tag{h.cells[0].tag.Class() | suc.Compounding}, false
	}
	if len(tags) == 0 || tags[0].Is(suc.Name) {
		return tags, false
	}
	p.Parse()
	if h.rest > h.head+1 && !w.Tag.Finite() {
		return nil, false
	}
	if tags[0] == 0 {
		if len(h.forms) == 1 && h.instead != nil && isOtherWord(p, h.head, h.instead) {
			return nil, false
		}
		return tags, false
	}
	if w.Origin == tagger.Listed && !h.guessed || w.Origin == tagger.Listed && part != h.forms[h.wording.head] {
		isOfClass := func(tag suc.Tag) bool {
			return tag.Class() == w.Tag.Class() || tag.IsAny(suc.Adjective, suc.Participle) && w.Tag.IsAny(suc.Adjective, suc.Participle, suc.Adverb)
		}
		var rivals uint32
		for _, reading := range w.Readings {
			if !reading.Tag().Is(suc.Compounding) {
				rivals |= w.Classes & (1 << reading.Tag().Class())
			}
		}
		for _, tag := range tags {
			rivals &^= 1 << tag.Class()
		}
		if ambiguous = rivals != 0; slices.ContainsFunc(tags, isOfClass) {
			tags = slices.DeleteFunc(tags, func(tag suc.Tag) bool { return !isOfClass(tag) })
		} else if w.Can(w.Tag.Class()) {
			return nil, false
		}
	}
	own, others := h.lemmas(p, tags[0].Class())
	sameNumber := slices.ContainsFunc(tags, func(tag suc.Tag) bool { return tag&w.Tag&suc.Number != 0 || tag&suc.Number == 0 })
	if others && (!own || !sameNumber) { // dator is no plural of data
		return nil, false
	}
	ambiguous = ambiguous || others
	return h.likeliest(p, tags), ambiguous
}

// isOtherWord reports whether a word that does not inflect is tagged as what its replacement cannot be: ett skall.
func isOtherWord(p *rule.Pass, at int, instead *wording) bool {
	w, other := p.At(at), p.Entry(instead.forms[0])
	isNoun := w.Tag.Is(suc.Noun) || w.Can(suc.Noun|suc.Nominative) && p.At(at-1).Is(swedish.Article)
	return isNoun && w.Origin == tagger.Listed && other.Origin == tagger.Listed && !other.MayBe(suc.Noun)
}

// lemmas tells whether the lexicon has the head as a form of the wording, and as one of another word of its class.
func (h *hit) lemmas(p *rule.Pass, class suc.Tag) (own, others bool) {
	w := p.Entry(h.part(p))
	for _, reading := range w.Readings {
		if tag := reading.Tag(); w.Origin == tagger.Listed && tag.Class() == class && !tag.Is(suc.Compounding) {
			isOwn := p.Lexicon().Lemma(w.Form, reading) == h.forms[h.wording.head]
			own, others = own || isOwn, others || !isOwn && !reading.Is(lexicon.Rare)
		}
	}
	return own, others
}

// likeliest orders the tags, and drops those that the words around rule out.
func (h *hit) likeliest(p *rule.Pass, tags []suc.Tag) []suc.Tag {
	w, allowed := &p.Words[h.head], phrase.Any
	if w.Tag.Is(suc.Verb) { // the tagger is to be trusted here: spara is an infinitive or a command
		if same := slices.DeleteFunc(slices.Clone(tags), func(tag suc.Tag) bool { return tag&suc.VerbForm != w.Tag&suc.VerbForm || !tag.Is(suc.Verb) }); len(same) > 0 {
			return same
		}
	}
	modifiers := h.modifiers(p)
	for _, at := range modifiers {
		allowed &= p.At(at).AsModifier.InBothDeclensions()
	}
	if np := h.phrase(p); np != nil && p.Numeral(np) >= 0 {
		allowed &= phrase.Plural
	}
	ownsNext := p.At(h.last+1).Tag.IsAny(suc.Noun, suc.Adjective, suc.Participle)
	np := h.phrase(p)
	isBare := np == nil || np.Start == np.Head
	score := func(tag suc.Tag) (points int) {
		for weight, holds := range [...]bool{
			tag&suc.Number == w.Tag&suc.Number,
			h.instead != nil && slices.ContainsFunc(h.instead.cells, func(c cell) bool { return c.tag == tag }),
			tag.Is(suc.Definite) == (w.Tag.Is(suc.Definite) || isBare && tag.Is(suc.Singular)),
			tag.Class() == w.Tag.Class(),
			!tag.Is(suc.Genitive) || ownsNext && (w.Tag.Is(suc.Genitive) || w.Origin < tagger.Listed),
			!tag.Is(suc.Noun) || shapesOf(tag)&allowed != 0,
		} {
			if holds {
				points += 1 << weight
			}
		}
		return points
	}
	slices.SortStableFunc(tags, func(a, b suc.Tag) int { return score(b) - score(a) })
	// The first two points only order the readings. So does the third where nothing shows definiteness: Vi läser ansökan.
	weak := 0b11
	if isBare {
		weak = 0b111
	}
	best := score(tags[0])
	return slices.DeleteFunc(tags, func(tag suc.Tag) bool { return score(tag)|weak < best|weak })
}

func changesNothing(p *rule.Pass, fix rule.Fix) bool {
	return !slices.ContainsFunc(fix, func(c rule.Change) bool { return tidy(p.Text[c.Start:c.End]) != strings.TrimSpace(c.NewText) })
}
