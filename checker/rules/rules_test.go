package rules_test

import (
	"os"
	"strings"
	"testing"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/rules"
	"svlint/checker/swedish"
	"svlint/models"
	"svlint/models/lexicon"
)

var dictionary = phrase.NewDictionary(models.Embedded())

func check(text string, vocabulary phrase.Vocabulary, enabled rules.Set) (fixed string, findings []finding.Finding) {
	findings = rules.Check(phrase.NewAnalyzer(dictionary, vocabulary), text, enabled)
	var edits []finding.Edit
	for _, found := range findings {
		if len(found.Fixes) > 0 {
			edits = append(edits, found.Fixes[0].Edits...)
		}
	}
	return finding.Apply(text, edits), findings
}

func expect(t *testing.T, vocabulary phrase.Vocabulary, rule *rules.Rule, wrong, right string) {
	t.Helper()
	enabled := rules.Defaults().With(rule)
	if fixed, findings := check(wrong, vocabulary, enabled); fixed != right || len(findings) != 1 || findings[0].Rule != rule.Name {
		t.Errorf("%s: %q became %q by %v", rule.Name, wrong, fixed, findings)
	}
	if _, findings := check(right, vocabulary, enabled); findings != nil {
		t.Errorf("%q is right, but got %v", right, findings)
	}
}

func TestExamples(t *testing.T) {
	for _, rule := range rules.All {
		if len(rule.Examples) == 0 || rule.Explanation.English == "" || rule.Explanation.Swedish == "" {
			t.Errorf("%s is not documented", rule.Name)
		}
		for _, example := range rule.Examples {
			expect(t, phrase.Vocabulary{}, rule, example.Wrong, example.Right)
		}
	}
}

func lines(t *testing.T, path string) (lines []string) {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			lines = append(lines, line)
		}
	}
	return lines
}

func TestErrors(t *testing.T) {
	for _, line := range lines(t, "testdata/errors.txt") {
		name, sentence, _ := strings.Cut(line, ": ")
		before, rest, _ := strings.Cut(sentence, "[")
		change, after, _ := strings.Cut(rest, "]")
		wrong, right, _ := strings.Cut(change, " → ")
		expect(t, phrase.Vocabulary{}, rules.Named(name), before+wrong+after, before+right+after)
	}
}

func TestCorrectSentences(t *testing.T) {
	for _, line := range lines(t, "testdata/correct.txt") {
		if _, findings := check(line, phrase.Vocabulary{}, rules.Defaults()); findings != nil {
			t.Errorf("%q got %v", line, findings)
		}
	}
}

func TestOwnNouns(t *testing.T) {
	own := phrase.Vocabulary{Nouns: map[string]lexicon.Gender{"blorp": lexicon.Neuter, "fil": lexicon.Neuter}}
	expect(t, own, rules.Named("en-ett"), "Vi skapar en blorp.", "Vi skapar ett blorp.")
	expect(t, own, rules.Named("en-ett"), "Vi skapar en fil.", "Vi skapar ett fil.")
}

func TestOwnPronouns(t *testing.T) {
	own := phrase.Vocabulary{Pronouns: []swedish.Pronoun{{Subject: "zie", Object: "zir", Possessive: "zirs"}}}
	expect(t, own, rules.Named("hen-form"), "Zir arbetar hemma i dag.", "Zie arbetar hemma i dag.")
	expect(t, own, rules.Named("hen-form"), "Jag lånade zie cykel.", "Jag lånade zirs cykel.")
	expect(t, own, rules.Named("agreement"), "Jag gillar zirs ny jacka.", "Jag gillar zirs nya jacka.")
}

func TestSeverityAndSafety(t *testing.T) {
	for _, c := range []struct {
		text, message string
		severity      finding.Severity
		fixes         int
		safe          bool
	}{
		{"Vi har en hus.", "“hus” is an ett-word: write “ett hus”", finding.Error, 1, true},
		{"Vi har ett snorkelblurpation.", "“snorkelblurpation” looks like an en-word: write “en snorkelblurpation”", finding.Warning, 1, false},
		{"Vi måste ringar dit.", "“måste” takes an infinitive: write “måste ringa”", finding.Warning, 1, false},
		{"Jag tror att dem kommer.", "“dem” is the subject here: write “de”", finding.Warning, 1, false},
		{"Vi såg ett rädd djur i skogen.", "“djur” is an ett-word", finding.Warning, 0, false},
	} {
		_, findings := check(c.text, phrase.Vocabulary{}, rules.Defaults())
		if len(findings) != 1 {
			t.Fatalf("%q got %v", c.text, findings)
		}
		if f := findings[0]; f.Message.English != c.message || f.Severity != c.severity || len(f.Fixes) != c.fixes || c.fixes > 0 && f.Fixes[0].Safe != c.safe {
			t.Errorf("%q got %+v", c.text, f)
		}
	}
}

func FuzzCheck(f *testing.F) {
	f.Add("En stor hus, ett av dem bilarna och hen:s ”vård bidrag” måste sparar, sa han eller hon och en kort")
	all := rules.Defaults().With(rules.Named("dom")).With(rules.Named("han-eller-hon"))
	f.Fuzz(func(t *testing.T, text string) {
		_, findings := check(text, phrase.Vocabulary{}, all) // it panics if edits overlap
		for _, found := range findings {
			if found.Start >= found.End || found.End > len(text) {
				t.Fatalf("a finding at %v", found.Span)
			}
		}
	})
}
