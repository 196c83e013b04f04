// Package judging trains the judge. What the rules suspect in edited text is
// taken for right, and what they suspect of a planted error for wrong.
package judging

import (
	"slices"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/rules"
	"svlint/models/judge"
	"svlint/models/modelset"
	"svlint/models/role"
	"svlint/training/classifier"
	"svlint/training/hen"
	"svlint/training/plant"
	"svlint/training/progress"
	"svlint/training/roles"
	"svlint/training/running"
)

var settings = classifier.Settings{Rows: 1 << 16, Outputs: 1, Epochs: 3, Rate: 0.1, Dropout: 0.25}

// Build returns the judge file for a set that has all the other models.
func Build(set *modelset.Set, sentences []string, display *progress.Display) ([]byte, error) {
	// The role model is too sure of the sentences that it has learnt from. So
	// each half of the text is read with one that has seen only the other half.
	halves := [2][]string{sentences[:len(sentences)/2], sentences[len(sentences)/2:]}
	var examples []classifier.Example
	for i, half := range halves {
		unbiased := *set
		var err error
		if unbiased.Role, err = role.Open(roles.Build(set, halves[1-i], display)); err != nil {
			return nil, err
		}
		examples = append(examples, running.Collect(&unbiased, half, "suspicions in the text", display, appendExamples)...)
	}
	return judge.Format.Write(append(classifier.Train("judge", examples, settings, display), set.Basis(judge.Format))...), nil
}

func appendExamples(examples []classifier.Example, r running.Reader, sentence string) []classifier.Example {
	s := r.Read(sentence)
	if edits := hen.TurnText(s, hen.UsesHenom(r.Random)); edits != nil && r.Random.IntN(2) == 0 {
		sentence = finding.Apply(sentence, edits)
		s = r.Read(sentence)
	}
	for _, suspicion := range suspicions(s) {
		examples = append(examples, example(s, &suspicion, false))
	}

	errors := plant.Errors(s, r.Random)
	texts := make([]string, len(errors))
	for i, e := range errors {
		texts[i] = e.Text(s)
	}
	for i, text := range texts {
		s := r.Read(text)
		at := errors[i].Changes[0].First
		near := slices.DeleteFunc(suspicions(s), func(c rules.Suspicion) bool { return at < c.First-1 || c.Last < at })
		right := slices.IndexFunc(near, func(c rules.Suspicion) bool {
			return slices.ContainsFunc(c.Fixes, func(fix []rules.Change) bool { return finding.Apply(text, rules.Edits(s, fix)) == sentence })
		})
		// The rival explanations of an error are taught as mistaken, so that the right one wins.
		for j := range near {
			if right >= 0 && (j == right || r.Random.IntN(rivalsEvery) == 0) {
				examples = append(examples, example(s, &near[j], j == right))
			}
		}
	}
	return examples
}

// Only some rivals are taught, or an error with two likely explanations would get neither reported.
const rivalsEvery = 8

func suspicions(s *phrase.Sentence) []rules.Suspicion {
	return slices.DeleteFunc(rules.Suspect(nil, s, rules.Defaults()), func(c rules.Suspicion) bool { return c.Pattern == nil })
}

func example(s *phrase.Sentence, suspicion *rules.Suspicion, isError bool) classifier.Example {
	var buffer [128]uint32
	e := classifier.Example{Features: slices.Clone(suspicion.Features(buffer[:], s))}
	if isError {
		e.Class = 1
	}
	return e
}
