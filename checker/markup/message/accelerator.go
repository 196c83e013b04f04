package message

import (
	"strings"
	"unicode"

	"svlint/checker/markup/scan"
)

// acceleratorIn returns the offset of the mark before a label's shortcut letter, as in "Spa_ra" and "&Öppna", or -1.
func acceleratorIn(text, original string) int {
	for _, mark := range []string{"_", "&", "~"} {
		if !strings.Contains(text, mark) {
			continue
		}
		single := strings.ReplaceAll(text, mark+mark, "  ") // A doubled mark stands for itself.
		at := strings.Index(single, mark)
		if at < 0 || strings.Count(single, mark) > 1 || !scan.IsWordRune(scan.RuneAt(text, at+1)) {
			continue
		}
		start, end := scan.TrimWhile(text, at, scan.IsWordByte), scan.SkipWhile(text, at+1, scan.IsWordByte)
		isEntity := mark == "&" && scan.ByteAt(text, end) == ';'
		isName := strings.Contains(original, text[start:end])
		if original == "" {
			// As in file_name and R&D. A label begins with its only capital.
			isName = mark == "_" && !unicode.IsUpper(scan.RuneAt(text, start)) || unicode.IsUpper(scan.RuneAt(text, at+1))
		}
		if !isEntity && (start == at || !isName) {
			return at
		}
	}
	return -1
}
