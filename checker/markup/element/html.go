package element

import (
	"html"
	"strings"

	"svlint/checker/finding"
	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

// CommentForm is how a comment is added within a line, and CommentLineForm above one.
const (
	CommentForm     = " <!-- %s -->"
	CommentLineForm = "<!-- %s -->\n"
)

var htmlStops = scan.BytesOf("<&{$@\n\r")

// HTML reads text and tags.
func (r *Reader) HTML(start, limit int) {
	r.Inline(start, limit, &htmlStops, func(at int) int {
		switch r.Src[at] {
		case '&':
			return r.looseEntity(at, limit)
		case '<':
			return r.angleBracket(at, limit)
		case '@':
			return r.razor(at, limit)
		case '$':
			if scan.ByteAt(r.Src[:limit], at+1) != '{' {
				return 0
			}
			return r.OpaqueUpTo(at, r.Find("}", at, limit))
		}
		return r.Template(at, r.TemplateEnd(at, limit))
	})
}

// looseEntity also reads the oldest references without their semicolon, as browsers do.
func (r *Reader) looseEntity(at, limit int) int {
	const longest = len("&middot")
	name := scan.SkipWhile(r.Src[:min(limit, at+scan.LongestEntity)], at+1, scan.IsAlphanumeric)
	if scan.ByteAt(r.Src, name) != ';' {
		for end := at + len("&lt"); end <= min(name, at+longest); end++ {
			if text := html.UnescapeString(r.Src[at:end]); text != r.Src[at:end] {
				r.Replace(at, end, text)
				return end
			}
		}
	}
	return r.Entity(at, limit)
}

// angleBracket reads what begins with a less-than sign, and returns its end, or 0 if the sign is prose.
func (r *Reader) angleBracket(at, limit int) int {
	if strings.HasPrefix(r.Src[at:limit], "<!--") {
		return r.comment(at, limit)
	}
	if end := r.InstructionEnd(at, limit); end > 0 {
		r.StandIn(scan.Span{Start: at, End: end})
		return end
	}
	if scan.HasAnyPrefix(r.Src[at:limit], "<?php", "<%") {
		r.Unclosed(scan.Span{Start: at, End: at + 2}, prose.CodeBlockName, limit)
		return limit
	}
	t, ok := r.TagAt(at, limit)
	if !ok {
		return 0
	}
	if r.Src[t.End-1] != '>' {
		r.Unclosed(scan.Span{Start: at, End: t.attributes}, finding.Text{English: "tag", Swedish: "tagg"}, limit)
		return limit
	}
	return r.Element(t, limit)
}

func (r *Reader) comment(at, limit int) int {
	end := r.CommentEnd(at, limit)
	if end == 0 {
		r.Unclosed(scan.Span{Start: at, End: at + len("<!--")}, prose.CommentName, limit)
		return limit
	}
	if n := len(r.open); n > 0 && isPlainText(r.open[n-1].name) {
		r.Opaque(at, end) // A title shows it.
	} else {
		r.HTMLComment(at, end)
	}
	return end
}

// CommentEnd returns the end of the comment that opens at an offset, or 0. As in a browser, "<!-->" is a whole one.
func (r *Reader) CommentEnd(at, limit int) int { return r.Find("-->", at+len("<!"), limit) }

// HTMLComment records a comment. One that holds the start of another has lost its own end.
func (r *Reader) HTMLComment(start, end int) {
	opened := start + len("<!--")
	if n := strings.Index(r.Src[opened:end], "<!--"); n >= 0 {
		r.Unclosed(scan.Span{Start: start, End: opened}, prose.CommentName, opened+n)
	}
	r.Comment(start, end, len("<!--"), len("-->"))
}

// InstructionEnd returns the end of the declaration, or the PHP or ERB code, at a less-than sign, or 0.
func (r *Reader) InstructionEnd(at, limit int) int {
	switch rest := r.Src[at:limit]; {
	case strings.HasPrefix(rest, "<![CDATA["):
		return r.Find("]]>", at, limit)
	case scan.HasAnyPrefix(rest, "<?", "<%"):
		return r.Find(rest[1:2]+">", at+2, limit)
	case strings.HasPrefix(rest, "<!"):
		return r.Find(">", at, limit)
	}
	return 0
}
