package lsp

import (
	"github.com/tliron/glsp"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker/finding"
	"svlint/checker/language"
	"svlint/checker/phrase"
	"svlint/checker/prose"
	"svlint/checker/rules"
)

func (s *server) hover(_ *glsp.Context, params *protocol.HoverParams) (*protocol.Hover, error) {
	d := s.current(s.request, params.TextDocument.URI)
	if d == nil {
		return nil, nil
	}
	offset := d.text.offset(params.Position)
	pointed := finding.Span{Start: offset, End: offset + 1}
	p := &page{language: s.languageFor(d), markdown: s.client.markdownHover}

	var subject finding.Span
	for _, f := range d.result.Findings {
		if f.Overlaps(pointed) || f.Start == offset { // A missing word has an empty span.
			explainRule(p, f.Rule)
			subject = f.Span
		}
	}
	questioned := !p.isEmpty()
	s.withWordAt(d, pointed, func(sentence *phrase.Sentence, word int, place func(int) finding.Span) {
		if s.describeNoun(p, d, sentence, word) || describePronoun(p, sentence, word, questioned) {
			subject = place(word)
		}
	})
	if p.isEmpty() {
		return nil, nil
	}
	return &protocol.Hover{Contents: p.content(), Range: new(d.text.rangeOf(subject))}, nil
}

// withWordAt analyses the Swedish word at a place in the source, if there is one. Use also learns where each word lies.
func (s *server) withWordAt(d *document, place finding.Span, use func(sentence *phrase.Sentence, word int, place func(word int) finding.Span)) {
	block := swedishBlockAt(d.result.Document.Blocks, place)
	if block == nil {
		return
	}
	s.checker.Analyze(d.settings, func(analyzer *phrase.Analyzer) {
		for sentence := range analyzer.Sentences(block.Text) {
			placeOf := func(word int) finding.Span { return block.Source(finding.Span(sentence.Words[word].Token)) }
			for i := range sentence.Words {
				span := placeOf(i)
				if span.Overlaps(place) {
					use(sentence, i, placeOf)
				}
				if span.End > place.Start {
					return
				}
			}
		}
	})
}

// swedishBlockAt searches from the end, since a footnote comes after the block that it lies within.
func swedishBlockAt(blocks []prose.Block, place finding.Span) *prose.Block {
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
	p.heading(name, rule.Summary)
	p.paragraph(rule.Explanation)
	if len(rule.Examples) > 0 {
		p.paragraph(exampleLine.With(rule.Examples[0].Wrong, rule.Examples[0].Right))
	}
}
