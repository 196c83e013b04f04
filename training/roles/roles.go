// Package roles trains the role model. Edited text labels itself: a pronoun's form shows its role.
package roles

import (
	"svlint/checker/phrase"
	"svlint/models/modelset"
	"svlint/models/role"
	"svlint/training/classifier"
	"svlint/training/plant"
	"svlint/training/progress"
	"svlint/training/running"
)

var settings = classifier.Settings{Rows: 1 << 14, Outputs: int(role.Count), Epochs: 3, Rate: 0.1, Dropout: 0.15}

// Build returns the role file for a set that has a tagger.
func Build(set *modelset.Set, sentences []string, display *progress.Display) []byte {
	examples := running.Collect(set, sentences, "pronouns in the text", display, appendExamples)
	return role.Format.Write(append(classifier.Train("role model", examples, settings, display), set.Basis(role.Format))...)
}

// appendExamples gives each pronoun a random form before the sentence is
// analysed. Otherwise its neighbours' tags would give its own form away.
func appendExamples(examples []classifier.Example, r running.Reader, sentence string) []classifier.Example {
	type disguise struct {
		text string
		at   int
		role role.Role
	}
	var disguises []disguise
	s := r.Read(sentence)
	for at := range s.Words {
		w := &s.Words[at]
		written, shown := plant.WrittenRole(w)
		if !shown {
			continue
		}
		forms := []role.Role{role.Subject, role.Object}
		if w.Pronoun.Possessive != "" && w.Pronoun != phrase.They {
			forms = append(forms, role.Subject, role.Possessive)
		} else if written == role.Possessive {
			continue // deras is never confused with de or dem
		}
		disguises = append(disguises, disguise{plant.Pronoun(s, at, forms[r.Random.IntN(len(forms))]).Text(s), at, written})
	}
	for _, d := range disguises {
		if s := r.Read(d.text); s.At(d.at).Pronoun != nil {
			examples = append(examples, classifier.Example{Features: s.RoleFeatures(nil, d.at), Class: uint8(d.role)})
		}
	}
	return examples
}
