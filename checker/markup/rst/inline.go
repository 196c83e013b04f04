package rst

import (
	"strings"

	"svlint/checker/markup/scan"
)

var (
	stops     = scan.BytesOf("\n\r\\*`:|[_")
	lineStops = scan.BytesOf("\n\r")
)

func readText(r *scan.Reader, start, limit int) {
	r.Inline(start, limit, &stops, func(at int) int { return Markup(r, at, limit) })
}

// Markup reads the inline markup at an offset and returns its end, or 0 if the character is prose.
func Markup(r *scan.Reader, at, limit int) int {
	src := r.Src[:limit]
	switch src[at] {
	case '\\':
		if end := r.EscapedPunctuation(at, limit); end > 0 {
			return end
		}
		return scan.SkipSpace(src, at+1)
	case '*':
		stars := scan.Delimiter(src, at)
		end := r.Enclosed(at, limit, stars)
		if end > 0 && len(stars) == 1 {
			r.Italic(at, end)
		}
		if end > 0 {
			// Docutils does not nest markup, but writers do.
			r.Nested(at, func() { readText(r, at+len(stars), end-len(stars)) })
		}
		return end
	case '`':
		return interpreted(r, at, at, limit)
	case ':':
		if end := roleEnd(src, at); end > at && scan.ByteAt(src, end) == '`' {
			return interpreted(r, at, end, limit)
		}
	case '|':
		if end := r.Enclosed(at, limit, "|"); end > 0 {
			return r.OpaqueUpTo(at, skipUnderscores(src, end))
		}
	case '[':
		if end := scan.SkipWhile(src, at+1, func(c byte) bool { return scan.IsNameByte(c) || c == '#' || c == '*' }); strings.HasPrefix(src[end:], "]_") {
			return r.Footnote(end + len("]_"))
		}
	case '_':
		return namedReference(r, at, limit)
	}
	return 0
}

// roleEnd returns the end of the ":role:" at an offset, or else the offset.
func roleEnd(src string, at int) int {
	const longest = 40
	end := scan.SkipWhile(src[:min(len(src), at+longest)], at, func(c byte) bool { return scan.IsNameByte(c) || c == ':' })
	if end > at+2 && src[at] == ':' && src[end-1] == ':' {
		return end
	}
	return at
}

func skipUnderscores(src string, at int) int {
	return scan.SkipWhile(src, at, func(c byte) bool { return c == '_' })
}

// namedReference reads the underscore of "word_". The word is the link's name too, so no fix may change it.
func namedReference(r *scan.Reader, at, limit int) int {
	end := skipUnderscores(r.Src[:limit], at)
	start := scan.TrimWhile(r.Src, at, scan.IsWordByte)
	if start == at || scan.IsWordRune(scan.RuneAt(r.Src[:limit], end)) || !r.Retract(start, at) {
		r.Prose(at, end)
		return end
	}
	r.Lock(func() { r.Prose(start, at) })
	return end
}

// interpreted reads text in backticks, which begin at tick. A role, if there is one, begins at start.
func interpreted(r *scan.Reader, start, tick, limit int) int {
	src := r.Src[:limit]
	if strings.HasPrefix(src[tick:], "``") {
		return r.OpaqueUpTo(start, r.FindRun("``", tick+2, limit))
	}
	closed := r.Find("`", tick+1, limit)
	if closed == 0 || scan.IsSpace(src[tick+1]) {
		return 0
	}
	role, content, end := strings.Trim(src[start:tick], ":"), src[tick+1:closed-1], skipUnderscores(src, closed)
	if suffix := roleEnd(src, closed); role == "" && suffix > closed {
		role, end = strings.Trim(src[closed:suffix], ":"), suffix
	}
	isLink := src[end-1] == '_' || role == "ref" || role == "doc" || role == "term" || role == "download" || role == "numref"
	words := func(end int) { r.Inline(tick+1, scan.TrimEnd(src, tick+1, end), &lineStops, nil) }
	switch target := strings.LastIndexByte(content, '<'); {
	case isLink && target > 0 && strings.HasSuffix(content, ">"):
		words(tick + 1 + target)
	case role == "strong":
		words(closed - 1)
	case role == "emphasis" || role == "dfn":
		r.Italic(tick, closed)
		words(closed - 1)
	case target < 0 && (src[end-1] == '_' || role == "term"):
		r.Lock(func() { words(closed - 1) })
	default:
		r.Opaque(start, end)
	}
	return end
}
