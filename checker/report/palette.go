package report

import (
	"github.com/fatih/color"

	"svlint/checker/finding"
)

// A palette colours text, if it is true.
type palette bool

func (p palette) paint(text string, attributes ...color.Attribute) string {
	if !p {
		return text
	}
	brush := color.New(attributes...)
	brush.EnableColor()
	return brush.Sprint(text)
}

func (p palette) bold(text string) string  { return p.paint(text, color.Bold) }
func (p palette) faint(text string) string { return p.paint(text, color.Faint) }

func (p palette) severity(severity finding.Severity, text string) string {
	hues := [...]color.Attribute{finding.Info: color.FgCyan, finding.Warning: color.FgYellow, finding.Error: color.FgRed}
	return p.paint(text, color.Bold, hues[severity])
}
