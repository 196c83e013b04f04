package typst

import (
	"cmp"
	"strconv"
	"strings"

	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

// mark reads what begins at an offset and returns its end, or 0 if the character is prose.
func (t *typst) mark(b *body, at int) int {
	switch t.Src[at] {
	case '[':
		b.brackets++
	case ']':
		b.brackets--
	case ':':
		return t.colon(b, at)
	case '\\':
		return t.escape(at)
	case '/':
		return t.comment(at)
	case '*', '_':
		return t.emphasis(at)
	case '`', '$':
		end := t.verbatimEnd(at)
		t.StandIn(scan.Span{Start: at, End: end})
		return end
	case '#':
		return t.cautionAfter(t.embedded(at))
	case '<':
		if end := scan.SkipWhile(t.Src, at+1, isLabelByte); end > at+1 && scan.ByteAt(t.Src, end) == '>' {
			return end + 1
		}
	case '@':
		return t.cautionAfter(t.reference(at))
	case '~':
		t.Space(at, at+1)
		return at + 1
	case '-':
		return t.dash(at)
	}
	return 0
}

// cautionAfter keeps safe fixes away from the character after code, since the code would take in a word that is joined to it.
func (t *typst) cautionAfter(end int) int {
	if end > 0 && end < len(t.Src) && t.Src[end-1] != ']' {
		t.Caution(end-1, end+1)
	}
	return end
}

// colon ends a term, or goes on with a URL, in which nothing is markup.
func (t *typst) colon(b *body, at int) int {
	if before := t.Src[:at]; strings.HasPrefix(t.Src[at:], "://") && (strings.HasSuffix(before, "http") || strings.HasSuffix(before, "https")) {
		end := scan.SkipWhile(t.Src, at, func(c byte) bool { return c > ' ' && !scan.IsOneOf(c, `]<>"\`) })
		t.Prose(at, end)
		return end
	}
	if !b.inTerm {
		return 0
	}
	t.EndBlock()
	t.Kind, b.inTerm = prose.ListItem, false
	return at + 1
}

func (t *typst) escape(at int) int {
	if scan.IsSpace(scan.ByteAt(t.Src, at+1)) {
		t.HardBreak(at, at+1)
		return at + 1
	}
	if strings.HasPrefix(t.Src[at:], `\u{`) {
		end := scan.SkipWhile(t.Src, at+len(`\u{`), scan.IsAlphanumeric)
		if code, err := strconv.ParseInt(t.Src[at+len(`\u{`):end], 16, 32); err == nil && code >= ' ' && scan.ByteAt(t.Src, end) == '}' {
			t.Replace(at, end+1, string(rune(code)))
			return end + 1
		}
	}
	return cmp.Or(t.EscapedPunctuation(at, len(t.Src)), at+1)
}

// emphasis passes over a star or an underscore, which is a character only within a word.
func (t *typst) emphasis(at int) int {
	before, after := scan.IsWordRune(scan.RuneBefore(t.Src, at)), scan.IsWordRune(scan.RuneAt(t.Src, at+1))
	if before && after {
		return 0
	}
	if t.Src[at] == '_' && after {
		if end := t.Find("_", at+1, len(t.Src)); end > 0 {
			t.Italic(at, end)
		}
	}
	return at + 1
}

func isLabelByte(c byte) bool { return isNameByte(c) || c == ':' || c == '.' }

// reference reads @label, and the rest of an e-mail address in which the sign is not escaped.
func (t *typst) reference(at int) int {
	end := scan.SkipWhile(t.Src, at+1, isLabelByte)
	if end = scan.TrimWhile(t.Src, end, func(c byte) bool { return c == ':' || c == '.' }); end == at+1 {
		return 0
	}
	if scan.ByteAt(t.Src, end) == '[' {
		end = t.content(end, prose.Caption, false)
	}
	t.AfterSentence(at)
	return t.OpaqueUpTo(at, end)
}

func (t *typst) dash(at int) int {
	switch rest := t.Src[at:]; {
	case strings.HasPrefix(rest, "-?"): // where the word may be hyphenated
		return at + len("-?")
	case strings.HasPrefix(rest, "---"):
		t.Replace(at, at+len("---"), "—")
		return at + len("---")
	case strings.HasPrefix(rest, "--"):
		t.Replace(at, at+len("--"), "–")
		return at + len("--")
	}
	return 0
}
