package action

import (
	"context"
	"maps"
	"slices"

	"svlint/checker"
	"svlint/checker/finding"
	"svlint/checker/project"
	"svlint/lsp/document"
	"svlint/models/lexicon"
)

var genderOfArticle = map[string]lexicon.Gender{"en": lexicon.Common, "ett": lexicon.Neuter}

func genderWritten(noun *finding.Noun) lexicon.Gender {
	if noun.Neuter {
		return lexicon.Neuter
	}
	return lexicon.Common
}

// gendersWith returns a noun's genders with one more. All are recorded, since the project's
// list overrides the lexicon: "en hus" alone would have every "ett hus" fixed.
func gendersWith(d *document.Document, noun string, added lexicon.Gender) lexicon.Gender {
	return added | d.Engine.Models.Gender.Of(lexicon.Normalize(noun), d.Settings.Vocabulary.Nouns).Gender
}

// recordingClears reports whether a finding goes when its noun is recorded, by trying that on its sentence.
func recordingClears(ctx context.Context, d *document.Document, f finding.Finding) bool {
	sentence := d.SentenceAt(f.Start)
	if sentence == nil || project.CheckWord(f.Noun.Lemma) != nil {
		return false
	}
	vocabulary := *d.Settings.Vocabulary
	trial := &checker.Settings{Levels: d.Settings.Levels, Vocabulary: d.Settings.Vocabulary}
	isFound := func() bool {
		result, err := d.Engine.Check(ctx, sentence.Text(), trial, nil)
		return err != nil || slices.ContainsFunc(result.Findings, func(g finding.Finding) bool { return sentence.Source(g.Span).Overlaps(f.Span) })
	}
	// Out of its document the sentence may read otherwise, and then the trial would show nothing.
	if !isFound() {
		return false
	}
	vocabulary.Nouns = map[string]lexicon.Gender{}
	maps.Copy(vocabulary.Nouns, d.Settings.Vocabulary.Nouns)
	vocabulary.Nouns[f.Noun.Lemma] = gendersWith(d, f.Noun.Lemma, genderWritten(f.Noun))
	trial.Vocabulary = &vocabulary
	return !isFound()
}
