package modelset_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"svlint/checker/judge"
	"svlint/checker/phrase"
	"svlint/checker/proofread"
	"svlint/checker/rules"
	"svlint/models/modelfile"
	"svlint/models/modelset"
	"svlint/models/usage"
)

func shipped(t testing.TB, format modelfile.Format) []byte {
	file, err := os.ReadFile(filepath.Join("..", modelset.FileName(format)))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestLoadRefusesWhatDoesNotFit(t *testing.T) {
	good := shipped(t, usage.Format)
	flipped := slices.Clone(good)
	flipped[len(flipped)/2] ^= 1
	for want, file := range map[string][]byte{
		"":                                  good,
		"usage.bin: the model file is dama": flipped,
		"its checksum does not match":       good[:len(good)/2],
		"not a svlint model file":           []byte("hej"),
		`holds a "lexicon" model`:           shipped(t, modelset.Formats[0]),
		"format version 99":                 modelfile.Format{Kind: "usage", Version: 99}.Write(nil),
		"tagger.bin: it was built with ano": usage.Format.Write(make([]byte, 8)),
	} {
		dir := t.TempDir()
		for _, format := range modelset.Formats {
			content := file
			if format != usage.Format {
				content = shipped(t, format)
			}
			if err := os.WriteFile(filepath.Join(dir, modelset.FileName(format)), content, 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if _, err := modelset.Load(dir); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

// FuzzAdd overwrites part of a file, as the checksum would not let happen by
// accident. The file must be refused or be usable without a crash.
func FuzzAdd(f *testing.F) {
	var files [][]byte
	for i, format := range modelset.Formats {
		files = append(files, shipped(f, format))
		f.Add(uint8(i), uint32(36), []byte{0xff, 0xff})
		f.Add(uint8(i), uint32(70), []byte{0xff, 0xff, 0xff, 0xff, 0, 0, 0, 0})
	}
	f.Fuzz(func(_ *testing.T, which uint8, at uint32, patch []byte) {
		target := files[int(which)%len(files)]
		place := target[int(at)%len(target):]
		saved := slices.Clone(place[:min(len(place), len(patch))])
		copy(place, patch)
		defer copy(place, saved)
		set := new(modelset.Set)
		for i, format := range modelset.Formats {
			if set.Add(format, files[i]) != nil {
				return
			}
		}
		blocks := []*proofread.Block{{Text: "Dem har en stor molnhus och måste sparar."}}
		if judge.Fits(set.Judge, rules.All) == nil {
			proofread.New(set, rules.All, phrase.NewAnalyzer(phrase.NewDictionary(set), phrase.Vocabulary{})).Check(blocks, proofread.Defaults(rules.All))
		}
	})
}
