package prose

import (
	"slices"
	"strings"

	"svlint/checker/finding"
	"svlint/checker/source"
)

// A Comment is a remark that readers of the finished document do not see.
type Comment struct {
	// Span is the whole comment in the source, with its delimiters.
	finding.Span
	// Text is what stands between the delimiters, trimmed.
	Text string
	// Next is the next line that is neither blank nor a comment. In formats where a comment cannot
	// stand between any two lines it is the next paragraph or entry. It is empty at the end of the text.
	Next finding.Span
	// Line is the line that the comment stands on, or the lines.
	Line finding.Span
}

// Comment records a comment, given the lengths of its delimiters.
func (b *Builder) Comment(start, end, opener, closer int) {
	b.Count()
	from := min(start+opener, end)
	text := strings.TrimSpace(b.Src[from:max(from, end-closer)])
	b.doc.Comments = append(b.doc.Comments, Comment{Span: span{Start: start, End: end}, Text: text})
}

// Cover makes a span the Next of the comments that have none yet.
func (b *Builder) Cover(start, end int) {
	for ; b.covered < len(b.doc.Comments); b.covered++ {
		b.doc.Comments[b.covered].Next = span{Start: start, End: end}
	}
}

// linkComments orders the comments and gives each its next line, unless the format has done so.
func (b *Builder) linkComments() {
	comments := b.doc.Comments
	slices.SortFunc(comments, func(a, b Comment) int { return a.Start - b.Start })
	following := Comment{Span: span{Start: len(b.Src)}, Next: span{Start: len(b.Src), End: len(b.Src)}}
	for i := len(comments) - 1; i >= 0; i-- {
		c := &comments[i]
		if c.Next == (span{}) {
			c.Next = b.lineAfter(c.End, following)
		}
		following = *c
	}
	var line span // Comments that share a line share the search for its ends.
	for i := range comments {
		c := &comments[i]
		if c.Start >= line.End {
			line.Start = strings.LastIndexAny(b.Src[:c.Start], "\r\n") + 1
		}
		if c.End > line.End {
			line.End, _ = source.LineEnd(b.Src, c.End)
		}
		c.Line = line
	}
}

// lineAfter takes the answer of the following comment where it can, so that no line is searched twice.
func (b *Builder) lineAfter(at int, following Comment) span {
	between := b.Src[:max(at, following.Start)]
	end, next := source.LineEnd(between, at)
	start := len(between) - len(strings.TrimLeft(between[next:], " \t\r\n>"))
	rest := strings.TrimLeft(b.Src[max(start, following.End):], " \t")
	sharesLine := end == next
	fillsNextLine := start == len(between) && (rest == "" || rest[0] == '\n' || rest[0] == '\r')
	if sharesLine || fillsNextLine {
		return following.Next
	}
	end, _ = source.LineEnd(b.Src, start)
	return span{Start: start, End: end}
}
