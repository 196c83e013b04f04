package finding

import (
	"slices"
	"strings"
)

// Apply returns the text with the edits made. They must be in order and must not overlap.
func Apply(text string, edits []Edit) string {
	var out strings.Builder
	out.Grow(len(text))
	done := 0
	for _, edit := range edits {
		out.WriteString(text[done:edit.Start])
		out.WriteString(edit.NewText)
		done = edit.End
	}
	out.WriteString(text[done:])
	return out.String()
}

// SafeFix returns the fix that may be applied unread: the first, if it is safe.
func (f *Finding) SafeFix() (Fix, bool) {
	if len(f.Fixes) == 0 || !f.Fixes[0].Safe || len(f.Fixes[0].Edits) == 0 {
		return Fix{}, false
	}
	return f.Fixes[0], true
}

// SafeEdits returns the edits of the safe fixes, ready for Apply. Of fixes that touch each other
// only the first is taken, as the second may be needless or wrong after it.
func SafeEdits(findings []Finding) []Edit {
	var fixes []Fix
	for i := range findings {
		if fix, ok := findings[i].SafeFix(); ok {
			fixes = append(fixes, fix)
		}
	}
	slices.SortStableFunc(fixes, func(a, b Fix) int { return a.Edits[0].Start - b.Edits[0].Start })
	var edits []Edit
	for _, fix := range fixes {
		if len(edits) == 0 || edits[len(edits)-1].End < fix.Edits[0].Start {
			edits = append(edits, fix.Edits...)
		}
	}
	return edits
}

// ApplyWithin returns a span of the text with the edits made. The span is widened to hold them.
func ApplyWithin(text string, span Span, edits []Edit) string {
	moved := slices.Clone(edits)
	for _, edit := range edits {
		span = Span{min(span.Start, edit.Start), max(span.End, edit.End)}
	}
	for i := range moved {
		moved[i].Start -= span.Start
		moved[i].End -= span.Start
	}
	return Apply(text[span.Start:span.End], moved)
}
