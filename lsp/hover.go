package lsp

import (
	"context"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker/finding"
	"svlint/checker/language"
	"svlint/checker/markup"
	"svlint/checker/phrase"
	"svlint/checker/project"
	"svlint/checker/rules"
)

func (s *server) hover(ctx context.Context, params *protocol.HoverParams) (*protocol.Hover, error) {
	d := s.current(ctx, params.TextDocument.URI)
	if d == nil {
		return nil, nil
	}
	offset := d.text.offset(params.Position)
	pointed := finding.Span{Start: offset, End: offset + 1}
	p := &page{language: s.languageFor(d), markdown: s.client.markdownHover}

	var subject finding.Span
	for _, f := range d.result.Findings {
		if f.Overlaps(pointed) {
			explainRule(p, f.Rule)
			subject = f.Span
		}
	}
	questioned := !p.isEmpty()
	s.withWordAt(d, pointed, func(sentence *phrase.Sentence, word int, span finding.Span) {
		if describeNoun(p, sentence, word) || describePronoun(p, sentence, word, questioned) {
			subject = span
		}
	})
	if p.isEmpty() {
		return nil, nil
	}
	return &protocol.Hover{Contents: p.content(), Range: new(d.text.rangeOf(subject))}, nil
}

// withWordAt analyses the Swedish word at a place in the source, if there is one.
func (s *server) withWordAt(d *document, place finding.Span, use func(sentence *phrase.Sentence, word int, span finding.Span)) {
	block := swedishBlockAt(d.result.Document.Blocks, place)
	if block == nil {
		return
	}
	s.checker.Analyze(d.settings, func(analyzer *phrase.Analyzer) {
		for sentence := range analyzer.Sentences(block.Text) {
			for i, word := range sentence.Words {
				span := block.Source(finding.Span(word.Token))
				if span.Overlaps(place) {
					use(sentence, i, span)
				}
				if span.End > place.Start {
					return
				}
			}
		}
	})
}

// swedishBlockAt searches from the end, since a footnote comes after the block that it lies within.
func swedishBlockAt(blocks []markup.Block, place finding.Span) *markup.Block {
	verdicts := language.Judge(blocks)
	for i := len(blocks) - 1; i >= 0; i-- {
		if b := &blocks[i]; verdicts[i] == language.Swedish && b.Source(finding.Span{End: len(b.Text)}).Overlaps(place) {
			return b
		}
	}
	return nil
}

var exampleLine = finding.Text{English: "Wrong: %s Right: %s", Swedish: "Fel: %s Rätt: %s"}

func explainRule(p *page, name string) {
	rule := rules.Named(name)
	if rule == nil {
		rule = &rules.Rule{Summary: project.CommentRuleSummary, Explanation: project.CommentRuleExplanation}
	}
	p.heading(name, rule.Summary)
	p.paragraph(rule.Explanation)
	if len(rule.Examples) > 0 {
		p.paragraph(exampleLine.With(rule.Examples[0].Wrong, rule.Examples[0].Right))
	}
}
