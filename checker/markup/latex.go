package markup

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"svlint/checker/source"
)

// LaTeX is a LaTeX document, or a part of one.
var LaTeX = &Format{
	Name:        "latex",
	Extensions:  []string{".tex", ".ltx"},
	LanguageIDs: []string{"latex", "tex", "plaintex"},
	parse:       func(b *builder) { (&latex{builder: b}).text(0, len(b.src)) },
	comment:     commentSyntax{opener: "% "},
}

type latex struct {
	*builder
	tables int // how many are open
	// paragraphEnd is the next blank line, as last sought.
	paragraphEnd int
}

var latexStops = bytesOf("\n\r\\{}$%~&`'-")

func (l *latex) text(start, limit int) {
	l.inline(start, limit, &latexStops, func(at int) int { return l.markup(at, limit) })
}

// markup reads what begins at an offset and returns its end, or 0 if the character is prose.
func (l *latex) markup(at, limit int) int {
	src := l.src[:limit]
	switch src[at] {
	case '\\':
		if isLetter(byteAt(src, at+1)) {
			return l.command(at, limit)
		}
		return l.symbol(at, limit)
	case '%':
		// A comment takes the line's end and the next line's indentation with it.
		end, next := source.LineEnd(src, at)
		if l.comment(at, end, skipRun(src, at)-at, 0); endsLine(l.src, next) {
			l.endBlock()
		}
		return skipBlanks(src, next)
	case '$':
		return l.maths(at, src[at:skipRun(src[:min(limit, at+2)], at)], limit)
	case '~':
		l.space(at, at+1)
	case '&':
		l.endBlock()
	case '`', '\'', '-':
		return l.ligature(at, skipRun(src, at))
	}
	return at + 1
}

func (l *latex) ligature(start, end int) int {
	switch l.src[start:end] {
	case "``":
		l.replace(start, end, "“")
	case "''":
		l.replace(start, end, "”")
	case "--":
		l.replace(start, end, "–")
	case "---":
		l.replace(start, end, "—")
	default:
		l.prose(start, end)
	}
	return end
}

// maths adds a formula. One that is never closed ends with its paragraph, as it does for TeX.
func (l *latex) maths(at int, closer string, limit int) int {
	limit = l.withinParagraph(at, limit)
	end := l.find(closer, at+len(closer), limit)
	for end > 0 && closer == "$" && l.src[end-2] == '\\' {
		end = l.find(closer, end, limit)
	}
	if end == 0 {
		end = max(limit, at+1)
	}
	return l.opaqueUpTo(at, end)
}

func (l *latex) withinParagraph(at, limit int) int {
	if at >= l.paragraphEnd {
		last := lineAt(l.src, at)
		for next := last; !next.blank(); next = lineAt(l.src, last.next) {
			last = next
		}
		l.paragraphEnd = last.end
	}
	return max(at, min(limit, l.paragraphEnd))
}

// symbol reads a backslash and the character after it.
func (l *latex) symbol(at, limit int) int {
	switch c := byteAt(l.src[:limit], at+1); {
	case isNewline(c) || c >= 0x80:
		return at + 1
	case c == '\\':
		end := l.options(at+2, limit)
		if l.tables > 0 {
			l.endBlock()
		} else {
			l.hardBreak(at, end)
		}
		return end
	case c == '(':
		return l.maths(at, `\)`, limit)
	case c == '[':
		return l.maths(at, `\]`, limit)
	case isOneOf(c, " \t,;:"):
		l.space(at, at+2)
	case isOneOf(c, "%&$#_{}"):
		l.replace(at, at+2, string(c))
	case accents[c] != 0:
		return l.accent(at, limit)
	}
	return at + 2
}

var accents = [256]rune{'"': '\u0308', '\'': '\u0301', '`': '\u0300', '^': '\u0302', '~': '\u0303', 'r': '\u030a', 'c': '\u0327', 'v': '\u030c'}

