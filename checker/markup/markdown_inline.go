package markup

import (
	"strings"
	"unicode"
)

// inline reads the text of one Markdown leaf. Whether an asterisk or a bracket is markup depends on
// what follows, so it first lists the marks, and then writes the block.
type inline struct {
	*markdown
	start, limit int
	marks        []mark
	brackets     []int       // indexes of the marks that may yet open a link
	openers      [3][]int    // the same for each of emphasisChars
	lastTicks    map[int]int // where the last run of backticks of each length begins, once one was left unclosed
}

type mark struct {
	span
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
	imageMark    // "![", with the description up to imageEndMark
	imageEndMark // "](address)"
	labelMark    // the bracket around a link's text that is also its label
)

const (
	emphasisChars = "*_~"
	maxLabel      = 999 // CommonMark's limit
)

var inlineStops = bytesOf("\n\r\\&`*_~[]<{$")

// read returns where it stopped: past limit if code or a comment runs on into later leaves.
func (p *inline) read(start, limit int) int {
	p.start, p.limit = start, limit
	p.marks, p.brackets, p.lastTicks = p.marks[:0], p.brackets[:0], nil
	p.dropOpenersFrom(0)
	for at := inlineStops.next(p.src[:limit], start); at < limit && p.err == nil; at = inlineStops.next(p.src[:limit], at) {
		at = max(at+1, p.scan(at))
		p.count()
	}
	return p.write(p.marks, start, limit)
}

// mark lists a mark and returns its end, unless that is 0.
func (p *inline) mark(start, end int, kind markKind) int {
	if end > 0 {
		p.marks = append(p.marks, mark{span: span{Start: start, End: end}, kind: kind})
	}
	return end
}

// scan lists the mark at an offset and returns its end, or 0 if the character is prose.
func (p *inline) scan(at int) int {
	src := p.src[:p.limit]
	switch src[at] {
	case '\n', '\r':
		return p.lineBreak(trimEnd(src, p.start, at), at)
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
	}
	return p.emphasis(at)
}

// lineBreak marks the break with the blanks before it and the next line's margin.
func (p *inline) lineBreak(start, newline int) int {
	end := skipWhile(p.src[:p.limit], newline, func(c byte) bool { return isSpace(c) || c == '>' })
	if newline-start >= 2 || p.src[start] == '\\' {
		return p.mark(start, end, hardBreakMark)
	}
	return p.mark(start, end, softBreakMark)
}

func (p *inline) backslash(at int) int {
	switch c := byteAt(p.src[:p.limit], at+1); {
	case at+1 == p.limit:
	case isNewline(c):
		return p.lineBreak(at, at+1)
	case c == '(' && p.find(`\)`, at, p.limit) > 0:
		return p.mark(at, p.find(`\)`, at, p.limit), opaqueMark)
	case isPunctuation(c):
		return p.mark(at, at+2, escapeMark)
	}
	return 0
}

