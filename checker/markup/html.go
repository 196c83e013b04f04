package markup

import "strings"

// HTML is a web page or a template for one.
var HTML = &Format{
	Name:        "html",
	Extensions:  []string{".html", ".htm", ".xhtml"},
	LanguageIDs: []string{"html", "xhtml"},
	parse:       parseHTML,
	comment:     htmlComment,
}

var (
	htmlComment = commentSyntax{opener: "<!-- ", closer: " -->", trailing: true}
	htmlStops   = bytesOf("<&{\n\r")
)

func parseHTML(b *builder) { b.htmlText(b.frontMatter(), len(b.src)) }

func (b *builder) htmlText(start, limit int) {
	b.inline(start, limit, &htmlStops, func(at int) int {
		switch b.src[at] {
		case '&':
			return b.entity(at, limit)
		case '<':
			return b.htmlMarkup(at, limit)
		}
		return b.template(at, b.templateEnd(at, limit))
	})
}

// htmlMarkup reads what begins with a less-than sign, and returns its end, or 0 if the sign is prose.
func (b *builder) htmlMarkup(at, limit int) int {
	closer := ">"
	switch rest := b.src[at:limit]; {
	case strings.HasPrefix(rest, "<!--"):
		end := b.find("-->", at+len("<!"), limit)
		if end == 0 {
			return limit
		}
		b.comment(at, end, len("<!--"), len("-->"))
		return end
	case strings.HasPrefix(rest, "<![CDATA["):
		closer = "]]>"
	case hasAnyPrefix(rest, "<?", "<%"):
		closer = rest[1:2] + ">"
	case !strings.HasPrefix(rest, "<!"):
		if t, ok := b.tagAt(at, limit, true); ok {
			return b.element(t, limit)
		}
		return 0
	}
	end := b.find(closer, at+2, limit)
	if end > 0 {
		b.standIn(span{Start: at, End: end})
	}
	return end
}
