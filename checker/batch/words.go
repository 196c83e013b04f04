package batch

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"svlint/checker/finding"
	"svlint/checker/report"
	"svlint/models/lexicon"
)

// A wordCount counts unknown words by their normalised forms.
type wordCount map[string]*countedWord

type countedWord struct {
	written string
	count   int
}

func (c wordCount) add(findings []finding.Finding) {
	for _, f := range findings {
		if f.Word == nil {
			continue
		}
		form := strings.Clone(lexicon.Normalize(f.Word.Written)) // or it would keep its file's text alive
		if c[form] == nil {
			c[form] = &countedWord{written: strings.Clone(f.Word.Written)}
		}
		// A word that is ever written in lower case is no name.
		if c[form].count++; f.Word.Written == strings.ToLower(f.Word.Written) {
			c[form].written = form
		}
	}
}

// write puts the word first, so that the list can be saved as a word list.
func (c wordCount) write(to io.Writer) error {
	out := bufio.NewWriter(to)
	for _, form := range slices.SortedFunc(maps.Keys(c), func(a, b string) int { return cmp.Or(c[b].count-c[a].count, strings.Compare(a, b)) }) {
		fmt.Fprintf(out, "%s\t%d\n", report.Printable(c[form].written), c[form].count)
	}
	return out.Flush()
}
