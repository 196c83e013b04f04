package markdown

import (
	"strings"
	"unicode"

	"svlint/checker/markup/scan"
)

// emphasis pairs runs of asterisks, underscores and tildes, and those of ==marked== and ^^inserted^^ text,
// and hides those that find a partner.
func (p *inline) emphasis(start int) int {
	src := p.Src[:p.limit]
	c, end := src[start], scan.SkipRun(src, start)
	isExtension := c == '=' || c == '^'
	if isExtension && end-start != 2 {
		return end
	}
	before, after := scan.RuneBefore(src[p.start:], start-p.start), scan.RuneAt(src, end)
	opens, closes := flanks(after, before), flanks(before, after)
	if c == '_' || isExtension {
		opens, closes = opens && !scan.IsWordRune(before), closes && !scan.IsWordRune(after)
	}
	run := mark{Span: scan.Span{Start: start, End: end}, unmatched: int32(end - start)}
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
		if c == '~' { // What is struck out is no part of the sentence.
			opener.kind, opener.End, opener.unmatched = opaqueMark, end, 0
		} else if matched%2 == 1 {
			p.Italic(opener.End, start)
		}
		p.dropOpenersFrom(i)
		if opener.unmatched > 0 {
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
	return !unicode.IsSpace(inside) && (scan.IsWordRune(inside) || !scan.IsWordRune(outside))
}

func (p *inline) dropOpenersFrom(index int) {
	for c, stack := range p.openers {
		for len(stack) > 0 && stack[len(stack)-1] >= index {
			stack = stack[:len(stack)-1]
		}
		p.openers[c] = stack
	}
}
