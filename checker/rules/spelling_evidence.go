package rules

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"svlint/checker/finding"
	"svlint/checker/rule"
	"svlint/models/lexicon"
)

// What a document says for one of its words, in bits.
const (
	inCode    = 13
	usedAgain = 11
	usedOften = 14
	// commonSlipLead outweighs all of it, since a writer who makes a common misspelling makes it every time.
	commonSlipLead = inCode + usedOften
)

// weighDocument withdraws the spelling findings for words that the document has in its code, or keeps using.
func weighDocument(d *rule.Document) []finding.Finding {
	isWeak := func(f finding.Finding) bool {
		_, safe := f.SafeFix()
		return f.Word != nil && (f.Word.Lead < inCode+usedOften || safe)
	}
	var uses wordUses
	for _, f := range d.Findings {
		if isWeak(f) {
			uses.watch(f.Word.Written)
			uses.watch(f.Word.Meant)
		}
	}
	if uses.byStem == nil {
		return d.Findings
	}
	uses.count(d.Source, func(u *use) { u.inSource++ })
	for _, b := range d.Swedish {
		uses.count(b.Text, func(u *use) { u.inProse++ })
	}
	return slices.DeleteFunc(d.Findings, func(f finding.Finding) bool {
		if !isWeak(f) {
			return false
		}
		word := uses.of(f.Word.Written)
		if word.isInCode() && len(f.Fixes) > 0 {
			f.Fixes[0].Safe = false // the prose may be naming that very identifier
		}
		return word.evidence(uses.of(f.Word.Meant)) > f.Word.Lead
	})
}

// A use counts a word in all its forms.
type use struct{ inSource, inProse int }

// isInCode also holds for a word in a link's target, or in a paragraph in another language.
func (u *use) isInCode() bool { return u.inSource > u.inProse }

func (u *use) evidence(correction *use) (bits int) {
	if u == correction { // the same word in another form
		return 0
	}
	if u.isInCode() {
		bits = inCode
	}
	switch {
	case u.inProse <= max(1, correction.inProse):
		return bits
	case u.inProse == 2:
		return bits + usedAgain
	}
	return bits + usedOften
}

// wordUses counts a few words in a long text.
type wordUses struct {
	byStem map[string]*use
	// openings has a bit for how each of them begins, which rules out most other words at once.
	openings [1 << 10]uint64
}

// roughStem takes off the letters that endings are made of.
func roughStem(written string) string {
	const shortest = 5 // bytes
	form := lexicon.Normalize(written)
	return form[:max(len(strings.TrimRight(form, "aeornts")), min(shortest, len(form)))]
}

func opening(word string) (index, bit int) {
	hash := 0
	for i := range min(3, len(word)) {
		hash = hash*41 + int(word[i]|0x20) // in UTF-8 that bit sets the case of å, ä and ö too
	}
	return hash >> 6 & (1<<10 - 1), hash & 63
}

func (w *wordUses) watch(written string) {
	if w.byStem == nil {
		w.byStem = map[string]*use{}
	}
	if w.of(written) == nil {
		w.byStem[roughStem(written)] = new(use)
	}
	for _, spelt := range [...]string{written, lexicon.Normalize(written)} {
		index, bit := opening(spelt)
		w.openings[index] |= 1 << bit
	}
}

func (w *wordUses) of(written string) *use { return w.byStem[roughStem(written)] }

// count visits the watched words of a text, and those inside its identifiers: readWord, read_word.
func (w *wordUses) count(text string, visit func(*use)) {
	for at := 0; at < len(text); {
		end := wordEnd(text, at)
		if end == at {
			at++
			continue
		}
		if index, bit := opening(text[at:end]); w.openings[index]>>bit&1 != 0 {
			if u := w.of(text[at:end]); u != nil {
				visit(u)
			}
		}
		at = end
	}
}

// wordEnd returns where the letters at an offset end, or a capital follows a small one.
func wordEnd(text string, at int) int {
	small := false
	for at < len(text) {
		if text[at]-'a' < 26 {
			at, small = at+1, true
			continue
		}
		r, size := utf8.DecodeRuneInString(text[at:])
		if small && unicode.IsUpper(r) || !unicode.IsLetter(r) && (r < utf8.RuneSelf || !strings.ContainsRune("\u00ad\u0301\u0308\u030a", r)) {
			break
		}
		at, small = at+size, small || unicode.IsLower(r)
	}
	return at
}
