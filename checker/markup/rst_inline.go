package markup

import "strings"

var (
	rstStops  = bytesOf("\n\r\\*`:|[_")
	lineStops = bytesOf("\n\r")
)

func (b *builder) rstText(start, limit int) {
	b.inline(start, limit, &rstStops, func(at int) int { return b.rstMarkup(at, limit) })
}

// rstMarkup reads the inline markup at an offset and returns its end, or 0 if the character is prose.
func (b *builder) rstMarkup(at, limit int) int {
	src := b.src[:limit]
	switch src[at] {
	case '\\':
		if c := byteAt(src, at+1); isPunctuation(c) {
			b.replace(at, at+2, string(c))
			return at + 2
		}
		return skipSpace(src, at+1)
	case '*':
		stars := src[at:skipRun(src[:min(limit, at+2)], at)]
		end := b.enclosed(at, limit, stars)
		if end > 0 {
			// Docutils does not nest markup, but writers do.
			b.nested(at, func() { b.rstText(at+len(stars), end-len(stars)) })
		}
		return end
	case '`':
		return b.interpreted(at, at, limit)
	case ':':
		const longestRole = 40
		end := skipWhile(src[:min(limit, at+longestRole)], at+1, func(c byte) bool { return isNameByte(c) || c == ':' })
		if end > at+2 && src[end-1] == ':' && byteAt(src, end) == '`' {
			return b.interpreted(at, end, limit)
		}
	case '|':
		if end := b.enclosed(at, limit, "|"); end > 0 {
			return b.opaqueUpTo(at, skipUnderscores(src, end))
		}
	case '[':
		if end := skipWhile(src, at+1, func(c byte) bool { return isNameByte(c) || c == '#' || c == '*' }); strings.HasPrefix(src[end:], "]_") {
			return end + len("]_")
		}
	case '_':
		return b.namedReference(at, limit)
	}
	return 0
}

func skipUnderscores(src string, at int) int {
	return skipWhile(src, at, func(c byte) bool { return c == '_' })
}

// namedReference reads the underscore of "word_". The word is the link's name too, so no fix may change it.
func (b *builder) namedReference(at, limit int) int {
	end := skipUnderscores(b.src[:limit], at)
	start := trimWhile(b.src, at, func(c byte) bool { return isAlphanumeric(c) || c >= 0x80 })
	if start == at || isWordRune(runeAt(b.src[:limit], end)) || !b.retract(start, at) {
		b.prose(at, end)
		return end
	}
	b.lock(func() { b.prose(start, at) })
	return end
}

// interpreted reads text in backticks, which begin at tick. A role, if there is one, begins at start.
func (b *builder) interpreted(start, tick, limit int) int {
	src := b.src[:limit]
	if strings.HasPrefix(src[tick:], "``") {
		if end := b.find("``", tick+2, limit); end > 0 {
			return b.opaqueUpTo(start, skipRun(src, end-1))
		}
		return 0
	}
	closed := b.find("`", tick+1, limit)
	if closed == 0 || isSpace(src[tick+1]) {
		return 0
	}
	role, content, end := strings.Trim(src[start:tick], ":"), src[tick+1:closed-1], skipUnderscores(src, closed)
	isLink := end > closed || role == "ref" || role == "doc" || role == "term" || role == "download" || role == "numref"
	words := func(end int) { b.inline(tick+1, trimEnd(src, tick+1, end), &lineStops, nil) }
	switch target := strings.LastIndexByte(content, '<'); {
	case isLink && target > 0 && strings.HasSuffix(content, ">"):
		words(tick + 1 + target)
	case role == "emphasis" || role == "strong" || role == "dfn":
		words(closed - 1)
	case target < 0 && (end > closed || role == "term"):
		b.lock(func() { words(closed - 1) })
	default:
		b.opaque(start, end)
	}
	return end
}
