package project

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"svlint/checker"
	"svlint/checker/source"
	"svlint/models/lexicon"
)

const schemaPath = "../../svlint.schema.json"

// configs pairs each text with the start of its error, or with "" if it is valid.
var configs = map[string]string{
	"": "",
	"rules.de-dem = 'info'\nnouns = { en = [] }":                     "",
	"overrides = [{ paths = ['a'], rules.de-dem = 'on' }]":           "",
	"[[overrides]]\npaths = ['a']\n[overrides.rules]\nde-dem = 'on'": "",
	"\nexlude = []":                                    `2: unknown key "exlude": did you mean "exclude"?`,
	"[rules]\n\nen_ett = 'off'":                        `3: unknown rule "en_ett": did you mean "en-ett"?`,
	"[rules]\nen-ett = 'warn'":                         `2: unknown level "warn": did you mean "warning"?`,
	"[rules]\nen-ett = false":                          `2: "en-ett" needs one of "off", "on"`,
	"[rules]\nexclude = []":                            `2: "exclude" stands in the table "rules": move it`,
	"[rules]\nen-ett = 'on'\nen-ett = 'on'":            `3: not valid TOML`,
	"exclude = [a]":                                    `1: not valid TOML`,
	"exclude = 'docs'":                                 `1: "exclude" needs a list`,
	"exclude = [\n'a',\n'docs\\en']":                   `3: pattern "docs\\en": write /`,
	"exclude = ['!a']":                                 `1: pattern "!a": a pattern cannot be negated`,
	"encoding = 'cp1252'":                              `1: unknown encoding "cp1252"`,
	"message-language = 'svenska'":                     `1: unknown language "svenska": use one of en, sv`,
	"[nouns]\npodd = 'en'":                             `2: unknown article "podd": use one of en, ett`,
	"[nouns]\nen = ['podd, app']":                      `2: "podd, app" is not a single word`,
	"[[pronouns]]\nsubject = 'hin'":                    `1: a pronoun needs subject, object and possessive`,
	"[overrides]\npaths = ['a']":                       `1: "overrides" needs a list, written [[overrides]]`,
	"[[overrides]]\npaths = ['a']\n[[overrides]]":      `3: an override needs paths`,
	"[[overrides]]\npaths = ['a']\nformat = 'markdwn'": `3: unknown format "markdwn": did you mean "markdown"?`,
}

