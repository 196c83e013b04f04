// Package modelfile is the container that every model is stored in: a header
// with the model's kind, format version and checksum, then sections that are
// read in place.
//
// All numbers are little-endian:
//
//	0   "svlint" and two zero bytes
//	8   kind, zero-padded
//	24  format version
//	28  CRC-32 of everything from offset 32
//	32  number of sections, then the length of each
//
// Each section starts at a multiple of 64 bytes.
package modelfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"unsafe"
)

const (
	magic      = "svlint\x00\x00"
	versionAt  = 24
	checksumAt = 28
	sectionsAt = 32
	alignment  = 64
)

// ErrDamaged is the cause of every error about a file whose content is not what was written.
var ErrDamaged = errors.New("the model file is damaged")

var order = binary.LittleEndian

// A Format names one kind of model file and the version of its layout.
type Format struct {
	Kind     string
	Version  uint32
	Sections int
}

// Write packs the sections into a file.
func (f Format) Write(sections ...[]byte) []byte {
	file := make([]byte, sectionsAt)
	copy(file, magic+f.Kind)
	order.PutUint32(file[versionAt:], f.Version)
	file = order.AppendUint32(file, uint32(len(sections)))
	for _, section := range sections {
		file = order.AppendUint32(file, uint32(len(section)))
	}
	for _, section := range sections {
		file = append(file, make([]byte, aligned(len(file))-len(file))...)
		file = append(file, section...)
	}
	order.PutUint32(file[checksumAt:], crc32.ChecksumIEEE(file[sectionsAt:]))
	return file
}

// Read returns the sections of a file without copying or touching them.
func (f Format) Read(file []byte) ([][]byte, error) {
	if err := checkMagic(file); err != nil {
		return nil, err
	}
	if kind := string(bytes.TrimRight(file[len(magic):versionAt], "\x00")); kind != f.Kind {
		return nil, fmt.Errorf("the file holds a %q model, not a %q model", kind, f.Kind)
	}
	if version := order.Uint32(file[versionAt:]); version != f.Version {
		return nil, fmt.Errorf("the model has format version %d, and this svlint reads version %d", version, f.Version)
	}
	lengths := file[sectionsAt+4:]
	if order.Uint32(file[sectionsAt:]) != uint32(f.Sections) || len(lengths) < 4*f.Sections {
		return nil, ErrDamaged
	}
	sections := make([][]byte, f.Sections)
	end := sectionsAt + 4 + 4*f.Sections
	for i := range sections {
		start := aligned(end)
		end = start + int(order.Uint32(lengths[4*i:]))
		if end > len(file) {
			return nil, ErrDamaged
		}
		sections[i] = file[start:end:end]
	}
	return sections, nil
}

// Verify checks a file against its checksum. It reads every byte, so it is
// meant for files from disk and not for the embedded ones.
func Verify(file []byte) error {
	if err := checkMagic(file); err != nil {
		return err
	}
	if Checksum(file) != crc32.ChecksumIEEE(file[sectionsAt:]) {
		return fmt.Errorf("%w: its checksum does not match", ErrDamaged)
	}
	return nil
}

// Checksum identifies a file that Read or Verify has accepted.
func Checksum(file []byte) uint32 { return order.Uint32(file[checksumAt:]) }

// Basis identifies the files that a model was trained on top of. Such a model keeps it as its last section.
func Basis(files ...[]byte) []byte {
	var basis []byte
	for _, file := range files {
		basis = order.AppendUint32(basis, Checksum(file))
	}
	return basis
}

func checkMagic(file []byte) error {
	if len(file) < sectionsAt+4 || !bytes.HasPrefix(file, []byte(magic)) {
		return errors.New("not a svlint model file")
	}
	return nil
}

func aligned(offset int) int { return (offset + alignment - 1) / alignment * alignment }

// Number is an element of a section.
type Number interface {
	~int8 | ~uint8 | ~int16 | ~uint16 | ~int32 | ~uint32 | ~uint64 | ~float32
}

// View reads a section as numbers, in place. The processors that svlint is
// built for are little-endian and allow unaligned loads.
func View[T Number](section []byte) []T {
	var element T
	return unsafe.Slice((*T)(unsafe.Pointer(unsafe.SliceData(section))), len(section)/int(unsafe.Sizeof(element)))
}

// Bytes is the inverse of View.
func Bytes[T Number](numbers []T) []byte {
	var element T
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(numbers))), len(numbers)*int(unsafe.Sizeof(element)))
}
