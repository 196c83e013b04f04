package markup

import "strings"

// frontMatter reads the YAML or TOML at the top of a page, and returns where the page's body begins.
func (b *builder) frontMatter() int {
	first := lineAt(b.src, skipSpace(b.src, 0))
	fence := first.text(b.src)
	if fence != "---" && fence != "+++" {
		return 0
	}
	var lines []line
	for at := first.next; at < len(b.src) && b.err == nil; b.count() {
		l := lineAt(b.src, at)
		at = l.next
		switch text := l.text(b.src); {
		case l.indent == 0 && (text == fence || text == "..."):
			b.frontMatterFields(lines)
			return at
		case len(lines) == 0 && l.blank():
		case len(lines) == 0 && !strings.ContainsAny(text, ":=#["): // A rule above a paragraph.
			return 0
		default:
			lines = append(lines, l)
		}
	}
	return 0
}

func (b *builder) frontMatterFields(lines []line) {
	for len(lines) > 0 {
		l, n := lines[0], 1
		text := l.text(b.src)
		if strings.HasPrefix(text, "#") {
			b.comment(l.start, l.end, 1, 0)
		}
		key := text[:skipWhile(text, 0, isNameByte)]
		if separator := skipBlanks(text, len(key)); l.indent == 0 && isOneOf(byteAt(text, separator), ":=") {
			for n < len(lines) && (lines[n].blank() || lines[n].indent > 0) {
				n++
			}
			start := skipSpace(b.src[:lines[n-1].end], l.start+separator+1)
			switch strings.ToLower(key) {
			case "title", "description":
				b.scalar(start, max(start, lines[n-1].end))
			case "lang", "language":
				value, _, _ := strings.Cut(b.src[min(start, l.end):l.end], "#")
				b.doc.Language = languageTag(strings.Trim(value, `"' `))
			}
		}
		lines = lines[n:]
	}
}

// scalar adds a string value as a block.
func (b *builder) scalar(at, end int) {
	defer b.endBlock()
	src := b.src[:end]
	style := byteAt(src, at)
	quoted := style == '"' || style == '\''
	switch {
	case isOneOf(style, "[{*&!"):
		return
	case quoted:
		at = skipRun(src, at)
	case style == '|' || style == '>':
		at = lineAt(src, at).next
	}
	for at < end {
		switch c := src[at]; {
		case isNewline(c):
			next := skipSpace(src, at)
			b.space(at, next)
			at = next
		case c == '\\' && style == '"':
			at = b.backslashEscape(at, end)
		case c == '\'' && style == c && byteAt(src, at+1) == c:
			b.replace(at, at+2, "'")
			at += 2
		case c == style && quoted, c == '#' && isBlank(src[at-1]) && !isOneOf(style, `"'|>`):
			return
		default:
			next := scalarStops.next(src, at+1)
			b.plainLine(at, next)
			at = next
		}
	}
}

var scalarStops = bytesOf("\n\r\\'\"#")
