// Package apple reads the .strings files of macOS and iOS.
package apple

import (
	"strings"

	"svlint/checker/markup/format"
	"svlint/checker/markup/message"
	"svlint/checker/markup/scan"
)

// Format is a table of "key" = "value"; in text. A built app has its tables as property lists.
var Format = &format.Format{
	Name:       "apple-strings",
	Extensions: []string{".strings"},
	Read:       read,
	Escapes:    scan.Backslashed(`"\`),
	Impostors:  []string{"bplist", "<?xml"},
	Localized:  true,
	Lenient:    true,
}

type table struct{ message.Reader }

func read(r *scan.Reader) {
	t := table{message.Reader{Reader: r}}
	for at := t.skip(0); at < len(r.Src) && r.OK(); at = t.skip(at) {
		at = t.entry(at)
	}
}

// entry reads a key with its value, and returns their end.
func (t *table) entry(start int) int {
	if scan.BeginsLine(t.Src, start) {
		t.CommentSlot(start, "// %s\n")
	}
	end := t.stringEnd(start)
	at := t.skip(end)
	if scan.ByteAt(t.Src, at) == '=' {
		at = t.skip(at + 1)
		end = t.stringEnd(at)
		if t.OK() && t.Src[at] == '"' {
			t.Unquote(at+1, end-1, message.LineBreak)
			t.EndMessage("")
		}
		at = t.skip(end)
	}
	if scan.ByteAt(t.Src, at) != ';' {
		t.Refuse(end, `expected "key" = "value";`)
	}
	t.Cover(start, end)
	return min(at+1, len(t.Src))
}

var stringStops = scan.BytesOf(`"\`)

// stringEnd returns the end of a string, which needs no quotes if it is a name.
func (t *table) stringEnd(start int) int {
	if scan.ByteAt(t.Src, start) != '"' {
		end := scan.SkipWhile(t.Src, start, func(c byte) bool { return scan.IsNameByte(c) || scan.IsOneOf(c, "$/:.") })
		if end == start {
			t.Refuse(start, "expected a string in straight quotes")
		}
		return end
	}
	for at := stringStops.Next(t.Src, start+1); at < len(t.Src); at = stringStops.Next(t.Src, min(at+2, len(t.Src))) {
		if t.Src[at] == '"' {
			return at + 1
		}
	}
	t.Refuse(start, "the string is never closed")
	return len(t.Src)
}

// skip passes over white space and comments.
func (t *table) skip(at int) int {
	for t.OK() {
		start := scan.SkipSpace(t.Src, at)
		switch rest := t.Src[start:]; {
		case strings.HasPrefix(rest, "//"):
			at = t.LineComment(start, len("//"))
		case strings.HasPrefix(rest, "/*"):
			if at = t.Find("*/", start+len("/*"), len(t.Src)); at == 0 {
				t.Refuse(start, "the comment is never closed")
			} else {
				t.Comment(start, at, len("/*"), len("*/"))
			}
		default:
			return start
		}
	}
	return len(t.Src)
}
