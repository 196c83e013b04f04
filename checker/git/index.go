package git

import (
	"crypto/sha1"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unsafe"

	"golang.org/x/text/unicode/norm"

	"svlint/checker/disk"
)

// An index lists what Git tracks, sorted by path.
type index []entry

type entry struct {
	path string
	// sparse tells that a sparse checkout leaves it out.
	sparse    bool
	submodule bool
}

func (x index) find(path string) (int, bool) {
	return slices.BinarySearchFunc(x, path, func(e entry, path string) int { return strings.Compare(e.path, path) })
}

// Tracks reports whether Git tracks an absolute path, or something in it.
func (r *Repository) Tracks(abs string) (bool, error) {
	x, err := r.index()
	name := disk.Relative(r.Root, abs)
	_, found := x.find(name)
	next, _ := x.find(name + "/")
	return found || next < len(x) && strings.HasPrefix(x[next].path, name+"/"), err
}

// HasSubmodule reports whether an absolute path is the top of one of the repository's submodules.
func (r *Repository) HasSubmodule(abs string) bool {
	x, _ := r.index()
	i, found := x.find(disk.Relative(r.Root, abs))
	return found && x[i].submodule
}

// MayOmit reports whether a missing file may only be left out of this checkout: one that is sparse, or lacks a submodule.
func (r *Repository) MayOmit(abs string) bool {
	x, err := r.index()
	for name := disk.Relative(r.Root, abs); name != path.Dir(name); name = path.Dir(name) {
		if i, found := x.find(name); found {
			return x[i].sparse || x[i].submodule && !disk.Exists(filepath.Join(r.Root, name, Dir))
		}
	}
	return err != nil
}

const maxIndexSize = 1 << 30

func (r *Repository) readIndex() (index, error) {
	hashSize := sha1.Size
	if r.UsesSHA256() {
		hashSize = sha256.Size
	}
	x, shared, err := readIndexFile(filepath.Join(r.own, "index"), hashSize)
	if shared != "" {
		// The files that a split index has since removed still count, so at worst an ignored file is checked.
		var base index
		base, _, err = readIndexFile(filepath.Join(r.own, shared), hashSize)
		x = append(x, base...)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, &disk.FileError{Path: filepath.Join(r.own, "index"), Message: "cannot tell which files Git tracks: " + err.Error()}
	}
	slices.SortStableFunc(x, func(a, b entry) int { return strings.Compare(a.path, b.path) })
	return x, nil
}

func readIndexFile(path string, hashSize int) (x index, shared string, err error) {
	data, err := disk.ReadAtMost(path, maxIndexSize)
	if err != nil {
		return nil, "", err
	}
	return parseIndex(data, hashSize)
}

var errIndex = errors.New("it is damaged, or not of version 2, 3 or 4")

// parseIndex reads the format of gitformat-index(5), and keeps data.
// If the index is split, shared names the file with the rest.
func parseIndex(data []byte, hashSize int) (x index, shared string, err error) {
	const (
		headerSize, statSize, modeAt = 12, 40, 24
		extendedFlag, sparseFlag     = 0x4000, 0x4000
		submoduleMode                = 0o160000
	)
	text := unsafe.String(unsafe.SliceData(data), len(data)) // a copy would double the time
	if len(data) < headerSize || text[:7] != "DIRC\x00\x00\x00" || data[7] < 2 || data[7] > 4 {
		return nil, "", errIndex
	}
	at, name := headerSize, ""
	count := int(binary.BigEndian.Uint32(data[8:]))
	x = make(index, 0, min(count, len(data)/statSize))
	for range count {
		start := at
		if at += statSize + hashSize + 2; at+2 > len(data) {
			return nil, "", errIndex
		}
		e := entry{submodule: binary.BigEndian.Uint32(data[start+modeAt:]) == submoduleMode}
		if binary.BigEndian.Uint16(data[at-2:])&extendedFlag != 0 {
			e.sparse = binary.BigEndian.Uint16(data[at:])&sparseFlag != 0
			at += 2
		}
		// Version 4 says how many bytes to drop from the name before, and gives only the rest.
		drop := len(name)
		if data[7] == 4 {
			drop = -1
			for more := true; more && at < len(data) && drop <= len(name); at++ {
				drop, more = (drop+1)<<7|int(data[at]&0x7f), data[at] >= 0x80
			}
		}
		length := strings.IndexByte(text[at:], 0)
		if length < 0 || drop > len(name) {
			return nil, "", errIndex
		}
		name = name[:len(name)-drop] + text[at:at+length]
		if at += length + 1; data[7] < 4 {
			at += -(at - start) & 7 // padding
		}
		e.path = norm.NFC.String(strings.TrimSuffix(name, "/"))
		x = append(x, e)
	}
	for ; at+8+hashSize <= len(data); at += 8 + int(binary.BigEndian.Uint32(data[at+4:])) {
		if text[at:at+4] == "link" {
			shared = fmt.Sprintf("sharedindex.%x", data[at+8:at+8+hashSize])
		}
	}
	return x, shared, nil
}
