package git

import (
	"errors"
	"path/filepath"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"svlint/checker/disk"
	"svlint/checker/finding"
)

var (
	outsideText = finding.Text{English: "%s is not in a Git repository", Swedish: "%s ligger inte i något Git-förråd"}
	unknownText = finding.Text{
		English: "“%s” is no commit in %s: name one branch, tag or commit, and fetch it if the clone lacks it",
		Swedish: "”%s” är ingen commit i %s: ange en gren, tagg eller commit, och hämta den om klonen saknar den",
	}
)

// Changes tells how work trees differ from a revision. It is safe for concurrent use, and must be closed.
type Changes struct {
	Revision string
	// Unrelated tells that a repository has no commit that both the revision and HEAD descend from, as
	// a shallow clone may not. The revision itself is then compared with.
	Unrelated bool

	mutex sync.Mutex
	// trees are by their tops, and folders by their paths as they were asked about.
	trees   map[string]*tree
	folders map[string]folder
}

// A tree is a work tree beside the commit that it is compared with.
type tree struct {
	*Repository
	// base is empty if everything is new.
	base string
	// blobs has the former content of each file that may differ, or "" for a new file.
	blobs   map[string]string
	objects objectReader
	err     error
}

type folder struct {
	// tree is nil outside all repositories.
	*tree
	resolved string
}

// ChangesSince compares the repositories of some paths with where their HEAD branched off from a revision.
func ChangesSince(revision string, paths []string) (*Changes, error) {
	c := &Changes{Revision: revision, trees: map[string]*tree{}, folders: map[string]folder{}}
	for _, path := range paths {
		root := Root(disk.Resolved(path))
		if root == "" {
			return nil, finding.Problem(outsideText.With(path))
		}
		if c.trees[root] != nil {
			continue
		}
		base, err := commitOf(root, revision)
		if err != nil {
			return nil, err
		}
		// What has happened on the other branch since is not this one's change.
		if common, err := run(root, "merge-base", base, "HEAD"); err == nil {
			base = common
		} else {
			c.Unrelated = true
		}
		if c.trees[root] = compare(root, base); c.trees[root].err != nil {
			return nil, c.trees[root].err
		}
	}
	return c, nil
}

func commitOf(root, revision string) (string, error) {
	object, err := resolveName(root, revision)
	if err == nil {
		// This takes a turn of its own, since in ":/text" a suffix would be part of the text.
		object, err = resolveName(root, object+"^{commit}")
	}
	if errors.Is(err, errSilent) {
		return "", finding.Problem(unknownText.With(revision, root))
	}
	return object, err
}

// resolveName returns the object that a name stands for. Git would take some names for an option or an exclusion.
func resolveName(root, name string) (string, error) {
	if strings.HasPrefix(name, "-") || strings.HasPrefix(name, "^") {
		return "", errSilent
	}
	return run(root, "rev-parse", "--verify", "--quiet", name)
}

// compare uses a plumbing command, which no setting for diffs affects, and which writes nothing.
func compare(root, base string) *tree {
	t := &tree{Repository: Around(root), base: base, blobs: map[string]string{}, objects: objectReader{root: root}}
	if base == "" {
		return t
	}
	var listing string
	listing, t.err = run(root, "diff-index", "--raw", "-z", "--no-abbrev", "--find-renames", "--ignore-submodules", base, "--")
	// An entry is ":oldmode newmode oldblob newblob status" and a path, or for a rename both paths.
	for fields := strings.Split(listing, "\x00"); len(fields) > 2; fields = fields[2:] {
		entry := strings.Fields(fields[0])
		if entry[4][0] == 'R' {
			fields = fields[1:]
		}
		if !strings.HasPrefix(entry[0], ":100") { // it was no regular file
			entry[2] = ""
		}
		t.blobs[norm.NFC.String(fields[1])] = entry[2]
	}
	return t
}

// treeAt compares a submodule with the commit that the repository around it had for it.
func (c *Changes) treeAt(root string) *tree {
	if root != "" && c.trees[root] == nil {
		var base string
		if above := filepath.Dir(root); above != root {
			if outer := c.treeAt(Root(above)); outer != nil && outer.base != "" && outer.HasSubmodule(root) {
				base, _ = resolveName(outer.Root, outer.base+":"+disk.Relative(outer.Root, root))
			}
		}
		c.trees[root] = compare(root, base)
	}
	return c.trees[root]
}

func (c *Changes) locate(path string) (t *tree, resolved string) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	dir, name := filepath.Split(path)
	in, known := c.folders[dir]
	if !known {
		in.resolved = disk.Resolved(filepath.Join(dir, "."))
		in.tree = c.treeAt(Root(in.resolved))
		c.folders[dir] = in
	}
	return in.tree, filepath.Join(in.resolved, name)
}

// Touch reports whether a file, which is no symbolic link, is new or may have changed. It reads no file.
func (c *Changes) Touch(path string) bool {
	t, path := c.locate(path)
	if t == nil || t.base == "" || t.err != nil {
		return true
	}
	if _, differs := t.blobs[disk.Relative(t.Root, path)]; differs {
		return true
	}
	tracked, _ := t.Tracks(path)
	return !tracked
}

// Former returns what a file that the changes Touch held before, under whatever name, or nil if it is new.
func (c *Changes) Former(path string) ([]byte, error) {
	t, path := c.locate(disk.Resolved(path))
	if t == nil {
		return nil, nil
	}
	if blob := t.blobs[disk.Relative(t.Root, path)]; blob != "" {
		return t.objects.read(blob)
	}
	return nil, t.err
}

// Close ends the processes that Former has started.
func (c *Changes) Close() {
	for _, t := range c.trees {
		t.objects.close()
	}
}
