// Package ignore obeys a document's ignore comments, and finds the faults in them.
package ignore

import (
	"cmp"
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
	state := silence{ahead: directives, lines: map[lineKey]*directive{}, regions: map[string]*directive{}}
	kept = findings[:0]
	for _, found := range findings {
		if state.silences(found) {
			ignored = append(ignored, found)
		} else {
			kept = append(kept, found)
		}
	}
	state.advance(math.MaxInt)
	for _, d := range directives {
		if !d.used && (d.rule == everyRule && !f.Partial || d.rule != everyRule && f.Ran(d.rule)) {
			faults = append(faults, faultIn(d.comment, unusedMessage.With(strings.TrimSpace(d.command+" "+d.rule))))
		}
	}
	return kept, ignored, faults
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

// A silence tracks the directives in force on a walk through a document.
type silence struct {
	ahead   []*directive
	lines   map[lineKey]*directive
	regions map[string]*directive // by rule
}

// A lineKey has the command in it, since NextLine may cover a paragraph with a Line inside.
type lineKey struct{ command, rule string }

func (s *silence) advance(offset int) {
	for ; len(s.ahead) > 0 && s.ahead[0].reach.Start <= offset; s.ahead = s.ahead[1:] {
		d := s.ahead[0]
		if d.command == Line || d.command == NextLine {
			s.lines[lineKey{d.command, d.rule}] = d
			continue
		}
		if d.command == Enable {
			d.used = s.disabling(d.rule) != nil || d.rule == everyRule && len(s.regions) > 0
		}
		if d.rule == everyRule {
			clear(s.regions)
		}
		if d.command == Disable || d.rule != everyRule {
			s.regions[d.rule] = d
		}
	}
}

// disabling returns the directive that has a rule disabled, or nil.
func (s *silence) disabling(rule string) *directive {
	if d := cmp.Or(s.regions[rule], s.regions[everyRule]); d != nil && d.command == Disable {
		return d
	}
	return nil
}

func (s *silence) silences(f finding.Finding) (silenced bool) {
	s.advance(f.Start)
	for _, d := range []*directive{
		s.lines[lineKey{Line, f.Rule}], s.lines[lineKey{Line, everyRule}],
		s.lines[lineKey{NextLine, f.Rule}], s.lines[lineKey{NextLine, everyRule}], s.disabling(f.Rule),
	} {
		if d != nil && (d.command == Disable || f.Start < d.reach.End) {
			d.used, silenced = true, true
		}
	}
	return silenced
}
