package finding

import "strings"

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
