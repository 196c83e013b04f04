package document

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"svlint/checker/finding"
	"svlint/checker/prose"
)

// Title words a fix as "dem → de", in whole words and without markup. A fix outside the prose keeps its own title.
func (d *Document) Title(f finding.Finding, fix finding.Fix) finding.Text {
	block := d.BlockAt(f.Span)
	if block == nil {
		return fix.Title
	}
	var edits []finding.Edit
	for _, edit := range fix.Edits {
		// A heading's underline grows with it, outside the block.
		if whole := block.Source(finding.Span{End: len(block.Text)}); whole.Start <= edit.Start && edit.End <= whole.End {
			edit.Span = finding.Span{Start: offsetIn(block, edit.Start), End: offsetIn(block, edit.End)}
			edits = append(edits, edit)
		}
	}
	if len(edits) == 0 {
		return fix.Title
	}
	span := wholeWords(block.Text, edits)
	old, changed := shown(block.Text[span.Start:span.End]), shown(finding.ApplyWithin(block.Text, span, edits))
	if old == "" || changed == "" || old == changed {
		return fix.Title
	}
	title := old + " → " + changed
	return finding.Text{English: title, Swedish: title}
}

// wholeWords returns the words that edits change. A change of white space shows only with the marks around it.
func wholeWords(text string, edits []finding.Edit) finding.Span {
	span := finding.Span{Start: edits[0].Start, End: edits[len(edits)-1].End}
	if strings.TrimSpace(text[span.Start:span.End]) == strings.TrimSpace(finding.ApplyWithin(text, span, edits)) {
		_, before := utf8.DecodeLastRuneInString(text[:span.Start])
		_, after := utf8.DecodeRuneInString(text[span.End:])
		span = finding.Span{Start: span.Start - before, End: span.End + after}
	}
	span.Start = len(strings.TrimRightFunc(text[:span.Start], isInWord))
	span.End = len(text) - len(strings.TrimLeftFunc(text[span.End:], isInWord))
	return span
}

func isInWord(r rune) bool {
	return unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit, unicode.Cf) || r == '-'
}

func shown(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == prose.Opaque:
			return '…'
		case unicode.IsControl(r):
			return ' '
		case unicode.Is(unicode.Cf, r):
			return -1
		}
		return r
	}, strings.TrimSpace(text))
}
