package phrase

import (
	"svlint/checker/swedish"
	"svlint/models/detector"
	"svlint/models/suc"
)

var roleTags = [swedish.RoleCount]suc.Tag{
	swedish.AsSubject: suc.Pronoun | suc.Subject, swedish.AsObject: suc.Pronoun | suc.Object,
	swedish.AsArticle: suc.Determiner, swedish.AsPossessive: suc.Possessive,
}

// IsPersonal reports whether the word is a form of a personal pronoun, and not a homograph: en dom, Hans.
func (w *Word) IsPersonal() bool {
	return w.Pronoun != nil && w.Tag.IsAny(suc.Pronoun, suc.Determiner, suc.Possessive) &&
		(w.Pronoun.Possessive != "" || w.Tag.Is(suc.Pronoun))
}

// Role returns the likeliest of some roles for the pronoun at an index, whichever form it has.
func (s *Sentence) Role(at int, among ...swedish.Role) swedish.Role {
	return s.likeliestRole(&s.read()[at], among...)
}

func (s *Sentence) read() []detector.Scores {
	a := s.analyzer
	if a.reader == nil {
		a.reader = a.Models.Detector.NewReader()
	}
	return a.reader.Read(a.inputs.Of([]Sentence{*s}))[0]
}

// likeliestRole goes by the network's side output, the tag of the word that should stand there.
func (s *Sentence) likeliestRole(word *detector.Scores, among ...swedish.Role) (best swedish.Role) {
	var highest float32
	for i, role := range among {
		if _, score := s.analyzer.reader.Tag(word, roleTags[role]); i == 0 || score > highest {
			best, highest = role, score
		}
	}
	return best
}
