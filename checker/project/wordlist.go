package project

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp/syntax"
	"slices"
	"strings"
	"unicode"

	"github.com/pelletier/go-toml/v2/unstable"

	"svlint/checker/disk"
	"svlint/models/lexicon"
)

const (
	maxWordListSize = 8 << 20
	// maxSpellings bounds the words that one pattern stands for.
	maxSpellings = 256
)

func (r *configReader) words(n *node) (words []string) {
	for _, item := range r.list(n, `["Kubernetes", "kommita"]`) {
		words = append(words, r.word(item))
	}
	return words
}

func (r *configReader) wordLists(n *node) (paths []string) {
	for _, item := range r.list(n, `["ordlista.txt"]`) {
		if r.is(item, unstable.String, "paths in quotes") {
			if strings.TrimSpace(item.text) == "" {
				r.check(item, errors.New("a word list needs a path"))
			}
			paths = append(paths, filepath.FromSlash(item.text))
		}
	}
	return paths
}

// loadWordLists makes the lists' paths absolute, and adds their words to the vocabulary.
func (c *config) loadWordLists() error {
	for i, path := range c.base.WordLists {
		if !filepath.IsAbs(path) {
			path = filepath.Join(c.dir, path)
		}
		c.base.WordLists[i] = path
		words, err := disk.Load(path, maxWordListSize, func(text string) ([]string, error) {
			return parseWordList(text, filepath.Ext(path) == ".dic")
		})
		if fault, ok := errors.AsType[*ConfigError](err); ok && fault.Line == 0 {
			fault.Message += fmt.Sprintf(" (it is one of the word-lists in %s)", ConfigName)
		}
		if err != nil {
			return err
		}
		c.base.Vocabulary.Words = append(c.base.Vocabulary.Words, words...)
	}
	return nil
}

// parseWordList reads a word a line, with what cspell, Vale and Hunspell allow around it.
// No error quotes a line, since a configuration can name any file.
func parseWordList(text string, hunspell bool) (words []string, err error) {
	for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n") {
		line, _, _ = strings.Cut(" "+line, " #")
		line, _, _ = strings.Cut(strings.TrimSpace(line), "\t") // then come Hunspell's fields, or a count from svlint words
		if strings.HasPrefix(line, "!") || strings.HasPrefix(line, "#") || hunspell && strings.HasPrefix(line, "*") {
			continue // a word that is forbidden, or a comment
		}
		spellings := []string{line}
		if hunspell {
			spellings[0], _, _ = strings.Cut(line, "/")
		} else if strings.ContainsAny(line, `[(|?\`) {
			if spellings = expandPattern(line); spellings == nil {
				return nil, &ConfigError{Line: i + 1, Message: "this is neither a word nor a regular expression for a few words: list the words"}
			}
		}
		for _, spelling := range spellings {
			for word := range strings.FieldsFuncSeq(spelling, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' }) {
				word, _, _ = strings.Cut(word, "/")
				if word = strings.Trim(word, `*+~"`); strings.ContainsFunc(word, unicode.IsLetter) {
					words = append(words, lexicon.Normalize(word))
				}
			}
		}
	}
	return words, nil
}

// expandPattern returns all that one of Vale's regular expressions matches, or nil if it is faulty or matches too much.
func expandPattern(pattern string) []string {
	parsed, err := syntax.Parse(pattern, syntax.Perl)
	if err != nil {
		return nil
	}
	return expand(parsed.Simplify())
}

func expand(pattern *syntax.Regexp) (all []string) {
	switch pattern.Op {
	case syntax.OpLiteral:
		all = []string{strings.ToLower(string(pattern.Rune))}
	case syntax.OpEmptyMatch, syntax.OpWordBoundary, syntax.OpBeginText, syntax.OpEndText, syntax.OpBeginLine, syntax.OpEndLine:
		all = []string{""}
	case syntax.OpAnyCharNotNL: // nearly always meant as itself: Node.js
		all = []string{"."}
	case syntax.OpCharClass:
		for bounds := range slices.Chunk(pattern.Rune, 2) {
			for r := bounds[0]; r <= bounds[1] && len(all) <= maxSpellings; r++ {
				all = append(all, string(unicode.ToLower(r)))
			}
		}
	case syntax.OpQuest, syntax.OpAlternate:
		if pattern.Op == syntax.OpQuest {
			all = []string{""}
		}
		for _, sub := range pattern.Sub {
			spellings := expand(sub)
			if all = append(all, spellings...); spellings == nil || len(all) > maxSpellings {
				return nil
			}
		}
	case syntax.OpConcat, syntax.OpCapture:
		all = []string{""}
		for _, sub := range pattern.Sub {
			all = product(all, expand(sub))
		}
	}
	if len(all) > maxSpellings {
		return nil
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func product(beginnings, endings []string) (all []string) {
	if len(beginnings)*len(endings) > maxSpellings {
		return nil
	}
	for _, beginning := range beginnings {
		for _, ending := range endings {
			all = append(all, beginning+ending)
		}
	}
	return all
}
