package hover

import (
	"strings"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker/finding"
)

// A page is the text of a hover. All that is written to it stays text, whatever the document held.
type page struct {
	language   finding.Language
	markdown   bool
	paragraphs []string
}

func (p *page) isEmpty() bool { return len(p.paragraphs) == 0 }

func (p *page) heading(title string, rest finding.Text) {
	title = p.escape(title)
	if p.markdown {
		title = "**" + title + "**"
	}
	p.paragraphs = append(p.paragraphs, title+" – "+p.escape(rest.In(p.language)))
}

func (p *page) paragraph(text finding.Text) {
	p.paragraphs = append(p.paragraphs, p.escape(text.In(p.language)))
}

func (p *page) labelled(label finding.Text, text string) {
	p.paragraphs = append(p.paragraphs, label.In(p.language)+p.escape(text))
}

func (p *page) content() protocol.MarkupContent {
	kind := protocol.MarkupKindPlainText
	if p.markdown {
		kind = protocol.MarkupKindMarkdown
	}
	return protocol.MarkupContent{Kind: kind, Value: strings.Join(p.paragraphs, "\n\n")}
}

// escape leaves other punctuation alone, since Neovim shows the backslashes. No paragraph starts with any.
func (p *page) escape(text string) string {
	if !p.markdown {
		return text
	}
	var escaped strings.Builder
	for _, r := range text {
		if strings.ContainsRune("\\`*_[]<>&~$", r) {
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(r)
	}
	return escaped.String()
}
