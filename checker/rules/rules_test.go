package rules_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"svlint/checker"
	"svlint/checker/finding"
	"svlint/checker/markup"
	"svlint/checker/phrase"
	"svlint/checker/rules"
	"svlint/checker/swedish"
	"svlint/models"
	"svlint/models/lexicon"
)

var shared = checker.New(models.Embedded())

// check runs the default rules and those named, and makes the first fix of every finding.
func check(t testing.TB, text string, vocabulary *phrase.Vocabulary, names ...string) (fixed string, findings []finding.Finding) {
	t.Helper()
	settings := &checker.Settings{Format: markup.Markdown, Vocabulary: vocabulary, Levels: map[string]checker.Level{}}
	for _, name := range names {
		settings.Levels[name] = checker.Level{On: true}
	}
	if slices.Contains(names, "terms") {
		settings.Options = exampleOptions
	}
	result, err := shared.Check(t.Context(), text, settings, nil)
	if err != nil {
		t.Fatal(err)
	}
	var edits []finding.Edit
	for _, found := range result.Findings {
		if len(found.Fixes) > 0 {
			edits = append(edits, found.Fixes[0].Edits...)
		}
	}
	return finding.Apply(text, edits), result.Findings
}

func messages(findings []finding.Finding) (all []string) {
	for _, f := range findings {
		all = append(all, f.Rule+": "+f.Message.English)
	}
	return all
}

func expect(t *testing.T, vocabulary *phrase.Vocabulary, name, wrong, right string) {
	t.Helper()
	fixed, findings := check(t, wrong, vocabulary, name)
	if len(findings) != 1 || findings[0].Rule != name || fixed != right && rules.Named(name).CheckDocument == nil {
		t.Errorf("%s: %q became %q by %q", name, wrong, fixed, messages(findings))
	}
	if _, findings := check(t, right, vocabulary, name); len(findings) > 0 {
		t.Errorf("%q is right, but got %q", right, messages(findings))
	}
}

func TestExamples(t *testing.T) {
	for _, rule := range rules.All {
		if len(rule.Examples) == 0 || rule.Explanation.English == "" || rule.Explanation.Swedish == "" {
			t.Errorf("%s is not documented", rule.Name)
		}
		for _, example := range rule.Examples {
			expect(t, nil, rule.Name, example.Wrong, example.Right)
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

// parseError reads “rule: a sentence with [wrong → right]”.
func parseError(line string) (name, wrong, right string) {
	name, sentence, _ := strings.Cut(line, ": ")
	before, rest, _ := strings.Cut(sentence, "[")
	change, after, _ := strings.Cut(rest, "]")
	wrong, right, _ = strings.Cut(change, " → ")
	return name, before + wrong + after, before + right + after
}

func TestErrors(t *testing.T) {
	for _, line := range lines(t, "testdata/errors.txt") {
		name, wrong, right := parseError(line)
		expect(t, nil, name, wrong, right)
	}
}

func TestCorrectSentences(t *testing.T) {
	for _, line := range lines(t, "testdata/correct.txt") {
		if _, findings := check(t, line, nil); len(findings) > 0 {
			t.Errorf("%q got %q", line, messages(findings))
		}
	}
}

func TestNoSafeFixWhereThereIsDoubt(t *testing.T) {
	for _, line := range lines(t, "testdata/unsafe.txt") {
		_, findings := check(t, line, nil)
		if edits := finding.SafeEdits(findings); edits != nil {
			t.Errorf("%q would become %q", line, finding.Apply(line, edits))
		}
	}
}

func TestOwnNouns(t *testing.T) {
	own := &phrase.Vocabulary{Nouns: map[string]lexicon.Gender{"blorp": lexicon.Neuter, "fil": lexicon.Neuter, "splunker": lexicon.Common}}
	expect(t, own, "en-ett", "Vi skapar en blorp.", "Vi skapar ett blorp.")
	expect(t, own, "en-ett", "Vi skapar en fil.", "Vi skapar ett fil.")
	expect(t, own, "agreement", "Det här är mitt splunker.", "Det här är min splunker.")
	expect(t, own, "definiteness", "Öppna ditt blorpet.", "Öppna ditt blorp.")
}

func TestOwnPronouns(t *testing.T) {
	own := &phrase.Vocabulary{Pronouns: []swedish.Pronoun{{Subject: "zie", Object: "zir", Possessive: "zirs"}}}
	expect(t, own, "hen-form", "Zir arbetar hemma i dag.", "Zie arbetar hemma i dag.")
	expect(t, own, "hen-form", "Jag lånade zie cykel.", "Jag lånade zirs cykel.")
	expect(t, own, "agreement", "Jag gillar zirs ny jacka.", "Jag gillar zirs nya jacka.")
}

func TestSeverityIsApartFromSafety(t *testing.T) {
	for _, c := range []struct {
		text, message string
		severity      finding.Severity
		safe          bool
	}{
		{"Vi har en hus.", "“hus” is an ett-word: write “ett hus”", finding.Error, true},
		{"Vi har en stor hus.", "“hus” is an ett-word: write “ett stort hus”", finding.Error, true},
		{"Han har målat sitt båt.", "“båt” is an en-word: write “sin båt”", finding.Error, false},
		{"Han sa ”vi har en hus” till mig.", "“hus” is an ett-word: write “ett hus”", finding.Error, false},
		{"Huset är stor.", "the adjective must agree with the subject “Huset”: write “Huset är stort”", finding.Error, false},
		{"Vi har ett snorkelblurpation.", "“snorkelblurpation” looks like an en-word: write “en snorkelblurpation”", finding.Warning, false},
		{"Jag tror att dem kommer.", "“dem” is the subject here: write “de”", finding.Warning, false},
		{"Vi såg ett rädd djur i skogen.", "“djur” is an ett-word", finding.Error, false},
	} {
		_, findings := check(t, c.text, nil)
		if len(findings) != 1 {
			t.Errorf("%q got %q", c.text, messages(findings))
			continue
		}
		if _, safe := findings[0].SafeFix(); findings[0].Message.English != c.message || findings[0].Severity != c.severity || safe != c.safe {
			t.Errorf("%q got %+v", c.text, findings[0])
		}
	}
}

func TestARuleThatIsOffIsNotReplacedByAnother(t *testing.T) {
	settings := &checker.Settings{Levels: map[string]checker.Level{"split-compound": {}}}
	if result, err := shared.Check(t.Context(), "Öppna en system fil.", settings, nil); err != nil || len(result.Findings) > 0 {
		t.Errorf("got %q, %v", messages(result.Findings), err)
	}
}

func FuzzCheck(f *testing.F) {
	f.Add("En stor hus, ett av dem bilarna och hen:s ”vård bidrag” måste sparar, sa han eller hon och en kort")
	f.Fuzz(func(t *testing.T, text string) {
		_, findings := check(t, strings.ToValidUTF8(text, ""), nil, checker.RuleNames()...) // it panics if edits overlap
		if slices.ContainsFunc(findings, func(f finding.Finding) bool { return f.Start >= f.End }) {
			t.Fatalf("an empty finding among %v", findings)
		}
	})
}
