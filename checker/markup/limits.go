package markup

import (
	"errors"
	"fmt"

	"svlint/checker/source"
)

// MaxNesting is how deeply lists, quotations, brackets and braces may lie within each other.
const MaxNesting = 100

// A NestingError refuses a document that is nested deeper than MaxNesting.
type NestingError struct {
	Line int // from 1
}

func (e *NestingError) Error() string {
	return fmt.Sprintf("line %d: markup is nested more than %d deep", e.Line, MaxNesting)
}

// nested reads one level further in, unless that is too deep.
func (b *builder) nested(at int, read func()) {
	if b.depth++; b.allows(b.depth, at) {
		read()
	}
	b.depth--
}

// allows reports whether parsing may go on at a depth of nesting.
func (b *builder) allows(depth, at int) bool {
	if depth > MaxNesting && b.err == nil {
		b.err = &NestingError{source.NewMapper(b.src).Position(at, source.CodePoints).Line + 1}
	}
	return b.err == nil
}

// maxParts bounds memory. A part costs up to some hundred bytes, and a text may have one for every byte.
const maxParts = 5_000_000

// ErrTooManyParts refuses a document that is far more intricate than any real one.
var ErrTooManyParts = errors.New("has more than 5,000,000 lines, blocks and pieces of markup: split it")

// count is called for everything that is kept in memory.
func (b *builder) count() {
	if b.parts++; b.parts > maxParts && b.err == nil {
		b.err = ErrTooManyParts
	}
}