func TestConfigErrorsAgreeWithSchema(t *testing.T) {
	schema, err := jsonschema.NewCompiler().Compile(schemaPath)
	if err != nil {
		t.Fatal(err)
	}
	all := maps.Clone(configs)
	all[uncommentedInit(t)] = ""
	for text, want := range all {
		_, err := parseConfig(text)
		if (err == nil) != (want == "") || err != nil && !strings.HasPrefix(err.Error(), ":"+want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
		var value map[string]any
		if toml.Unmarshal([]byte(text), &value) == nil && text != "" {
			if err := schema.Validate(value); (err == nil) != (want == "") {
				t.Errorf("%q: the schema says %v", text, err)
			}
		}
	}
}

// uncommentedInit returns what Init writes, with every example in use.
func uncommentedInit(t *testing.T) string {
	path := filepath.Join(t.TempDir(), ConfigName)
	if err := Init(path); err != nil {
		t.Fatal(err)
	}
	if c, err := loadConfig(path); err != nil || len(c.base.Levels) > 0 {
		t.Fatalf("a new configuration changes the rules (%v)", err)
	}
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return regexp.MustCompile(`(?m)^# ([a-z-]+ = |\[\[)`).ReplaceAllString(string(text), "$1")
}

func TestSchemaKnowsEveryName(t *testing.T) {
	var schema any
	if text, err := os.ReadFile(schemaPath); err != nil || json.Unmarshal(text, &schema) != nil {
		t.Fatal("cannot read the schema", err)
	}
	for path, want := range map[string][]string{
		"properties":                                        configKeys,
		"properties/message-language/enum":                  LanguageCodes,
		"properties/overrides/items/properties":             overrideKeys,
		"properties/overrides/items/properties/format/enum": formatNames(),
		"properties/latex/properties":                       latexKeys,
		"definitions/treatments/additionalProperties/enum":  treatmentNames,
		"definitions/encoding/enum":                         source.Encodings(),
		"definitions/level/enum":                            levelNames,
		"definitions/rules/properties":                      checker.RuleNames(),
	} {
		value := schema
		for key := range strings.SplitSeq(path, "/") {
			value = value.(map[string]any)[key]
		}
		if object, ok := value.(map[string]any); ok {
			value, want = slices.Sorted(maps.Keys(object)), slices.Sorted(slices.Values(want))
		}
		if fmt.Sprint(value) != fmt.Sprint(want) {
			t.Errorf("%s is %v, want %v", path, value, want)
		}
	}
}

func TestMistypedCharactersAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"# ”a”\nexclude = [”docs”]":   `:2: not valid TOML: write a straight quote (") in place of the curly quote ”`,
		"exclude = ['å', “b”]":        "the curly quote “",
		"exclude = [\"docs”]\r\n":     "the curly quote ”",
		"exclude = [\"a”, \"b\"]":     "the curly quote ”",
		"[rules]\n’dom’ = 'on'":       "the curly quote ’",
		"exclude\u00a0= []":           "no-break or wide space U+00A0",
		"exclude = ['”a”',\u00a0'b']": "no-break or wide space U+00A0",
		"# a\rexclude = []\r":         ":1: not valid TOML: a line ends in CR alone",
		"exclude = [a] # ”a”\r\n":     ":1: not valid TOML: unexpected character",
	} {
		if _, err := parseConfig(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestGlobs(t *testing.T) {
	paths := []string{"a.md", "docs/a.md", "docs/en/b.txt", "x/docs/a.md", "åa/c.md"}
	for pattern, want := range map[string]string{
		"a.md":         "a.md docs/a.md x/docs/a.md",
		"/a.md":        "a.md",
		"./docs":       "docs/a.md docs/en/b.txt",
		"docs/":        "docs/a.md docs/en/b.txt x/docs/a.md",
		"docs/**":      "docs/a.md docs/en/b.txt",
		"docs/*.md":    "docs/a.md",
		"*.{txt,html}": "docs/en/b.txt",
		"a\u030aa":     "åa/c.md",
		"doc":          "",
		".":            strings.Join(paths, " "),
	} {
		parsed, err := parseGlob(pattern)
		got := slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return !globs{{pattern, parsed}}.match(path) })
		if err != nil || strings.Join(got, " ") != want {
			t.Errorf("%s matches %v, want %s (%v)", pattern, got, want, err)
		}
	}
}

// FuzzConfig wants an error with a line, or else a configuration that both edits work on.
func FuzzConfig(f *testing.F) {
	for text := range configs {
		f.Add(text)
	}
	f.Add("[nouns]\nen = ['podd', 'app']\nett = [\n 'podd' # a\n, 'repo']\n[[pronouns]]\nsubject='a'\nobject='b'\npossessive='c'")
	f.Fuzz(func(t *testing.T, text string) {
		c, err := parseConfig(text)
		if err != nil {
			if fault, ok := errors.AsType[*ConfigError](err); !ok || fault.Line < 1 || fault.Line > strings.Count(text, "\n")+strings.Count(text, "\r")+1 {
				t.Fatalf("an error with no line in the text: %v", err)
			}
			return
		}
		c.settings("/docs/a.md")
		if text, err = TurnOff(text, "en-ett"); err == nil {
			text, err = RecordNoun(text, "podd", lexicon.Common)
		}
		if err != nil {
			t.Fatal(err)
		}
		if c, err = parseConfig(text); err != nil || c.base.Runs("en-ett") || c.base.Vocabulary.Nouns["podd"]&lexicon.Common == 0 {
			t.Fatalf("the edits gave %q (%v)", text, err)
		}
	})
}
