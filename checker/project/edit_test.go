package project

import (
	"testing"

	"svlint/models/lexicon"
)

func TestTurningARuleOffKeepsTheRest(t *testing.T) {
	for before, want := range map[string]string{
		"":                                     "[rules]\nde-dem = \"off\"\n",
		"\ufeff# a\r\n":                        "\ufeff# a\r\n\r\n[rules]\r\nde-dem = \"off\"\r\n",
		"exclude = [] # a":                     "exclude = [] # a\n\n[rules]\nde-dem = \"off\"\n",
		"[rules] # a\n# de-dem = 'on'\n":       "[rules] # a\nde-dem = \"off\"\n# de-dem = 'on'\n",
		"[rules]\n'de-dem' = 'error' # a\n":    "[rules]\n'de-dem' = \"off\" # a\n",
		"rules.en-ett = 'on'\n":                "rules.de-dem = \"off\"\nrules.en-ett = 'on'\n",
		"rules = {}":                           "rules = { de-dem = \"off\" }",
		"rules = { en-ett = 'on' }":            "rules = { de-dem = \"off\", en-ett = 'on' }",
		"[[overrides]]\npaths = ['[rules]']\n": "[[overrides]]\npaths = ['[rules]']\n\n[rules]\nde-dem = \"off\"\n",
		"[[overrides]]\npaths = ['a']\nrules.de-dem = 'error'": "[[overrides]]\npaths = ['a']\nrules.de-dem = \"off\"\n\n[rules]\nde-dem = \"off\"\n",
	} {
		if got, err := TurnOff(before, "de-dem"); err != nil || got != want {
			t.Errorf("%q became %q, want %q (%v)", before, got, want, err)
		}
	}
	if _, err := TurnOff("[rules", "de-dem"); err == nil {
		t.Error("a broken configuration was edited")
	}
}

func TestRecordingANounOnlyAdds(t *testing.T) {
	for before, want := range map[string]string{
		"":                                   "[nouns]\nett = [\"mål\"]\n",
		"[nouns]\nett = [ ] # a\n":           "[nouns]\nett = [\"mål\" ] # a\n",
		"[nouns]\nett = ['repo']":            "[nouns]\nett = [\"mål\", 'repo']",
		"[nouns]\nett = [\n  'repo', # a\n]": "[nouns]\nett = [\n  \"mål\",\n  'repo', # a\n]",
		"[nouns]\nett = ['MÅL']":             "[nouns]\nett = ['MÅL']",
		"[nouns]\nen = ['app', 'mål'] # a":   "[nouns]\nett = [\"mål\"]\nen = ['app', 'mål'] # a",
	} {
		if got, err := RecordNoun(before, "Mål", lexicon.Neuter); err != nil || got != want {
			t.Errorf("%q became %q, want %q (%v)", before, got, want, err)
		}
	}
}

func TestOnlyAWordIsRecorded(t *testing.T) {
	for noun, want := range map[string]bool{
		"hus": true, "e-post": true, "3D-skrivare": true, "ide\u0301": true,
		"": false, "\ufffc": false, "\ufffc-fil": false, "-fil": false, "två ord": false, `a"b`: false, "a\x00": false, "\xff": false,
	} {
		if _, err := RecordNoun("", noun, lexicon.Either); (err == nil) != want {
			t.Errorf("%q: error = %v", noun, err)
		}
	}
}
