package latex

import (
	"svlint/checker/markup/format"
	"svlint/checker/markup/scan"
)

// A Treatment is what a project says that one of its commands or environments holds.
type Treatment uint8

// The treatments.
const (
	// Prose is text. A command's last argument is part of the sentence, and the others are passed over.
	Prose Treatment = iota + 1
	// Word is one word of which nothing is known.
	Word
	// Skip is nothing at all.
	Skip
)

// Custom is a project's own commands and environments, by name.
type Custom struct{ Commands, Environments map[string]Treatment }

// Format returns LaTeX as the project writes it.
func (c Custom) Format() *format.Format {
	f := *Format
	f.Read = c.read
	return &f
}

// customCommand reads a command whose name ends at an offset.
func (l *latex) customCommand(treatment Treatment, start, at, limit int) int {
	last := scan.Span{}
	end := l.eachArgument(at, limit, func(content scan.Span) { last = content })
	switch {
	case treatment == Prose && last.End > 0:
		l.Nested(at, func() { l.text(last.Start, last.End) })
	case treatment == Skip:
		return l.afterNothing(start, end, limit)
	default:
		l.AfterSentence(start)
		l.Opaque(start, end)
	}
	return end
}

// customEnvironment reads an environment from its \begin.
func (l *latex) customEnvironment(treatment Treatment, name string, opener scan.Span, limit int) int {
	if treatment == Prose {
		l.EndBlock()
		l.enter(name)
		return l.arguments(opener.End, limit)
	}
	end := l.environmentEnd(name, opener, limit)
	if treatment == Word {
		l.Opaque(opener.Start, end)
	} else {
		l.EndBlock()
	}
	return end
}

// afterNothing keeps the spaces on both sides of what shows nothing from becoming two.
func (l *latex) afterNothing(start, end, limit int) int {
	if scan.IsSpace(scan.ByteAt(l.Src, start-1)) {
		return scan.SkipBlanks(l.Src[:limit], end)
	}
	return end
}
