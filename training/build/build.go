// Package build makes all the models from the data, each on top of those before it.
package build

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/natefinch/atomic"

	"svlint/models/detector"
	genderModel "svlint/models/gender"
	"svlint/models/judge"
	"svlint/models/lexicon"
	"svlint/models/modelfile"
	"svlint/models/modelset"
	"svlint/models/speller"
	"svlint/models/tagger"
	"svlint/models/usage"
	"svlint/training/clusters"
	"svlint/training/corpus"
	"svlint/training/detecting"
	"svlint/training/gender"
	"svlint/training/hen"
	"svlint/training/judging"
	"svlint/training/progress"
	"svlint/training/saldo"
	"svlint/training/spelling"
	"svlint/training/tagging"
	"svlint/training/vocabulary"
)

// Models builds the models into a folder. Those that keep names are read from the folder instead.
func Models(data, out string, keep []string, display *progress.Display) error {
	for _, kind := range keep {
		if !slices.ContainsFunc(modelset.Formats, func(f modelfile.Format) bool { return f.Kind == kind }) {
			return fmt.Errorf("there is no model named %q", kind)
		}
	}
	texts, err := corpus.LoadTexts(data, "text")
	if err != nil {
		return err
	}
	parts := corpus.Divide(texts)
	b := builder{data: data, texts: parts.Training, calibration: parts.Calibration, display: display, set: new(modelset.Set),
		entries: sync.OnceValues(func() ([]saldo.Entry, error) { return saldo.Load(data) })}
	built := map[string][]byte{}
	for _, format := range modelset.Formats {
		if slices.Contains(keep, format.Kind) {
			err = b.set.AddFrom(out, format)
		} else {
			built[modelset.FileName(format)], err = b.add(format)
		}
		if err != nil {
			return err
		}
	}
	return write(out, built)
}

// write comes last, so that a build that fails leaves the old set whole.
func write(out string, files map[string][]byte) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	for name, file := range files {
		path := filepath.Join(out, name)
		if err := atomic.WriteFile(path, bytes.NewReader(file)); err != nil {
			return err
		}
		if err := os.Chmod(path, 0o644); err != nil {
			return err
		}
	}
	return nil
}

type builder struct {
	data               string
	texts, calibration []corpus.Text
	entries            func() ([]saldo.Entry, error)
	set                *modelset.Set
	display            *progress.Display
}

func (b builder) add(format modelfile.Format) ([]byte, error) {
	file, err := b.build(format)
	if err != nil {
		return nil, err
	}
	b.display.Printf("%s: %.1f MB", modelset.FileName(format), float64(len(file))/1e6)
	return file, b.set.Add(format, file)
}

func (b builder) build(format modelfile.Format) ([]byte, error) {
	switch format {
	case lexicon.Format, genderModel.Format:
		entries, err := b.entries()
		if err != nil {
			return nil, err
		}
		if format == lexicon.Format {
			return vocabulary.Build(b.data, hen.InLexicon(entries), b.texts, b.display)
		}
		return gender.Build(entries, b.set.Lexicon, b.texts, b.display)
	case usage.Format:
		return clusters.Build(b.texts, b.set.Lexicon, hen.Alike, b.display), nil
	case tagger.Format:
		gold, err := tagging.Resources{Lexicon: b.set.Lexicon, Usage: b.set.Usage}.LoadGold(b.data)
		if err != nil {
			return nil, err
		}
		entries, err := b.entries()
		if err != nil {
			return nil, err
		}
		return tagging.Build(b.set, gold, entries, b.texts, b.display), nil
	case detector.Format:
		return detecting.Build(b.set, b.texts, b.display)
	case speller.Format:
		evidence, err := spelling.Gather(b.data, b.texts, b.display)
		if err != nil {
			return nil, err
		}
		return spelling.Build(b.set.Lexicon, b.set.Basis(format), evidence, b.display)
	case judge.Format:
		return judging.Build(b.set, b.calibration, b.display), nil
	}
	panic("no trainer for " + format.Kind)
}
