// Package evaluate measures the models and the rules on the evaluation data.
package evaluate

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
)

// A Figure is one measurement.
type Figure struct {
	// Name is a path, such as found/article.
	Name  string
	Value float64
	// Basis says what was counted.
	Basis string
}

// A Report is the figures, and the cases behind them.
type Report struct {
	Figures []Figure
	Misses  []string
	Alarms  []Alarm
}

// An Alarm is a finding in text with no known errors. Its label is "real", "false" or "unlabelled".
type Alarm struct{ Label, Line string }

func (r *Report) percent(name string, right, total int) {
	r.Figures = append(r.Figures, Figure{name, 100 * float64(right) / float64(total), fmt.Sprintf("%% of %d", total)})
}

func (r *Report) rate(name string, count, words int) {
	r.Figures = append(r.Figures, Figure{name, 1e4 * float64(count) / float64(words), fmt.Sprintf("in 10,000 words (%d in %d)", count, words)})
}

// Print writes the cases and then the figures, one to a line.
func (r *Report) Print(w io.Writer) error {
	lines := slices.Clone(r.Misses)
	for _, alarm := range r.Alarms {
		lines = append(lines, alarm.Line)
	}
	for _, figure := range r.Figures {
		lines = append(lines, fmt.Sprintf("%-44s %6.2f %s", figure.Name, figure.Value, figure.Basis))
	}
	_, err := fmt.Fprintln(w, strings.Join(lines, "\n"))
	return err
}

// CheckFloors returns an error unless every line of the text holds. A line is
// “NAME >= NUMBER”, “NAME <= NUMBER”, a comment after #, or empty.
func (r *Report) CheckFloors(floors string) error {
	var broken []string
	for i, line := range strings.Split(floors, "\n") {
		line, _, _ = strings.Cut(line, "#")
		fields := strings.Fields(line)
		if len(fields) == 0 {
			continue
		}
		limit, err := strconv.ParseFloat(fields[len(fields)-1], 64)
		if len(fields) != 3 || err != nil || fields[1] != ">=" && fields[1] != "<=" {
			return fmt.Errorf("line %d: expected NAME >= NUMBER or NAME <= NUMBER", i+1)
		}
		at := slices.IndexFunc(r.Figures, func(f Figure) bool { return f.Name == fields[0] })
		if at < 0 {
			return fmt.Errorf("line %d: no figure is named %s", i+1, fields[0])
		}
		value := r.Figures[at].Value
		if holds := fields[1] == ">=" && value >= limit || fields[1] == "<=" && value <= limit; !holds {
			broken = append(broken, fmt.Sprintf("%s is %.2f, and must be %s %v", fields[0], value, fields[1], limit))
		}
	}
	if broken != nil {
		return fmt.Errorf("figures fall short:\n  %s", strings.Join(broken, "\n  "))
	}
	return nil
}
