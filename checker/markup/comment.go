package markup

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
	// Line is the line that the comment begins on.
	Line finding.Span
}

// commentSyntax says how a format writes a comment.
type commentSyntax struct {
	opener, closer string
	// trailing comments may end a line of prose.
	trailing bool
	// apart comments need a blank line after them.
	apart bool
	// fitsAbove is set if a comment cannot stand above every line.
	fitsAbove func(previous, line string) bool
}

// comment records a comment, given the lengths of its delimiters.
func (b *builder) comment(start, end, opener, closer int) {
	b.count()
	from := min(start+opener, end)
	text := strings.TrimSpace(b.src[from:max(from, end-closer)])
	b.doc.Comments = append(b.doc.Comments, Comment{Span: span{Start: start, End: end}, Text: text})
}

// linkComments orders the comments and gives each its next line, unless the format has done so.
func (b *builder) linkComments() {
	comments := b.doc.Comments
	slices.SortFunc(comments, func(a, b Comment) int { return a.Start - b.Start })
	following := Comment{Span: span{Start: len(b.src)}, Next: span{Start: len(b.src), End: len(b.src)}}
	for i := len(comments) - 1; i >= 0; i-- {
		c := &comments[i]
		if c.Next == (span{}) {
			c.Next = b.lineAfter(c.End, following)
		}
		following = *c
	}
}

// lineAfter takes the answer of the following comment where it can, so that no line is searched twice.
func (b *builder) lineAfter(at int, following Comment) span {
	between := b.src[:max(at, following.Start)]
	end, next := source.LineEnd(between, at)
	start := skipWhile(between, next, func(c byte) bool { return isSpace(c) || c == '>' })
	if end == next || start == len(between) && endsLine(b.src, max(start, following.End)) {
		return following.Next
	}
	end, _ = source.LineEnd(b.src, start)
	return span{Start: start, End: end}
}

// IgnoreEdit returns the edit that adds a comment whose Next holds an offset. It reports false if
// there is no place for one that leaves the document's prose as it is.
func (f *Format) IgnoreEdit(text string, offset int, comment string) (finding.Edit, bool) {
	before, err := f.Parse(text)
	if err != nil {
		return finding.Edit{}, false
	}
	for _, edit := range f.comment.places(text, offset, comment) {
		after, err := f.Parse(finding.Apply(text, []finding.Edit{edit}))
		moved := span{Start: offset + len(edit.NewText), End: offset + len(edit.NewText) + 1}
		covers := func(c Comment) bool { return c.Text == comment && c.Next.Overlaps(moved) }
		if err == nil && slices.ContainsFunc(after.Comments, covers) && slices.EqualFunc(before.Blocks, after.Blocks, sameWords) {
			return edit, true
		}
	}
	return finding.Edit{}, false
}

// IgnoreLineEdit is IgnoreEdit for a comment at the end of the offset's own line.
func (f *Format) IgnoreLineEdit(text string, offset int, comment string) (finding.Edit, bool) {
	return finding.Edit{}, false
}

func sameWords(a, b Block) bool {
	return a.Language == b.Language && (a.Text == b.Text || slices.Equal(strings.Fields(a.Text), strings.Fields(b.Text)))
}

// places proposes a line of its own for the comment, and then the end of the line before.
func (syntax commentSyntax) places(text string, offset int, comment string) []finding.Edit {
	lines := source.NewMapper(text)
	content := func(n int) string { start, end := lines.Line(n); return text[start:end] }
	n := lines.Position(offset, source.CodePoints).Line
	for syntax.fitsAbove != nil && n > 0 && !syntax.fitsAbove(content(n-1), content(n)) {
		n--
	}
	newline := "\n"
	if end, next := source.LineEnd(text, 0); end < next {
		newline = text[end:next]
	}
	if syntax.apart {
		newline += newline
	}
	insert := func(at int, text string) finding.Edit {
		return finding.Edit{Span: span{Start: at, End: at}, NewText: text}
	}
	start, _ := lines.Line(n)
	inFrontMatter := insert(start, "# "+comment+newline)
	comment = syntax.opener + comment + syntax.closer
	edits := []finding.Edit{insert(start, margin(content(n))+comment+newline), insert(start, comment+newline), inFrontMatter}
	if syntax.trailing && n > 0 {
		start, end := lines.Line(n - 1)
		edits = slices.Insert(edits, 1, insert(trimEnd(text, start, end), " "+comment))
	}
	return edits
}

// margin returns what puts a new line within the same quotations and lists as a line.
func margin(line string) string {
	at := skipWhile(line, 0, func(c byte) bool { return isBlank(c) || c == '>' })
	if n := bulletLength(line[at:]); n > 0 {
		return line[:at] + strings.Repeat(" ", n+1)
	}
	return line[:at]
}
