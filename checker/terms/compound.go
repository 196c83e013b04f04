package terms

import (
	"slices"
	"strings"

	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/models/lexicon"
	"svlint/models/suc"
	"svlint/models/tagger"
)

// Lengths of the parts of a compound, in bytes.
const (
	shortestPart = 3
	// A listed word is more often divided by chance: pro+fil, kon+sol.
	shortestListedPart = 4
	longestCompound    = 80
)

// appendParts adds the terms that are parts of a compound.
func (x *index) appendParts(hits []hit, s *phrase.Sentence, at int) []hit {
	form := s.Words[at].Form
	if len(form) > longestCompound {
		return hits
	}
	for start := range len(form) - 1 {
		afterHyphen := start == 0 || form[start-1] == '-'
		if !afterHyphen && (start+shortestPart > len(form) || !x.mayBeginForm(form[start:])) {
			continue
		}
		for end := start + 2; end <= min(len(form), start+x.longest); end++ {
			for _, p := range x.byForm[form[start:end]] {
				if p.isPartOf(s, form, start, end) {
					hits = append(hits, hit{pattern: p, first: at, head: at, rest: at + 1, last: at, start: start, end: end})
				}
			}
		}
	}
	return hits
}

// isPartOf reports whether the form of the wording that stands within a word is a part of a compound there.
func (w *wording) isPartOf(s *phrase.Sentence, form string, start, end int) bool {
	if len(w.forms) > 1 || end-start == len(form) {
		return false
	}
	return w.mayBePart(form[start:end], end < len(form)) && divides(s, form, start, end) && !w.lendsS(s, form, start, end)
}

// mayBePart reports whether a form can begin a compound, or else end one.
func (w *wording) mayBePart(form string, begins bool) bool {
	return slices.ContainsFunc(w.cells, func(c cell) bool {
		if !begins {
			return c.form == form && c.tag != uninflected && !c.tag.Is(suc.Compounding)
		}
		return c.form == form && c.tag.IsAny(suc.Noun|suc.Compounding, suc.Name|suc.Compounding, suc.Name|suc.Genitive, lexicon.BaseForm)
	})
}

// lendsS reports whether what looks like a linking s rather begins the next part: fel+söka, not fels+öka.
func (w *wording) lendsS(s *phrase.Sentence, form string, start, end int) bool {
	return end < len(form) && form[end-1] == 's' && form[end] != '-' && w.mayBePart(form[start:end-1], true) && divides(s, form, start, end-1) &&
		s.Frequency(form[end-1:]) > 0
}

// divides reports whether what stands on either side of a part is made of words, or set off by a hyphen.
func divides(s *phrase.Sentence, form string, start, end int) bool {
	before, after := form[:start], form[end:]
	before = before[strings.LastIndexByte(before, '-')+1:]
	after, _, _ = strings.Cut(after, "-")
	if before == "" && after == "" {
		return true
	}
	whole, shortest := s.Entry(before+form[start:end]+after), shortestPart
	if whole.Can(suc.Name) || whole.Origin != tagger.Listed && isNearlyAlwaysCapitalised(whole) && whole.Origin != tagger.Ending {
		return false
	}
	if whole.Origin == tagger.Listed {
		shortest = shortestListedPart
		if after == "" && whole.Can(suc.Verb) && !whole.Can(suc.Noun) { // a verb with a prefix is another verb: hänvisa
			return false
		}
	} else if before != "" && len(before) < shortestListedPart && s.Lexicon().Readings(before+form[start:end]) != nil { // samarbets+yta
		return false
	}
	if end-start < shortestPart || before != "" && (len(before) < shortest || !beginsCompounds(s, before)) {
		return false
	}
	last := s.Entry(form[start:end])
	if after != "" {
		last = s.Entry(after)
		if len(after) < shortest || !isKnown(last) || !slices.ContainsFunc(last.Readings, lexicon.EndsCompound) || isSuffix(after) {
			return false
		}
	}
	// A compound inflects as its last part does, and that is a word in use.
	return whole.Origin != tagger.Listed || (after == "" || last.Profile.Frequency() > 3) &&
		slices.ContainsFunc(whole.Readings, func(r lexicon.Reading) bool { return !r.Tag().Is(suc.Compounding) && last.Can(r.Tag()) })
}

// isSuffix knows the endings that are also spelt like words.
func isSuffix(text string) bool {
	return slices.ContainsFunc([]string{"are", "arna", "ande", "ing", "ning", "era", "erna", "ens", "ets", "ade"}, func(suffix string) bool {
		rest, found := strings.CutPrefix(text, suffix)
		return found && len(rest) < shortestPart
	})
}

func beginsCompounds(s *phrase.Sentence, text string) bool {
	for _, form := range [...]string{text, strings.TrimSuffix(text, "s")} {
		if e := s.Entry(form); e.Origin == tagger.Compound || lexicon.Any(s.Lexicon().Readings(form), suc.Compounding) && e.Profile.Begins() > 0 {
			return true
		}
	}
	return false
}

// cut divides a word of the hit, as it is written, round the part that matched.
func (h *hit) cut(p *rule.Pass, at int) (before, part, after string) {
	text := canonical(p.Words[at].Text)
	if at != h.head || !h.isPart(p) {
		return "", text, ""
	}
	form := p.Words[at].Form
	if len(text) != len(form) {
		text = form
	}
	return text[:h.start], text[h.start:h.end], text[h.end:]
}

// inCompound puts a new part in the place of the old, with the hyphens that it needs.
func (h *hit) inCompound(p *rule.Pass, part string) string {
	before, old, after := h.cut(p, h.head)
	if p.Words[h.head].Shape&tagger.AllCapitals == 0 {
		// A hyphen that only the old part needed goes: IT-chef, but datachef.
		needsHyphen := h.instead.isInitialism() || hasCapital(h.instead.text[1:]) && h.instead.isName() || len(h.instead.forms) > 1
		if h.isInitialism() && !needsHyphen && !hasCapital(part) && len(after) > 1 && !hasCapital(after) {
			after = strings.TrimPrefix(after, "-")
		}
		if after != "" && after[0] != '-' && needsHyphen {
			after = "-" + after
		}
		if before != "" && !strings.HasSuffix(before, "-") && (hasCapital(part) || strings.ContainsAny(part, "- ")) && old != part {
			before += "-"
		}
	}
	return joined(joined(before, part), after)
}

// joined writes three like consonants as two: webb + bild.
func joined(first, second string) string {
	if second != "" && strings.HasSuffix(first, second[:1]+second[:1]) && !strings.Contains("aeiouy-", second[:1]) {
		return first + second[1:]
	}
	return first + second
}
