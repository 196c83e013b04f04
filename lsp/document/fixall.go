package document

import (
	"context"
	"slices"

	"github.com/aymanbagabas/go-udiff"

	"svlint/checker/finding"
	"svlint/lsp/text"
)

// SafeEdits returns the edits that make the document what "svlint check --fix" would. They leave alone what the writer has
// not been shown, and a sentence in which a word is half typed: the article of "en program" is right for "en programvara".
func (d *Document) SafeEdits(ctx context.Context) ([]finding.Edit, error) {
	if findings, all := d.fixable(); !all {
		edits := finding.SafeEdits(findings)
		d.cursor.Expect(d.Text, edits)
		return edits, nil
	}
	edits := finding.SafeEdits(d.Shown)
	// Neovim turns a CR in an edit into a line end, so no line that may hold one is sent whole.
	if len(edits) == 0 || d.Text.HasCRWithinLines() {
		return edits, nil
	}
	fixed, _, err := d.Engine.Fix(ctx, d.Text.Body, d.Settings, &d.cache)
	if err != nil || fixed == finding.Apply(d.Text.Body, edits) {
		return edits, err
	}
	// One fix has led to another. A difference finer than lines could fall between a CR and its LF, where no position is.
	edits = nil
	for _, edit := range udiff.Lines(d.Text.Body, fixed) {
		edits = append(edits, finding.Edit{Span: finding.Span{Start: edit.Start, End: edit.End}, NewText: edit.New})
	}
	return edits, nil
}

// HasSafeEdits is much quicker than SafeEdits.
func (d *Document) HasSafeEdits() bool {
	findings, _ := d.fixable()
	return len(finding.SafeEdits(findings)) > 0
}

// fixable returns the findings that may be fixed, and whether the whole document may.
func (d *Document) fixable() (findings []finding.Finding, all bool) {
	if !d.cursor.IsInWord(d.Text) {
		return d.Shown, !d.holdsBack()
	}
	sentence := d.typedSentence().whole()
	findings = slices.DeleteFunc(slices.Clone(d.Shown), func(f finding.Finding) bool { return text.Touch(f.Span, sentence) })
	return findings, sentence == nowhere && !d.holdsBack()
}
