package markdown

import (
	"iter"
	"strings"

	"svlint/checker/markup/scan"
)

// inline reads the text of one Markdown leaf. Whether an asterisk or a bracket is markup depends on
// what follows, so it first lists the marks, and then writes the block.
type inline struct {
	*markdown
	start, limit int
	marks        []mark
	brackets     []int                     // indexes of the marks that may yet open a link
	openers      [len(emphasisChars)][]int // the same for each of emphasisChars
	lastTicks    map[int]int               // where the last run of backticks of each length begins, once one was left unclosed
}

type mark struct {
	scan.Span
	kind markKind
	// unmatched is how many of an opener's characters still lack a closer.
	unmatched int32
}

type markKind uint8

const (
	proseMark markKind = iota
	hiddenMark
	opaqueMark
	escapeMark
	entityMark
	softBreakMark
	hardBreakMark
	commentMark
	scriptCommentMark
	tagMark
	templateMark
	asideMark    // "![" or "^[", with a description or a note up to asideEndMark
	asideEndMark // "](URL)" or "]"
	footnoteMark // "[^1]"
	labelMark    // the bracket around a link's text that is also its label
)

const (
	emphasisChars = "*_~=^"
	maxLabel      = 999 // CommonMark's limit
)

var inlineStops = scan.BytesOf("\n\r\\&`*_~[]<{$:+=^")

// read returns where it stopped: past limit if code or a comment runs on into later leaves.
func (p *inline) read(start, limit int) int {
	p.start, p.limit = start, limit
	p.marks, p.brackets, p.lastTicks = p.marks[:0], p.brackets[:0], nil
	p.dropOpenersFrom(0)
	for at := inlineStops.Next(p.Src[:limit], start); at < limit && p.OK(); at = inlineStops.Next(p.Src[:limit], at) {
		at = max(at+1, p.scan(at))
		p.Count()
	}
	return p.write(p.marks, start, limit)
}

// mark lists a mark and returns its end, unless that is 0.
func (p *inline) mark(start, end int, kind markKind) int {
	if end > 0 {
		p.marks = append(p.marks, mark{Span: scan.Span{Start: start, End: end}, kind: kind})
	}
	return end
}

// scan lists the mark at an offset and returns its end, or 0 if the character is prose.
func (p *inline) scan(at int) int {
	src := p.Src[:p.limit]
	switch src[at] {
	case '\n', '\r':
		return p.lineBreak(scan.TrimEnd(src, p.start, at), at)
	case '\\':
		return p.backslash(at)
	case '&':
		return p.mark(at, at+1, entityMark)
	case '`':
		return p.codeSpan(at)
	case '$':
		return p.mark(at, p.mathsEnd(at), opaqueMark)
	case '[':
		return p.openBracket(at)
	case ']':
		return p.closeBracket(at)
	case '<':
		return p.angleBracket(at)
	case '{':
		return p.brace(at)
	case ':':
		return p.mark(at, scan.ShortcodeEnd(src, at), opaqueMark)
	case '+':
		return p.mark(at, keysEnd(src, at), opaqueMark)
	}
	return p.emphasis(at)
}

// lineBreak marks the break with the blanks before it and the next line's margin.
func (p *inline) lineBreak(start, newline int) int {
	end := scan.SkipWhile(p.Src[:p.limit], newline, func(c byte) bool { return scan.IsSpace(c) || c == '>' })
	if newline-start >= 2 || p.Src[start] == '\\' {
		return p.mark(start, end, hardBreakMark)
	}
	return p.mark(start, end, softBreakMark)
}

func (p *inline) backslash(at int) int {
	switch c := scan.ByteAt(p.Src[:p.limit], at+1); {
	case at+1 == p.limit:
	case scan.IsNewline(c):
		return p.lineBreak(at, at+1)
	case c == '(' && p.Find(`\)`, at, p.limit) > 0:
		return p.mark(at, p.Find(`\)`, at, p.limit), opaqueMark)
	case c == '[' && scan.EndsLine(p.Src, at+2) && p.Find(`\]`, at, p.limit) > 0: // Within a line it is an escaped bracket.
		return p.mark(at, p.Find(`\]`, at, p.limit), opaqueMark)
	case scan.IsPunctuation(c):
		return p.mark(at, at+2, escapeMark)
	}
	return 0
}

func (p *inline) codeSpan(start int) int {
	src := p.Src[:p.limit]
	opened := scan.SkipRun(src, start)
	if p.lastTicks != nil && p.lastTicks[opened-start] <= start {
		return opened
	}
	for run := range backtickRuns(src, opened) {
		if run.End-run.Start == opened-start {
			return p.mark(start, run.End, opaqueMark)
		}
	}
	p.lastTicks = map[int]int{}
	for run := range backtickRuns(src, opened) {
		p.lastTicks[run.End-run.Start] = run.Start
	}
	return opened
}

func backtickRuns(src string, at int) iter.Seq[scan.Span] {
	return func(yield func(scan.Span) bool) {
		for n := strings.IndexByte(src[at:], '`'); n >= 0; n = strings.IndexByte(src[at:], '`') {
			start := at + n
			at = scan.SkipRun(src, start)
			if !yield(scan.Span{Start: start, End: at}) {
				return
			}
		}
	}
}

// mathsEnd follows Pandoc, so that prices in dollars are not maths.
func (p *inline) mathsEnd(at int) int {
	switch c := scan.ByteAt(p.Src[:p.limit], at+1); {
	case c == '$':
		return p.Find("$$", at+2, p.limit)
	case c == '{':
		return p.Find("}", at+2, p.limit)
	case !scan.IsSpace(c):
		if end := p.Find("$", at+1, p.limit); end > 0 && !scan.IsSpace(p.Src[end-2]) && !scan.IsAlphanumeric(scan.ByteAt(p.Src, end)) {
			return end
		}
	}
	return 0
}

// keysEnd returns the end of MkDocs's ++ctrl+c++, or 0.
func keysEnd(src string, at int) int {
	if !strings.HasPrefix(src[at:], "++") || !scan.IsAlphanumeric(scan.ByteAt(src, at+2)) || scan.IsWordRune(scan.RuneBefore(src, at)) {
		return 0
	}
	const longest = 80
	end := scan.SkipWhile(src[:min(len(src), at+longest)], at, func(c byte) bool { return scan.IsNameByte(c) || c == '+' })
	if !strings.HasSuffix(src[:end], "++") {
		return 0
	}
	return end
}

func (p *inline) angleBracket(at int) int {
	if strings.HasPrefix(p.Src[at:p.limit], "<!--") {
		return p.mark(at, p.CommentEnd(at, p.limit), commentMark)
	}
	if end := p.InstructionEnd(at, p.limit); end > 0 {
		return p.mark(at, end, opaqueMark)
	}
	if scan.HasAnyPrefix(p.Src[at:p.limit], "<>", "</>") {
		return p.mark(at, p.Find(">", at, p.limit), opaqueMark)
	}
	limit := p.limit
	if scan.BeginsLine(p.Src, at) { // Its attributes may hold blank lines.
		limit = len(p.Src)
	}
	t, ok := p.TagAt(at, limit)
	if !ok {
		return 0
	}
	return p.mark(at, t.End, tagMark)
}
