package markup_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"svlint/checker"
	"svlint/checker/finding"
	"svlint/checker/markup"
	"svlint/checker/project"
	"svlint/checker/prose"
	"svlint/models"
)

// The test finds its prose with these crude patterns, and not with the parsers that it measures.
var (
	article    = regexp.MustCompile(`(?:[a-zåäö]{2},?\s)(en|ett)\s`)
	paragraph  = regexp.MustCompile(`(?:.*\S.*\n?)+`)
	hiddenLine = regexp.MustCompile(`^\s*(%|//|#[.~]|msgid|<!--)`)
	rstComment = regexp.MustCompile(`^\s*\.\.\s+[^\s:]+\s`)
	code       = regexp.MustCompile("(?s)```.*?```|<pre.*?</pre>|\n----\n.*?\n----\n|\\\\begin\\{(verbatim|Highlighting|REPL|Code).*?\\\\end\\{")
	opaque     = regexp.MustCompile("``.*?``|<(code|gui|cmd|file|key|app|sys)>.*?</\\w+>|\\\\(texttt|code|Eng|url)\\{.*?\\}|(^|\\s)`[^`<]*`")
	marks      = regexp.MustCompile("\\]\\(.*?\\)|<[^<>]*>|\\\\href\\{.*?\\}|\\\\[a-z]+|(link|https?):\\S*\\[|\"\n\"|(?m:^> )|[][*_`{}]")
)

// TestPlantedErrors swaps en and ett throughout the real documents. In each format the errors must be
// found as often, within three points, as when their paragraphs are stripped to plain text.
func TestPlantedErrors(t *testing.T) {
	data := os.Getenv("SVLINT_DATA")
	if data == "" {
		t.Skip("SVLINT_DATA does not name the data folder")
	}
	engine := checker.New(models.Embedded())
	check := func(format *markup.Format, text string) []finding.Finding {
		settings := *project.Defaults()
		settings.Format = format
		result, err := engine.Check(t.Context(), text, &settings, nil)
		if err != nil {
			t.Fatal(err)
		}
		return result.Findings
	}
	type tally struct{ planted, inFormat, inText float64 }
	tallies := map[*markup.Format]tally{}
	err := filepath.WalkDir(filepath.Join(data, "docs"), func(path string, _ fs.DirEntry, err error) error {
		format := markup.ForPath(path)
		if err != nil || format == nil {
			return err
		}
		raw, err := os.ReadFile(path)
		text, sites := plant(strings.ReplaceAll(string(raw), "\r\n", "\n"))
		findings, sum := check(format, text), tallies[format]
		for _, s := range sites {
			before := strip(text[s.paragraph.Start:s.Start])
			plain := before + text[s.Start:s.End] + strip(text[s.End:s.paragraph.End])
			inFormat, inText := found(findings, s.Span), found(check(markup.Text, plain), finding.Span{Start: len(before), End: len(before) + 1})
			if inFormat < inText {
				t.Logf("missed in %s: %.60q", filepath.Base(path), text[s.Start:])
			}
			sum = tally{sum.planted + 1, sum.inFormat + inFormat, sum.inText + inText}
		}
		tallies[format] = sum
		return err
	})
	if err != nil || tallies[markup.Markdown].inText+tallies[markup.MDX].inText == 0 {
		t.Fatalf("no errors were planted and found: %v", err)
	}
	for _, format := range markup.Formats {
		if sum := tallies[format]; sum.planted > 0 {
			inFormat, inText := 100*sum.inFormat/sum.planted, 100*sum.inText/sum.planted
			t.Logf("%s: %.0f planted, %.1f%% found, %.1f%% as plain text", format.Name, sum.planted, inFormat, inText)
			if inFormat < inText-3 {
				t.Errorf("%s loses more than three points", format.Name)
			}
		}
	}
}

type site struct {
	finding.Span
	paragraph finding.Span
}

func plant(text string) (string, []site) {
	var edits []finding.Edit
	var sites []site
	listings, growth := code.FindAllStringIndex(text, -1), 0
	for _, p := range paragraph.FindAllStringIndex(text, -1) {
		first, start := len(sites), p[0]+growth
		for _, match := range article.FindAllStringSubmatchIndex(text[p[0]:p[1]], -1) {
			word := finding.Span{Start: p[0] + match[2], End: p[0] + match[3]}
			inListing := slices.ContainsFunc(listings, func(l []int) bool { return l[0] < word.Start && word.Start < l[1] })
			if inListing || rstComment.MatchString(text[p[0]:p[1]]) || hiddenLine.MatchString(text[strings.LastIndexByte(text[:word.Start], '\n')+1:word.Start]) {
				continue
			}
			wrong := map[string]string{"en": "ett", "ett": "en"}[text[word.Start:word.End]]
			edits = append(edits, finding.Edit{Span: word, NewText: wrong})
			sites = append(sites, site{Span: finding.Span{Start: word.Start + growth, End: word.Start + growth + len(wrong)}})
			growth += len(wrong) - (word.End - word.Start)
		}
		for i := first; i < len(sites); i++ {
			sites[i].paragraph = finding.Span{Start: start, End: p[1] + growth}
		}
	}
	return finding.Apply(text, edits), sites
}

// strip leaves the translation of a catalogue's entry, and the words of any other paragraph.
func strip(text string) string {
	if _, translation, ok := strings.Cut(text, "msgstr "); ok {
		text = translation
	}
	return marks.ReplaceAllString(opaque.ReplaceAllString(text, " "+string(prose.Opaque)), "")
}

// found returns 1 if a finding, or an edit of its first fix, touches the span.
func found(findings []finding.Finding, s finding.Span) float64 {
	touches := func(e finding.Edit) bool { return e.Overlaps(s) }
	for _, f := range findings {
		if f.Overlaps(s) || len(f.Fixes) > 0 && slices.ContainsFunc(f.Fixes[0].Edits, touches) {
			return 1
		}
	}
	return 0
}
