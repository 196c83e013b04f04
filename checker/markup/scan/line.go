package scan

import (
	"strings"

	"svlint/checker/source"
)

// BeginsLine reports whether only blanks stand before an offset on its line.
func BeginsLine(s string, at int) bool {
	return IsNewline(ByteAt(s, TrimWhile(s, at, IsBlank)-1))
}

// EndsLine reports whether only blanks follow an offset on its line.
func EndsLine(s string, at int) bool { return IsNewline(ByteAt(s, SkipBlanks(s, at))) }

// A Line is a line of the source. Its content is text[Start:End], without white space on either side.
type Line struct {
	Begin, Start, End, Next int
	Indent                  int // in columns
}

// LineAt returns the line that begins at an offset. At the end of s it is blank.
func LineAt(s string, begin int) Line {
	if begin < len(s) && s[begin] == '\n' {
		return Line{Begin: begin, Start: begin, End: begin, Next: begin + 1}
	}
	end, next := source.LineEnd(s, begin)
	l := Line{Begin: begin, Start: begin, End: TrimEnd(s, begin, end), Next: next}
	l.Advance(s, begin)
	return l
}

// Advance moves the line's start to the first byte that is not blank from an offset on.
func (l *Line) Advance(s string, to int) {
	for ; l.Start < l.End && (l.Start < to || IsBlank(s[l.Start])); l.Start++ {
		l.Indent++
		if s[l.Start] == '\t' {
			l.Indent += -l.Indent & 3
		}
	}
}

func (l Line) Blank() bool          { return l.Start == l.End }
func (l Line) Text(s string) string { return s[l.Start:l.End] }
func (l Line) Span() Span           { return Span{Start: l.Start, End: l.End} }

// IsRule reports whether text is one punctuation mark, at least so many times.
func IsRule(text string, least int) bool {
	return len(text) >= least && IsPunctuation(text[0]) && SkipRun(text, 0) == len(text)
}

// BulletLength returns the length of the list marker, such as "-" or "12.", that text begins with, or 0.
func BulletLength(text string) int {
	n := SkipWhile(text[:min(len(text), 9)], 0, IsDigit)
	if c := ByteAt(text, n); n == 0 && IsOneOf(c, "-*+") || n > 0 && IsOneOf(c, ".)") {
		if IsSpace(ByteAt(text, n+1)) {
			return n + 1
		}
	}
	return 0
}

// PlainBulletLength is BulletLength where "•" is a marker too.
func PlainBulletLength(text string) int {
	if strings.HasPrefix(text, "•") {
		return len("•")
	}
	return BulletLength(text)
}

// FieldName returns the name in a line such as ":name: value", or "".
func FieldName(text string) string {
	rest, isField := strings.CutPrefix(text, ":")
	if name, value, closed := strings.Cut(rest, ":"); isField && closed && IsSpace(ByteAt(value, 0)) {
		return name
	}
	return ""
}
