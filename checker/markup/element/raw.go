package element

import "cmp"

// raw passes over an element that holds no prose.
func (r *Reader) raw(t Tag) int {
	end := r.RawEnd(t)
	if end == 0 && (!r.Page || !t.HidesTheRest()) {
		r.StandIn(t.Span) // The sentence speaks of the tag.
		return t.End
	}
	r.EndBlock()
	if end > 0 {
		return end
	}
	end = len(r.Src)
	if t.name == "pre" && len(r.open) > 0 {
		end = cmp.Or(r.endTag(r.open[len(r.open)-1].name, t.End, true).Start, end)
	}
	r.Unclosed(t.Span, t.Description(), end)
	return end
}

// RawEnd returns the offset just past the end tag of an element that holds no prose, or 0 if there is none.
func (r *Reader) RawEnd(t Tag) int {
	if t.selfClosing {
		return t.End
	}
	if t.name == "pre" { // It alone may hold another of its kind.
		if end := r.elementEnd(t, len(r.Src)); end > 0 {
			return end
		}
	}
	return r.endTag(t.name, t.End, !isPlainText(t.name)).End
}

// isPlainText reports whether neither tags nor comments count within an element.
func isPlainText(name string) bool {
	return name == "script" || name == "style" || name == "textarea" || name == "xmp" || name == "title"
}

// RawStart returns the tag at an offset if it opens an element that holds no prose.
func RawStart(src string, at int) (Tag, bool) {
	t := tagNameAt(src, at)
	t.End = t.attributes
	return t, !t.closing && roleOf(t.name) == rawElement
}
