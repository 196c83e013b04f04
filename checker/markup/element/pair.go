package element

import (
	"sort"
	"strings"

	"svlint/checker/markup/scan"
)

// elementEnd returns the offset just past the tag that closes an element, or 0 if none does by limit.
func (r *Reader) elementEnd(t Tag, limit int) int {
	if t.selfClosing {
		return t.End
	}
	if r.pairs == nil {
		r.pairs = r.pairTags()
	}
	i := sort.Search(len(r.pairs), func(i int) bool { return r.pairs[i].Start >= t.Start })
	if i < len(r.pairs) && r.pairs[i].Start == t.Start && t.End < r.pairs[i].End && r.pairs[i].End <= limit {
		return r.pairs[i].End
	}
	return 0
}

// pairTags finds in one pass every element that is no block. One that is never closed ends at 0.
func (r *Reader) pairTags() []scan.Span {
	src, pairs := r.Src, []scan.Span{}
	// These hold indexes of pairs, plus one: the innermost open element of each name, and for each element the one that it hides.
	innermost, outer := map[string]int{}, []int(nil)
	for at := 0; ; at++ {
		n := strings.IndexByte(src[at:], '<')
		r.Count()
		if n < 0 || !r.OK() {
			return pairs
		}
		at += n
		switch t := tagNameAt(src, at); {
		case !r.Page && r.isShownAsCode(at):
		case strings.HasPrefix(src[at:], "<!--") && r.Page:
			at = max(at, r.CommentEnd(at, len(src))-1)
		case t.name == "" || t.name != "button" && roleOf(t.name) == blockElement:
		case !t.closing && isPlainText(t.name) && r.Page:
			at = max(at, r.endTag(t.name, t.attributes, false).Start)
		case !t.closing:
			pairs, outer = append(pairs, scan.Span{Start: at}), append(outer, innermost[t.name])
			innermost[t.name] = len(pairs)
		case innermost[t.name] > 0:
			i := innermost[t.name] - 1
			if end := scan.SkipSpace(src, t.attributes); scan.ByteAt(src, end) == '>' {
				pairs[i].End, innermost[t.name] = end+1, outer[i]
			}
		}
	}
}

// parentEnd returns where a browser ends an element that is never closed: at the next tag of a block.
func (r *Reader) parentEnd(t Tag, limit int) int {
	for at := r.Find("<", t.End, limit); at > 0; at = r.Find("<", at, limit) {
		if roleOf(tagNameAt(r.Src[:limit], at-1).name) == blockElement {
			return at - 1
		}
	}
	return limit
}

// isShownAsCode reports whether a tag is the first thing in backticks.
func (r *Reader) isShownAsCode(at int) bool {
	ticks := scan.TrimWhile(r.Src, at, func(c byte) bool { return c == '`' })
	return ticks < at && scan.IsOneOf(scan.ByteAt(r.Src, ticks-1), " \n\r(")
}

// endTag finds the next end tag with a name, in any letter case.
func (r *Reader) endTag(name string, from int, pastComments bool) scan.Span {
	if after, known := r.neverClosed[name]; known && from >= after {
		return scan.Span{}
	}
	for at := from; ; at++ {
		n := strings.IndexByte(r.Src[at:], '<')
		if n < 0 {
			break
		}
		at += n
		rest := r.Src[at:]
		if pastComments && strings.HasPrefix(rest, "<!--") {
			at = max(at, r.CommentEnd(at, len(r.Src))-1)
		}
		if n := len("</") + len(name); len(rest) > n && rest[1] == '/' && strings.EqualFold(rest[2:n], name) {
			if end := scan.SkipSpace(rest, n); scan.ByteAt(rest, end) == '>' {
				return scan.Span{Start: at, End: at + end + 1}
			}
		}
	}
	if r.neverClosed == nil {
		r.neverClosed = map[string]int{}
	}
	r.neverClosed[name] = from
	return scan.Span{}
}
