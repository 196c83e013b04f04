package token

import (
	"strings"
	"testing"
)

func TestWords(t *testing.T) {
	// Tokens are parted by |, and sentences by ||.
	for text, want := range map[string]string{
		"Hej. Det går bra!":                     "Hej|.||Det|går|bra|!",
		"Se t.ex. bl.a. kap. 3.":                "Se|t.ex.|bl.a.|kap.|3|.",
		"En s k färg, t ex röd":                 "En|s k|färg|,|t ex|röd",
		"Ett in- och utflöde":                   "Ett|in-|och|utflöde",
		"EU:s e-post kostar 3,5 kr,sa hon":      "EU:s|e-post|kostar|3,5|kr|,|sa|hon",
		"”Nej!” sa hon. ”Jo.” Sedan":            "”|Nej|!|”|sa|hon|.||”|Jo|.|”||Sedan",
		"han/hon och /etc/hosts, --all, .git.":  "han|/|hon|och|/etc/hosts|,|--all|,|.git|.",
		"Se https://a.se/x?y=1. Mejla a@b.se":   "Se|https://a.se/x?y=1|.||Mejla|a@b.se",
		"Välj kolumn(er) (en eller flera)":      "Välj|kolumn(er)|(|en|eller|flera|)",
		"ett \ufffc-dokument och \ufffc.":       "ett|\ufffc-dokument|och|\ufffc|.",
		"en\u00a0ba\u030at och lösen\u00adord…": "en|ba\u030at|och|lösen\u00adord|…",
		"-Vem där? 📦":                           "-|Vem|där|?||📦",
		" \t":                                   "",
	} {
		var sentences []string
		for _, words := range Words(text) {
			sentences = append(sentences, strings.Join(words, "|"))
		}
		if got := strings.Join(sentences, "||"); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestIsCode(t *testing.T) {
	for token, want := range map[string]bool{
		"hus": false, "-": false, "/": false, "\ufffc-fil": false, "e-post": false,
		"t.ex.": false, "fr.o.m": false, "3.14159": false, "config.toml-fil": false, "lagen.nu": true, "a.yaml": true,
		"\ufffc": true, "/etc": true, "--all": true, "a@b.se": true, "f(x)": true,
	} {
		if IsCode(token) != want {
			t.Errorf("IsCode(%q) is not %v", token, want)
		}
	}
}

func FuzzSentences(f *testing.F) {
	f.Add("”Se t.ex. /a/b, t o m x(y).” 3,5 in- och\u00ad \xff")
	f.Add(strings.Repeat("ord ", 2*longestSentence))
	f.Fuzz(func(t *testing.T, text string) {
		var buffer []Token
		end := 0
		for tokens := range Sentences(text, &buffer) {
			if len(tokens) == 0 || len(tokens) > longestSentence {
				t.Fatalf("a sentence of %d tokens", len(tokens))
			}
			for _, token := range tokens {
				if token.Start != skipSpace(text, end) || token.End <= token.Start || token.End > len(text) {
					t.Fatalf("token %v after offset %d", token, end)
				}
				end = token.End
			}
		}
		if skipSpace(text, end) != len(text) {
			t.Fatalf("the text after offset %d is lost", end)
		}
	})
}
