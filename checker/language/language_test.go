package language

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"svlint/checker/prose"
)

// judge takes blocks as "text" or "language: text".
func judge(texts ...string) []Verdict {
	blocks := make([]prose.Block, len(texts))
	for i, text := range texts {
		blocks[i].Text = text
		if language, rest, ok := strings.Cut(text, ": "); ok && len(language) <= len("sv-FI") {
			blocks[i] = prose.Block{Text: rest, Language: language}
		}
	}
	return Judge(blocks)
}

func TestOneBlock(t *testing.T) {
	for want, texts := range map[Verdict][]string{
		Swedish: {
			"En hus", "Ett bil", "Stor hus", "Användar konto", "Vi har en hus.", "Dem kom.", "Hen cykel", "Jag har et hus.",
			"Skapa en pull request", "Installera Windows Server", "Välj en drag-and-drop-verktyg", "Den andre svarade.",
			"Hon såg en film som heter Gone with the Wind.", "Søren Kierkegaard var en dansk filosof.", "￼ och ￼",
			"sv: Det er en hus.", "sv-FI: Status", "Webb server", "Köp en hus i Москва eller 東京.", "Mary sprang.", "se: Vi har en hus.",
		},
		Foreign: {
			"This is the de facto standard.", "Show Track Changes", "Click the icon.", "Text color", "sv: Page layout",
			"Je suis en route pour Paris avec de bons amis.", "Das ist ein Haus, und wir wohnen in dem Haus.",
			"Det er et stort problem, og jeg har ikke en svar til dem endnu.", "Han gikk inn i en hus.", "Teksten kan ændres.",
			"Dit is een huis en dat is de tuin.", "La casa es de mi padre y está en el centro.",
			"Hän ei ole kotona, mutta en tiedä miksi.", "Это дом.", "sv: This paragraph was never translated.",
		},
		Declared: {"nb: Vi har en hus.", "en-GB: Det här är en hus."},
	} {
		for _, text := range texts {
			for _, form := range []string{text, norm.NFD.String(text), strings.ReplaceAll(text, "or", "o\u00adr")} {
				if got := judge(form)[0]; got != want {
					t.Errorf("%q: verdict %d, want %d", form, got, want)
				}
			}
		}
	}
}

func TestUndecidedBlocksFollowTheirSurroundings(t *testing.T) {
	const (
		swedish   = "Det här är inte svårt att förstå."
		english   = "This is not hard to understand."
		norwegian = "Dette er ikke vanskelig, og jeg skal vise deg hvordan."
	)
	for _, test := range []struct {
		blocks []string
		want   []Verdict
	}{
		{[]string{english, "Portal status", english}, []Verdict{Foreign, Foreign, Foreign}},
		{[]string{english, "Portal status", swedish}, []Verdict{Foreign, Swedish, Swedish}},
		{[]string{english, "Vi har en hus.", english}, []Verdict{Foreign, Swedish, Foreign}},
		{[]string{"En stor dag", norwegian}, []Verdict{Foreign, Foreign}},
		{[]string{swedish, "En stor dag", norwegian}, []Verdict{Swedish, Swedish, Foreign}},
		{[]string{norwegian, "sv: En stor dag", norwegian}, []Verdict{Foreign, Swedish, Foreign}},
	} {
		if got := judge(test.blocks...); !slices.Equal(got, test.want) {
			t.Errorf("%q: verdicts %v, want %v", test.blocks, got, test.want)
		}
	}
}

func TestAFileWideDeclarationYieldsToTheText(t *testing.T) {
	const swedish, english = "Det här är inte svårt att förstå.", "This is not hard to understand, and it should not be."
	for _, test := range []struct {
		declared string
		texts    []string
		want     []Verdict
	}{
		{"en", []string{swedish, "Vi har en hus.", "Click the icon."}, []Verdict{Swedish, Swedish, Foreign}},
		{"en", []string{english, swedish, english}, []Verdict{Declared, Declared, Declared}},
		{"nb", []string{"Vi har en hus.", "En stor dag"}, []Verdict{Declared, Declared}},
	} {
		var blocks []prose.Block
		for _, text := range test.texts {
			blocks = append(blocks, prose.Block{Text: text, Language: test.declared, FileWide: true})
		}
		if got := Judge(blocks); !slices.Equal(got, test.want) {
			t.Errorf("%s, %q: verdicts %v, want %v", test.declared, test.texts, got, test.want)
		}
	}
}

func TestOnlyLanguagesAreTags(t *testing.T) {
	for _, tag := range []string{"sv", "SV-fi", "nb_NO.UTF-8", "sr@latin", "eng", "ngerman", "Engelska"} {
		if Tag(tag) != tag {
			t.Errorf("%q is a language", tag)
		}
	}
	for _, other := range []string{"", "python", "js", "ts", "sh", "css", "und", "mul", "zxx", "x-default", "{{ lang }}", "en-{{a}}", "activeacute"} {
		if Tag(other) != "" {
			t.Errorf("%q is no language", other)
		}
	}
}

func TestProfilesFitTheTable(t *testing.T) {
	for _, profile := range profiles {
		for word := range strings.FieldsSeq(profile.words) {
			if _, _, end := tables().word(word, 0); end < len(word) || utf8.RuneCountInString(word) > 10 {
				t.Errorf("%q cannot be looked up", word)
			}
		}
		for ending := range strings.FieldsSeq(profile.endings) {
			if utf8.RuneCountInString(ending) != 3 {
				t.Errorf("the ending %q is not three letters", ending)
			}
		}
	}
}

func FuzzJudge(f *testing.F) {
	f.Add("Vi har en hus.", "This is \xc3")
	f.Fuzz(func(t *testing.T, a, b string) {
		if got := Judge([]prose.Block{{Text: a}, {Text: b}}); len(got) != 2 || slices.Contains(got, Declared) {
			t.Errorf("verdicts %v", got)
		}
	})
}
