package code

import (
	"cmp"
	"strings"
	"unicode"

	"svlint/checker/markup/scan"
)

// words adds a line in which names from the code are words of which nothing is known.
func (r *commentReader) words(at, limit int) {
	src, done := r.Src[:limit], at
	for at = nameSigns.Next(src, at); at < limit && r.OK(); at = nameSigns.Next(src, at) {
		switch c := src[at]; {
		case scan.IsOneOf(c, "`{<["):
			r.Prose(done, at)
			done = cmp.Or(r.markup(at, limit), at)
			at = max(done, at+1)
		case scan.IsLetter(c) && !unicode.IsLower(scan.RuneBefore(src, at)), c == '.' && scan.IsSpace(scan.ByteAt(src, at+1)):
			at++
		default:
			start := done + scan.TrimWhile(src[done:], at-done, func(c byte) bool { return wordStops[c] == 0 })
			at = wordStops.Next(src, at)
			if name := nameIn(src[start:at]); name.End > 0 {
				r.Prose(done, start+name.Start)
				done = r.OpaqueUpTo(start+name.Start, start+name.End)
			}
		}
	}
	r.Prose(done, limit)
}

var (
	wordStops = scan.BytesOf(" \t`{<[")
	// nameSigns begin markup, or may make a word a name.
	nameSigns = scan.BytesOf("`{<[_$=\\#@%|(.*ABCDEFGHIJKLMNOPQRSTUVWXYZ")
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
	for i, c := range name {
		// An abbreviation has short parts: t.ex, bl.a.
		isDotted := c == '.' && (i > len("osv") || len(name)-i > len(".o.m"))
		isCamelCase := unicode.IsLower(before) && unicode.IsUpper(c)
		isName, before = isName || isDotted || isCamelCase, c
	}
	if !isName {
		return scan.Span{}
	}
	return scan.Span{Start: start, End: start + len(name)}
}

// markup reads `code`, {@link a}, [Name] or a tag, and returns its end, or 0 if the character is prose.
func (r *commentReader) markup(at, limit int) int {
	src := r.Src[:limit]
	switch src[at] {
	case '`':
		return r.OpaqueUpTo(at, r.FindRun("`", scan.SkipRun(src, at), limit))
	case '{':
		return r.OpaqueUpTo(at, r.Find("}", at, limit))
	case '[':
		if end := r.Find("]", at, limit); end > 0 && r.Find(" ", at, end) == 0 {
			return r.OpaqueUpTo(at, end)
		}
		return 0
	}
	end := r.Find(">", at, limit)
	if end == 0 || !scan.IsLetter(src[at+1]) && src[at+1] != '/' {
		return 0
	}
	tag := strings.TrimPrefix(src[at+1:end], "/")
	switch name := tag[:scan.SkipWhile(tag, 0, scan.IsLetter)]; name {
	case "a", "b", "i", "em", "strong":
	case "c", "code", "tt":
		end = max(end, r.Find("</"+name+">", end, limit))
		r.Opaque(at, end)
	case "p", "br", "li", "ul", "ol", "para", "summary", "remarks", "param", "typeparam", "returns", "value", "exception", "item":
		r.EndBlock()
	default:
		r.Opaque(at, end)
	}
	return end
}
