package evaluate

import (
	"strings"

	"svlint/checker/finding"
	"svlint/models/suc"
	"svlint/training/corpus"
	"svlint/training/hen"
)

// hen turns the edited text's han and hon to hen. That should raise no new
// alarms, and errors in the forms of hen are planted there, one at a time.
func (p proofreader) hen(clean []corpus.Text) {
	var mistakes []mistake
	var cases tally
	words, before, after := 0, 0, 0
	for _, text := range clean {
		for _, line := range text.Lines {
			var edits []finding.Edit
			for s := range p.analyzer.Sentences(line) {
				edits = append(edits, hen.TurnText(s, false)...)
			}
			if edits == nil {
				continue
			}
			turned := finding.Apply(line, edits)
			words += len(strings.Fields(line))
			before += len(p.check(line))
			after += len(p.check(turned))
			mistakes = append(mistakes, henMistakes(line, turned, edits)...)
			p.countCases(&cases, line, turned)
		}
	}
	p.rate("hen/alarms-with-han-and-hon", before, words)
	p.rate("hen/alarms-with-hen", after, words)
	p.percent("hen/case", cases.found, cases.total)
	p.recall("hen", mistakes)
}

// countCases counts how often hen is given the case that han or hon showed by its form.
func (p proofreader) countCases(cases *tally, line, turned string) {
	var original []suc.Tag
	for s := range p.analyzer.Tagged(line) {
		original = append(original, corpus.TaggedSentence(s).Tags...)
	}
	for s := range p.analyzer.Tagged(turned) {
		for i, w := range s.Words {
			if w.Form == "hen" && i < len(original) {
				if cases.total++; w.Tag == original[i] {
					cases.found++
				}
			}
		}
		original = original[min(len(s.Words), len(original)):]
	}
}

// henMistakes takes each pronoun's role from the form that it had before it was turned.
func henMistakes(line, turned string, edits []finding.Edit) (mistakes []mistake) {
	shift := 0
	for _, edit := range edits {
		original, start := strings.ToLower(line[edit.Start:edit.End]), edit.Start+shift
		shift += len(edit.NewText) - len(original)
		m := mistake{Before: turned[:start], Right: edit.NewText, After: turned[start+len(edit.NewText):]}
		switch original {
		case "han", "hon":
			m.Class, m.Wrong = "henom-as-subject", m.Right+"om"
		case "hans", "hennes":
			m.Class, m.Wrong = "hen-as-possessive", m.Right[:len("hen")]
		default:
			continue
		}
		mistakes = append(mistakes, m)
	}
	return mistakes
}
