package element

import (
	"strings"

	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

// TemplateEnd returns the end of the Hugo, Liquid or Jinja tag at a brace, or 0 if there is none.
func (r *Reader) TemplateEnd(at, limit int) int {
	switch rest := r.Src[at:limit]; {
	case strings.HasPrefix(rest, "{{<"):
		return r.Find(">}}", at+2, len(r.Src))
	case strings.HasPrefix(rest, "{{!--"):
		return r.Find("--}}", at+2, len(r.Src))
	case strings.HasPrefix(rest, "{{"):
		return r.Find("}}", at+2, limit)
	case strings.HasPrefix(rest, "{%"):
		return r.Find("%}", at+2, limit)
	case scan.HasAnyPrefix(rest, "{# ", "{#-", "{#\n", "{#\r") || r.Page && strings.HasPrefix(rest, "{#"):
		return r.Find("#}", at+2, limit)
	}
	return 0
}

// Template acts on the tag that TemplateEnd found, if any, and returns where to read on.
func (r *Reader) Template(at, end int) int {
	if end == 0 {
		return 0
	}
	inner := strings.Trim(r.Src[at:end], "{}<>%- \t\r\n")
	name, tag := templateName(inner), scan.Span{Start: at, End: end}
	isExpression := r.Src[at+1] == '{' && !scan.IsOneOf(r.Src[at+2], "<%") // and no shortcode of Hugo
	switch {
	case r.Src[at+1] == '#':
		r.Comment(at, end, len("{#"), len("#}"))
	case isExpression && strings.HasPrefix(inner, "/*"):
		r.Comment(at, end, strings.Index(r.Src[at:end], "/*")+len("/*"), end-at-strings.LastIndex(r.Src[at:end], "*/"))
	case name == "raw" || name == "endraw":
	case r.Src[at+1] == '%' && wrapsMessage(inner):
	case name == "comment":
		if closer := r.templateCloser(at, end, name); closer.End > 0 {
			r.Comment(at, closer.End, end-at, closer.End-closer.Start)
			return closer.End
		}
		r.Unclosed(tag, prose.CommentName, 0)
	case isExpression && !scan.IsOneOf(r.Src[at+2], "#/") && !isControlWord(name): // A value, which may be part of a word.
		r.StandIn(tag)
	default:
		if isCodeTemplate(name) {
			closer := r.templateCloser(at, end, name)
			if closer.End == 0 && name == "highlight" {
				r.Unclosed(tag, prose.CodeBlockName, 0)
			}
			end = max(end, closer.End)
		}
		r.StandApart(scan.Span{Start: at, End: end})
	}
	return end
}

func templateName(inner string) string {
	return inner[:scan.SkipWhile(inner, 0, func(c byte) bool { return scan.IsNameByte(c) || c == '/' })]
}

// wrapsMessage reports whether a tag only marks the text within it for translation.
func wrapsMessage(inner string) bool {
	switch strings.TrimPrefix(templateName(inner), "end") {
	case "blocktrans", "blocktranslate":
		return true
	case "trans", "translate": // Django's holds its text, in quotes or a variable.
		return strings.HasPrefix(inner, "end") || !strings.Contains(inner, " ") || scan.ContainsAny(inner, "=", " trimmed")
	}
	return false
}

func isControlWord(name string) bool {
	return name == "if" || name == "else" || name == "end" || name == "range" || name == "with"
}

func isCodeTemplate(name string) bool {
	switch name {
	case "highlight", "code", "codeblock", "mermaid", "katex", "math", "plantuml", "goat", "schema", "javascript", "stylesheet", "style":
		return true
	}
	return false
}

// templateCloser finds {{< /name >}} or {% endname %} after the tag that opens it.
func (r *Reader) templateCloser(at, end int, name string) scan.Span {
	word, opener, closer := "/"+name, "{{", "}}"
	if r.Src[at+1] == '%' {
		word, opener, closer = "end"+name, "{%", "%}"
	}
	const slack = 8 // for blanks and marks between the braces and the word
	found := r.Find(word, end, len(r.Src))
	if found == 0 {
		return scan.Span{}
	}
	from := max(end, found-len(word)-slack)
	start := strings.LastIndex(r.Src[from:found], opener)
	if start < 0 {
		return scan.Span{}
	}
	return scan.Span{Start: from + start, End: r.Find(closer, found, min(found+slack, len(r.Src)))}
}
