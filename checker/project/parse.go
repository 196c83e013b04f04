package project

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/pelletier/go-toml/v2/unstable"

	"svlint/checker"
	"svlint/checker/finding"
	"svlint/checker/markup"
	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/source"
	"svlint/checker/swedish"
	"svlint/models/lexicon"
)

// The keys of each table. The JSON Schema is tested against them.
var (
	configKeys   = []string{"include", "exclude", "encoding", "message-language", "words", "word-lists", "pronouns", "rules", "nouns", "terms", "comments", "latex", "overrides"}
	overrideKeys = []string{"paths", "rules", "encoding", "format", "comments"}
	pronounKeys  = []string{"subject", "object", "possessive"}
	articles     = []string{"en", "ett"}
	// levelNames has the severities at their own values, moved up by one.
	levelNames = []string{"off", "on", "info", "warning", "error"}
)

// LanguageCodes names the message languages, in the order of finding.Language.
var LanguageCodes = []string{finding.English: "en", finding.Swedish: "sv"}

func genderOf(article string) lexicon.Gender {
	if article == "ett" {
		return lexicon.Neuter
	}
	return lexicon.Common
}

func parseConfig(text string) (*config, error) {
	root, err := readTOML(text)
	if err != nil {
		return nil, err
	}
	r := configReader{text: text}
	r.table(root, "key", configKeys)
	c := &config{base: *Defaults(), include: r.globs(root.child("include")), exclude: r.globs(root.child("exclude"))}
	c.base.Encoding = r.encoding(root.child("encoding"))
	if i := r.choice(root.child("message-language"), "language", LanguageCodes); i >= 0 {
		c.base.Language, c.base.HasLanguage = finding.Language(i), true
	}
	c.comments, c.latex = r.flag(root.child("comments")), r.latex(root.child("latex"))
	c.base.setLevels(r.levels(root.child("rules")))
	own := phrase.Vocabulary{Nouns: r.nouns(root.child("nouns")), Pronouns: r.pronouns(root.child("pronouns")), Words: r.words(root.child("words"))}
	if set := r.terms(root.child("terms")); set != nil {
		c.base.Options, own.Words = &rule.Options{Terms: set}, append(own.Words, set.Words()...)
	}
	// Files that share a vocabulary, such as the empty one, share the analysis of their words.
	if c.base.WordLists = r.wordLists(root.child("word-lists")); len(own.Nouns)+len(own.Pronouns)+len(own.Words)+len(c.base.WordLists) > 0 {
		c.base.Vocabulary = &own
	}
	for _, n := range r.list(root.child("overrides"), "[[overrides]]") {
		c.overrides = append(c.overrides, r.override(n))
	}
	return c, r.err
}

// A configReader turns nodes into settings and keeps the first fault. A nil node is a key left out.
type configReader struct {
	text string
	err  error
}

func (r *configReader) check(n *node, err error) {
	if err != nil && r.err == nil {
		r.err = &ConfigError{Line: 1 + strings.Count(r.text[:n.span.Start], "\n"), Message: err.Error()}
	}
}

func (r *configReader) is(n *node, kind unstable.Kind, wanted string) bool {
	if n != nil && n.kind != kind {
		r.check(n, fmt.Errorf("%.60q needs %s", n.key, wanted))
	}
	return n != nil && r.err == nil
}

func (r *configReader) table(n *node, kind string, keys []string) []*node {
	if !r.is(n, unstable.Table, "a table with keys among "+strings.Join(keys, ", ")) {
		return nil
	}
	for _, child := range n.children {
		if err := CheckName(kind, child.key, keys); err != nil {
			if n.form == header && slices.Contains(configKeys, child.key) {
				err = fmt.Errorf("%q stands in the table %q: move it above the first line in square brackets", child.key, n.key)
			}
			r.check(child, err)
			return nil
		}
	}
	return n.children
}

func (r *configReader) list(n *node, example string) []*node {
	if !r.is(n, unstable.Array, "a list, written "+example) {
		return nil
	}
	return n.children
}

// choice returns the index of a string among the valid ones, in any letter case, or -1.
func (r *configReader) choice(n *node, kind string, valid []string) int {
	if !r.is(n, unstable.String, `one of "`+strings.Join(valid, `", "`)+`"`) {
		return -1
	}
	name := strings.ToLower(n.text)
	r.check(n, CheckName(kind, name, valid))
	return slices.Index(valid, name)
}

func (r *configReader) encoding(n *node) string {
	if r.choice(n, "encoding", source.Encodings()) < 0 {
		return ""
	}
	return n.text
}

func (r *configReader) globs(n *node) (list globs) {
	for _, item := range r.list(n, `["docs/**", "*.md"]`) {
		if r.is(item, unstable.String, "patterns in quotes") {
			pattern, err := parseGlob(item.text)
			r.check(item, err)
			list = append(list, Pattern{item.text, pattern})
		}
	}
	return list
}

func (r *configReader) levels(n *node) map[string]checker.Level {
	levels := map[string]checker.Level{}
	for _, rule := range r.table(n, "rule", checker.RuleNames()) {
		i := r.choice(rule, "level", levelNames)
		levels[rule.key] = checker.Level{On: i > 0, Severity: finding.Severity(max(0, i-1))}
	}
	return levels
}

func (r *configReader) word(n *node) string {
	if !r.is(n, unstable.String, "words in quotes") {
		return ""
	}
	word := lexicon.Normalize(strings.TrimSpace(n.text))
	if word == "" || strings.ContainsFunc(word, func(r rune) bool { return unicode.IsSpace(r) || r == ',' }) {
		r.check(n, fmt.Errorf("%.60q is not a single word", n.text))
	}
	return word
}

func (r *configReader) nouns(n *node) map[string]lexicon.Gender {
	nouns := map[string]lexicon.Gender{}
	for _, article := range r.table(n, "article", articles) {
		for _, noun := range r.list(article, `["podd", "app"]`) {
			nouns[r.word(noun)] |= genderOf(article.key)
		}
	}
	return nouns
}

func (r *configReader) pronouns(n *node) (pronouns []swedish.Pronoun) {
	for _, item := range r.list(n, "[[pronouns]]") {
		if len(r.table(item, "key", pronounKeys)) != len(pronounKeys) {
			r.check(item, errors.New("a pronoun needs subject, object and possessive"))
			break
		}
		form := func(key string) string { return r.word(item.child(key)) }
		pronouns = append(pronouns, swedish.Pronoun{Subject: form("subject"), Object: form("object"), Possessive: form("possessive")})
	}
	return pronouns
}

func (r *configReader) override(n *node) override {
	r.table(n, "key", overrideKeys)
	o := override{paths: r.globs(n.child("paths")), levels: r.levels(n.child("rules")), encoding: r.encoding(n.child("encoding"))}
	if o.comments = r.flag(n.child("comments")); len(o.paths) == 0 {
		r.check(n, errors.New(`an override needs paths, such as paths = ["drafts/**"]`))
	}
	if i := r.choice(n.child("format"), "format", formatNames()); i >= 0 {
		o.format = markup.Formats[i]
	}
	return o
}

func formatNames() []string {
	names := make([]string, len(markup.Formats))
	for i, format := range markup.Formats {
		names[i] = format.Name
	}
	return names
}
