package lsp

import (
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"svlint/checker/finding"
	"svlint/checker/phrase"
)

// safeEdits returns the edits that make the document what "svlint check --fix" would, but for a
// sentence in which a word is half typed: the article of "en program" is right for "en programvara".
func (s *server) safeEdits(d *document) ([]finding.Edit, error) {
	findings := d.result.Findings
	if sentence, found := s.unfinishedSentence(d); found {
		edits := finding.SafeEdits(slices.DeleteFunc(slices.Clone(findings), func(f finding.Finding) bool { return touches(f.Span, sentence) }))
		d.cursor.expect(d.text, edits)
		return edits, nil
	}
	edits := finding.SafeEdits(findings)
	// Neovim turns a CR in an edit into a line end, so no line that may hold one is sent whole.
	if len(edits) == 0 || d.text.lineEnds == onlyLF && strings.Contains(d.text.body, "\r") {
		return edits, nil
	}
	fixed, _, err := s.checker.Fix(s.request, d.text.body, d.settings, &d.cache)
	if err != nil || fixed == finding.Apply(d.text.body, edits) {
		return edits, err
	}
	// One fix has led to another. A difference finer than lines could fall between a CR and its LF, where no position is.
	edits = nil
	for _, edit := range udiff.Lines(d.text.body, fixed) {
		edits = append(edits, finding.Edit{Span: finding.Span{Start: edit.Start, End: edit.End}, NewText: edit.New})
	}
	return edits, nil
}

// unfinishedSentence returns the sentence in which the writer stands in a word.
func (s *server) unfinishedSentence(d *document) (span finding.Span, found bool) {
	if letter, typing := d.cursor.lastLetter(d.text); typing {
		s.withWordAt(d, letter, func(sentence *phrase.Sentence, _ int, place func(word int) finding.Span) {
			span, found = finding.Span{Start: place(0).Start, End: place(len(sentence.Words) - 1).End}, true
		})
	}
	return span, found
}