func (p *inline) codeSpan(start int) int {
	src := p.src[:p.limit]
	opened := skipRun(src, start)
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

func backtickRuns(src string, at int) func(func(span) bool) {
	return func(yield func(span) bool) {
		for n := strings.IndexByte(src[at:], '`'); n >= 0; n = strings.IndexByte(src[at:], '`') {
			start := at + n
			if at = skipRun(src, start); !yield(span{Start: start, End: at}) {
				return
			}
		}
	}
}

// mathsEnd follows Pandoc, so that prices in dollars are not maths.
func (p *inline) mathsEnd(at int) int {
	switch c := byteAt(p.src[:p.limit], at+1); {
	case c == '$':
		return p.find("$$", at+2, p.limit)
	case c == '{':
		return p.find("}", at+2, p.limit)
	case !isSpace(c):
		if end := p.find("$", at+1, p.limit); end > 0 && !isSpace(p.src[end-2]) && !isAlphanumeric(byteAt(p.src, end)) {
			return end
		}
	}
	return 0
}

// emphasis pairs runs of asterisks, underscores and tildes, and hides those that find a partner.
func (p *inline) emphasis(start int) int {
	src := p.src[:p.limit]
	c, end := src[start], skipRun(src, start)
	before, after := runeBefore(src[p.start:], start-p.start), runeAt(src, end)
	opens, closes := flanks(after, before), flanks(before, after)
	if c == '_' {
		opens, closes = opens && !isWordRune(before), closes && !isWordRune(after)
	}
	run := mark{span: span{Start: start, End: end}, unmatched: int32(end - start)}
	stack := &p.openers[strings.IndexByte(emphasisChars, c)]
	for closes && run.unmatched > 0 && len(*stack) > 0 {
		i := (*stack)[len(*stack)-1]
		opener := &p.marks[i]
		if opens && (opener.End-opener.Start+end-start)%3 == 0 && (end-start)%3 != 0 {
			break // As the inner run of *a**b**c*.
		}
		matched := min(opener.unmatched, run.unmatched)
		opener.kind, opener.unmatched = hiddenMark, opener.unmatched-matched
		run.kind, run.unmatched = hiddenMark, run.unmatched-matched
		if p.dropOpenersFrom(i); opener.unmatched > 0 {
			*stack = append(*stack, i)
		}
	}
	if opens && run.unmatched > 0 {
		*stack = append(*stack, len(p.marks))
	}
	p.marks = append(p.marks, run)
	return end
}

// flanks reports whether a run of emphasis leans on the character inside it.
func flanks(inside, outside rune) bool {
	return !unicode.IsSpace(inside) && (isWordRune(inside) || !isWordRune(outside))
}

func (p *inline) dropOpenersFrom(index int) {
	for c, stack := range p.openers {
		for len(stack) > 0 && stack[len(stack)-1] >= index {
			stack = stack[:len(stack)-1]
		}
		p.openers[c] = stack
	}
}

func (p *inline) openBracket(at int) int {
	src := p.src[:p.limit]
	if byteAt(src, at+1) == '^' {
		if end := skipWhile(src, at+2, func(c byte) bool { return c > ' ' && c != '[' && c != ']' }); byteAt(src, end) == ']' {
			return p.mark(at, end+1, hiddenMark)
		}
	}
	start := at
	if at > p.start && src[at-1] == '!' && byteAt(src, at-2) != '\\' {
		start--
	}
	p.brackets = append(p.brackets, len(p.marks))
	return p.mark(start, at+1, proseMark)
}

func (p *inline) closeBracket(at int) int {
	if len(p.brackets) == 0 {
		return 0
	}
	i := p.brackets[len(p.brackets)-1]
	p.brackets = p.brackets[:len(p.brackets)-1]
	opener := &p.marks[i]
	end, kind := p.targetEnd(at+1), hiddenMark
	if end == 0 || p.src[at+1:end] == "[]" {
		if len(p.labels) == 0 || at-opener.End > maxLabel || !p.labels[normalLabel(p.src[opener.End:at])] {
			return 0
		}
		end, kind = max(end, at+1), labelMark
	}
	if opener.kind = kind; p.src[opener.Start] == '!' {
		if opener.kind, kind = imageMark, imageEndMark; p.src[end-1] == ']' && end <= at+len("][]") {
			opener.kind, kind, opener.End = opaqueMark, hiddenMark, end
		}
	}
	p.dropOpenersFrom(i)
	return p.mark(at, end, kind)
}

// targetEnd returns the end of the "(address)" or "[label]" after a link's text, or 0.
func (p *inline) targetEnd(at int) int {
	src := p.src[:p.limit]
	if byteAt(src, at) == '[' && byteAt(src, at+1) != '^' {
		if n := strings.IndexAny(src[at+1:], "[]"); n >= 0 && src[at+1+n] == ']' {
			return at + n + 2
		}
	}
	if byteAt(src, at) != '(' {
		return 0
	}
	const maxParentheses = 32 // as in CommonMark's own parser
	for depth := 0; at < p.limit && depth <= maxParentheses; at++ {
		switch src[at] {
		case '\\':
			at++
		case '(':
			depth++
		case ')':
			if depth--; depth == 0 {
				return at + 1
			}
		}
	}
	return 0
}

func (p *inline) angleBracket(at int) int {
	if strings.HasPrefix(p.src[at:p.limit], "<!--") {
		return p.mark(at, p.find("-->", at+len("<!"), p.limit), commentMark)
	}
	if hasAnyPrefix(p.src[at:p.limit], "<!", "<?", "<>", "</>") {
		return p.mark(at, p.find(">", at, p.limit), opaqueMark)
	}
	limit := p.limit
	if beginsLine(p.src, at) { // Its attributes may hold blank lines.
		limit = len(p.src)
	}
	t, ok := p.tagAt(at, limit, false)
	if !ok {
		return 0
	}
	return p.mark(at, t.End, tagMark)
}

func (p *inline) brace(at int) int {
	rest := p.src[at:p.limit]
	switch {
	case hasAnyPrefix(rest, "{:", "{.", "{ .", "{ #", "{#") && !hasAnyPrefix(rest, "{# "): // attributes
		return p.mark(at, p.find("}", at, p.limit), hiddenMark)
	case p.mdx && strings.HasPrefix(rest, "{/*"):
		return p.mark(at, p.find("*/}", at+2, len(p.src)), scriptCommentMark)
	case p.mdx:
		return p.mark(at, p.balanced(at, len(p.src), '}'), opaqueMark)
	case p.templateEnd(at, p.limit) > 0:
		return p.mark(at, p.templateEnd(at, p.limit), templateMark)
	}
	if end := skipWhile(rest, 1, isNameByte); end > 1 && byteAt(rest, end) == '}' {
		return p.mark(at, at+end+1, opaqueMark)
	}
	return 0
}

// write adds the prose between the marks and acts on each. It returns where it stopped.
func (p *inline) write(marks []mark, at, limit int) int {
	defer func(locked bool) { p.locked = locked }(p.locked)
	for i := 0; i < len(marks) && p.err == nil; i++ {
		m := marks[i]
		if m.Start < at && m.kind != softBreakMark && m.kind != hardBreakMark || m.End <= at || m.kind == proseMark {
			continue
		}
		m.Start = max(m.Start, at)
		p.prose(at, m.Start)
		if m.kind != imageMark {
			at = p.writeMark(m, limit)
			continue
		}
		n := imageLength(marks[i:])
		end := marks[i+n]
		p.aside(m.Start, func() { p.write(marks[i+1:i+n], m.End, end.Start) })
		p.standApart(span{Start: m.Start, End: end.End})
		i, at = i+n, end.End
	}
	p.prose(at, limit)
	return max(at, limit)
}

// imageLength returns the index of the mark that ends the image which the marks begin with.
func imageLength(marks []mark) (n int) {
	for depth := 1; depth > 0; {
		switch n++; marks[n].kind {
		case imageMark:
			depth++
		case imageEndMark:
			depth--
		}
	}
	return n
}

func (p *inline) writeMark(m mark, limit int) int {
	switch m.kind {
	case opaqueMark:
		p.opaque(m.Start, m.End)
	case escapeMark:
		p.replace(m.Start, m.End, p.src[m.Start+1:m.End])
	case entityMark:
		return p.entity(m.Start, limit)
	case softBreakMark:
		p.space(m.Start, m.End)
	case hardBreakMark:
		p.hardBreak(m.Start, m.End)
	case labelMark:
		p.locked = p.src[m.Start] == '['
	case commentMark:
		p.comment(m.Start, m.End, len("<!--"), len("-->"))
	case scriptCommentMark:
		p.comment(m.Start, m.End, len("{/*"), len("*/}"))
	case templateMark:
		return p.template(m.Start, m.End)
	case tagMark:
		t, _ := p.tagAt(m.Start, m.End, false)
		return p.element(t, limit)
	}
	return m.End
}
