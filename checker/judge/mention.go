package judge

import (
	"strings"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/swedish"
)

// mentionReach bounds how far a paragraph is searched, in bytes.
const mentionReach = 2000

// isMentioned reports whether the writer may be showing the error rather than making it.
// Then it is still reported, but no fix is safe.
func isMentioned(s *phrase.Sentence, p *rule.Proposal, fix rule.Fix) bool {
	span := finding.Span{Start: s.Words[p.First].Start, End: s.Words[p.Last].End}
	before, after := s.Text[max(0, span.Start-mentionReach):span.Start], s.Text[span.End:min(len(s.Text), span.End+mentionReach)]
	return isQuoted(before, s.Text[span.Start:span.End], after) || speaksOfLanguage(s) ||
		standsBeside(finding.ApplyWithin(s.Text, span, fix.Edits()), s, span)
}

// isQuoted counts quotation marks, since Swedish opens and closes with the same one.
// A quotation that goes on over several paragraphs has its marks on one side only.
func isQuoted(before, words, after string) bool {
	for _, marks := range [...]string{`"”“„`, `»«`, `'’‘`} {
		if countMarks(words, marks) > 0 || countMarks(before, marks)%2 == 1 || countMarks(after, marks)%2 == 1 {
			return true
		}
	}
	return false
}

func countMarks(text, marks string) (count int) {
	for _, mark := range marks {
		count += strings.Count(text, string(mark))
	}
	return count
}

func speaksOfLanguage(s *phrase.Sentence) bool { return s.Lists&swedish.Metalanguage != 0 }

// standsBeside reports whether the sentence has the corrected words too: Vi säger ett hus, aldrig en hus.
func standsBeside(corrected string, s *phrase.Sentence, span finding.Span) bool {
	rest := s.Text[s.Words[0].Start:span.Start] + "|" + s.Text[span.End:s.Words[len(s.Words)-1].End]
	return strings.Contains(strings.ToLower(rest), strings.ToLower(corrected))
}
