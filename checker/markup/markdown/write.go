package markdown

import (
	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

// write adds the prose between the marks and acts on each. It returns where it stopped.
func (p *inline) write(marks []mark, at, limit int) int {
	defer func(locked bool) { p.Locked = locked }(p.Locked)
	for i := 0; i < len(marks) && p.OK(); i++ {
		m := marks[i]
		// An element may have taken in the mark, or the blanks that a break begins with.
		isBreak := m.kind == softBreakMark || m.kind == hardBreakMark
		isPassed := m.End <= at || m.Start < at && !isBreak
		if isPassed || m.kind == proseMark {
			continue
		}
		m.Start = max(m.Start, at)
		p.Prose(at, m.Start)
		if m.kind != asideMark {
			at = p.writeMark(m, limit)
			continue
		}
		n := asideLength(marks[i:])
		end := marks[i+n]
		within := func() { p.write(marks[i+1:i+n], m.End, end.Start) }
		if isImage := p.Src[m.Start] == '!'; isImage {
			p.Aside(m.Start, prose.Caption, within)
			p.StandApart(scan.Span{Start: m.Start, End: end.End})
		} else {
			p.Aside(m.Start, prose.Paragraph, within)
			p.Footnote(end.End)
		}
		i, at = i+n, end.End
	}
	p.Prose(at, limit)
	return max(at, limit)
}

// asideLength returns the index of the mark that ends the image or note which the marks begin with.
func asideLength(marks []mark) (n int) {
	for depth := 1; depth > 0; {
		n++
		switch marks[n].kind {
		case asideMark:
			depth++
		case asideEndMark:
			depth--
		}
	}
	return n
}

func (p *inline) writeMark(m mark, limit int) int {
	switch m.kind {
	case opaqueMark:
		p.Opaque(m.Start, m.End)
	case footnoteMark:
		p.Footnote(m.End)
	case escapeMark:
		p.Replace(m.Start, m.End, p.Src[m.Start+1:m.End])
	case entityMark:
		return p.Entity(m.Start, limit)
	case softBreakMark:
		p.slotAfter(m.Start)
		p.SoftBreak(m.Start, m.End)
	case hardBreakMark:
		p.slotAfter(m.Start)
		p.HardBreak(m.Start, m.End)
	case labelMark:
		p.Locked = p.Src[m.Start] == '['
	case commentMark:
		p.HTMLComment(m.Start, m.End)
	case scriptCommentMark:
		p.Comment(m.Start, m.End, len("{/*"), len("*/}"))
	case templateMark:
		return p.Template(m.Start, m.End)
	case tagMark:
		t, _ := p.TagAt(m.Start, m.End)
		return p.Element(t, limit)
	}
	return m.End
}
