package ignore

import (
	"cmp"

	"svlint/checker/finding"
)

// A scope tracks the directives in force on a walk through a document.
type scope struct {
	ahead   []*directive
	lines   map[lineKey]*directive
	regions map[string]*directive // by rule
}

// A lineKey has the command in it, since NextLine may cover a paragraph with a Line inside.
type lineKey struct{ command, rule string }

// advance puts in force the directives that begin by an offset.
func (s *scope) advance(offset int) {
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
func (s *scope) disabling(rule string) *directive {
	if d := cmp.Or(s.regions[rule], s.regions[everyRule]); d != nil && d.command == Disable {
		return d
	}
	return nil
}

// silences reports whether a directive covers a finding, and marks those that do as used.
func (s *scope) silences(f finding.Finding) (silenced bool) {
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
