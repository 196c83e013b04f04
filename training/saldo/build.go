package saldo

import (
	"cmp"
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
	readings map[string][]weighed
}

// A weighed reading has the weight of its word.
type weighed struct {
	lexicon.Reading
	weight float64
}

// A word is negligible beside a homograph that is used so many times as often.
const negligible = 25

// Build returns the lexicon file for the entries.
func Build(entries []Entry) ([]byte, error) {
	entries = slices.Concat(entries, ordinals(), firstParts(entries))
	b := builder{ranges: map[string]lexicon.Range{}, tables: map[string]int{}, readings: map[string][]weighed{}}
	for i := range entries {
		b.add(&entries[i])
	}
	var readings []lexicon.Reading
	values, starts := map[string]int{}, map[string]int{}
	for _, form := range slices.Sorted(maps.Keys(b.readings)) {
		list := ranked(b.readings[form])
		key := string(modelfile.Bytes(list))
		if _, stored := starts[key]; !stored {
			starts[key] = len(readings) + 1
			readings = append(append(readings, lexicon.Reading(len(list))), list...)
		}
		values[form] = starts[key]
	}
	forms := buildAutomaton(values)
	if max(len(forms), len(readings)) > lexicon.MaxTarget || len(b.cells) > lexicon.MaxCell {
		return nil, errors.New("the lexicon is too large for its file format")
	}
	return lexicon.Format.Write(modelfile.Bytes(forms), modelfile.Bytes(readings), modelfile.Bytes(b.cells), b.endings), nil
}

func (b *builder) add(entry *Entry) {
	table := []cell{{0, lexicon.Normalize(entry.Lemma)}}
	stem := table[0].text
	for _, form := range entry.Forms {
		next := cell{entry.Tag(form), lexicon.Normalize(form.Written)}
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
		form, reading := stem+cell.text, lexicon.NewReading(first+1+i, cell.tag).From(entry.Source).With(entry.Marks)
		if at := slices.IndexFunc(b.readings[form], func(w weighed) bool { return w.Reading == reading }); at >= 0 {
			b.readings[form][at].weight += entry.Weight
		} else {
			b.readings[form] = append(b.readings[form], weighed{reading, entry.Weight})
		}
	}
}

// ranked puts a form's commonest word first, and marks those that are negligible within their class.
func ranked(readings []weighed) []lexicon.Reading {
	slices.SortStableFunc(readings, func(a, b weighed) int { return cmp.Compare(b.weight, a.weight) })
	list := make([]lexicon.Reading, len(readings))
	for i, r := range readings {
		list[i] = r.Reading
		if slices.ContainsFunc(readings[:i], func(rival weighed) bool {
			const kind = suc.Compounding | suc.Abbreviation
			return rival.Tag().Class() == r.Tag().Class() && rival.Tag()&kind == r.Tag()&kind && rival.weight > negligible*r.weight
		}) {
			list[i] = r.With(lexicon.Rare)
		}
	}
	return list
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
