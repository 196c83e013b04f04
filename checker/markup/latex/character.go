package latex

import (
	"golang.org/x/text/unicode/norm"

	"svlint/checker/markup/scan"
)

// shorthand reads babel's marks for where a word may be hyphenated, and returns their end, or 0.
func (l *latex) shorthand(at, limit int) int {
	switch c := scan.ByteAt(l.Src[:limit], at+1); {
	case !scan.IsWordRune(scan.RuneBefore(l.Src, at)) || !scan.IsOneOf(c, `-|"=~`) || !scan.IsWordRune(scan.RuneAt(l.Src, at+2)):
		return 0
	case c == '=' || c == '~':
		l.Replace(at, at+2, "-")
	}
	return at + 2
}

func (l *latex) ligature(start, end int) int {
	switch l.Src[start:end] {
	case "``":
		l.Replace(start, end, "“")
	case "''":
		l.Replace(start, end, "”")
	case "--":
		l.Replace(start, end, "–")
	case "---":
		l.Replace(start, end, "—")
	default:
		l.Prose(start, end)
	}
	return end
}

// accents are the combining characters, by their commands.
var accents = [256]rune{'"': '\u0308', '\'': '\u0301', '`': '\u0300', '^': '\u0302', '~': '\u0303', 'r': '\u030a', 'c': '\u0327', 'v': '\u030c'}

// accent reads a letter such as \"a or \r{a}.
func (l *latex) accent(at, limit int) int {
	src := l.Src[:limit]
	letter := scan.SkipBlanks(src, at+2)
	end := letter + 1
	if scan.ByteAt(src, letter) == '{' && scan.ByteAt(src, letter+2) == '}' {
		letter, end = letter+1, letter+3
	}
	if !scan.IsLetter(scan.ByteAt(src, letter)) {
		return at + 2
	}
	l.Replace(at, end, norm.NFC.String(src[letter:letter+1]+string(accents[src[at+1]])))
	return end
}

// character returns what a command such as \aa stands for, or "".
func character(name string) string {
	switch name {
	case "aa":
		return "å"
	case "AA":
		return "Å"
	case "ae":
		return "æ"
	case "o":
		return "ø"
	case "ldots", "dots", "textellipsis":
		return "…"
	case "textendash":
		return "–"
	case "textemdash":
		return "—"
	case "textquotesingle":
		return "'"
	case "S":
		return "§"
	}
	return ""
}
