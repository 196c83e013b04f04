package prose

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

// A SyntaxError refuses a file that its own programs could not read either.
type SyntaxError struct {
	Line   int // from 1
	Reason string
}

func (e *SyntaxError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Reason) }

// Refuse ends the parsing with a SyntaxError.
func (b *Builder) Refuse(at int, reason string) {
	if b.err == nil {
		b.err = &SyntaxError{b.lineOf(at), reason}
	}
}

func (b *Builder) lineOf(at int) int {
	return source.NewMapper(b.Src).Position(min(at, len(b.Src)), source.CodePoints).Line + 1
}

// Nested reads one level further in, unless that is too deep.
func (b *Builder) Nested(at int, read func()) {
	b.depth++
	if b.Allows(b.depth, at) {
		read()
	}
	b.depth--
}

// Allows reports whether parsing may go on at a depth of nesting.
func (b *Builder) Allows(depth, at int) bool {
	if depth > MaxNesting && b.err == nil {
		b.err = &NestingError{b.lineOf(at)}
	}
	return b.err == nil
}

// MaxParts bounds memory. A part costs up to some hundred bytes, and a text may have one for every byte.
const MaxParts = 5_000_000

// ErrTooManyParts refuses a document that is far more intricate than any real one.
var ErrTooManyParts = errors.New("has more than 5,000,000 lines, blocks and pieces of markup: split it")

// OK reports whether the document is within the limits so far. A parser's loops stop when it is not.
func (b *Builder) OK() bool { return b.err == nil }

// Count adds one to the parts. It is called for everything that is kept in memory.
func (b *Builder) Count() {
	b.parts++
	if b.parts > MaxParts && b.err == nil {
		b.err = ErrTooManyParts
	}
}

// Depth returns how far in the parser is.
func (b *Builder) Depth() int { return b.depth }
