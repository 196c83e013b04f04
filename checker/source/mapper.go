package source

import (
	"sort"
	"strings"
	"sync"
)

// A Unit is what a column counts.
type Unit uint8

// Reports count code points, and editors UTF-16 code units.
const (
	CodePoints Unit = iota
	UTF16
)

// A Position is a line and a column, both from 0.
type Position struct{ Line, Column int }

// stride is the distance in bytes between running totals, which spare a long line from being counted again and again.
const stride = 512

// A Mapper converts between byte offsets and positions in a text. It is safe for concurrent use.
type Mapper struct {
	text   string
	starts []int
	onlyLF bool
	totals func() [][2]int // by Unit, at every stride
}

// NewMapper indexes the lines of text, which end in LF, CRLF or CR.
func NewMapper(text string) *Mapper { return newMapper(text, LineEnd) }

// NewLFMapper indexes the lines of text as Neovim does: they end in LF, and a CR is a character like any other.
func NewLFMapper(text string) *Mapper {
	m := newMapper(text, func(text string, offset int) (end, next int) {
		if i := strings.IndexByte(text[offset:], '\n'); i >= 0 {
			return offset + i, offset + i + 1
		}
		return len(text), len(text)
	})
	m.onlyLF = true
	return m
}

func newMapper(text string, lineEnd func(text string, offset int) (end, next int)) *Mapper {
	m := &Mapper{text: text, starts: make([]int, 1, strings.Count(text, "\n")+1)}
	m.totals = sync.OnceValue(m.runningTotals)
	for at := 0; ; {
		end, next := lineEnd(text, at)
		if end == next {
			return m
		}
		m.starts = append(m.starts, next)
		at = next
	}
}

// LineEnd returns where the line around an offset ends, and where the next begins.
// They are equal only at the end of the text.
func LineEnd(text string, offset int) (end, next int) {
	// Searching a window at a time keeps a text that lacks one of the two characters linear.
	for ; offset < len(text); offset += stride {
		window := text[offset:min(offset+stride, len(text))]
		feed := strings.IndexByte(window, '\n')
		if feed >= 0 {
			window = window[:feed]
		}
		if i := strings.IndexByte(window, '\r'); i >= 0 {
			if end = offset + i; strings.HasPrefix(text[end:], "\r\n") {
				return end, end + 2
			}
			return end, end + 1
		}
		if feed >= 0 {
			return offset + feed, offset + feed + 1
		}
	}
	return len(text), len(text)
}

// Lines returns the number of lines. A final line end is followed by an empty line.
func (m *Mapper) Lines() int { return len(m.starts) }

// Line returns the offsets of a line without its line end. A line past the last is empty, at the end of the text.
func (m *Mapper) Line(line int) (start, end int) {
	line = max(line, 0)
	switch {
	case line >= len(m.starts):
		return len(m.text), len(m.text)
	case line == len(m.starts)-1:
		return m.starts[line], len(m.text)
	}
	start, end = m.starts[line], m.starts[line+1]-1
	if !m.onlyLF && end > start && m.text[end-1] == '\r' {
		end--
	}
	return start, end
}

// Position returns the position of a byte offset, which is first brought within the text.
func (m *Mapper) Position(offset int, unit Unit) Position {
	offset = max(0, min(offset, len(m.text)))
	line := sort.SearchInts(m.starts, offset+1) - 1
	return Position{line, m.width(m.starts[line], offset, unit)}
}

// Offset returns the byte offset of a position. A column past the end of its line means the end of
// that line, a line past the last the end of the text, and a column inside a character its start.
func (m *Mapper) Offset(p Position, unit Unit) int {
	start, end := m.Line(p.Line)
	// The last offset within the column is never inside a character, as a character counts at its first byte.
	return start + sort.Search(end-start, func(i int) bool { return m.width(start, start+i+1, unit) > p.Column })
}

func (m *Mapper) width(start, end int, unit Unit) int {
	if end-start <= stride {
		return count(m.text[start:end], unit)
	}
	totals := m.totals()
	before := func(at int) int { return totals[at/stride][unit] + count(m.text[at-at%stride:at], unit) }
	return before(end) - before(start)
}

func (m *Mapper) runningTotals() [][2]int {
	totals := make([][2]int, len(m.text)/stride+1)
	for i := 1; i < len(totals); i++ {
		part := m.text[(i-1)*stride : i*stride]
		totals[i] = [2]int{totals[i-1][CodePoints] + count(part, CodePoints), totals[i-1][UTF16] + count(part, UTF16)}
	}
	return totals
}

// count counts each character at its first byte, so s may be cut anywhere.
func count(s string, unit Unit) (n int) {
	for i := range len(s) {
		if s[i]&0xc0 != 0x80 {
			n++
		}
		if s[i] >= 0xf0 && unit == UTF16 {
			n++
		}
	}
	return n
}
