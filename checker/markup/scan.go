package markup

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"svlint/checker/finding"
	"svlint/checker/source"
)

type span = finding.Span

// A byteSet tells where a run of plain prose stops.
type byteSet [256]bool

func bytesOf(chars string) (set byteSet) {
	for i := range len(chars) {
		set[chars[i]] = true
	}
	return set
}

// next returns the offset of the first byte in the set, or the end of s.
func (set *byteSet) next(s string, at int) int {
	for at < len(s) && !set[s[at]] {
		at++
	}
	return at
}

func isBlank(c byte) bool        { return c == ' ' || c == '\t' }
func isNewline(c byte) bool      { return c == '\n' || c == '\r' }
func isSpace(c byte) bool        { return isBlank(c) || isNewline(c) }
func isDigit(c byte) bool        { return '0' <= c && c <= '9' }
func isLetter(c byte) bool       { return 'a' <= c|0x20 && c|0x20 <= 'z' }
func isAlphanumeric(c byte) bool { return isLetter(c) || isDigit(c) }
func isNameByte(c byte) bool     { return isAlphanumeric(c) || c == '_' || c == '-' }
func isPunctuation(c byte) bool  { return ' ' < c && c < 0x7f && !isAlphanumeric(c) }

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) }

func isOneOf(c byte, chars string) bool { return strings.IndexByte(chars, c) >= 0 }

// byteAt returns a line end for an offset outside s.
func byteAt(s string, at int) byte {
	if at < 0 || at >= len(s) {
		return '\n'
	}
	return s[at]
}

// runeAt returns a line end for the end of s.
func runeAt(s string, at int) rune {
	if at >= len(s) {
		return '\n'
	}
	r, _ := utf8.DecodeRuneInString(s[at:])
	return r
}

// runeBefore returns a line end for the start of s.
func runeBefore(s string, at int) rune {
	if at == 0 {
		return '\n'
	}
	r, _ := utf8.DecodeLastRuneInString(s[:at])
	return r
}

func skipWhile(s string, at int, keep func(byte) bool) int {
	for at < len(s) && keep(s[at]) {
		at++
	}
	return at
}

func skipBlanks(s string, at int) int { return skipWhile(s, at, isBlank) }
func skipSpace(s string, at int) int  { return skipWhile(s, at, isSpace) }

// skipRun passes over the byte at an offset and its repetitions.
func skipRun(s string, at int) int {
	return skipWhile(s, at, func(c byte) bool { return c == s[at] })
}

// trimEnd moves end back over white space, as far as start.
func trimEnd(s string, start, end int) int {
	for end > start && isSpace(s[end-1]) {
		end--
	}
	return end
}

// trimWhile moves end back over bytes, as far as the start of s.
func trimWhile(s string, end int, drop func(byte) bool) int {
	for end > 0 && drop(s[end-1]) {
		end--
	}
	return end
}

func hasAnyPrefix(s string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(s, prefix) {
			return true
		}
	}
	return false
}

// beginsLine reports whether only blanks stand before an offset on its line.
func beginsLine(s string, at int) bool {
	return isNewline(byteAt(s, trimWhile(s, at, isBlank)-1))
}

// endsLine reports whether only blanks follow an offset on its line.
func endsLine(s string, at int) bool { return isNewline(byteAt(s, skipBlanks(s, at))) }

// A line is a line of the source. Its content is text[start:end], without white space on either side.
type line struct {
	begin, start, end, next int
	indent                  int // in columns
}

func lineAt(s string, begin int) line {
	end, next := source.LineEnd(s, begin)
	l := line{begin: begin, start: begin, end: trimEnd(s, begin, end), next: next}
	l.advance(s, begin)
	return l
}

// advance moves the line's start to the first byte that is not blank from an offset on.
func (l *line) advance(s string, to int) {
	for ; l.start < l.end && (l.start < to || isBlank(s[l.start])); l.start++ {
		if l.indent++; s[l.start] == '\t' {
			l.indent += -l.indent & 3
		}
	}
}

func (l line) blank() bool          { return l.start == l.end }
func (l line) text(s string) string { return s[l.start:l.end] }

// isRule reports whether text is one punctuation mark, at least so many times.
func isRule(text string, least int) bool {
	return len(text) >= least && isPunctuation(text[0]) && skipRun(text, 0) == len(text)
}

// bulletLength returns the length of the list marker, such as "-" or "12.", that text begins with, or 0.
func bulletLength(text string) int {
	n := skipWhile(text[:min(len(text), 9)], 0, isDigit)
	if c := byteAt(text, n); n == 0 && isOneOf(c, "-*+") || n > 0 && isOneOf(c, ".)") {
		if isSpace(byteAt(text, n+1)) {
			return n + 1
		}
	}
	return 0
}

// A search is the last result of looking for one closing delimiter.
type search struct {
	delimiter   string
	from, found int
}

// find returns the offset just past the next delimiter, or 0 if none ends by limit. It remembers its
// answers, so that a text full of unclosed markup is searched once. Delimiters must come from a small set.
func (b *builder) find(delimiter string, from, limit int) int {
	i := 0
	for i < len(b.searches) && b.searches[i].delimiter != delimiter {
		i++
	}
	if i == len(b.searches) {
		b.searches = append(b.searches, search{delimiter: delimiter, found: -1})
	}
	s := &b.searches[i]
	if from = min(from, len(b.src)); from < s.from || from > s.found {
		s.from, s.found = from, len(b.src)
		if at := strings.Index(b.src[from:], delimiter); at >= 0 {
			s.found = from + at
		}
	}
	if end := s.found + len(delimiter); end <= limit {
		return end
	}
	return 0
}

// enclosed returns the end of the text that stands between two of a delimiter, as in *this*, or 0.
// Both must lean on the text, and neither may touch a word outside it.
func (b *builder) enclosed(at, limit int, delimiter string) int {
	inside := at + len(delimiter)
	if isWordRune(runeBefore(b.src, at)) || isSpace(byteAt(b.src, inside)) {
		return 0
	}
	end := b.find(delimiter, inside+1, limit)
	if end == 0 || isSpace(b.src[end-len(delimiter)-1]) || isWordRune(runeAt(b.src[:limit], end)) {
		return 0
	}
	return end
}

// balanced returns the offset just past the bracket that closes the one at an offset, or 0 if none does by limit.
func (b *builder) balanced(at, limit int, closer byte) int {
	opener, depth := b.src[at], 0
	for ; at < limit; at++ {
		switch b.src[at] {
		case '\\':
			at++
		case opener:
			if depth++; !b.allows(depth, at) {
				return 0
			}
		case closer:
			if depth--; depth == 0 {
				return at + 1
			}
		}
	}
	return 0
}
