package rst

import (
	"strings"

	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

// explicit reads what begins with two dots: a footnote, a target, a directive or a comment.
func (r *rst) explicit(l scan.Line) int {
	start := scan.SkipBlanks(r.Src[:l.End], l.Start+len(".."))
	text := r.Src[start:l.End]
	name, _, isDirective := strings.Cut(text, "::")
	switch {
	case strings.HasPrefix(text, "[") && strings.Contains(text, "]"):
		return r.hanging(l, start+strings.Index(text, "]")+1)
	case scan.HasAnyPrefix(text, "_", "|"):
		return r.bodyEnd(l).Next
	case isDirective && !strings.Contains(strings.TrimSpace(name), " "):
		return r.directive(l, strings.ToLower(strings.TrimSpace(name)), start+len(name)+len("::"))
	case text == "" && scan.LineAt(r.Src, l.Next).Blank():
		return l.Next
	}
	last := r.bodyEnd(l)
	r.Comment(l.Start, last.End, len(".."), 0)
	return last.Next
}

// directive reads a directive's head. The body of one that is not known to hold prose is passed over.
func (r *rst) directive(l scan.Line, name string, argument int) int {
	next := l.Next
	r.slotAbove(l)
	switch {
	case IsAdmonition(name) || name == "header" || name == "footer" || name == "centered" || name == "csv-table":
		next = r.hanging(l, argument)
	case !hasProseBody(name):
		return r.bodyEnd(l).Next
	}
	next = r.options(next, l.Indent)
	r.announced = &body{}
	switch name {
	case "epigraph", "highlights", "pull-quote":
		r.announced.quoted = true
	case "glossary":
		r.announced.kind = prose.Term
	case "figure":
		r.announced.kind = prose.Caption
	case "csv-table":
		end := r.bodyEnd(l)
		r.csv(next, end.End)
		return max(next, end.Next)
	}
	return next
}

// options passes over the fields under a directive, and returns their end. Only an image's description is prose.
func (r *rst) options(at, indent int) int {
	for {
		option := scan.LineAt(r.Src, at)
		name := scan.FieldName(option.Text(r.Src))
		if option.Indent <= indent || name == "" {
			return at
		}
		r.Kind = prose.Caption
		if name == "alt" {
			at = r.field(option)
		} else {
			at = r.bodyEnd(option).Next
		}
	}
}

// IsAdmonition reports whether both the argument and the body of a directive are prose.
func IsAdmonition(directive string) bool {
	switch directive {
	case "note", "warning", "tip", "hint", "important", "caution", "danger", "error", "attention", "seealso", "todo",
		"admonition", "topic", "sidebar", "rubric", "table", "list-table", "dropdown", "card", "grid-item-card", "tab", "tab-item":
		return true
	}
	return false
}

func hasProseBody(directive string) bool {
	switch directive {
	case "figure", "image", "container", "only", "class", "rst-class", "compound", "epigraph", "highlights", "pull-quote",
		"glossary", "hlist", "tabs", "tab-set", "grid", "grid-item", "versionadded", "versionchanged", "deprecated",
		"option", "envvar", "describe", "function", "method", "attribute":
		return true
	}
	return scan.HasAnyPrefix(directive, "py:", "c:", "cpp:", "js:", "http:")
}
