package code

import (
	"cmp"
	"strings"
	"unicode"

	"svlint/checker/markup/scan"
)

// words adds a line in which names from the code are words of which nothing is known.
func (w *writer) words(at, limit int) {
	src, done := w.Src[:limit], at
	for at = signs.Next(src, at); at < limit && w.OK(); at = signs.Next(src, at) {
		switch c := src[at]; {
		case scan.IsOneOf(c, "`{<["):
			w.Prose(done, at)
			done = cmp.Or(w.markup(at, limit), at)
			at = max(done, at+1)
		case scan.IsLetter(c) && !unicode.IsLower(scan.RuneBefore(src, at)), c == '.' && scan.IsSpace(scan.ByteAt(src, at+1)):
			at++
		default:
			start := done + scan.TrimWhile(src[done:], at-done, func(c byte) bool { return wordStops[c] == 0 })
			at = wordStops.Next(src, at)
			if name := nameIn(src[start:at]); name.End > 0 {
				w.Prose(done, start+name.Start)
				done = w.OpaqueUpTo(start+name.Start, start+name.End)
			}
		}
	}
	w.Prose(done, limit)
}

var (
	wordStops = scan.BytesOf(" \t`{<[")
	// signs begin markup, or may make a word a name.
	signs = scan.BytesOf("`{<[_$=\\#@%|(.*ABCDEFGHIJKLMNOPQRSTUVWXYZ")
)

// nameIn returns the part of a word that is a name from the code, as in "(antalRader)," and "os.Exit()", or else an empty span.
func nameIn(word string) scan.Span {
	start := len(word) - len(strings.TrimLeft(word, `("'”*`))
	name := strings.TrimRight(word[start:], `.,:;!?"'”*`)
	if !strings.Contains(name, "(") {
		name = strings.TrimRight(name, `).,"'”`)
	}
	isName := strings.ContainsAny(name, `_$=\#@%|(*`)
	var before rune
	for i, r := range name {
		// An abbreviation has short parts: t.ex, bl.a.
		isName = isName || unicode.IsLower(before) && unicode.IsUpper(r) || r == '.' && (i > len("osv") || len(name)-i > len(".o.m"))
		before = r
	}
	if !isName {
		return scan.Span{}
	}
	return scan.Span{Start: start, End: start + len(name)}
}

// markup reads `code`, {@link a}, [Name] or a tag, and returns its end, or 0 if the character is prose.
func (w *writer) markup(at, limit int) int {
	src := w.Src[:limit]
	switch src[at] {
	case '`':
		return w.OpaqueUpTo(at, w.FindRun("`", scan.SkipRun(src, at), limit))
	case '{':
		return w.OpaqueUpTo(at, w.Find("}", at, limit))
	case '[':
		if end := w.Find("]", at, limit); end > 0 && w.Find(" ", at, end) == 0 {
			return w.OpaqueUpTo(at, end)
		}
		return 0
	}
	end := w.Find(">", at, limit)
	if end == 0 || !scan.IsLetter(src[at+1]) && src[at+1] != '/' {
		return 0
	}
	tag := strings.TrimPrefix(src[at+1:end], "/")
	switch name := tag[:scan.SkipWhile(tag, 0, scan.IsLetter)]; name {
	case "a", "b", "i", "em", "strong":
	case "c", "code", "tt":
		end = max(end, w.Find("</"+name+">", end, limit))
		w.Opaque(at, end)
	case "p", "br", "li", "ul", "ol", "para", "summary", "remarks", "param", "typeparam", "returns", "value", "exception", "item":
		w.EndBlock()
	default:
		w.Opaque(at, end)
	}
	return end
}
