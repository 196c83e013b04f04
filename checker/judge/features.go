package judge

import (
	"math/bits"
	"strings"

	"svlint/checker/phrase"
	"svlint/models/detector"
	"svlint/models/suc"
	"svlint/models/tagger"
)

// A feature is one thing that the judge weighs. Its name is stored in the model, so a
// feature that is given another meaning must be given another name.
type feature struct {
	name  string
	value func(*evidence) float32
}

// evidence is a candidate with the network's two readings of its sentence.
type evidence struct {
	*Candidate
	Reading
	trial
	// involved is the log odds of any error on any word involved.
	involved float32
}

var features = []feature{
	{"bias", func(*evidence) float32 { return 1 }},
	{"class on the word", func(e *evidence) float32 { return scaled(e.Mark) }},
	{"class on the word, above 2", func(e *evidence) float32 { return max(0, scaled(e.Mark-2)) }},
	{"error in the phrase", func(e *evidence) float32 { return scaled(e.involved) }},
	{"error in the phrase, above 2", func(e *evidence) float32 { return max(0, scaled(e.involved-2)) }},
	{"error in the new words", func(e *evidence) float32 { return scaled(e.doubt(0) + 5) }},
	{"error near the fix", func(e *evidence) float32 { return scaled(e.doubt(3) + 4) }},
	{"error near the fix, above -2", func(e *evidence) float32 { return max(0, scaled(e.doubt(3)+2)) }},
	{"misspelling nearby", func(e *evidence) float32 { return max(0, scaled(e.misspelling(e.First-1, e.Last+1)+3)) }},
	{"guess", func(e *evidence) float32 { return indicator(e.Guess) }},
	{"tag of the new word", (*evidence).tagFit},
	{"later among the fixes", func(e *evidence) float32 { return float32(bits.Len(uint(e.place))) }},
	{"further changes", func(e *evidence) float32 { return float32(max(0, len(e.Fix)-1)) }},
	{"frequency of the old words", func(e *evidence) float32 { return rarest(e.oldWords()) }},
	{"frequency of the new words", func(e *evidence) float32 { return rarest(e.newWords()) }},
	{"new word is unseen", func(e *evidence) float32 { return indicator(rarest(e.newWords()) == 0) }},
	{"new words are listed", func(e *evidence) float32 { return indicator(allListed(e.newWords())) }},
	{"phrase is listed", func(e *evidence) float32 { return indicator(allListed(e.Sentence.Words[e.First : e.Last+1])) }},
	{"length of the phrase", func(e *evidence) float32 { return float32(min(e.Last-e.First, 8)) / 4 }},
	{"word is the subject", func(e *evidence) float32 { return indicator(e.clause().Subject == e.at()) }},
	{"another pronoun is the subject", func(e *evidence) float32 {
		return indicator(e.clause().Subject != e.at() && e.Sentence.At(e.clause().Subject).Part == phrase.SubjectPronoun)
	}},
	{"word is an adverb", func(e *evidence) float32 { return indicator(e.Sentence.At(e.at()).Tag.Is(suc.Adverb)) }},
	{"word is a pronoun", func(e *evidence) float32 { return indicator(e.Sentence.At(e.at()).Tag.Is(suc.Pronoun)) }},
	{"word is a verb", func(e *evidence) float32 { return indicator(e.Sentence.At(e.at()).Tag.Is(suc.Verb)) }},
	{"last word is a noun", func(e *evidence) float32 { return indicator(e.Sentence.At(e.Last).Tag.Is(suc.Noun)) }},
	{"word has a capital", func(e *evidence) float32 {
		return indicator(e.at() > 0 && e.Sentence.At(e.at()).Shape&tagger.Capitalised != 0)
	}},
	{"word follows a preposition", func(e *evidence) float32 { return indicator(e.Sentence.At(e.at() - 1).Tag.Is(suc.Preposition)) }},
	{"finite verb follows", func(e *evidence) float32 { return indicator(e.Sentence.At(e.at()+1).Part == phrase.FiniteVerb) }},
	{"word has several classes", func(e *evidence) float32 { return indicator(bits.OnesCount32(e.Sentence.At(e.at()).Classes) > 1) }},
	{"last word has several classes", func(e *evidence) float32 { return indicator(bits.OnesCount32(e.Sentence.At(e.Last).Classes) > 1) }},
	{"noun follows", func(e *evidence) float32 {
		return indicator(e.Sentence.At(e.Last+1).Tag.IsAny(suc.Noun, suc.Name, suc.Foreign))
	}},
	{"fragment", func(e *evidence) float32 { return indicator(e.clause().Verb < 0) }},
}

// Features returns the number of weights in each of a class's models.
func Features() int { return len(features) }

// Fingerprint identifies the features and their order.
func Fingerprint() string {
	names := make([]string, len(features))
	for i, f := range features {
		names[i] = f.name
	}
	return strings.Join(names, "\n")
}

// scaled brings log odds near the size of the other features. Beyond its limits they mean no more.
func scaled(logOdds float32) float32 { return min(max(logOdds, -8), 12) / 4 }

func indicator(holds bool) float32 {
	if holds {
		return 1
	}
	return 0
}

func (r Reading) misspelling(first, last int) float32 {
	return highest(r.scores, first, last, func(s *detector.Scores) float32 { return s.Of(detector.Misspelling) })
}

// at returns the first word that the fix changes.
func (e *evidence) at() int {
	first, _ := e.Changed()
	return first
}

func (e *evidence) clause() *phrase.Clause { return e.Sentence.ClauseOf(e.at()) }

func (e *evidence) oldWords() []phrase.Word {
	first, last := e.Changed()
	return e.Sentence.Words[first : last+1]
}

func (e *evidence) newWords() []phrase.Word {
	if e.Fix == nil {
		return e.oldWords()
	}
	return e.words[max(e.first, 0):min(e.last+1, len(e.words))]
}

func rarest(words []phrase.Word) float32 {
	frequency := uint32(15)
	for i := range words {
		frequency = min(frequency, words[i].Profile.Frequency())
	}
	return float32(frequency) / 8
}

// tagFit is 0 if the fix brings a word with the tag that the network expected in that place, and less the further it is from that.
func (e *evidence) tagFit() float32 {
	words := e.newWords()
	if len(words) == 0 {
		return 0
	}
	scores, reader := &e.Reading.scores[e.at()], e.judge.reader
	_, expected := reader.Tag(scores, 0)
	fit := float32(silence)
	for _, tag := range words[0].Candidates {
		_, score := reader.Tag(scores, e.judge.analyzer.Models.Tagger.Tags[tag])
		fit = max(fit, score-expected)
	}
	return scaled(fit)
}

func allListed(words []phrase.Word) bool {
	for i := range words {
		if words[i].Origin != tagger.Listed {
			return false
		}
	}
	return true
}
