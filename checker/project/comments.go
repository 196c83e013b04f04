package project

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"svlint/checker/finding"
	"svlint/checker/markup"
)

// The words that begin an ignore comment.
const (
	IgnoreNextLine = "svlint-ignore-next-line"
	disable        = "svlint-disable"
	enable         = "svlint-enable"
)

var commands = []string{IgnoreNextLine, disable, enable}

// CommentRule is the rule of findings about ignore comments. It is set like the grammar rules, but is not one of them.
const CommentRule = "ignore-comment"

// What CommentRule reports, and why.
var (
	CommentRuleSummary = finding.Text{
		English: "An ignore comment that is misspelt or matches nothing",
		Swedish: "En undantagskommentar som är felstavad eller inte gäller något",
	}
	CommentRuleExplanation = finding.Text{
		English: "A misspelt comment or rule name silences nothing, and a comment that has outlived its finding " +
			"may hide a new error. Correct it or remove it.",
		Swedish: "En felstavad kommentar eller regel tystar ingenting, och en kommentar som står kvar när felet är borta " +
			"kan dölja ett nytt fel. Rätta den eller ta bort den.",
	}
)

var (
	misspeltMessage = finding.Text{English: "svlint does not know “%.40s”: did you mean “%s”?", Swedish: "svlint känner inte till ”%.40s”: menade du ”%s”?"}
	unusedMessage   = finding.Text{English: "“%s” matches nothing: remove it", Swedish: "”%s” gäller ingenting: ta bort den"}
)

// everyRule stands for the rule of a comment that names none.
const everyRule = ""

// A directive is what an ignore comment says about one rule.
type directive struct {
	comment       *markup.Comment
	command, rule string
	// reach is where it holds. Only that of IgnoreNextLine has an end.
	reach finding.Span
	used  bool
}

// obeyComments drops the findings that comments silence, and adds those about the comments.
func (s *Settings) obeyComments(comments []markup.Comment, findings []finding.Finding) []finding.Finding {
	var directives []*directive
	var faults []finding.Finding
	for i := range comments {
		comment := &comments[i]
		command, names, fault := parseComment(comment.Text)
		if fault != nil {
			faults = append(faults, commentFinding(comment, *fault))
		}
		reach := finding.Span{Start: comment.End}
		if command == IgnoreNextLine {
			reach = comment.Next
		}
		for _, name := range names {
			directives = append(directives, &directive{comment: comment, command: command, rule: name, reach: reach})
		}
	}
	if directives == nil && faults == nil {
		return findings
	}
	slices.SortStableFunc(directives, func(a, b *directive) int { return a.reach.Start - b.reach.Start })
	state := silence{ahead: directives, lines: map[string]*directive{}, regions: map[string]*directive{}}
	findings = slices.DeleteFunc(findings, state.silences)
	state.advance(math.MaxInt)
	if !s.Runs(CommentRule) {
		return findings
	}
	for _, d := range directives {
		// A comment may be there for a rule that does not run just now.
		if !d.used && (d.rule == everyRule && !s.narrowed || d.rule != everyRule && s.Runs(d.rule)) {
			faults = append(faults, commentFinding(d.comment, unusedMessage.With(strings.TrimSpace(d.command+" "+d.rule))))
		}
	}
	findings = append(findings, faults...)
	slices.SortStableFunc(findings, func(a, b finding.Finding) int { return a.Start - b.Start })
	return findings
}

func commentFinding(comment *markup.Comment, message finding.Text) finding.Finding {
	return finding.Finding{
		Span: comment.Span, Rule: CommentRule, Severity: finding.Warning, Message: message,
		Context: finding.ContextOf(comment.Text, finding.Span{End: len(comment.Text)}),
	}
}

// parseComment reads "COMMAND [RULE, …] [-- reason]". Any other comment gives no names.
func parseComment(text string) (command string, names []string, fault *finding.Text) {
	if !strings.HasPrefix(text, "s") && !strings.HasPrefix(text, "S") {
		return "", nil, nil
	}
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ':' })
	misspelt := func(word string, valid []string) *finding.Text {
		meant, _ := nearest(word, valid)
		message := misspeltMessage.With(word, meant)
		return &message
	}
	if command = words[0]; !slices.Contains(commands, command) {
		if strings.EqualFold(command, "svlint") && len(words) > 1 {
			command += " " + words[1]
		}
		if resemblesCommand(command) {
			fault = misspelt(command, commands)
		}
		return "", nil, fault
	}
	valid := RuleNames()
	for _, word := range words[1:] {
		if strings.HasPrefix(word, "--") || word == "–" || word == "—" {
			break
		}
		if !slices.Contains(valid, word) {
			return command, names, misspelt(word, valid)
		}
		if !slices.Contains(names, word) {
			names = append(names, word)
		}
	}
	if names == nil {
		names = []string{everyRule}
	}
	return command, names, nil
}

// resemblesCommand tells an attempt at a command from a remark, such as "svlint-inställningarna finns i roten".
func resemblesCommand(word string) bool {
	if _, distance := nearest(word, commands); distance <= 2 {
		return true
	}
	parts := strings.FieldsFunc(strings.ToLower(word), func(r rune) bool { return !unicode.IsLetter(r) })
	if len(parts) < 2 || parts[0] != "svlint" {
		return false
	}
	_, distance := nearest(parts[1], []string{"ignore", "disable", "enable"})
	return distance <= 1 || slices.Contains([]string{"off", "on", "skip"}, parts[1])
}

// A silence tracks the directives in force, by rule, on a walk through a document.
type silence struct {
	ahead          []*directive
	lines, regions map[string]*directive
}

func (s *silence) advance(offset int) {
	for ; len(s.ahead) > 0 && s.ahead[0].reach.Start <= offset; s.ahead = s.ahead[1:] {
		d := s.ahead[0]
		if d.command == IgnoreNextLine {
			s.lines[d.rule] = d
			continue
		}
		if d.command == enable {
			d.used = s.disabling(d.rule) != nil || d.rule == everyRule && len(s.regions) > 0
		}
		if d.rule == everyRule {
			clear(s.regions)
		}
		if d.command == disable || d.rule != everyRule {
			s.regions[d.rule] = d
		}
	}
}

// disabling returns the directive that has a rule disabled, or nil.
func (s *silence) disabling(rule string) *directive {
	if d := cmp.Or(s.regions[rule], s.regions[everyRule]); d != nil && d.command == disable {
		return d
	}
	return nil
}

func (s *silence) silences(f finding.Finding) (silenced bool) {
	s.advance(f.Start)
	for _, d := range []*directive{s.lines[f.Rule], s.lines[everyRule], s.disabling(f.Rule)} {
		if d != nil && (d.command == disable || f.Start < d.reach.End) {
			d.used, silenced = true, true
		}
	}
	return silenced
}
