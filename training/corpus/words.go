package corpus

import (
	"strings"

	"svlint/checker/finding"
	"svlint/checker/phrase"
)

// TaggedSentence returns the words and tags of an analysed sentence.
func TaggedSentence(s *phrase.Sentence) (tagged Sentence) {
	for i := range s.Words {
		tagged.Words, tagged.Tags = append(tagged.Words, s.Words[i].Text), append(tagged.Tags, s.Words[i].Tag)
	}
	return tagged
}

// Detokenise writes tokens as a text with ordinary spacing, and tells where each stands.
func Detokenise(tokens []string) (string, []finding.Span) {
	var text strings.Builder
	places := make([]finding.Span, len(tokens))
	for i, token := range tokens {
		if i > 0 && tokens[i-1] != "(" && strings.Trim(token, ".,:;!?)") != "" {
			text.WriteByte(' ')
		}
		places[i] = finding.Span{Start: text.Len(), End: text.Len() + len(token)}
		text.WriteString(token)
	}
	return text.String(), places
}
