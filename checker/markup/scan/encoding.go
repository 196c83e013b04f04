package scan

import (
	"bytes"
	"strings"
)

// Head returns the start of a file, where an encoding is declared, in lower case.
func Head(data []byte) string {
	head := bytes.Clone(data[:min(len(data), 16<<10)])
	for i, c := range head {
		if IsLetter(c) {
			head[i] = c | 0x20
		}
	}
	return string(head)
}

// EncodingAfter returns the name that a key is given in text, as in `charset="latin-1"`, or "".
func EncodingAfter(text, key string) string {
	_, rest, _ := strings.Cut(text, key)
	if rest = strings.TrimLeft(rest, " \t"); !IsOneOf(ByteAt(rest, 0), "=:") {
		return ""
	}
	rest = strings.TrimLeft(rest[1:], " \t\"'")
	return strings.Replace(rest[:SkipWhile(rest, 0, IsNameByte)], "latin-", "latin", 1)
}
