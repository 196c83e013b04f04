package batch

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"crypto/sha1"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"svlint/checker/disk"
	"svlint/checker/finding"
	"svlint/checker/git"
	"svlint/checker/report"
)

var applyThereText = finding.Text{
	English: "The patch reaches outside this folder: apply it in %s.",
	Swedish: "Ändringarna når utanför den här mappen: tillämpa dem i %s.",
}

// A patcher writes patches that git apply takes, and that are safe to show in a log.
type patcher struct {
	// base is the folder that the paths start from: the working directory, unless they lead elsewhere.
	base      string
	elsewhere bool
	// top is what the paths start from after a "diff --git" line.
	top    string
	sha256 bool
}

type change struct{ before, after string }

func newPatcher(paths []string, stdinName string) *patcher {
	p := &patcher{base: resolved(".")}
	var common string
	for _, path := range paths {
		if path == standardInput {
			path = cmp.Or(stdinName, path)
		}
		path = resolved(path)
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			path = filepath.Dir(path)
		}
		for common = cmp.Or(common, path); !disk.Holds(common, path) && common != filepath.Dir(common); {
			common = filepath.Dir(common)
		}
	}
	if p.elsewhere = common != "" && !disk.Holds(p.base, common); p.elsewhere {
		p.base = cmp.Or(git.Root(common), common)
	}
	p.top = p.base
	if repository := git.Around(p.base); repository != nil {
		p.top, p.sha256 = repository.Root, repository.UsesSHA256()
	}
	return p
}

// resolved returns a path without the symbolic links that git apply refuses to follow.
func resolved(path string) string {
	if dir, err := os.Getwd(); err == nil && !filepath.IsAbs(path) {
		dir, _ = filepath.EvalSymlinks(dir)
		path = filepath.Join(dir, path)
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// text returns a unified diff.
func (p *patcher) text(path string, c change) []byte {
	var patch []byte
	if p.elsewhere {
		// Without it, git apply in the wrong folder would look for a namesake there.
		patch = p.gitHeader(path)
	}
	for _, side := range []struct{ sign, name string }{{"---", label("a", p.base, path)}, {"+++", label("b", p.base, path)}} {
		// A tab ends a name that has spaces in it.
		if strings.Contains(side.name, " ") && side.name[0] != '"' {
			side.name += "\t"
		}
		patch = fmt.Appendf(patch, "%s %s\n", side.sign, side.name)
	}
	return append(patch, hunks(c.before, c.after)...)
}

// exact returns a patch for the bytes of a file. A pipe to git apply cannot be told from one to a CI log, so where
// those bytes could give commands it is Git's binary patch, after a harmless diff of the text as a comment.
func (p *patcher) exact(path string, stored, decoded change) []byte {
	patch := p.text(path, stored)
	if !report.HasCommands(string(patch)) {
		return patch
	}
	patch = patch[:0]
	for line := range strings.Lines(report.PrintableLines(string(p.text(path, decoded)))) {
		patch = append(append(patch, "# "...), line...)
	}
	patch = append(patch, p.gitHeader(path)...)
	patch = fmt.Appendf(patch, "index %x..%x\nGIT binary patch\n", p.objectName(stored.before), p.objectName(stored.after))
	return appendLiteral(patch, stored.after)
}

func (p *patcher) gitHeader(path string) []byte {
	return fmt.Appendf(nil, "diff --git %s %s\n", label("a", p.top, path), label("b", p.top, path))
}

func (p *patcher) objectName(content string) []byte {
	hash := sha1.New()
	if p.sha256 {
		hash = sha256.New()
	}
	fmt.Fprintf(hash, "blob %d\x00%s", len(content), content)
	return hash.Sum(nil)
}

func label(side, dir, path string) string {
	if rel, err := filepath.Rel(dir, resolved(path)); err == nil {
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

// appendLiteral appends a file's whole content as a binary hunk: deflated, in base 85, and each line after a letter for its length.
func appendLiteral(patch []byte, content string) []byte {
	const (
		digits  = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~"
		lengths = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	)
	var deflated bytes.Buffer
	deflater := zlib.NewWriter(&deflated)
	fmt.Fprint(deflater, content)
	deflater.Close()
	patch = fmt.Appendf(patch, "literal %d\n", len(content))
	for line := range slices.Chunk(deflated.Bytes(), len(lengths)) {
		patch = append(patch, lengths[len(line)-1])
		for group := range slices.Chunk(line, 4) {
			var padded [4]byte
			copy(padded[:], group)
			value := binary.BigEndian.Uint32(padded[:])
			for weight := uint32(85 * 85 * 85 * 85); weight > 0; weight /= 85 {
				patch = append(patch, digits[value/weight%85])
			}
		}
		patch = append(patch, '\n')
	}
	return append(patch, '\n')
}
