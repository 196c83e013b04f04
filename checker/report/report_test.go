package report

import (
	"encoding/json"
	"encoding/xml"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"svlint/checker/finding"
	"svlint/checker/source"
)

var update = flag.Bool("update", false, "write docs/rules.md")

func TestRulePageIsCurrent(t *testing.T) {
	const path = "../../docs/rules.md"
	if *update {
		if err := os.WriteFile(path, []byte(RulePage()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if page, err := os.ReadFile(path); err != nil || strings.ReplaceAll(string(page), "\r\n", "\n") != RulePage() {
		t.Errorf("docs/rules.md is out of date: run go generate ./checker/report (%v)", err)
	}
}

// sample has a finding on the first "en" of a text.
func sample(path, text, message string) File {
	at := strings.Index(text, "en")
	span := finding.Span{Start: at, End: at + 2}
	fix := finding.Fix{Title: finding.Text{English: message}, Safe: true, Edits: []finding.Edit{{Span: span, NewText: "ett"}}}
	return File{Path: path, RepositoryPath: path, Text: text, Findings: []finding.Finding{
		{Span: span, Rule: "en-ett", Severity: finding.Warning, Message: fix.Title, Fixes: []finding.Fix{fix}, Context: "en hus"},
	}}
}

func render(t *testing.T, format string, problems []string, files ...File) string {
	var out strings.Builder
	w := NewWriter(&out, format, Options{Version: "1.0"})
	for _, file := range files {
		if err := w.Write(file); err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(problems); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestFormats(t *testing.T) {
	const region = `{"startLine":2,"startColumn":6,"endLine":2,"endColumn":8}`
	const artifact = `"artifactLocation":{"uri":"./a:%20%C3%A5,%25.md","uriBaseId":"%SRCROOT%"}`
	for format, parts := range map[string][]string{
		"text":    {"a: å,%.md:2:6: warning: [1%] {a} <b> [en-ett]\n  2 | 📦 a\u030a en hus\n    |      ^^\n\n"},
		"concise": {"a: å,%.md:2:6: warning: [1%] {a} <b> [en-ett]\n"},
		"json": {`[{"path":"a: å,%.md","line":2,"column":6,"endLine":2,"endColumn":8,"rule":"en-ett","severity":"warning","message":"[1%] {a} \u003cb\u003e",`,
			`"safe":true,"edits":[{"line":2,"column":6,"endLine":2,"endColumn":8,"newText":"ett"}]}]}]`},
		"github": {"::warning file=a%3A å%2C%25.md,line=2,endLine=2,col=6,endColumn=8,title=svlint (en-ett)::a: å,%25.md:2:6: [1%25] {a} <b>\n"},
		"gitlab": {`[{"description":"[1%] {a} \u003cb\u003e","check_name":"en-ett","fingerprint":"`,
			`","severity":"minor","location":{"path":"a: å,%.md","lines":{"begin":2,"end":2}}}]`},
		"checkstyle": {`<file name="a: å,%.md">`, `<error line="2" column="6" severity="warning" message="[1%] {a} &lt;b&gt;" source="svlint.en-ett"/>`},
		"sarif": {`"version":"2.1.0"`, `"columnKind":"unicodeCodePoints"`, `{"id":"en-ett",`,
			`"ruleId":"en-ett","level":"warning","message":{"text":"\\[1%\\] {{a}} \u003cb\u003e"}`, artifact + `,"region":` + region,
			artifact + `,"replacements":[{"deletedRegion":` + region + `,"insertedContent":{"text":"ett"}}]`,
			`"executionSuccessful":true,"toolExecutionNotifications":[{"level":"error","message":{"text":"b.md: gone"}}]`},
	} {
		got := render(t, format, []string{"b.md: gone"}, sample("a: å,%.md", "Rad\r\n📦 a\u030a en hus\r\n", "[1%] {a} <b>"))
		for _, part := range parts {
			if !strings.Contains(got, part) {
				t.Errorf("%s lacks\n%s\nin\n%s", format, part, got)
			}
		}
	}
}

func TestTextStaysText(t *testing.T) {
	const odd = "\x1b[2J\u009b2J\u202e\r::notice::a\n::notice::b ##[group]c\"><d/>\xff\uffff"
	file := sample(" ::notice::"+odd, strings.ReplaceAll(odd, "\xff", "")+" en "+odd, odd)
	for _, format := range Formats {
		for count := range 3 {
			got := render(t, format, []string{odd}, slices.Repeat([]File{file}, count)...)
			if strings.ContainsAny(got, "\x1b\u009b\u202e\r") || strings.Contains(got, "##[") {
				t.Errorf("%s lets something through: %q", format, got)
			}
			for line := range strings.Lines(got) {
				if strings.HasPrefix(strings.TrimSpace(line), "::notice") {
					t.Errorf("%s has the command %q", format, line)
				}
			}
			var parsed struct {
				Files []struct{} `xml:"file"`
			}
			switch format {
			case "json", "gitlab", "sarif":
				if !json.Valid([]byte(got)) {
					t.Errorf("%s is not JSON: %s", format, got)
				}
			case "checkstyle":
				if err := xml.Unmarshal([]byte(got), &parsed); err != nil || len(parsed.Files) != count {
					t.Errorf("%v in %s", err, got)
				}
			}
		}
	}
}

func TestSarifFailsOnlyIfNothingWasChecked(t *testing.T) {
	if got := render(t, "sarif", []string{"b.md: gone"}); !strings.Contains(got, `"executionSuccessful":false`) {
		t.Error(got)
	}
}

func TestSarifKeepsEachRunWithinTheLimit(t *testing.T) {
	file := sample("a.md", "en hus", "m")
	file.Findings[0].Fixes = nil
	file.Findings = slices.Repeat(file.Findings, maxResults+1)
	var log struct {
		Runs []struct {
			AutomationDetails struct{ ID string }
			Results           []struct{}
		}
	}
	err := json.Unmarshal([]byte(render(t, "sarif", nil, file)), &log)
	if runs := log.Runs; err != nil || len(runs) != 2 || len(runs[0].Results) != maxResults || len(runs[1].Results) != 1 || runs[1].AutomationDetails.ID != "svlint-2/" {
		t.Errorf("%d runs, %v", len(runs), err)
	}
}

// The values must never change, or GitHub reopens every alert.
func TestLineHashes(t *testing.T) {
	hashesOf := func(text string) []lineHash { return lineHashes(text, source.NewMapper(text)) }
	for text, want := range map[string]string{
		"":                     "[c129715d7a2bc9a3:1]",
		" a\r\nb\r  \t\tc\n d": "[271789c17abda88f:1 54703d4cd895b18:1 180aee12dab6264:1 a23a3dc5e078b07b:1]",
	} {
		if got := fmt.Sprint(hashesOf(text)); got != want {
			t.Errorf("%q gave %s, want %s", text, got, want)
		}
	}
	if hashes := hashesOf(strings.Repeat("en hus\n", 30)); hashes[1] != (lineHash{hashes[0].sum, 2}) {
		t.Errorf("equal lines gave %v", hashes[:2])
	}
}

func TestFingerprintsAreDistinctAndSurviveAMove(t *testing.T) {
	file, moved, other := sample("a.md", "en hus", "m"), sample("a.md", "\n\nen hus", "m"), sample("b.md", "en hus", "m")
	file.Findings = slices.Repeat(file.Findings, 2)
	of := func(file File) (prints []string) {
		for _, fingerprint := range file.fingerprints() {
			prints = append(prints, fingerprint)
		}
		return prints
	}
	if prints := of(file); prints[0] == prints[1] || prints[0] != of(moved)[0] || prints[0] == of(other)[0] {
		t.Errorf("got %v, moved %v, in another file %v", prints, of(moved), of(other))
	}
}
