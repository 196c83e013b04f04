package report

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

const softHyphen = '\u00ad'

// shown leaves out soft hyphens, which some terminals give a cell and others do not.
func shown(text string) string { return visible(strings.ReplaceAll(text, string(softHyphen), "")) }

// cells returns how wide text is on a terminal, once it is shown.
func cells(text string) (n int) {
	for _, r := range text {
		n += cellsOf(r)
	}
	return n
}

func cellsOf(r rune) int {
	switch {
	case r == softHyphen:
		return 0
	case r <= unicode.MaxLatin1 || steers(r):
		return 1
	case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		return 0
	}
	if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
		return 2
	}
	return 1
}

// maxCellBytes keeps a heap of combining marks from making an excerpt endless.
const maxCellBytes = 16

// head returns as much of the beginning of a text as fits in some cells.
func head(text string, room int) string {
	limit := (room + 1) * maxCellBytes
	for i, r := range text {
		if room -= cellsOf(r); room < 0 || i > limit {
			return text[:i]
		}
	}
	return text
}

// tail is head for the end of a text. It parts no combining mark from its letter.
func tail(text string, room int) string {
	start, limit := len(text), (room+1)*maxCellBytes
	for at := start; at > 0 && len(text)-at <= limit; {
		r, size := utf8.DecodeLastRuneInString(text[:at])
		if room -= cellsOf(r); room < 0 {
			break
		}
		if at -= size; cellsOf(r) > 0 || at == 0 {
			start = at
		}
	}
	return text[start:]
}
