package markup

import "strings"

// templateEnd returns the end of the Hugo, Liquid or Jinja tag at a brace, or 0 if there is none.
func (b *builder) templateEnd(at, limit int) int {
	switch rest := b.src[at:limit]; {
	case strings.HasPrefix(rest, "{{<"):
		return b.find(">}}", at+2, len(b.src))
	case strings.HasPrefix(rest, "{{"):
		return b.find("}}", at+2, limit)
	case strings.HasPrefix(rest, "{%"):
		return b.find("%}", at+2, limit)
	case strings.HasPrefix(rest, "{# "):
		return b.find("#}", at+2, limit)
	}
	return 0
}

// template acts on the tag that templateEnd found, if any, and returns where to read on.
func (b *builder) template(at, end int) int {
	if end == 0 {
		return 0
	}
	inner := strings.Trim(b.src[at:end], "{}<>%- \t\r\n")
	name := templateName(inner)
	switch {
	case b.src[at+1] == '#':
		b.comment(at, end, len("{#"), len("#}"))
	case strings.HasPrefix(inner, "/*") && b.src[at+1] == '{' && !isOneOf(b.src[at+2], "<%"):
		b.comment(at, end, strings.Index(b.src[at:end], "/*")+len("/*"), end-at-strings.LastIndex(b.src[at:end], "*/"))
	case name == "raw" || name == "endraw":
	case name == "comment":
		if closer := b.templateCloser(at, end, name); closer.End > 0 {
			b.comment(at, closer.End, end-at, closer.End-closer.Start)
			return closer.End
		}
	case b.src[at+1] == '{' && !isOneOf(b.src[at+2], "<%"): // A value, which may be part of a word.
		b.standIn(span{Start: at, End: end})
	default:
		if isCodeTemplate(name) {
			end = max(end, b.templateCloser(at, end, name).End)
		}
		b.standApart(span{Start: at, End: end})
	}
	return end
}

func templateName(inner string) string {
	return inner[:skipWhile(inner, 0, func(c byte) bool { return isNameByte(c) || c == '/' })]
}

func isCodeTemplate(name string) bool {
	switch name {
	case "highlight", "code", "codeblock", "mermaid", "katex", "math", "plantuml", "goat":
		return true
	}
	return false
}

// templateCloser finds {{< /name >}} or {% endname %} after the tag that opens it.
func (b *builder) templateCloser(at, end int, name string) span {
	word, opener, closer := "/"+name, "{{", "}}"
	if b.src[at+1] == '%' {
		word, opener, closer = "end"+name, "{%", "%}"
	}
	const slack = 8 // for blanks and marks between the braces and the word
	found := b.find(word, end, len(b.src))
	if found == 0 {
		return span{}
	}
	from := max(end, found-len(word)-slack)
	start := strings.LastIndex(b.src[from:found], opener)
	if start < 0 {
		return span{}
	}
	return span{Start: from + start, End: b.find(closer, found, min(found+slack, len(b.src)))}
}
