package rules_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"svlint/checker"
	"svlint/checker/finding"
	"svlint/checker/markup"
	"svlint/checker/rule"
	"svlint/checker/terms"
)

var writingRules = []string{"capitalisation", "punctuation", "terms", "typography", "plain-language", "consistency"}

// exampleOptions are those that the examples of the rule terms assume.
var exampleOptions = withTerms("hemsida → webbplats", "profil → konto", " → GitHub")

// withTerms takes entries of the form “avoided, avoided → preferred”.
func withTerms(entries ...string) *rule.Options {
	set := new(terms.Set)
	for _, entry := range entries {
		avoided, use, _ := strings.Cut(entry, "→")
		if err := set.Add(terms.Term{Use: use, Not: strings.FieldsFunc(strings.TrimSpace(avoided), func(r rune) bool { return r == ',' })}); err != nil {
			panic(err)
		}
	}
	return &rule.Options{Terms: set}
}

// alone runs one rule, so that its table does not depend on the others.
func alone(t testing.TB, name, text string, options *rule.Options) []finding.Finding {
	t.Helper()
	settings := &checker.Settings{Format: markup.Markdown, Options: options, Levels: map[string]checker.Level{}}
	for _, other := range checker.RuleNames() {
		settings.Levels[other] = checker.Level{On: other == name}
	}
	result, err := shared.Check(t.Context(), text, settings, nil)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return result.Findings
}

// TestWriting runs the tables in testdata/writing, one for each rule. A line is right as it stands, or has one
// finding: [wrong → right], with ⇒ where the fix is safe, and [wrong] where there is none. \n breaks a line.
// A line that begins with “terms: ” sets the project's terms for those after it.
func TestWriting(t *testing.T) {
	paths, err := filepath.Glob("testdata/writing/*.txt")
	if err != nil || paths == nil {
		t.Fatalf("no tables: %v", err)
	}
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), ".txt")
		var options *rule.Options
		for _, line := range lines(t, path) {
			if entries, found := strings.CutPrefix(line, "terms: "); found {
				options = withTerms(strings.Split(entries, "; ")...)
			} else {
				checkLine(t, name, strings.ReplaceAll(line, `\n`, "\n"), options)
			}
		}
	}
}

func checkLine(t *testing.T, name, line string, options *rule.Options) {
	before, rest, isWrong := strings.Cut(line, "[")
	change, after, _ := strings.Cut(rest, "]")
	wrong, right, hasFix := strings.Cut(strings.Replace(change, "⇒", "→", 1), " → ")
	text := before + wrong + after
	findings := alone(t, name, text, options)
	if (len(findings) == 1) != isWrong || len(findings) > 1 || isWrong && (len(findings[0].Fixes) > 0) != hasFix {
		t.Errorf("%s: got %q", line, messages(findings))
		return
	}
	if !hasFix {
		return
	}
	fix := findings[0].Fixes[0]
	if fixed := finding.Apply(text, fix.Edits); fixed != before+right+after || fix.Safe != strings.Contains(change, "⇒") {
		t.Errorf("%s: became %q, safe: %t", line, fixed, fix.Safe)
	} else if findings := alone(t, name, fixed, options); len(findings) > 0 {
		t.Errorf("%q got %q", fixed, messages(findings))
	}
}

func TestAReasonForATermStaysText(t *testing.T) {
	set := new(terms.Set)
	if err := set.Add(terms.Term{Use: "webbplats", Not: []string{"sajt"}, Why: finding.Text{English: "100 %s", Swedish: "100 %d"}}); err != nil {
		t.Fatal(err)
	}
	findings := alone(t, "terms", "Vi har byggt om sajten.", &rule.Options{Terms: set})
	want := finding.Text{English: "the project avoids “sajten” (100 %s): write “webbplatsen”", Swedish: "projektet undviker ”sajten” (100 %d): skriv ”webbplatsen”"}
	if len(findings) != 1 || findings[0].Message != want {
		t.Errorf("got %+v", findings)
	}
}

// BenchmarkWriting gives each rule's cost as its difference from "none".
func BenchmarkWriting(b *testing.B) {
	data, err := os.ReadFile(filepath.Join(os.Getenv("SVLINT_DATA"), "eval", "clean", "agencies.txt"))
	if err != nil {
		b.Skip("SVLINT_DATA does not name the data folder")
	}
	text := strings.ReplaceAll(string(data), "\n", "\n\n")
	var entries []string
	for i := range 1000 {
		entries = append(entries, string([]rune{'b' + rune(i%10), 'o', 'k' + rune(i/10%10), 'k' + rune(i/100)})+"ling → webbplats")
	}
	options := withTerms(entries...)
	for _, name := range append([]string{"none"}, writingRules...) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				alone(b, name, text, options)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(strings.Fields(text))), "ns/word")
		})
	}
}

// Every rule on writing cuts words at bytes, so each is given letters of several lengths around every mark.
func FuzzWriting(f *testing.F) {
	f.Add("I Å,ö ? É:s ÅÄs Ö's ( å ) ö-Å å.Ö å(ö 5% 1.5-2 \"å\" - t ex.. A\u030a-mail GITHUB-İ İmail ﬁ-hemsidan, en ny hemsida")
	options := withTerms("mail → e-post", "hemsida → elektroniskt blad", "logga på → gå in", " → GitHub", "URL → adress", "å → ö")
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.ToValidUTF8(text, "")
		for _, name := range writingRules {
			for _, found := range alone(t, name, text, options) {
				for _, fix := range found.Fixes {
					if fixed := finding.Apply(text, fix.Edits); !utf8.ValidString(fixed) {
						t.Fatalf("%s made %q of %q", name, fixed, text)
					}
				}
			}
		}
	})
}
