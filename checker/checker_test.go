package checker

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"svlint/checker/finding"
	"svlint/checker/ignore"
	"svlint/checker/language"
	"svlint/checker/markup"
	"svlint/checker/phrase"
	"svlint/checker/source"
	"svlint/models"
	"svlint/models/lexicon"
	"svlint/models/modelset"
)

var shared = New(models.Embedded())

type failer interface {
	Helper()
	Fatal(...any)
}

func in(format *markup.Format) *Settings { return &Settings{Format: format} }

func check(t failer, text string, settings *Settings, cache *Cache) Result {
	t.Helper()
	result, err := shared.Check(context.Background(), text, settings, cache)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// TestCases applies the first fix of every finding. A case that needs no fix must have no finding,
// and one that gives no fixed text must have no safe fix.
func TestCases(t *testing.T) {
	lines, err := os.ReadFile("testdata/cases.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(lines)) {
		var c struct{ Kind, File, Text, Fixed string }
		if err := json.Unmarshal([]byte(line), &c); err != nil {
			t.Fatal(err)
		}
		t.Run(c.Kind, func(t *testing.T) {
			file, err := source.Decode([]byte(c.Text), "")
			if err != nil {
				t.Fatal(err)
			}
			findings := check(t, file.Text, in(markup.ForPath(c.File)), nil).Findings
			if c.Fixed == "" && c.Text != "" {
				if edits := finding.SafeEdits(findings); edits != nil {
					t.Errorf("%q would become %q", c.Text, finding.Apply(file.Text, edits))
				}
				return
			}
			var edits []finding.Edit
			for _, f := range findings {
				if len(f.Fixes) == 0 || c.Text == c.Fixed {
					t.Fatalf("%q: unexpected %s: %s", c.Text, f.Rule, f.Message.English)
				}
				edits = append(edits, f.Fixes[0].Edits...)
			}
			if fixed, err := file.Encode(finding.Apply(file.Text, edits)); err != nil || string(fixed) != c.Fixed {
				t.Errorf("%q became %q, want %q (%v)", c.Text, fixed, c.Fixed, err)
			}
		})
	}
}

func TestIgnoreComments(t *testing.T) {
	const house, them = "Vi har en hus.\n\n", "Dem är redan klara.\n\n"
	comment := func(text string) string { return "<!-- " + text + " -->\n" }
	for name, test := range map[string]struct{ text, want string }{
		"next line only":      {comment("svlint-ignore-next-line") + house + them, "de-dem"},
		"past a blank line":   {comment("svlint-ignore-next-line") + "\n" + house, ""},
		"stacked":             {comment("svlint-ignore-next-line en-ett") + comment("svlint-ignore-next-line de-dem") + "Dem är redan klara. " + house, ""},
		"a list and a reason": {comment("svlint-disable en-ett, de-dem -- ett citat") + house + them, ""},
		"another rule":        {comment("svlint-ignore-next-line de-dem") + house, "ignore-comment en-ett"},
		"one name unused":     {comment("svlint-disable en-ett de-dem") + house, "ignore-comment"},
		"a region":            {house + comment("svlint-disable") + them + comment("svlint-enable") + house, "en-ett en-ett"},
		"all but one":         {comment("svlint-disable") + comment("svlint-enable de-dem") + house + them, "de-dem"},
		"nothing to enable":   {comment("svlint-enable") + house, "ignore-comment en-ett"},
		"at the end":          {house + comment("svlint-ignore-next-line"), "en-ett ignore-comment"},
		"a misspelt rule":     {comment("svlint-disable en-et") + house, "ignore-comment en-ett"},
		"a misspelt command":  {comment("svlnt-disable") + house, "ignore-comment en-ett"},
		"another tool's":      {comment("svlint-disable-next-line") + house, "ignore-comment en-ett"},
		"a space":             {comment("svlint off") + house, "ignore-comment en-ett"},
		"capitals":            {comment("SVLINT-DISABLE") + house, "ignore-comment en-ett"},
		"remarks":             {comment("svlint-inställningarna finns i roten") + comment("svlint granskar filen") + comment("stylelint-disable"), ""},
		"a rule that is off":  {comment("svlint-disable dom") + house, "en-ett"},
		"in code":             {"`" + strings.TrimSpace(comment("svlint-disable")) + "`\n\n" + house, "en-ett"},
	} {
		var got []string
		for _, f := range check(t, test.text, in(markup.Markdown), nil).Findings {
			got = append(got, f.Rule)
		}
		if !slices.Equal(got, strings.Fields(test.want)) {
			t.Errorf("%s: got %v, want %s", name, got, test.want)
		}
	}
}

func TestIgnoreCommentsInEveryFormat(t *testing.T) {
	for _, format := range markup.Formats {
		paragraph := strings.Replace(dress[format].paragraph, "><", ">\n<", 1) + "\n\n"
		text := fmt.Sprintf(paragraph+paragraph, "Vi har en hus.", "Vi har en bord.")
		if format.Name == "git-commit" { // Git removes comments only from a message that it has put its own in
			text += "\n# Please enter the commit message for your changes. Lines starting\n# with '#' will be ignored, and an empty message aborts the commit.\n"
		}
		edit, ok := format.IgnoreEdit(text, strings.Index(text, "en hus"), ignore.NextLine+" en-ett")
		if hasNoComments := slices.Contains([]*markup.Format{markup.JSON, markup.ARB, markup.Notebook, markup.SubRip}, format); hasNoComments && !ok {
			continue
		}
		text = finding.Apply(text, []finding.Edit{edit})
		if found := check(t, text, in(format), nil).Findings; !ok || len(found) != 1 || found[0].Start != strings.Index(text, "en bord") {
			t.Errorf("%s: %q gave %v", format.Name, text, found)
		}
	}
}

func TestSkippedBlocksHaveTheirPlaces(t *testing.T) {
	text := `<p>Vi har ett hus.</p><p>This is the house that we have.</p><p lang="nb">Hei</p><p lang="da">Hej</p>`
	at := func(words string) finding.Span {
		return finding.Span{Start: strings.Index(text, words), End: strings.Index(text, words) + len(words)}
	}
	want := []Skipped{{at("This is the house that we have."), language.Foreign, ""}, {at("Hei"), language.Declared, "nb"}, {at("Hej"), language.Declared, "da"}}
	if got := check(t, text, in(markup.HTML), nil).Skipped; !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestEachFindingIsInOneList(t *testing.T) {
	const text = "<!-- svlint-ignore-next-line -->\nVi har en hus.\n\nVi har en bord.\n\nVi har en barn.\n"
	settings := &Settings{
		Format: markup.Markdown,
		Levels: map[string]Level{"en-ett": {On: true, Severity: finding.Info}},
		Accept: func(all []finding.Finding) (reported, accepted []finding.Finding) { return all[1:], all[:1] },
	}
	result := check(t, text, settings, nil)
	for words, list := range map[string][]finding.Finding{"en hus": result.Ignored, "en bord": result.Accepted, "en barn": result.Findings} {
		if len(list) != 1 || list[0].Start != strings.Index(text, words) || list[0].Severity != finding.Info {
			t.Errorf("for %q got %+v", words, list)
		}
	}
}

func TestCacheNoticesSettings(t *testing.T) {
	cache := new(Cache)
	off, own := new(Settings), new(Settings)
	off.Levels = map[string]Level{"en-ett": {}}
	own.Vocabulary = &phrase.Vocabulary{Nouns: map[string]lexicon.Gender{"hus": lexicon.Either}}
	for i, settings := range []*Settings{off, new(Settings), own, new(Settings)} {
		if found := check(t, "Vi har en hus.", settings, cache).Findings; len(found) != i%2 {
			t.Errorf("check %d gave %v", i, found)
		}
	}
}

func TestCacheSparesUnchangedBlocks(t *testing.T) {
	cache := new(Cache)
	check(t, "Vi har en hus.\n\nVi har en bord.\n", new(Settings), cache)
	// A checker with no models can analyse nothing.
	empty := New(new(modelset.Set))
	if result, err := empty.Check(t.Context(), "\n\nVi har en bord.\n", new(Settings), cache); err != nil || result.Findings[0].Start != 9 {
		t.Errorf("got %v, %v", result.Findings, err)
	}
	if _, err := empty.Check(t.Context(), "Vi har en hus.\n", new(Settings), cache); err == nil {
		t.Error("a block that was removed is still remembered, or a panic is not an error")
	}
}

func TestALongParagraphIsCheckedInPartsLikeAShortOne(t *testing.T) {
	const lines = "Vi har en hus.\nHan sa t.ex. ”Vänta. Vi har en bord. Kom hit.” och gick.\nSpara filen. sedan går vi.\n"
	const times = 5 * shareSize / len(lines)
	short := check(t, lines, in(nil), nil).Findings
	var cache Cache
	for range 2 {
		long := check(t, strings.Repeat(lines, times), in(nil), &cache).Findings
		if len(short) != 3 || len(long) != len(short)*times {
			t.Fatalf("%d findings in the lines, and %d in %d copies", len(short), len(long), times)
		}
		for i, got := range long {
			want, moved := short[i%len(short)], i/len(short)*len(lines)
			if got.Start != want.Start+moved || got.Message != want.Message || got.Fixes[0].Edits[0].End != want.Fixes[0].Edits[0].End+moved || got.Fixes[0].Safe && !want.Fixes[0].Safe {
				t.Fatalf("finding %d is %+v, not %+v moved by %d", i, got, want, moved)
			}
		}
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	cache := new(Cache)
	if _, err := shared.Check(ctx, "Vi har en hus.", new(Settings), cache); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if len(check(t, "Vi har en hus.", new(Settings), cache).Findings) != 1 {
		t.Error("the cancelled check left a wrong result in the cache")
	}
}
