package project

import (
	"slices"
	"strings"
	"testing"
)

func TestWordLists(t *testing.T) {
	for _, c := range []struct {
		name, text, want string
	}{
		{"plain", "Kubernetes\r\n\r\n  kommita \rVisual Studio\nett, två\nko\u0308a", "kubernetes kommita visual studio ett två köa"},
		{"svlint words", "zorbla\t12\n", "zorbla"},
		{"cspell", "# ord\nfoo # så\n!fel\n*bar+\n~baz\nC#\n", "foo bar baz c#"},
		{"Vale", "[Kk]ubernetes\n(?i)Podd(en|ar)?\n\\bNode.js\\b\n", "kubernetes podd poddar podden node.js"},
		{"Hunspell.dic", "3\nzorbla/ABX\tpo:verb\n*fel\nfnuster\n", "zorbla fnuster"},
	} {
		if got, err := parseWordList(c.text, strings.HasSuffix(c.name, ".dic")); err != nil || !slices.Equal(got, strings.Fields(c.want)) {
			t.Errorf("%s: got %q, %v", c.name, got, err)
		}
	}
	for _, pattern := range []string{"hemlig(", `hemlig\w+`, "hemlig[a-z]{9}", "hemlig[^a]"} {
		_, err := parseWordList("ord\n"+pattern, false)
		if err == nil || !strings.HasPrefix(err.Error(), ":2: ") || strings.Contains(err.Error(), "hemlig") {
			t.Errorf("%s: got %v", pattern, err)
		}
	}
}

func TestAddWord(t *testing.T) {
	for before, want := range map[string]string{
		"":                                       "words = [\"Zorbla\"]\n\n",
		"words = [\"a\"] # våra\n":               "words = [\"Zorbla\", \"a\"] # våra\n",
		"words = [\"zorbla\"]":                   "words = [\"zorbla\"]",
		"# Om filen.\r\n\r\n# Regler\r\n[rules]": "# Om filen.\r\n\r\nwords = [\"Zorbla\"]\r\n\r\n# Regler\r\n[rules]",
		"#:schema s.json\n[rules]\n":             "#:schema s.json\nwords = [\"Zorbla\"]\n\n[rules]\n",
		"# bara en rad":                          "words = [\"Zorbla\"]\n\n# bara en rad",
	} {
		if got, err := AddWord(before, "Zor\u00adbla"); got != want || err != nil {
			t.Errorf("%q became %q, %v", before, got, err)
		}
	}
	if _, err := AddWord("", `a"]`); err == nil {
		t.Error("what is no word was added")
	}
}
