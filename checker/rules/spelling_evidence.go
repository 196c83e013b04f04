package rules

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"svlint/checker/finding"
	"svlint/checker/prose"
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
	uses.countIn(d)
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

// shortestStem is in bytes.
const shortestStem = 5

// roughStem takes off the letters that endings are made of.
func roughStem(written string) string {
	form := lexicon.Normalize(written)
	return form[:max(len(strings.TrimRight(form, "aeornts")), min(shortestStem, len(form)))]
}

// opening hashes what all forms of a word begin with.
func opening(word string) (index, bit int) {
	var key uint64
	for i := range min(shortestStem, len(word)) {
		key = key<<8 | uint64(word[i]|0x20) // in UTF-8 that bit sets the case of å, ä and ö too
	}
	hash := int(key * 0x9e3779b97f4a7c15 >> 48)
	return hash >> 6, hash & 63
}

func (w *wordUses) watch(written string) {
	if w.byStem == nil {
		w.byStem = map[string]*use{}
	}
	if w.of(written) == nil {
		w.byStem[roughStem(written)] = new(use)
	}
	form := lexicon.Normalize(written)
	for _, spelt := range [...]string{written, form, norm.NFD.String(form)} {
		index, bit := opening(spelt)
		w.openings[index] |= 1 << bit
	}
}

func (w *wordUses) of(written string) *use { return w.byStem[roughStem(written)] }

// countIn counts the watched words of a document. A block with no markup in it is read only once.
func (w *wordUses) countIn(d *rule.Document) {
	inSource, read := func(u *use) { u.inSource++ }, 0
	for _, b := range d.Swedish {
		span := b.Source(finding.Span{End: len(b.Text)})
		if span.Start < read || span.End-span.Start != len(b.Text) || strings.ContainsRune(b.Text, prose.Opaque) {
			w.count(b.Text, func(u *use) { u.inProse++ })
			continue
		}
		w.count(d.Source[read:span.Start], inSource)
		w.count(b.Text, func(u *use) { u.inSource, u.inProse = u.inSource+1, u.inProse+1 })
		read = span.End
	}
	w.count(d.Source[read:], inSource)
}

// count visits the watched words of a text, and those inside its identifiers: readWord, read_word.
func (w *wordUses) count(text string, visit func(*use)) {
	for at := 0; at < len(text); {
		if c := text[at]; c < utf8.RuneSelf && (c|0x20)-'a' >= 26 {
			at++
			continue
		}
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
		if text[at] < 'A' {
			break
		}
		if rest := text[at:]; strings.HasPrefix(rest, "å") || strings.HasPrefix(rest, "ä") || strings.HasPrefix(rest, "ö") {
			at, small = at+2, true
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
