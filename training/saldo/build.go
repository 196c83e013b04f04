package saldo

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"svlint/models/lexicon"
	"svlint/models/modelfile"
	"svlint/models/suc"
)

type cell struct {
	tag  suc.Tag
	text string
}

type builder struct {
	cells    []lexicon.Cell
	endings  []byte
	ranges   map[string]lexicon.Range // of endings
	tables   map[string]int           // to the table's first cell
	readings map[string][]lexicon.Reading
}

// Build returns the lexicon file for the entries.
func Build(entries []Entry) ([]byte, error) {
	entries = slices.Concat(entries, supplement(entries), firstParts(entries))
	b := builder{ranges: map[string]lexicon.Range{}, tables: map[string]int{}, readings: map[string][]lexicon.Reading{}}
	for i := range entries {
		b.add(&entries[i])
	}
	var readings []lexicon.Reading
	values, starts := map[string]int{}, map[string]int{}
	for _, form := range slices.Sorted(maps.Keys(b.readings)) {
		list := b.readings[form]
		key := string(modelfile.Bytes(list))
		if _, stored := starts[key]; !stored {
			starts[key] = len(readings) + 1
			readings = append(append(readings, lexicon.Reading(len(list))), list...)
		}
		values[form] = starts[key]
	}
	forms := buildAutomaton(values)
	if max(len(forms), len(readings)) > lexicon.MaxTarget {
		return nil, errors.New("the lexicon is too large for its file format")
	}
	return lexicon.Format.Write(modelfile.Bytes(forms), modelfile.Bytes(readings), modelfile.Bytes(b.cells), b.endings), nil
}

func (b *builder) add(entry *Entry) {
	table := []cell{{0, lexicon.Normalize(entry.Lemma)}}
	stem := table[0].text
	for _, form := range entry.Forms {
		next := cell{entry.tag(form), lexicon.Normalize(form.Written)}
		if next.tag == 0 || slices.Contains(table, next) {
			continue
		}
		table = append(table, next)
		for !strings.HasPrefix(next.text, stem) {
			stem = stem[:len(stem)-1]
		}
	}
	for i := range table {
		table[i].text = table[i].text[len(stem):]
	}
	first := b.table(table)
	for i, cell := range table[1:] {
		form, reading := stem+cell.text, lexicon.NewReading(first+1+i, cell.tag)
		if !slices.Contains(b.readings[form], reading) {
			b.readings[form] = append(b.readings[form], reading)
		}
	}
}

// table stores a table of endings, once, and returns its first cell.
func (b *builder) table(table []cell) int {
	key := fmt.Sprint(table)
	if first, seen := b.tables[key]; seen {
		return first
	}
	b.tables[key] = len(b.cells)
	for _, cell := range table {
		if _, seen := b.ranges[cell.text]; !seen {
			b.ranges[cell.text] = lexicon.NewRange(len(b.endings), len(cell.text))
			b.endings = append(b.endings, cell.text...)
		}
		b.cells = append(b.cells, lexicon.NewCell(cell.tag, b.ranges[cell.text]))
	}
	return b.tables[key]
}
