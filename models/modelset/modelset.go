// Package modelset opens the model files as one set.
package modelset

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"

	"svlint/models/detector"
	"svlint/models/speller"

	"svlint/models/gender"
	"svlint/models/judge"
	"svlint/models/lexicon"
	"svlint/models/modelfile"
	"svlint/models/tagger"
	"svlint/models/usage"
)

// A Set is all the models. It is safe for concurrent use.
type Set struct {
	Lexicon  *lexicon.Lexicon
	Gender   *gender.Model
	Usage    *usage.Model
	Tagger   *tagger.Model
	Detector *detector.Model
	Speller  *speller.Model
	Judge    *judge.Model

	files map[string][]byte
}

// Formats lists the models in the order in which they build on each other.
var Formats = []modelfile.Format{lexicon.Format, usage.Format, tagger.Format, gender.Format, detector.Format, speller.Format, judge.Format}

// bases names the models whose every detail another has learnt to rely on.
var bases = map[string][]string{"tagger": {"lexicon", "usage"}, "speller": {"lexicon"}, "judge": {"detector"}}

// FileName is the name of a model's file.
func FileName(format modelfile.Format) string { return format.Kind + ".bin" }

// Add opens a model's file. The models before it in Formats must have been added.
func (s *Set) Add(format modelfile.Format, file []byte) error {
	sections, err := format.Read(file)
	if err != nil {
		return err
	}
	if basis := s.Basis(format); basis != nil && !bytes.Equal(basis, sections[len(sections)-1]) {
		return fmt.Errorf("it was built with another %s: take all the files from one build", strings.Join(bases[format.Kind], " or "))
	}
	if s.files == nil {
		s.files = map[string][]byte{}
	}
	s.files[format.Kind] = file
	switch format {
	case lexicon.Format:
		s.Lexicon, err = lexicon.Open(file)
	case gender.Format:
		s.Gender, err = gender.Open(file, s.Lexicon)
	case usage.Format:
		s.Usage, err = usage.Open(file)
	case tagger.Format:
		s.Tagger, err = tagger.Open(file, s.Lexicon, s.Usage)
	case detector.Format:
		s.Detector, err = detector.Open(file, s.Lexicon)
	case speller.Format:
		s.Speller, err = speller.Open(file, s.Lexicon)
	case judge.Format:
		s.Judge, err = judge.Open(file)
	}
	return err
}

// Basis returns the last section that a model must have to fit the set, or nil if any fits.
func (s *Set) Basis(format modelfile.Format) []byte {
	var files [][]byte
	for _, kind := range bases[format.Kind] {
		files = append(files, s.files[kind])
	}
	return modelfile.Basis(files...)
}

// AddFrom reads a model's file from a folder, verifies it and adds it.
func (s *Set) AddFrom(dir string, format modelfile.Format) error {
	path := filepath.Join(dir, FileName(format))
	file, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err = modelfile.Verify(file); err == nil {
		err = s.Add(format, file)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// Load reads a set that svlint-train has built. It refuses files that are damaged or from different builds.
func Load(dir string) (*Set, error) {
	set := new(Set)
	for _, format := range Formats {
		if err := set.AddFrom(dir, format); err != nil {
			return nil, Refusal(dir, format, err)
		}
	}
	return set, nil
}

// Refusal adds to the error about one model the command that rebuilds it and those on top of it, and keeps the rest.
func Refusal(dir string, refused modelfile.Format, cause error) error {
	var kept []string
	for _, format := range Formats[:slices.Index(Formats, refused)] {
		kept = append(kept, format.Kind)
	}
	command := "svlint-train build --data DATA --out " + shellquote.Join(dir)
	if kept != nil {
		command += " --keep " + strings.Join(kept, ",")
	}
	return fmt.Errorf("%w. To bring the folder up to date, with DATA for your data folder, run: %s", cause, command)
}
