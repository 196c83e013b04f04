package org

import (
	"html"
	"strings"

	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

var stops = scan.BytesOf("\n\r*/_+=~[<{@\\$")

func (o *org) inline(start, limit int) {
	o.Inline(start, limit, &stops, func(at int) int { return o.markup(at, start, limit) })
}

// markup reads what begins at an offset and returns its end, or 0 if the character is prose.
func (o *org) markup(at, start, limit int) int {
	switch rest := o.Src[at:limit]; rest[0] {
	case '[':
		return o.bracket(at, limit)
	case '<':
		if strings.HasPrefix(rest, "<<") { // A target, which links name.
			return o.OpaqueUpTo(at, o.FindRun(">>", at, limit))
		}
		if scan.IsDigit(scan.ByteAt(rest, 1)) && scan.ByteAt(rest, len("<2000")) == '-' {
			return o.OpaqueUpTo(at, o.Find(">", at, limit))
		}
	case '{':
		if strings.HasPrefix(rest, "{{{") {
			return o.OpaqueUpTo(at, o.Find("}}}", at, limit))
		}
	case '@':
		if strings.HasPrefix(rest, "@@") {
			return o.Find("@@", at+len("@@"), limit)
		}
	case '\\':
		return o.command(at, limit)
	case '$':
		return o.OpaqueUpTo(at, o.Enclosed(at, limit, scan.Delimiter(rest, 0)))
	default:
		if end := o.inlineCode(at, start, limit); end > 0 {
			return end
		}
		return o.emphasis(at, start, limit)
	}
	return 0
}

// inlineCode reads src_sh{code} and call_name(arguments) from their underscore.
func (o *org) inlineCode(at, start, limit int) int {
	for _, form := range [...]struct{ prefix, closer string }{{"src_", "}"}, {"call_", ")"}} {
		if from := at + 1 - len(form.prefix); strings.HasSuffix(o.Src[start:at+1], form.prefix) && !scan.IsWordRune(scan.RuneBefore(o.Src, from)) {
			name := scan.SkipWhile(o.Src[:limit], at, scan.IsNameByte)
			if end := o.Find(form.closer, name, limit); end > 0 && scan.IsOneOf(o.Src[name], "[{(") && o.Retract(from, at) {
				return o.OpaqueUpTo(from, end)
			}
		}
	}
	return 0
}

// mostInnerMarks bounds the search for the mark that closes emphasis, as in =a=b=c=.
const mostInnerMarks = 8

func (o *org) emphasis(at, start, limit int) int {
	src, mark := o.Src[:limit], o.Src[at:at+1]
	if at > start && !strings.ContainsRune(" \u00a0\t\r\n-({'\"”’", scan.RuneBefore(src, at)) || scan.IsSpace(scan.ByteAt(src, at+1)) {
		return 0
	}
	end := at + 2
	for range mostInnerMarks {
		if end = o.Find(mark, end, limit); end == 0 {
			break
		}
		if scan.IsSpace(src[end-2]) || !strings.ContainsRune(" \u00a0\t\r\n-.,;:!?')}[\"\\”’", scan.RuneAt(src, end)) {
			continue
		}
		if scan.IsOneOf(mark[0], "=~+") {
			return o.OpaqueUpTo(at, end)
		}
		if mark == "/" {
			o.Italic(at, end)
		}
		o.Nested(at, func() { o.inline(at+1, end-1) })
		return end
	}
	return 0
}

// bracket reads a link, a footnote, a citation, a date or a count such as [1/3].
func (o *org) bracket(at, limit int) int {
	switch rest := o.Src[at:limit]; {
	case strings.HasPrefix(rest, "[["):
		end := o.Find("]]", at, limit)
		if words := o.Find("][", at, end); words > 0 {
			o.Nested(at, func() { o.inline(words, end-len("]]")) })
			return end
		}
		return o.OpaqueUpTo(at, end)
	case strings.HasPrefix(rest, "[fn:"):
		end := o.Paired(at, limit, ']')
		if label := scan.SkipWhile(rest, len("[fn:"), scan.IsNameByte); end > 0 && rest[label] == ':' {
			o.Aside(at, prose.Paragraph, func() { o.inline(at+label+1, end-1) })
		}
		return o.Footnote(end)
	case strings.HasPrefix(rest, "[cite") || scan.IsDigit(scan.ByteAt(rest, 1)):
		end := o.Find("]", at, limit)
		if end > 0 {
			o.StandApart(scan.Span{Start: at, End: end})
		}
		return end
	}
	return 0
}

// command reads a line break, a formula, an entity such as \aring, or LaTeX.
func (o *org) command(at, limit int) int {
	src := o.Src[:limit]
	switch scan.ByteAt(src, at+1) {
	case '\\':
		o.HardBreak(at, at+2)
		return at + 2
	case '(':
		return o.OpaqueUpTo(at, o.Find(`\)`, at, limit))
	case '[':
		return o.OpaqueUpTo(at, o.Find(`\]`, at, limit))
	}
	name := scan.SkipWhile(src, at+1, scan.IsLetter)
	if name == at+1 {
		return 0
	}
	end := name
	if scan.ByteAt(src, end) == '{' {
		end = max(end, o.Find("}", end, limit))
	}
	if text := html.UnescapeString("&" + src[at+1:name] + ";"); end-name <= len("{}") && text[0] > ' ' && !strings.HasSuffix(text, ";") {
		o.Replace(at, end, text)
		return end
	}
	return o.OpaqueUpTo(at, end)
}
