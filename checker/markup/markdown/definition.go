package markdown

import (
	"strings"

	"svlint/checker/markup/scan"
)

// linkDefinition reads `[label]: URL "title"`, whose parts may stand on lines of their own, and returns where to
// read on, or 0. It also serves as a comment: `[//]: # (text)`.
func (m *markdown) linkDefinition(l scan.Line) int {
	label := definedLabel(l.Text(m.Src))
	if label == "" || label[0] == '^' {
		return 0
	}
	start, at := l.Start, scan.SkipBlanks(m.Src[:l.End], l.Start+len(label)+len("[]:"))
	if at == l.End {
		l = m.lineBelow(l)
		at = l.Start
	}
	end := m.destinationEnd(at, l.End)
	if end <= at {
		return 0
	}
	title := scan.SkipBlanks(m.Src[:l.End], end)
	if title < l.End && !scan.IsOneOf(m.Src[title], `"'(`) {
		return 0
	}
	m.labels[normalLabel(label)] = true
	if url := m.Src[at:end]; title < l.End && (url == "#" || url == "<>") {
		m.Comment(start, l.End, title+1-start, 1)
	}
	if below := m.lineBelow(l); title == l.End && !below.Blank() && m.titleEnd(below.Start, below.End) == below.End {
		return below.Next
	}
	return l.Next
}

// definedLabel returns the label of a line that begins "[label]:".
func definedLabel(text string) string {
	if end := strings.IndexByte(text, ']'); end > 0 && scan.ByteAt(text, end+1) == ':' {
		return text[1:end]
	}
	return ""
}

// lineBelow returns the next line without the marks of its containers.
func (m *markdown) lineBelow(l scan.Line) scan.Line {
	below := scan.LineAt(m.Src, l.Next)
	m.continueContainers(&below)
	return below
}

func (m *markdown) isDefined(start, end int) bool {
	return len(m.labels) > 0 && end-start <= maxLabel && m.labels[normalLabel(m.Src[start:end])]
}

func normalLabel(label string) string {
	return strings.ToLower(strings.Join(strings.Fields(label), " "))
}
