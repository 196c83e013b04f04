// Package latex reads LaTeX.
package latex

import (
	"svlint/checker/markup/format"
	"svlint/checker/markup/scan"
	"svlint/checker/prose"
	"svlint/checker/source"
)

// Format is a LaTeX document, or a part of one.
var Format = &format.Format{
	Name:        "latex",
	Extensions:  []string{".tex", ".ltx"},
	LanguageIDs: []string{"latex", "tex", "plaintex"},
	Read:        Custom{}.read,
	Escapes: prose.Escapes{
		'%': `\%`, '&': `\&`, '$': `\$`, '#': `\#`, '_': `\_`, '{': `\{`, '}': `\}`,
		'\\': `\textbackslash{}`, '~': `\textasciitilde{}`, '^': `\textasciicircum{}`, '"': "", '\u00a0': "~",
	},
	Encoding: encoding,
}

type latex struct {
	*scan.Reader
	custom Custom
	// groups are the open braces and environments.
	groups []group
	// listings are the environments that the document defines for code.
	listings map[string]bool
	// paragraphEnd is the next blank line, as last sought.
	paragraphEnd int
}

func (c Custom) read(r *scan.Reader) {
	r.CommentSlotAboveEachLine("%% %s\n")
	l := latex{Reader: r, custom: c, listings: map[string]bool{}}
	l.text(0, len(r.Src))
}

var stops = scan.BytesOf("\n\r\\{}$%~&`'-\"")

func (l *latex) text(start, limit int) {
	l.Inline(start, limit, &stops, func(at int) int { return l.markup(at, limit) })
}

// markup reads what begins at an offset and returns its end, or 0 if the character is prose.
func (l *latex) markup(at, limit int) int {
	src := l.Src[:limit]
	switch src[at] {
	case '\\':
		if scan.IsLetter(scan.ByteAt(src, at+1)) {
			return l.command(at, limit)
		}
		return l.symbol(at, limit)
	case '%':
		// A comment takes the line's end and the next line's indentation with it.
		end, next := source.LineEnd(src, at)
		l.Comment(at, end, scan.SkipRun(src, at)-at, 0)
		if scan.EndsLine(l.Src, next) {
			l.EndBlock()
		}
		return scan.SkipBlanks(src, next)
	case '$':
		return l.maths(at, scan.Delimiter(src, at), limit)
	case '{':
		l.enter("")
	case '}':
		l.leave("")
	case '"':
		return l.shorthand(at, limit)
	case '~':
		l.Space(at, at+1)
	case '&':
		l.EndBlock()
	case '`', '\'', '-':
		return l.ligature(at, scan.SkipRun(src, at))
	}
	return at + 1
}

// maths adds a formula. One that is never closed ends with its paragraph, as it does for TeX.
func (l *latex) maths(at int, closer string, limit int) int {
	limit = l.withinParagraph(at, limit)
	end := l.Find(closer, at+len(closer), limit)
	for end > 0 && closer == "$" && l.Src[end-2] == '\\' {
		end = l.Find(closer, end, limit)
	}
	if end == 0 {
		end = max(limit, at+1)
		l.Unclosed(scan.Span{Start: at, End: min(end, at+len(closer))}, prose.FormulaName, end)
	}
	if isDisplayed := closer == "$$" || closer == `\]`; isDisplayed {
		l.StandIn(scan.Span{Start: at, End: end})
		return end
	}
	return l.OpaqueUpTo(at, end)
}

func (l *latex) withinParagraph(at, limit int) int {
	if at >= l.paragraphEnd {
		last := scan.LineAt(l.Src, at)
		for next := last; !next.Blank(); next = scan.LineAt(l.Src, last.Next) {
			last = next
		}
		l.paragraphEnd = last.End
	}
	return max(at, min(limit, l.paragraphEnd))
}

// symbol reads a backslash and the character after it.
func (l *latex) symbol(at, limit int) int {
	switch c := scan.ByteAt(l.Src[:limit], at+1); {
	case scan.IsNewline(c) || c >= 0x80:
		return at + 1
	case c == '\\':
		end := l.options(at+2, limit)
		if l.Kind == prose.TableCell {
			l.EndBlock()
		} else {
			l.HardBreak(at, end)
		}
		return end
	case c == '(':
		return l.maths(at, `\)`, limit)
	case c == '[':
		return l.maths(at, `\]`, limit)
	case scan.IsOneOf(c, " \t,;:"):
		l.Space(at, at+2)
	case scan.IsOneOf(c, "%&$#_{}"):
		l.Replace(at, at+2, string(c))
	case accents[c] != 0:
		return l.accent(at, limit)
	}
	return at + 2
}
