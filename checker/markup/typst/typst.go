// Package typst reads Typst. Its markup is prose wherever it stands, also as content within code. Strings are not.
package typst

import (
	"cmp"
	"strconv"
	"strings"

	"svlint/checker/markup/format"
	"svlint/checker/markup/scan"
	"svlint/checker/prose"
	"svlint/checker/source"
)

// Format is a Typst document.
var Format = &format.Format{
	Name:        "typst",
	Extensions:  []string{".typ"},
	LanguageIDs: []string{"typst"},
	Read:        read,
	Escapes:     scan.Backslashed("\\#$*_`<@[]~/"),
	Lenient:     true,
}

type typst struct {
	*scan.Reader
	// declared is the language that the last lang: in code named.
	declared string
}

// A body is the document, or the markup between a pair of brackets.
type body struct {
	kind prose.Kind
	// brackets counts those that are open and only text.
	brackets int
	// item is the indentation of the list item being read, or -1.
	item      int
	inHeading bool
	inTerm    bool
}

func read(r *scan.Reader) {
	t := typst{Reader: r}
	for at := 0; at < len(r.Src) && r.OK(); at++ {
		at = t.markup(at, true)
	}
}

var stops = scan.BytesOf("\n\r\\/*_`$#<@[]~-:")

// markup reads up to the bracket that closes a body, and returns its offset. Only a body that is
// a block of its own can begin with a heading or an item.
func (t *typst) markup(at int, isBlock bool) int {
	b := body{kind: t.Kind, item: -1}
	if isBlock {
		at = t.lineStart(&b, at, scan.SkipBlanks(t.Src, at))
	}
	for at < len(t.Src) && t.OK() {
		stop := stops.Next(t.Src, at)
		c := scan.ByteAt(t.Src, stop)
		if scan.IsNewline(c) {
			end := scan.TrimEnd(t.Src, at, stop)
			t.Prose(at, end)
			at = t.lineEnd(&b, end)
			continue
		}
		end := stop
		if strings.HasPrefix(t.Src[stop:], "//") { // The space before a comment would double the one after.
			end = scan.TrimEnd(t.Src, at, stop)
		}
		if t.Prose(at, end); c == ']' && b.brackets == 0 {
			at = stop
			break
		}
		if at = t.mark(&b, stop); at == 0 {
			t.Prose(stop, stop+1)
			at = stop + 1
		}
	}
	if t.Kind != b.kind {
		t.endBlock(&b)
	}
	return at
}

func (t *typst) endBlock(b *body) {
	t.EndBlock()
	t.Kind, b.item, b.inHeading, b.inTerm = b.kind, -1, false, false
}

// lineEnd joins the next line to the block or ends it, and returns where that line's text begins.
func (t *typst) lineEnd(b *body, end int) int {
	_, next := source.LineEnd(t.Src, end)
	text := scan.SkipBlanks(t.Src, next)
	if scan.EndsLine(t.Src, text) || b.inHeading || text-next <= b.item && !strings.HasPrefix(t.Src[text:], "//") || markerLength(t.Src[text:]) > 0 {
		t.endBlock(b)
	} else if draft := t.Draft(); len(draft) > 0 && draft[len(draft)-1] != ' ' {
		// Were the lines joined, a comment could swallow the second.
		t.FixedSpace(end, text)
	}
	t.CommentSlot(text, "// %s\n")
	return t.lineStart(b, next, text)
}

// lineStart reads the marker of a heading or an item, and returns its end.
func (t *typst) lineStart(b *body, begin, at int) int {
	if begin == 0 {
		t.CommentSlot(at, "// %s\n")
	}
	n := markerLength(t.Src[at:])
	switch {
	case n == 0 && strings.HasPrefix(t.Src[at:], "//"):
		_, next := source.LineEnd(t.Src, t.comment(at))
		for text := scan.SkipBlanks(t.Src, next); strings.HasPrefix(t.Src[text:], "//") && t.OK(); text = scan.SkipBlanks(t.Src, next) {
			t.CommentSlot(text, "// %s\n")
			_, next = source.LineEnd(t.Src, t.comment(text))
		}
		text := scan.SkipBlanks(t.Src, next)
		if scan.EndsLine(t.Src, text) || text-next <= b.item || markerLength(t.Src[text:]) > 0 {
			t.endBlock(b)
		}
		if t.CommentSlot(text, "// %s\n"); !t.OK() {
			return text
		}
		return t.lineStart(b, next, text)
	case n == 0:
	case t.Src[at] == '=':
		t.Kind, b.inHeading = prose.Heading, true
	case t.Src[at] == '/':
		t.Kind, b.item, b.inTerm = prose.Term, at-begin, true
	default:
		t.Kind, b.item = prose.ListItem, at-begin
	}
	return at + n
}

// markerLength returns the length of the "==", "-", "+", "1." or "/" that begins a line, or 0.
func markerLength(line string) (n int) {
	switch c := scan.ByteAt(line, 0); {
	case c == '=':
		n = scan.SkipRun(line, 0)
	case c == '-' || c == '+' || c == '/':
		n = 1
	case scan.IsDigit(c):
		if n = scan.SkipWhile(line, 0, scan.IsDigit) + 1; scan.ByteAt(line, n-1) != '.' {
			return 0
		}
	}
	if !scan.IsSpace(scan.ByteAt(line, n)) {
		return 0
	}
	return n
}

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
		return t.guarded(t.embedded(at))
	case '<':
		if end := scan.SkipWhile(t.Src, at+1, isLabelByte); end > at+1 && scan.ByteAt(t.Src, end) == '>' {
			return end + 1
		}
	case '@':
		return t.guarded(t.reference(at))
	case '~':
		t.Space(at, at+1)
		return at + 1
	case '-':
		return t.dash(at)
	}
	return 0
}

// guarded keeps unread fixes from the character after code, since the code would take in a word that is joined to it.
func (t *typst) guarded(end int) int {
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
