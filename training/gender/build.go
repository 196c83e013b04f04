// Package gender builds and measures the model of noun gender.
package gender

import (
	"errors"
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
	return shipped.build(Divide(entries), lex, texts, display)
}

func (r recipe) build(parts Parts, lex *lexicon.Lexicon, texts []corpus.Text, display *progress.Display) ([]byte, error) {
	if len(parts.Training) == 0 || len(parts.Validation) == 0 {
		return nil, errors.New("SALDO has too few nouns to learn their gender from")
	}
	counting := display.Start("gender: counting en and ett", len(texts))
	tallies := countArticles(texts, lex, counting.Advance)
	counting.Finish()
	modern := modernNouns(tallies, lex) // SALDO lacks them, so none is held out

	model := &gender.Model{Lexicon: lex}
	var training sync.WaitGroup
	training.Go(func() {
		model.HeldOut = r.train(slices.Concat(parts.Training, modern), display.Start("gender: LSTM on the training part", r.epochs))
	})
	model.Network = r.train(slices.Concat(parts.All(), modern), display.Start("gender: LSTM on all nouns", r.epochs))
	training.Wait()

	model.Calibration = calibrate(*model, parts.Validation, modern)
	recordUsage(model, tallies, parts.All())
	return model.File(), nil
}
