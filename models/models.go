// Package models holds the model files that are built into svlint.
package models

import (
	_ "embed"
	"sync"

	"svlint/models/modelset"
)

var (
	//go:embed lexicon.bin
	lexicon []byte
	//go:embed gender.bin
	gender []byte
	//go:embed usage.bin
	usage []byte
	//go:embed tagger.bin
	tagger []byte
	//go:embed detector.bin
	detector []byte
	//go:embed speller.bin
	speller []byte
	//go:embed judge.bin
	judge []byte
)

// Embedded returns the built-in models. They are used where they lie, so it takes microseconds.
func Embedded() *modelset.Set { return embedded() }

var embedded = sync.OnceValue(func() *modelset.Set {
	set := new(modelset.Set)
	for i, file := range [][]byte{lexicon, usage, tagger, gender, detector, speller, judge} {
		if err := set.Add(modelset.Formats[i], file); err != nil {
			panic("the embedded " + modelset.FileName(modelset.Formats[i]) + ": " + err.Error())
		}
	}
	return set
})
