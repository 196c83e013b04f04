package corpus

import (
	"hash/crc32"
	"slices"
	"strings"
)

// Parts divides the running text, so that models can be calibrated and measured on text that they have not met.
type Parts struct {
	// Training is what models learn from, Calibration what thresholds are fitted on, and Test is only measured.
	Training, Calibration, Test []Text
}

const (
	// Lines are set aside in runs, since neighbours share their subject and their rare words.
	runLines = 40
	// Each held-out part takes one run in so many, and fewer from a source that would give it more than heldOutWords.
	heldOutEvery = 14
	heldOutWords = 80_000
)

// Divide sets two parts of each text aside. A line that is set aside is also taken out wherever else it stands.
func Divide(texts []Text) Parts {
	var parts Parts
	heldOut := map[string]bool{}
	for _, text := range texts {
		every := uint32(max(heldOutEvery, text.Words()/heldOutWords))
		aside := [2]Text{{Name: text.Name}, {Name: text.Name}}
		for run := range slices.Chunk(text.Lines, runLines) {
			part := crc32.ChecksumIEEE([]byte(run[0])) % every
			for _, line := range run {
				if part < 2 && !heldOut[line] {
					aside[part].Lines, heldOut[line] = append(aside[part].Lines, line), true
				}
			}
		}
		parts.Calibration, parts.Test = append(parts.Calibration, aside[0]), append(parts.Test, aside[1])
	}
	for _, text := range texts {
		lines := slices.DeleteFunc(slices.Clone(text.Lines), func(line string) bool { return heldOut[line] })
		parts.Training = append(parts.Training, Text{text.Name, lines})
	}
	return parts
}

// Words counts the text's words, as what white space divides.
func (t Text) Words() (words int) {
	for _, line := range t.Lines {
		for range strings.FieldsSeq(line) {
			words++
		}
	}
	return words
}
