// Package hover tells about the finding and the word that the writer points at.
package hover

import (
	"strings"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/rules"
	"svlint/lsp/document"
)

// At returns the hover for a position in a checked document, or nil if there is nothing to tell.
func At(d *document.Document, position protocol.Position, language finding.Language, markdown bool) *protocol.Hover {
	offset := d.Text.Offset(position)
	pointed := finding.Span{Start: offset, End: offset + 1}
	p := &page{language: language, markdown: markdown}

	var subject finding.Span
	for _, f := range d.Shown {
		if f.Overlaps(pointed) || f.Start == offset { // A missing word has an empty span.
			describeFinding(p, d, f)
			subject = f.Span
		}
	}
	if word, described := describeWord(p, d, pointed); described {
		subject = word
	}
	if p.isEmpty() {
		return nil
	}
	return &protocol.Hover{Contents: p.content(), Range: new(d.Text.Range(subject))}
}

var (
	oneFix    = finding.Text{English: "Fix: ", Swedish: "Rättelse: "}
	manyFixes = finding.Text{English: "Fixes, the likeliest first: ", Swedish: "Rättelser, den troligaste först: "}
	aboutRule = finding.Text{English: "About the rule: ", Swedish: "Om regeln: "}
)

func describeFinding(p *page, d *document.Document, f finding.Finding) {
	p.heading(f.Rule, f.Message)
	var fixes []string
	for _, fix := range f.Fixes {
		fixes = append(fixes, d.Title(f, fix).In(p.language))
	}
	if len(fixes) == 1 {
		p.labelled(oneFix, fixes[0])
	} else if len(fixes) > 1 {
		p.labelled(manyFixes, strings.Join(fixes, "; "))
	}
	p.labelled(aboutRule, rules.Named(f.Rule).Explanation.In(p.language))
}

// describeWord tells about the noun or the pronoun at a place in the source, if there is one, and returns where it lies.
func describeWord(p *page, d *document.Document, place finding.Span) (word finding.Span, described bool) {
	around := d.SentenceAt(place.Start)
	if around == nil {
		return word, false
	}
	questioned := !p.isEmpty()
	d.Engine.Analyze(d.Settings, func(analyzer *phrase.Analyzer) {
		for sentence := range analyzer.Sentences(around.Text()) {
			for at := range sentence.Words {
				if word = around.Source(finding.Span(sentence.Words[at].Token)); word.Overlaps(place) {
					described = describeNoun(p, d, sentence, at) || describePronoun(p, sentence, at, questioned)
					return
				}
			}
		}
	})
	return word, described
}
