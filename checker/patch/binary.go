package patch

import (
	"bytes"
	"compress/zlib"
	"crypto/sha1"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
)

func (p *Writer) objectName(content string) []byte {
	hash := sha1.New()
	if p.sha256 {
		hash = sha256.New()
	}
	fmt.Fprintf(hash, "blob %d\x00%s", len(content), content)
	return hash.Sum(nil)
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