// accent reads a letter such as \"a or \r{a}.
func (l *latex) accent(at, limit int) int {
	src := l.src[:limit]
	letter := skipBlanks(src, at+2)
	end := letter + 1
	if byteAt(src, letter) == '{' && byteAt(src, letter+2) == '}' {
		letter, end = letter+1, letter+3
	}
	if !isLetter(byteAt(src, letter)) {
		return at + 2
	}
	l.replace(at, end, norm.NFC.String(src[letter:letter+1]+string(accents[src[at+1]])))
	return end
}

// options passes over a star and the arguments in brackets.
func (l *latex) options(at, limit int) int {
	src := l.src[:limit]
	if byteAt(src, at) == '*' {
		at++
	}
	for {
		end := 0
		switch byteAt(src, at) {
		case '[':
			end = l.find("]", at, l.withinParagraph(at, limit))
		case '<': // Beamer's overlay
			if n := skipWhile(src, at+1, func(c byte) bool { return isDigit(c) || isOneOf(c, "+-,.") }); byteAt(src, n) == '>' {
				end = n + 1
			}
		}
		if end == 0 {
			return at
		}
		at = end
	}
}

// argument finds the group in braces that follows the options at an offset. If there is none, end is past the options.
func (l *latex) argument(at, limit int) (content span, end int, ok bool) {
	if at = l.options(at, limit); byteAt(l.src[:limit], at) == '{' {
		if end := l.balanced(at, limit, '}'); end > 0 {
			return span{Start: at + 1, End: end - 1}, end, true
		}
	}
	return span{Start: at, End: at}, at, false
}

// arguments passes over all arguments. It reads, as a block of its own, each that has at least so many words.
func (l *latex) arguments(at, limit, words int) int {
	for {
		content, end, ok := l.argument(at, limit)
		if !ok {
			return end
		}
		if hasWords(l.src[content.Start:content.End], words) {
			l.aside(at, func() { l.text(content.Start, content.End) })
		}
		at = end
	}
}

// The numbers of words for arguments.
const (
	always = 0
	// sentence tells a sentence from a key, a size or a name, in the arguments of what svlint does not know.
	sentence = 4
	never    = -1
)

func hasWords(text string, least int) bool {
	if least == never {
		return false
	}
	for word := range strings.FieldsSeq(text) {
		if least == 0 {
			break
		}
		if len(word) > 1 && !strings.ContainsAny(word, `\={}_/`) {
			least--
		}
	}
	return least == 0
}

// begin reads the start of an environment, and the whole of one that holds no prose.
func (l *latex) begin(at, limit int) int {
	content, end, _ := l.argument(at, limit)
	name := l.src[content.Start:content.End]
	lower := strings.ToLower(name)
	l.endBlock()
	switch {
	case containsAny(lower, "verb", "code", "listing", "minted", "repl", "alltt", "comment", "picture", "tikz", "algorithm",
		"equation", "align", "gather", "multline", "eqnarray", "math", "filecontents", "thebibliography", "sinput", "soutput"):
		return l.environmentEnd(name, end, limit)
	case strings.HasPrefix(lower, "otherlanguage"):
		content, end, _ = l.argument(end, limit)
		l.language = languageTag(l.src[content.Start:content.End])
		return end
	case isTable(lower):
		l.tables++
		return l.arguments(end, limit, never)
	case containsAny(lower, "frame", "block", "slide"):
		return l.arguments(end, limit, always)
	}
	return l.arguments(end, limit, sentence)
}

func (l *latex) environmentEnd(name string, at, limit int) int {
	closer := `\end{` + name + "}"
	if n := strings.Index(l.src[at:limit], closer); n >= 0 {
		return at + n + len(closer)
	}
	return limit
}

func (l *latex) end(at, limit int) int {
	content, end, _ := l.argument(at, limit)
	l.endBlock()
	switch name := strings.ToLower(l.src[content.Start:content.End]); {
	case name == "document":
		return limit
	case strings.HasPrefix(name, "otherlanguage"):
		l.language = ""
	case isTable(name):
		l.tables = max(0, l.tables-1)
	}
	return end
}

func isTable(environment string) bool { return containsAny(environment, "tabu", "longtable", "tblr") }

func containsAny(s string, parts ...string) bool {
	for _, part := range parts {
		if strings.Contains(s, part) {
			return true
		}
	}
	return false
}
