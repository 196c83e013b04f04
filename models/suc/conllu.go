package suc

import (
	"bufio"
	"fmt"
	"io"
	"iter"
	"strings"
)

// The CoNLL-U columns that svlint reads or fills in.
const (
	IDColumn       = 0
	FormColumn     = 1
	LemmaColumn    = 2
	TagColumn      = 4
	RelationColumn = 7
)

// A Row is one line of a CoNLL-U sentence: a comment, or tab-separated columns.
type Row struct {
	Line    int
	Comment string
	Columns []string
}

// IsWord reports whether the row is a word, and not a comment, an empty node (8.1) or a range (8-9).
func (r Row) IsWord() bool {
	if r.Columns == nil {
		return false
	}
	id := r.Columns[IDColumn]
	return !strings.ContainsAny(id, ".-") || id[0] > '9' // Eukalyptus has ids that are names
}

// ReadCoNLLU yields the rows of each sentence. It ends at the first error, which names its line.
func ReadCoNLLU(r io.Reader) iter.Seq2[[]Row, error] {
	return func(yield func([]Row, error) bool) {
		lines := bufio.NewScanner(r)
		lines.Buffer(nil, 1<<20)
		var rows []Row
		number := 1
		for ; lines.Scan(); number++ {
			switch line := lines.Text(); {
			case strings.TrimSpace(line) == "":
				if len(rows) > 0 && !yield(rows, nil) {
					return
				}
				rows = nil
			case line[0] == '#':
				rows = append(rows, Row{Line: number, Comment: line})
			default:
				columns := strings.Split(line, "\t")
				if len(columns) <= RelationColumn {
					yield(nil, fmt.Errorf("line %d: CoNLL-U has ten tab-separated columns, and this line has %d", number, len(columns)))
					return
				}
				rows = append(rows, Row{Line: number, Columns: columns})
			}
		}
		if err := lines.Err(); err != nil {
			yield(nil, fmt.Errorf("line %d: %w", number, err))
		} else if len(rows) > 0 {
			yield(rows, nil)
		}
	}
}
