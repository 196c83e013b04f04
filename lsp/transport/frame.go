package transport

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"slices"
	"strconv"
)

var errNoLength = errors.New("the header has no valid Content-Length")

// A tooLargeError stands for a body that was passed over without being held in memory.
type tooLargeError struct {
	// ends is the body's beginning and end, between which lies the text that made it large.
	ends []byte
}

func (*tooLargeError) Error() string { return "the message is too large" }

// endSize is how much is kept of each end of a body that is too large.
const endSize = 8 << 10

// readFrame returns the next message's body. After errNoLength or a *tooLargeError it can be called again.
func readFrame(in *bufio.Reader, limit int64) ([]byte, error) {
	length, err := readHeader(in)
	if err != nil {
		return nil, err
	}
	if length > limit {
		return nil, skipBody(in, length)
	}
	// The buffer grows with what arrives, so a false length costs nothing.
	var body bytes.Buffer
	_, err = io.CopyN(&body, in, length)
	return body.Bytes(), err
}

// readHeader reads up to a blank line. It looks for the length anywhere in a line, and so
// finds its footing again when the rest of a badly framed message comes first.
func readHeader(in *bufio.Reader) (length int64, err error) {
	const name = "content-length:"
	length, started := -1, false
	for {
		line, err := in.ReadSlice('\n')
		if err != nil && !errors.Is(err, bufio.ErrBufferFull) {
			return 0, err
		}
		line = bytes.ToLower(bytes.TrimSpace(line))
		if at := bytes.LastIndex(line, []byte(name)); at >= 0 {
			value := bytes.TrimSpace(line[at+len(name):])
			if length, err = strconv.ParseInt(string(value), 10, 64); err != nil {
				length = -1
			}
		}
		switch {
		case len(line) > 0:
			started = true
		case length >= 0:
			return length, nil
		case started:
			return 0, errNoLength
		}
	}
}

func skipBody(in io.Reader, length int64) error {
	size := min(endSize, length/2)
	head, tail := make([]byte, size), make([]byte, size)
	if _, err := io.ReadFull(in, head); err != nil {
		return err
	}
	if _, err := io.CopyN(io.Discard, in, length-2*size); err != nil {
		return err
	}
	if _, err := io.ReadFull(in, tail); err != nil {
		return err
	}
	return &tooLargeError{ends: slices.Concat(head, tail)}
}
