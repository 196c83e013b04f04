package element

import (
	"strings"

	"svlint/checker/finding"
	"svlint/checker/markup/scan"
)

// A Tag is an HTML, XML or JSX tag.
type Tag struct {
	scan.Span
	name                 string // in lower case
	attributes           int    // where they begin
	closing, selfClosing bool
}

var tagStops = scan.BytesOf(`<>"'{`)

// TagAt reads the tag that begins at a less-than sign. Where that sign may be prose, the tag must
// be whole and well formed. In a page it is read as a browser would.
func (r *Reader) TagAt(at, limit int) (t Tag, ok bool) {
	src := r.Src[:limit]
	t = tagNameAt(src, at)
	if t.name == "" {
		return t, false
	}
	at = tagStops.Next(src, t.attributes)
	if !r.Page && !scan.BeginsLine(src, t.Start) && readsAsProse(src[t.Start:at]) {
		return t, false
	}
	for ; at < limit; at = tagStops.Next(src, at) {
		next := at + 1
		switch c := src[at]; {
		case c == '>':
			t.End, t.selfClosing = at+1, src[at-1] == '/'
			return t, true
		case r.Page && r.codeEnd(at, limit) > 0:
			next = r.codeEnd(at, limit)
		case c == '<' && !r.Page:
			return t, false
		case c == '{' && !r.Page:
			next = r.Balanced(at, limit, '}')
		case c != '<' && c != '{' && (!r.Page || src[scan.TrimEnd(src, t.Start, at)-1] == '='):
			next = r.valueEnd(at, limit)
		}
		if next == 0 {
			break
		}
		at = next
	}
	t.End = limit
	return t, r.Page
}

// codeEnd returns the end of the template's tag or the PHP at an offset, or 0.
func (r *Reader) codeEnd(at, limit int) int {
	switch next := scan.ByteAt(r.Src[:limit], at+1); {
	case r.Src[at] == '{' && next == '{':
		return r.Find("}}", at+2, min(limit, at+longestCode))
	case r.Src[at] == '{' && next == '%':
		return r.Find("%}", at+2, min(limit, at+longestCode))
	case r.Src[at] == '<' && (next == '?' || next == '%'):
		return r.InstructionEnd(at, min(limit, at+longestCode))
	}
	return 0
}

// longestCode keeps a stray opener within a tag from pairing with a closer far below.
const longestCode = 500

// valueEnd returns the offset past the quote that closes the one at an offset, or 0. Quotes within code do not.
func (r *Reader) valueEnd(at, limit int) int {
	src, quote := r.Src[:limit], r.Src[at:at+1]
	if r.Find(quote, at+1, limit) == 0 {
		return 0
	}
	for at = tagStops.Next(src, at+1); at < limit; at = tagStops.Next(src, max(at+1, r.codeEnd(at, limit))) {
		if src[at] == quote[0] {
			return at + 1
		}
	}
	return 0
}

func tagNameAt(src string, at int) Tag {
	t := Tag{Span: scan.Span{Start: at}, closing: scan.ByteAt(src, at+1) == '/'}
	at++
	if t.closing {
		at++
	}
	if c := scan.ByteAt(src, at); scan.IsLetter(c) || c == '_' && scan.ByteAt(src, at+1) == ':' {
		t.attributes = scan.SkipWhile(src, at, func(c byte) bool { return c > ' ' && c != '/' && c != '>' && c != '<' })
		t.name = strings.ToLower(src[at:t.attributes])
	}
	return t
}

// readsAsProse reports whether a tag's start is neither a name and attributes nor a URL, as in "om a<b gäller, och om c>d".
func readsAsProse(text string) bool {
	return !strings.ContainsAny(text, "=/") && strings.ContainsAny(text, ",;?!()")
}

// HidesTheRest reports whether a browser shows no prose after the tag, should it never be closed.
func (t Tag) HidesTheRest() bool { return t.name == "pre" || isPlainText(t.name) }

// Description names the tag's element.
func (t Tag) Description() finding.Text {
	return finding.Text{English: "<%s> element", Swedish: "<%s>-element"}.With(t.name)
}
