package project

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"svlint/checker/disk"
	"svlint/checker/git"
	"svlint/checker/language"
	"svlint/checker/markup"
	"svlint/checker/markup/latex"
)

var (
	latexKeys = []string{"commands", "environments"}
	// treatmentNames has the treatments of latex in order.
	treatmentNames = []string{"prose", "word", "skip"}
)

// formatOf returns the format that an absolute path suggests, or nil.
func (c *config) formatOf(path string, comments bool) *markup.Format {
	f := markup.ForPath(path)
	if f != nil && f.Localized && language.PathNamesSwedish(path) {
		f = markup.ForPath(c.withinProject(path))
	}
	if !comments {
		return f
	}
	switch source := markup.ForComments(path); {
	case source == nil:
		return f
	case f == nil:
		return source
	default:
		return f.Or(source)
	}
}

// nearFolders is how many folders above a file may tell its language where no project bounds them.
const nearFolders = 3

// withinProject returns a path without the folders above its project: /home/sv says nothing of a language.
func (c *config) withinProject(path string) string {
	root := git.Root(filepath.Dir(path))
	if root == "" && c.dir != "" && disk.Holds(c.dir, path) {
		root = filepath.Dir(c.dir)
	}
	if root != "" {
		return disk.Relative(root, path)
	}
	parts := strings.Split(filepath.ToSlash(path), "/")
	return strings.Join(parts[max(0, len(parts)-1-nearFolders):], "/")
}

// flag returns nil for a key that is left out.
func (r *configReader) flag(n *node) *bool {
	if !r.is(n, unstable.Bool, "true or false") {
		return nil
	}
	return new(n.text == "true")
}

// latex returns LaTeX with the project's own commands and environments.
func (r *configReader) latex(n *node) *markup.Format {
	if len(r.table(n, "key", latexKeys)) == 0 {
		return nil
	}
	return latex.Custom{Commands: r.treatments(n.child("commands")), Environments: r.treatments(n.child("environments"))}.Format()
}

func (r *configReader) treatments(n *node) map[string]latex.Treatment {
	if !r.is(n, unstable.Table, `a table, such as { produkt = "word" }`) {
		return nil
	}
	treatments := map[string]latex.Treatment{}
	for _, child := range n.children {
		name := strings.TrimPrefix(child.key, `\`)
		if name == "" || n.key == "commands" && strings.Trim(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ") != "" {
			r.check(child, fmt.Errorf("%.60q is not a name in LaTeX: write only its letters", child.key))
		}
		treatments[name] = latex.Treatment(r.choice(child, "treatment", treatmentNames) + 1) //nolint:gosec // There are three.
	}
	return treatments
}
