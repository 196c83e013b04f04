package prose

import (
	"bytes"
	"slices"
	"sort"
	"strings"
	"unicode"
)

// A Builder is what a format's parser writes to. The parser goes through the source and says what
// each stretch is; whatever it passes over is markup. Offsets are into Src.
type Builder struct {
	Src string
	// DocumentLanguage is what the document declares for all of itself.
	DocumentLanguage string
	Setting
	Presumed Presumption
	// Locked is set while reading prose that no fix may change.
	Locked bool

	doc Document
	draft
	cautions cautions
	// arena has room for the pieces of many blocks, which saves an allocation for each.
	arena []piece
	// covered is the number of comments that Cover has dealt with.
	covered      int
	depth, parts int
	err          error
}

// A Setting is what a block takes from its surroundings when it ends.
type Setting struct {
	// Language is declared for the stretch being read, where it is not the document's.
	Language string
	Escapes  Escapes
	Kind     Kind
	// Cautious blocks need review throughout, as a block quotation does.
	Cautious bool
	// Muted blocks are dropped.
	Muted bool
}

// EndBlock ends the block, and keeps it if it holds a letter.
func (b *Builder) EndBlock() {
	b.TrimBlanks()
	if !b.Muted && bytes.ContainsFunc(b.text, unicode.IsLetter) {
		block := Block{
			Text: string(b.text), Language: b.Language, Kind: b.Kind, Presumed: b.Presumed,
			cautious: b.Cautious, escapes: b.Escapes, pieces: b.keep(b.pieces),
		}
		if !hideURLs(&block) || strings.ContainsFunc(block.Text, unicode.IsLetter) {
			b.addBlock(block)
		}
	}
	b.Discard()
}

// addBlock doubles the list when it is full, as append would copy a long one many more times.
func (b *Builder) addBlock(block Block) {
	if n := len(b.doc.Blocks); n == cap(b.doc.Blocks) {
		b.doc.Blocks = slices.Grow(b.doc.Blocks, max(n, min(len(b.Src)/256, 64)))
	}
	b.doc.Blocks = append(b.doc.Blocks, block)
}

// keep copies the pieces of a block out of the draft.
func (b *Builder) keep(pieces []piece) []piece {
	if cap(b.arena)-len(b.arena) < len(pieces) {
		b.arena = make([]piece, 0, max(len(pieces), min(len(b.Src)/64, 256)))
	}
	b.arena = append(b.arena, pieces...)
	return slices.Clip(b.arena[len(b.arena)-len(pieces):])
}

// Blocks returns the number of blocks so far.
func (b *Builder) Blocks() int { return len(b.doc.Blocks) }

// Underline says that lines of a character, which end at the offsets, must stay as long as the
// last block. They may be longer by slack.
func (b *Builder) Underline(char string, ends []int, slack int) {
	b.doc.Blocks[len(b.doc.Blocks)-1].adornment = &adornment{b.Src, char, ends, slack}
}

// Aside reads prose that interrupts the block without being part of it, such as a footnote.
// What read does to the setting ends with it.
func (b *Builder) Aside(at int, kind Kind, read func()) {
	outer, setting := b.draft, b.Setting
	b.draft, b.Kind = draft{}, kind
	b.Nested(at, read)
	b.EndBlock()
	b.draft, b.Setting = outer, setting
}

// Finish returns the document, or the limit that it is past.
func (b *Builder) Finish() (Document, error) {
	b.EndBlock()
	if b.err != nil {
		return Document{}, b.err
	}
	b.doc.Language = b.DocumentLanguage
	cautions := &cautions{merged(b.cautions.stretches), merged(b.cautions.mentions)}
	for i := range b.doc.Blocks {
		block := &b.doc.Blocks[i]
		block.cautions = cautions
		if block.Language == "" {
			block.Language, block.FileWide = b.doc.Language, true
		}
	}
	if blocks := b.doc.Blocks; cap(blocks)-len(blocks) > 1<<16 { // megabytes that doubling has left unused
		b.doc.Blocks = slices.Clone(blocks)
	}
	blocks := b.doc.Blocks
	sort.Slice(blocks, func(i, j int) bool { return blocks[i].pieces[0].start < blocks[j].pieces[0].start })
	slices.SortFunc(b.doc.Unclosed, func(a, b Unclosed) int { return a.Start - b.Start })
	b.linkComments()
	return b.doc, nil
}
