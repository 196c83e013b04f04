package typst

import (
	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

// standFor adds what a call is to the sentence around it.
func (t *typst) standFor(name string, call scan.Span) {
	switch name {
	case "footnote":
		t.Footnote(call.End)
	case "label", "metadata", "index":
	case "linebreak":
		t.HardBreak(call.Start, call.End)
	case "parbreak", "pagebreak", "colbreak", "v", "heading", "figure", "table", "grid", "block", "align", "list", "enum", "outline":
		t.EndBlock()
	case "cite", "h", "image":
		t.StandApart(call)
	default:
		t.AfterSentence(call.Start)
		t.StandIn(call)
	}
}

// isStyle reports whether a function only changes how its words look.
func isStyle(name string) bool {
	switch name {
	case "emph", "strong", "link", "text", "underline", "overline", "highlight", "smallcaps", "box", "upper", "lower":
		return true
	}
	return false
}

func isLiteral(name string) bool {
	return name == "strike" || name == "sub" || name == "super" || name == "raw"
}

// holdsOwnProse reports whether a function is known to show the writer's own words. Another may quote them, or look them up.
func holdsOwnProse(name string) bool {
	switch name {
	case "", "footnote", "figure", "table", "grid", "block", "align", "pad", "place", "rect", "columns", "list", "enum", "par", "page", "stack", "heading", "title":
		return true
	}
	return isStyle(name)
}

func kindOf(name string, around prose.Kind) prose.Kind {
	switch name {
	case "heading":
		return prose.Heading
	case "title":
		return prose.Title
	case "footnote":
		return prose.Paragraph
	case "table", "grid":
		return prose.TableCell
	}
	return around
}
