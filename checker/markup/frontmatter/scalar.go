package frontmatter

import (
	"svlint/checker/markup/scan"
	"svlint/checker/markup/text"
)

var (
	doubleQuoted = scan.Backslashed(`"\`)
	singleQuoted = scan.Unwritable("'")
	plain        = scan.Unwritable(":#\"'[]{}*&!|>%@`")
)

// scalar adds a string value.
func scalar(r *scan.Reader, at, end int) {
	src := r.Src[:end]
	style := scan.ByteAt(src, at)
	quoted := style == '"' || style == '\''
	switch {
	case scan.IsOneOf(style, "[{*&!"):
		return
	case style == '"':
		at, r.Escapes = scan.SkipRun(src, at), doubleQuoted
	case quoted:
		at, r.Escapes = scan.SkipRun(src, at), singleQuoted
	case style == '|' || style == '>':
		at, r.Escapes = scan.LineAt(src, at).Next, nil
	default:
		r.Escapes = plain
	}
	for at < end {
		switch c := src[at]; {
		case scan.IsNewline(c):
			next := scan.SkipSpace(src, at)
			r.Space(at, next)
			at = next
		case c == '\\' && style == '"':
			at = r.BackslashEscape(at, end)
		case c == '\'' && style == c && scan.ByteAt(src, at+1) == c:
			r.Replace(at, at+2, "'")
			at += 2
		case c == style && quoted, c == '#' && scan.IsBlank(src[at-1]) && !scan.IsOneOf(style, `"'|>`):
			return
		default:
			next := scalarStops.Next(src, at+1)
			text.ReadLine(r, at, next)
			at = next
		}
	}
}

var scalarStops = scan.BytesOf("\n\r\\'\"#")
