package phrase_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestClauses(t *testing.T) {
	for text, want := range map[string]string{
		"Hon läser.":                                  "main Hon läser: Hon läser.",
		"I går köpte pojken en hund.":                 "main pojken köpte: I går köpte pojken en hund.",
		"Den boken gillar jag.":                       "main jag gillar: Den boken gillar jag.",
		"Resultaten i tabellen är tydliga.":           "main Resultaten är: Resultaten i tabellen är tydliga.",
		"Om du vill kommer jag.":                      "main jag kommer: Om du vill kommer jag. | subordinate du vill: Om du vill",
		"Huset som vi köpte är gammalt.":              "main Huset är: Huset som vi köpte är gammalt. | relative vi köpte: som vi köpte",
		"Vi har en bil som är röd.":                   "main Vi har: Vi har en bil som är röd. | relative bil är: som är röd.",
		"Hon kom hem och lagade mat.":                 "main Hon kom: Hon kom hem | main Hon lagade: och lagade mat.",
		"Anna sjöng och barnen dansade.":              "main Anna sjöng: Anna sjöng | main barnen dansade: och barnen dansade.",
		"Att läsa böcker är roligt.":                  "main - är: Att läsa böcker är roligt. | infinitive - läsa: Att läsa böcker",
		"Jag tror hon sover.":                         "main Jag tror: Jag tror hon sover. | subordinate hon sover: hon sover.",
		"Var bor du?":                                 "main du bor: Var bor du?",
		"Spara filen innan du stänger av och går ut.": "main - Spara: Spara filen innan du stänger av och går ut. | subordinate du stänger: innan du stänger av | subordinate du går: och går ut.",
	} {
		s := analyze(t, text)
		word := func(at int) string {
			if at < 0 {
				return "-"
			}
			return s.Words[at].Text
		}
		var clauses []string
		for _, c := range s.Clauses {
			kind := [...]string{"main", "subordinate", "relative", "infinitive"}[c.Kind]
			clauses = append(clauses, fmt.Sprintf("%s %s %s: %s", kind, word(c.Subject), word(c.Verb), text[s.Words[c.First].Start:s.Words[c.Last].End]))
		}
		if got := strings.Join(clauses, " | "); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}
