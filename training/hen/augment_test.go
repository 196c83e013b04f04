package hen

import (
	"strings"
	"testing"

	"svlint/models/suc"
	"svlint/training/corpus"
)

func TestTurn(t *testing.T) {
	tags := map[string]suc.Tag{
		"Hon": suc.Pronoun | suc.Subject, "hon": suc.Pronoun | suc.Subject, "han": suc.Pronoun | suc.Subject,
		"honom": suc.Pronoun | suc.Object, "hennes": suc.Possessive, "hans": suc.Possessive, "Hans": suc.Name,
	}
	for _, c := range []struct {
		text, want string
		henom      bool
	}{
		{"Hon gav honom hennes bok", "Hen gav hen hens bok", false},
		{"Hon såg honom", "Hen såg henom", true},
		{"om han eller hon vill", "om hen vill", false},
		{"hans / hennes bil", "hens bil", false},
		{"Hans såg honom", "Hans såg hen", false},
		{"både han och hon kom", "", false},
		{"Hans kom", "", false},
	} {
		sentence := corpus.Sentence{Words: strings.Fields(c.text)}
		for _, word := range sentence.Words {
			sentence.Tags = append(sentence.Tags, tags[word])
		}
		turned, changed := Turn(sentence, c.henom)
		if changed != (c.want != "") || changed && strings.Join(turned.Words, " ") != c.want || len(turned.Words) != len(turned.Tags) {
			t.Errorf("%s: got %v, %v", c.text, turned.Words, changed)
		}
	}
}
