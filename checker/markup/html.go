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

func (b *builder) htmlText(at, limit int) {
	src := b.src[:limit]
	for at < limit && b.err == nil {
		stop := htmlStops.next(src, at)
		if isNewline(byteAt(src, stop)) {
			end := trimEnd(src, at, stop)
			b.prose(at, end)
			if at = skipSpace(src, stop); at < limit {
				b.space(end, at)
			}
			continue
		}
		b.prose(at, stop)
		switch src[stop] {
		case '&':
			at = b.entity(stop, limit)
		case '<':
			at = b.htmlMarkup(stop, limit)
		default:
			at = b.template(stop, b.templateEnd(stop, limit))
		}
		if at == 0 {
			b.prose(stop, stop+1)
			at = stop + 1
		}
	}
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
