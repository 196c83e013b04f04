// Package text reads plain text.
package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"svlint/checker/markup/format"
	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

// Format is plain text.
var Format = &format.Format{
	Name:        "text",
	Extensions:  []string{".txt", ".text"},
	LanguageIDs: []string{"plaintext", "text"},
	Read:        read,
}

func read(r *scan.Reader) {
	r.CommentSlotAboveEachLine("# %s\n")
	var paragraph []scan.Line
	for at := 0; at < len(r.Src) && r.OK(); r.Count() {
		l := scan.LineAt(r.Src, at)
		at = l.Next
		switch {
		case directiveLine(r, l):
		case l.Blank() || scan.IsRule(l.Text(r.Src), 3):
			ReadParagraph(r, paragraph)
			paragraph = paragraph[:0]
		default:
			paragraph = append(paragraph, withoutDirective(r, l))
		}
	}
	ReadParagraph(r, paragraph)
}

// directiveLine records a line that speaks to svlint. Plain text has no comments, so any usual mark will do, or none.
func directiveLine(r *scan.Reader, l scan.Line) bool {
	if r.Find("svlint-", l.Start, l.End) == 0 {
		return false
	}
	text := l.Text(r.Src)
	rest := text[scan.SkipWhile(text, 0, func(c byte) bool { return scan.IsOneOf(c, "#/%;<!- \t") }):]
	marked := len(rest) < len(text) && text[0] != '-'
	if !scan.HasAnyPrefix(rest, "svlint-ignore", "svlint-disable", "svlint-enable") && (!marked || !strings.HasPrefix(rest, "svlint-")) {
		return false
	}
	r.Comment(l.Start, l.End, len(text)-len(rest), len(rest)-len(strings.TrimSuffix(rest, "-->")))
	return true
}

// withoutDirective records a directive that ends a line, and returns the line before it.
func withoutDirective(r *scan.Reader, l scan.Line) scan.Line {
	const opener = "# svlint-"
	if at := r.Find(opener, l.Start+1, l.End) - len(opener); at > 0 && scan.IsBlank(r.Src[at-1]) {
		r.Comment(at, l.End, 1, 0)
		l.End = scan.TrimEnd(r.Src, l.Start, at)
	}
	return l
}

// ReadParagraph joins hard-wrapped lines, and parts the items, headings and one-line paragraphs among them.
func ReadParagraph(r *scan.Reader, lines []scan.Line) {
	if len(lines) == 0 {
		return
	}
	outer := r.Setting
	r.DetectData(lines[0].Start, lines[len(lines)-1].End)
	isData, width := r.Kind == prose.Data, 0
	for _, l := range lines {
		if len(lines) > 1 && l.End-l.Begin > width {
			width = max(width, utf8.RuneCountInString(r.Src[l.Begin:l.End]))
		}
	}
	for i := 0; i < len(lines) && r.OK(); i++ {
		l := lines[i]
		if scan.ByteAt(r.Src[:l.End], l.Start) == '>' {
			r.Caution(l.Start, l.Next)
			l.Advance(r.Src, scan.SkipWhile(r.Src[:l.End], l.Start, func(c byte) bool { return c == '>' || scan.IsBlank(c) }))
		}
		bullet := scan.PlainBulletLength(l.Text(r.Src))
		switch {
		case isData:
			columns(r, l.Start+bullet, l.End)
			continue
		case i == 0 || bullet > 0 || l.Blank() || brokenOnPurpose(r.Src[lines[i-1].Begin:lines[i-1].End], l.Text(r.Src), width):
			r.EndBlock()
			if bullet > 0 {
				r.Kind = prose.ListItem
			}
		case scan.SkipSpace(r.Src, lines[i-1].End) < l.Begin: // A comment stands between them.
			r.FixedSpace(lines[i-1].End, l.Start)
		default:
			r.Space(lines[i-1].End, l.Start)
		}
		ReadLine(r, l.Start+bullet, l.End)
	}
	r.EndBlock()
	r.Setting = outer
}

// columns makes a block of each column of a line.
func columns(r *scan.Reader, at, end int) {
	for at < end && r.OK() {
		gap := scan.ColumnGap(r.Src[at:end])
		if gap.End == 0 {
			gap = scan.Span{Start: end - at, End: end - at}
		}
		ReadLine(r, at, at+gap.Start)
		r.EndBlock()
		at += gap.End
	}
}

// brokenOnPurpose reports whether a line begins with a capital, in a word that had room on the line before.
func brokenOnPurpose(previous, text string, width int) bool {
	if !unicode.IsUpper(scan.RuneAt(text, 0)) {
		return false
	}
	word, _, _ := strings.Cut(text, " ")
	return utf8.RuneCountInString(previous)+1+utf8.RuneCountInString(word) <= width
}

var lineStops = scan.BytesOf("`{[:")

// ReadLine adds a line in which only `code`, :emoji:, a template's tags and [[wiki links]] are markup.
func ReadLine(r *scan.Reader, at, end int) {
	src := r.Src[:end]
	for at < end && r.OK() {
		stop := lineStops.Next(src, at)
		next, closed := min(stop+1, end), 0
		switch rest := src[stop:]; {
		case strings.HasPrefix(rest, "`"):
			next = scan.SkipRun(src, stop)
			closed = r.FindRun("`", next, end)
		case strings.HasPrefix(rest, "{{"):
			closed = r.Find("}}", stop, end)
		case strings.HasPrefix(rest, "{%"):
			closed = r.Find("%}", stop, end)
		case strings.HasPrefix(rest, ":"):
			closed = scan.ShortcodeEnd(src, stop)
		case strings.HasPrefix(rest, "[["):
			r.Caution(stop, max(next, r.Find("]]", stop, end)))
		}
		if closed > 0 {
			r.Prose(at, stop)
			at = r.OpaqueUpTo(stop, closed)
		} else {
			r.Prose(at, next)
			at = next
		}
	}
}
