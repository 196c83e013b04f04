// Package patch writes fixes as patches that git apply takes, and that are safe to show in a log.
package patch

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"svlint/checker/disk"
	"svlint/checker/git"
	"svlint/checker/report"
)

// A Writer writes the patches of one run. Its paths have no symbolic links, which git apply refuses to follow.
type Writer struct {
	// Base is the folder that the paths start from: the working directory, unless they lead Elsewhere.
	Base      string
	Elsewhere bool
	// top is what the paths start from after a "diff --git" line.
	top    string
	sha256 bool
}

// A Change is a file before and after its fixes.
type Change struct{ Before, After string }

// NewWriter returns a writer for the files in some paths.
func NewWriter(paths []string) *Writer {
	p := &Writer{Base: disk.Resolved(".")}
	var common string
	for _, path := range paths {
		path = disk.Resolved(path)
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			path = filepath.Dir(path)
		}
		for common = cmp.Or(common, path); !disk.Holds(common, path) && common != filepath.Dir(common); {
			common = filepath.Dir(common)
		}
	}
	if p.Elsewhere = common != "" && !disk.Holds(p.Base, common); p.Elsewhere {
		p.Base = cmp.Or(git.Root(common), common)
	}
	p.top = p.Base
	if repository := git.Around(p.Base); repository != nil {
		p.top, p.sha256 = repository.Root, repository.UsesSHA256()
	}
	return p
}

// Text returns a unified diff.
func (p *Writer) Text(path string, c Change) []byte {
	var patch []byte
	if p.Elsewhere {
		// Without it, git apply in the wrong folder would look for a namesake there.
		patch = p.gitHeader(path)
	}
	for _, side := range []struct{ sign, name string }{{"---", label("a", p.Base, path)}, {"+++", label("b", p.Base, path)}} {
		// A tab ends a name that has spaces in it.
		if strings.Contains(side.name, " ") && side.name[0] != '"' {
			side.name += "\t"
		}
		patch = fmt.Appendf(patch, "%s %s\n", side.sign, side.name)
	}
	return append(patch, hunks(c.Before, c.After)...)
}

// Exact returns a patch for the bytes of a file. A pipe to git apply cannot be told from one to a CI log, so where
// those bytes could give commands it is Git's binary patch, after a harmless diff of the text as a comment.
func (p *Writer) Exact(path string, stored, decoded Change) []byte {
	patch := p.Text(path, stored)
	if !report.HasCommands(string(patch)) {
		return patch
	}
	patch = patch[:0]
	for line := range strings.Lines(report.PrintableLines(string(p.Text(path, decoded)))) {
		patch = append(append(patch, "# "...), line...)
	}
	patch = append(patch, p.gitHeader(path)...)
	patch = fmt.Appendf(patch, "index %x..%x\nGIT binary patch\n", p.objectName(stored.Before), p.objectName(stored.After))
	return appendLiteral(patch, stored.After)
}

func (p *Writer) gitHeader(path string) []byte {
	return fmt.Appendf(nil, "diff --git %s %s\n", label("a", p.top, path), label("b", p.top, path))
}

func label(side, dir, path string) string {
	if rel, err := filepath.Rel(dir, disk.Resolved(path)); err == nil {
		path = rel
	}
	name := side + "/" + filepath.ToSlash(path)
	if report.Printable(name) != name || strings.ContainsAny(name, `"\`) {
		return quote(name)
	}
	return name
}

// quote writes a name as Git does, with octal escapes.
func quote(name string) string {
	quoted := []byte{'"'}
	for _, c := range []byte(name) {
		if c < ' ' || c > '~' || c == '"' || c == '\\' || c == '#' {
			quoted = append(quoted, '\\', '0'+c>>6, '0'+c>>3&7, '0'+c&7)
		} else {
			quoted = append(quoted, c)
		}
	}
	return string(append(quoted, '"'))
}
