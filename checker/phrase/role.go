package phrase

import (
	"svlint/checker/swedish"
	"svlint/models/role"
	"svlint/models/sparse"
	"svlint/models/suc"
)

// RoleFeatures describes the surroundings of the pronoun at an index, and
// which pronoun it is but not which form. han, hon and hen are one here.
func (s *Sentence) RoleFeatures(buffer []uint32, pronoun int) []uint32 {
	person := uint32(0)
	if p := s.Words[pronoun].Pronoun; p == swedish.They {
		person = 1
	} else if p.Possessive == "" {
		person = 2 + uint32(p.Subject[0])
	}
	f := NewFeatures(buffer, 0)
	f.AddSurroundings(s, pronoun, pronoun)
	before, after := s.At(pronoun-1), s.At(pronoun+1)
	samePerson := uint32(0) // vi skilde oss
	for at := pronoun - 1; at >= max(0, pronoun-3) && samePerson == 0; at-- {
		if w := &s.Words[at]; w.Pronoun == s.Words[pronoun].Pronoun && person > 1 {
			samePerson = uint32(w.Roles)
		}
	}
	f.Add(person, samePerson, sparse.Mix(before.Identity(), s.At(pronoun-2).Identity()),
		sparse.Mix(before.Identity(), uint32(after.Tag.Class())), sparse.Mix(after.Identity(), uint32(before.Tag.Class())))
	return f.List
}

// RoleScores predicts the role of the pronoun at an index.
func (s *Sentence) RoleScores(pronoun int) role.Scores {
	a := s.Analyzer
	a.features = s.RoleFeatures(a.features, pronoun)
	return a.Models.Role.Predict(a.features)
}

// Role returns the likeliest role of the word at an index, if it is a personal pronoun.
func (s *Sentence) Role(at int) (role.Role, bool) {
	if !s.Words[at].IsPersonal() {
		return 0, false
	}
	return s.RoleScores(at).Best(), true
}

// IsPersonal reports whether the word is a form of a personal pronoun, and not a homograph: en dom, Hans.
func (w *Word) IsPersonal() bool {
	return w.Pronoun != nil && w.Tag.IsAny(suc.Pronoun, suc.Determiner, suc.Possessive) &&
		(w.Pronoun.Possessive != "" || w.Tag.Is(suc.Pronoun))
}

// taggerVote is what the tagger's own choice of case weighs, in log odds.
const taggerVote = 0.75

// caseOf returns the case of a pronoun whose form does not show it.
func (s *Sentence) caseOf(at int) suc.Tag {
	scores := s.RoleScores(at)
	if s.Words[at].Tag.Is(suc.Object) {
		scores[role.Object] += taggerVote
	} else {
		scores[role.Subject] += taggerVote
	}
	if scores[role.Subject] > scores[role.Object] {
		return suc.Subject
	}
	return suc.Object
}
