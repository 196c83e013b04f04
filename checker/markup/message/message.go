// Package message reads what is inside a translated string, in whatever format: placeholders, plurals,
// tags, Markdown and accelerators. The format only undoes its own quoting.
package message

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"svlint/checker/markup/element"
	"svlint/checker/markup/rst"
	"svlint/checker/markup/scan"
)

// LineBreak stands for a line end or a tab in a string's value.
const LineBreak = "\t"

// A Reader builds the value of a string as a block, and then reads that value as a message.
type Reader struct {
	*scan.Reader
	value scan.Reader
}

// escapes keep a fix from writing what some library takes for markup.
var escapes = scan.Unwritable("%{}<>&_$#|@*`[]~")

// EndMessage reads the block so far as a message. The original is the text that it translates, if that is known.
func (r *Reader) EndMessage(original string) {
	cautious := r.Cautious
	if value := bytes.TrimSpace(r.Draft()); !bytes.ContainsAny(value, " "+LineBreak) && original == "" {
		// A word alone may be what the program looks for.
		r.Cautious = true
		if isIdentifier(value) {
			r.Discard()
		}
	}
	r.Reread(&r.value, func() {
		r.value.Escapes = escapes
		m := message{Reader: element.Reader{Reader: &r.value}, accelerator: acceleratorIn(r.value.Src, original)}
		m.text(0, len(r.value.Src))
	})
	r.Cautious = cautious
}

// isIdentifier reports whether a word is all ASCII and begins in lower case.
func isIdentifier(value []byte) bool {
	return len(value) > 0 && 'a' <= value[0] && !bytes.ContainsFunc(value, func(r rune) bool { return r >= utf8.RuneSelf })
}

type message struct {
	element.Reader
	// accelerator is the offset of the mark before the shortcut letter, or -1.
	accelerator int
	// branches is the number of ICU's plurals and choices around what is being read.
	branches int
	// line is where the line being read begins.
	line int
}

var stops = scan.BytesOf("\n\r\t<&%{$_~`*:[#|'")

func (m *message) text(start, limit int) {
	m.Inline(start, limit, &stops, func(at int) int { return m.markup(at, limit) })
}

// markup reads what begins at an offset and returns its end, or 0 if the character is prose.
func (m *message) markup(at, limit int) int {
	src := m.Src[:limit]
	if at == m.accelerator && at+1 < limit {
		// The letter is the user's shortcut, and other labels have been chosen not to clash with it.
		_, size := utf8.DecodeRuneInString(src[at+1:])
		m.Lock(func() { m.Prose(at+1, at+1+size) })
		return at + 1 + size
	}
	switch c := src[at]; {
	case c == LineBreak[0]:
		return m.lineBreak(at, limit)
	case c == '|': // between the plural forms of Symfony, Laravel and Vue
		m.EndBlock()
		return at + 1
	case (c == '%' || c == '&' || c == '\'') && scan.ByteAt(src, at+1) == c:
		m.Replace(at, at+2, src[at:at+1])
		return at + 2
	case c == '&':
		return m.Entity(at, limit)
	case c == '<':
		return m.tag(at, limit)
	case c == '*' || c == '_':
		return m.emphasis(at, limit)
	case c == ':' && namedEnd(src, at) > 0:
		return m.OpaqueUpTo(at, namedEnd(src, at))
	case c == ':' && scan.ShortcodeEnd(src, at) > 0:
		return m.OpaqueUpTo(at, scan.ShortcodeEnd(src, at))
	case c == '`' || c == ':':
		return rst.Markup(m.Reader.Reader, at, limit)
	case c == '[':
		return m.link(at, limit)
	case c == '#' && m.branches > 0:
		return m.OpaqueUpTo(at, at+1)
	case c == '{':
		return m.argument(at, m.Paired(at, limit, '}'))
	case c == '%' || c == '$':
		return m.OpaqueUpTo(at, m.placeholderEnd(at, limit))
	}
	return 0
}

// shortestWrapped is the length of the shortest line that is taken to be broken only for want of room.
const shortestWrapped = 40

// lineBreak ends the sentence, unless a long line has been wrapped in the middle of it.
func (m *message) lineBreak(at, limit int) int {
	if at-m.line >= shortestWrapped && scan.ByteAt(m.Src[:limit], at+1) != LineBreak[0] {
		m.HardBreak(at, at+1)
	} else {
		m.EndBlock()
	}
	m.line = at + 1
	return at + 1
}

// tag also reads the numbered tags of React, as in <1>this</1>.
func (m *message) tag(at, limit int) int {
	src := m.Src[:limit]
	if t, ok := m.TagAt(at, limit); ok {
		return m.Element(t, limit)
	}
	number := at + 1
	if scan.ByteAt(src, number) == '/' {
		number++
	}
	switch end := scan.SkipWhile(src, number, scan.IsDigit); {
	case end > number && scan.ByteAt(src, end) == '>':
		return end + 1
	case end > number && strings.HasPrefix(src[end:], "/>"):
		return m.OpaqueUpTo(at, end+len("/>"))
	}
	return 0
}

// emphasis reads *this*, **this** and _this_. Between double underscores stands a placeholder.
func (m *message) emphasis(at, limit int) int {
	marks := scan.Delimiter(m.Src[:limit], at)
	end := m.Enclosed(at, limit, marks)
	if end == 0 || marks == "__" {
		return m.OpaqueUpTo(at, end)
	}
	if len(marks) == 1 {
		m.Italic(at, end)
	}
	m.Nested(at, func() { m.text(at+len(marks), end-len(marks)) })
	return end
}

// link reads Markdown's [text](URL).
func (m *message) link(at, limit int) int {
	closed := m.Find("]", at, limit)
	if closed == 0 || scan.ByteAt(m.Src[:limit], closed) != '(' {
		return 0
	}
	end := m.Find(")", closed, limit)
	if end == 0 || m.Find(" ", closed, end) > 0 {
		return 0
	}
	m.Nested(at, func() { m.text(at+1, closed-1) })
	return end
}

// Wrap adds white space with a line end in it, where the file keeps line ends. The sentence goes on if the next line does.
func (r *Reader) Wrap(start, end int) {
	if next := scan.LineAt(r.Src[:end], start).Next; !strings.ContainsAny(r.Src[next:end], "\r\n") && unicode.IsLower(scan.RuneAt(r.Src, end)) {
		r.FixedSpace(start, end)
	} else {
		r.Escape(start, end, LineBreak+LineBreak)
	}
}
