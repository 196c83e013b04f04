package markup

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Text is plain text.
var Text = &Format{
	Name:        "text",
	Extensions:  []string{".txt", ".text"},
	LanguageIDs: []string{"plaintext", "text"},
	parse:       parseText,
	comment:     commentSyntax{opener: "# "},
}

func parseText(b *builder) {
	var paragraph []line
	for at := 0; at < len(b.src) && b.err == nil; b.count() {
		l := lineAt(b.src, at)
		at = l.next
		switch {
		case b.directiveLine(l):
		case l.blank() || isRule(l.text(b.src), 3):
			b.plainParagraph(paragraph)
			paragraph = paragraph[:0]
		default:
			paragraph = append(paragraph, l)
		}
	}
	b.plainParagraph(paragraph)
}

// directiveLine records a line that speaks to svlint. Plain text has no comments, so any usual mark will do, or none.
func (b *builder) directiveLine(l line) bool {
	text := l.text(b.src)
	rest := text[skipWhile(text, 0, func(c byte) bool { return isOneOf(c, "#/%;<!- \t") }):]
	marked := len(rest) < len(text) && text[0] != '-'
	if !hasAnyPrefix(rest, "svlint-ignore", "svlint-disable", "svlint-enable") && (!marked || !strings.HasPrefix(rest, "svlint-")) {
		return false
	}
	b.comment(l.start, l.end, len(text)-len(rest), len(rest)-len(strings.TrimSuffix(rest, "-->")))
	return true
}

// plainParagraph joins hard-wrapped lines, and parts the items, headings and one-line paragraphs among them.
func (b *builder) plainParagraph(lines []line) {
	width := 0
	for _, l := range lines {
		if len(lines) > 1 {
			width = max(width, utf8.RuneCountInString(b.src[l.begin:l.end]))
		}
	}
	for i, l := range lines {
		if b.err != nil {
			return
		}
		for byteAt(b.src[:l.end], l.start) == '>' {
			l.advance(b.src, l.start+1)
		}
		bullet := plainBulletLength(l.text(b.src))
		switch {
		case i == 0 || bullet > 0 || l.blank() || brokenOnPurpose(b.src[lines[i-1].begin:lines[i-1].end], l.text(b.src), width):
			b.endBlock()
		case lines[i-1].next < l.begin: // A comment stands between them.
			b.fixedSpace(lines[i-1].end, l.start)
		default:
			b.space(lines[i-1].end, l.start)
		}
		b.plainLine(l.start+bullet, l.end)
	}
	b.endBlock()
}

func plainBulletLength(text string) int {
	if strings.HasPrefix(text, "•") {
		return len("•")
	}
	return bulletLength(text)
}

// brokenOnPurpose reports whether a line begins with a capital, in a word that had room on the line before.
func brokenOnPurpose(previous, text string, width int) bool {
	if !unicode.IsUpper(runeAt(text, 0)) {
		return false
	}
	word, _, _ := strings.Cut(text, " ")
	return utf8.RuneCountInString(previous)+1+utf8.RuneCountInString(word) <= width
}

// plainLine adds a line in which only `code` is markup.
func (b *builder) plainLine(at, end int) {
	for {
		opened := b.find("`", at, end)
		if opened == 0 {
			break
		}
		closed := b.find("`", skipRun(b.src, opened-1), end)
		if closed == 0 {
			break
		}
		b.prose(at, opened-1)
		at = skipRun(b.src, closed-1)
		b.opaque(opened-1, at)
	}
	b.prose(at, end)
}
