package vocabulary

import (
	"strings"

	"svlint/checker/token"
	"svlint/models/lexicon"
	"svlint/models/wordtable"
	"svlint/training/corpus"
	"svlint/training/progress"
)

// A count tells how often the text has a form, and how often in lower case.
type count struct{ all, lower int32 }

// countWords counts each line once, since statutes and manuals repeat themselves, slips and all.
func countWords(texts []corpus.Text, display *progress.Display) map[string]count {
	job := display.Start("lexicon: counting words", len(texts))
	defer job.Finish()
	counts, seen := map[string]count{}, map[wordtable.Key]bool{}
	var buffer []token.Token
	for _, text := range texts {
		for _, line := range text.Lines {
			key := wordtable.KeyOf(line)
			if seen[key] {
				continue
			}
			seen[key] = true
			for tokens := range token.Sentences(line, &buffer) {
				for _, t := range tokens {
					written := line[t.Start:t.End]
					form := lexicon.Normalize(written)
					c := counts[form]
					if c.all++; form == written || strings.ToLower(written) == written {
						c.lower++
					}
					counts[form] = c
				}
			}
		}
		job.Advance(1)
	}
	return counts
}
