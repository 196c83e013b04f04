// Package gender builds and measures the model of noun gender.
package gender

import (
	"slices"
	"sync"

	"svlint/models/gender"
	"svlint/models/lexicon"
	"svlint/training/corpus"
	"svlint/training/progress"
	"svlint/training/saldo"
)

// Build returns the gender file for SALDO's entries, the lexicon made of them,
// and the running text. It trains two networks at once.
func Build(entries []saldo.Entry, lex *lexicon.Lexicon, texts []corpus.Text, display *progress.Display) ([]byte, error) {
	parts, err := Divide(entries)
	if err != nil {
		return nil, err
	}
	return shipped.build(parts, lex, texts, display).File(), nil
}

func (r recipe) build(parts Parts, lex *lexicon.Lexicon, texts []corpus.Text, display *progress.Display) *gender.Model {
	counting := display.Start("gender: counting en and ett", len(texts))
	tallies := countArticles(texts, lex, counting.Advance)
	counting.Finish()
	modern := modernNouns(tallies, lex) // SALDO lacks them, so none is held out
	all := slices.Concat(parts.All(), modern)

	model := &gender.Model{Lexicon: lex}
	var training sync.WaitGroup
	training.Go(func() {
		lessons := newLessons(slices.Concat(parts.Training, modern), lex)
		model.HeldOut = r.train(lessons, display.Start("gender: LSTM on the training part", r.epochs))
	})
	model.Network = r.train(newLessons(all, lex), display.Start("gender: LSTM on all nouns", r.epochs))
	training.Wait()

	model.Calibration = calibrate(*model, parts.Validation, modern)
	recordUsage(model, tallies, all)
	return model
}
