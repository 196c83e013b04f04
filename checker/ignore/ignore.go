// Package ignore obeys a document's ignore comments, and finds the faults in them.
package ignore

import (
	"math"
	"slices"
	"strings"

	"svlint/checker/finding"
	"svlint/checker/prose"
)

var (
	misspeltMessage = finding.Text{English: "svlint does not know “%.40s”: did you mean “%s”?", Swedish: "svlint känner inte till ”%.40s”: menade du ”%s”?"}
	unusedMessage   = finding.Text{English: "“%s” matches nothing: remove it", Swedish: "”%s” gäller ingenting: ta bort den"}
)

// A Filter tells the findings that comments silence from the others.
type Filter struct {
	// Rules are the names that a comment may give.
	Rules []string
	// Ran tells whether a rule ran. A comment for one that did not is never called unused.
	Ran func(rule string) bool
	// Partial tells that a rule which usually runs did not, so that a comment for all rules may have a use unseen.
	Partial bool
}

// Apply parts a text's findings, which must be in order, and reuses their list. The faults are findings about the comments themselves.
func (f Filter) Apply(comments []prose.Comment, findings []finding.Finding) (kept, ignored, faults []finding.Finding) {
	directives, faults := f.read(comments)
	if directives == nil {
		return findings, nil, faults
	}
	inForce := scope{ahead: directives, lines: map[lineKey]*directive{}, regions: map[string]*directive{}}
	kept = findings[:0]
	for _, found := range findings {
		if inForce.silences(found) {
			ignored = append(ignored, found)
		} else {
			kept = append(kept, found)
		}
	}
	inForce.advance(math.MaxInt)
	for _, d := range directives {
		if !d.used && f.hasRun(d.rule) {
			faults = append(faults, faultIn(d.comment, unusedMessage.With(strings.TrimSpace(d.command+" "+d.rule))))
		}
	}
	return kept, ignored, faults
}

// hasRun reports whether all that a directive names has run, so that it is known whether it has a use.
func (f Filter) hasRun(rule string) bool {
	if rule == everyRule {
		return !f.Partial
	}
	return f.Ran(rule)
}

// A directive is what an ignore comment says about one rule.
type directive struct {
	comment       *prose.Comment
	command, rule string
	// reach is where it holds. That of Disable and Enable has no end.
	reach finding.Span
	used  bool
}

// read returns the directives in the order that they take effect.
func (f Filter) read(comments []prose.Comment) (directives []*directive, faults []finding.Finding) {
	for i := range comments {
		comment := &comments[i]
		command, names, fault := parse(comment.Text, f.Rules)
		if fault != nil {
			faults = append(faults, faultIn(comment, *fault))
		}
		reach := finding.Span{Start: comment.End}
		switch command {
		case NextLine:
			reach = comment.Next
		case Line:
			reach = comment.Line
		}
		for _, name := range names {
			directives = append(directives, &directive{comment: comment, command: command, rule: name, reach: reach})
		}
	}
	slices.SortStableFunc(directives, func(a, b *directive) int { return a.reach.Start - b.reach.Start })
	return directives, faults
}

func faultIn(comment *prose.Comment, message finding.Text) finding.Finding {
	return finding.Finding{
		Span: comment.Span, Severity: finding.Warning, Message: message,
		Context: finding.ContextOf(comment.Text, finding.Span{End: len(comment.Text)}),
	}
}
