package scan

import (
	"strings"

	"svlint/checker/prose"
	"svlint/checker/source"
)

// DetectData looks at the lines of a paragraph before it is read. If they are plainly a word list, columns or
// fields, the kind becomes Data, whose lines are not joined. Otherwise the lines that may be such need review.
func (r *Reader) DetectData(start, end int) {
	src := r.Src[:end]
	var lines, short, fields, columns int
	for at := start; at < end; {
		lineEnd, next := source.LineEnd(src, at)
		to := TrimEnd(src, at, lineEnd)
		from := SkipWhile(src[:to], at, func(c byte) bool { return IsBlank(c) || c == '>' })
		text := src[from:to]
		if at == start && next >= end && endsSentence(text) {
			return
		}
		if text == "" || text[0] == '#' { // a comment
			at = next
			continue
		}
		value, isField := fieldValue(text)
		if isField {
			fields++
		}
		if !endsSentence(text) {
			// A wrapped sentence has long lines, so the first of them settles these.
			if short == lines && fewWords(text, 2) && !strings.Contains(text, ". ") {
				short++
			}
			if isOneOfSeveral := lines > 0 || next < end; columns == lines && isOneOfSeveral && hasColumns(text) {
				columns++
			}
			if isField && fewWords(value, 3) || r.Find("\t", from, to) > 0 || r.Find("   ", from, to) > 0 {
				r.Caution(at, lineEnd)
			}
		}
		at, lines = next, lines+1
	}
	switch {
	case lines > 1 && (fields == lines || columns == lines), lines > 2 && short == lines:
		r.Kind = prose.Data
	case lines == 2 && short == lines:
		r.Caution(start, end)
	}
}

func endsSentence(text string) bool {
	c := ByteAt(text, TrimWhile(text, len(text), func(c byte) bool { return IsOneOf(c, `*_)"'`) })-1)
	return c == '.' || c == '!' || c == '?'
}

func fewWords(text string, most int) bool {
	for at := SkipBlanks(text, 0); at < len(text); at = SkipBlanks(text, SkipWhile(text, at, func(c byte) bool { return !IsBlank(c) })) {
		most--
		if most < 0 {
			return false
		}
	}
	return true
}

var keyStops = BytesOf(":=,!?")

// fieldValue returns what follows the key of a line such as "name: value" or "name = value".
func fieldValue(text string) (value string, ok bool) {
	const longestKey = 30
	at := keyStops.Next(text[:min(len(text), longestKey)], 0)
	c := ByteAt(text, at)
	if at > 0 && (c == '=' || c == ':' && IsOneOf(ByteAt(text, at+1), " \t*")) && fewWords(text[:at], 2) {
		return text[at+1:], true
	}
	return "", false
}

// hasColumns searches for the characters first, which is quicker than ColumnGap where there are none.
func hasColumns(text string) bool {
	return ContainsAny(text, "\t", "|", "  ") && ColumnGap(text).End > 0
}

// ColumnGap returns the first gap between two columns of a line, or else an empty span: a tab, a bar, or
// several spaces anywhere but after a sentence.
func ColumnGap(text string) Span {
	for at := 1; at < len(text)-1; at++ {
		if c := text[at]; c == '\t' || c == '|' || text[at+1] == ' ' && c == ' ' && !IsOneOf(text[at-1], ".!? ") {
			return Span{Start: at, End: SkipBlanks(text, at+1)}
		}
	}
	return Span{}
}
