package element

import (
	"strings"

	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

// razor reads the C# after an at sign in a page and returns its end, or 0 if the sign is prose.
func (r *Reader) razor(at, limit int) int {
	src := r.Src[:limit]
	if strings.HasPrefix(src[at:], "@*") {
		end := r.Find("*@", at+len("@*"), limit)
		if end > 0 {
			r.Comment(at, end, len("@*"), len("*@"))
		}
		return end
	}
	name := scan.SkipWhile(src, at+1, scan.IsAlphanumeric)
	open := scan.SkipSpace(src, name)
	if scan.IsWordRune(scan.RuneBefore(src, at)) { // An e-mail address.
		return 0
	}
	switch keyword := src[at+1 : name]; keyword {
	case "", "code", "functions":
		if scan.ByteAt(src, open) == '{' && (keyword != "" || open == name) {
			r.EndBlock()
			return r.razorCode(at, open, limit)
		}
	case "if", "for", "foreach", "while", "switch", "using", "lock":
		if scan.ByteAt(src, open) == '(' {
			return r.razorStatement(at, open, limit)
		}
	}
	// An expression, as @Model.Namn or @Html.Raw("text").
	end := name
	for scan.ByteAt(src, end) == '.' && scan.IsLetter(scan.ByteAt(src, end+1)) {
		end = scan.SkipWhile(src, end+1, scan.IsAlphanumeric)
	}
	if !scan.IsOneOf(scan.ByteAt(src, end), "([") {
		return 0
	}
	return r.OpaqueUpTo(at, r.razorCode(at, end, limit))
}

// razorStatement reads a statement from the bracket of its condition, with its bodies, and returns its end.
func (r *Reader) razorStatement(at, open, limit int) int {
	src := r.Src[:limit]
	end := r.razorCode(at, open, limit)
	for body := scan.SkipSpace(src, end); r.OK(); body = scan.SkipSpace(src, end) {
		if strings.HasPrefix(src[body:], "else") {
			body = max(body, r.Find("{", body, limit)-1)
		}
		if scan.ByteAt(src, body) != '{' {
			break
		}
		end = r.razorCode(at, body, limit)
		r.razorMarkup(body+1, end)
	}
	r.EndBlock()
	return end
}

// razorMarkup reads the lines of a statement's body that begin with a tag.
// Only a compiler can tell its markup from its statements, so their fixes need review.
func (r *Reader) razorMarkup(at, limit int) {
	r.Caution(at, limit)
	r.Nested(at, func() {
		for at < limit && r.OK() {
			l := scan.LineAt(r.Src[:limit], at)
			r.EndBlock()
			if scan.ByteAt(r.Src[:l.End], l.Start) == '<' {
				r.HTML(l.Start, l.End)
			}
			at = l.Next
		}
	})
}

// razorCode returns the end of the brackets that open at an offset, past any strings and comments within them.
func (r *Reader) razorCode(start, open, limit int) int {
	src, depth := r.Src[:limit], 0
	closer := ")]}"[strings.IndexByte("([{", src[open])]
	for at := open; at < limit; at++ {
		switch c := src[at]; {
		case c == src[open]:
			depth++
		case c == closer:
			depth--
			if depth == 0 {
				return at + 1
			}
		case c == '\'' && scan.ByteAt(src, at+2) == c:
			at += 2
		case c == '/' && scan.ByteAt(src, at+1) == c && scan.IsSpace(src[at-1]):
			at = scan.LineAt(src, at).End
		case c == '"':
			for at++; !scan.IsOneOf(scan.ByteAt(src, at), "\"\r\n"); at++ {
				if src[at] == '\\' && !scan.IsNewline(scan.ByteAt(src, at+1)) {
					at++
				}
			}
		}
	}
	r.Unclosed(scan.Span{Start: start, End: open + 1}, prose.CodeBlockName, limit)
	return limit
}
