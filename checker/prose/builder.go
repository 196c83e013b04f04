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
	doubts doubts
	// kept has room for the pieces of many blocks, which saves an allocation for each.
	kept []piece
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
	// Cautious blocks need reading throughout, as a block quotation does.
	Cautious bool
	// Muted blocks are dropped.
	Muted bool
}

// A draft is the block being built.
type draft struct {
	text   []byte
	pieces []piece
	// done is the source offset up to which nothing is markup.
	done int
}

// Retract takes back the prose from a source offset on, which has turned out to be markup.
// It reports false, and does nothing, if more than plain prose was added since.
func (b *Builder) Retract(from, to int) bool {
	n := len(b.pieces) - 1
	if n < 0 || b.pieces[n].kind > locked || int(b.pieces[n].start) > from || int(b.pieces[n].end) != to {
		return false
	}
	b.text, b.pieces[n].end, b.done = b.text[:len(b.text)-(to-from)], int32(from), from
	if int(b.pieces[n].start) == from {
		b.pieces = b.pieces[:n]
	}
	return true
}

// Lock reads prose that no fix may change.
func (b *Builder) Lock(read func()) {
	before := b.Locked
	b.Locked = true
	read()
	b.Locked = before
}

// Prose adds source text as it stands, but for line ends and white space at the start of the block.
func (b *Builder) Prose(start, end int) {
	if len(b.text) == 0 || b.text[len(b.text)-1] == ' ' && b.pieces[len(b.pieces)-1].kind == replaced {
		if text := skipBlanks(b.Src[:end], start); text > start {
			b.Space(start, text)
			start = text
		}
	}
	if start >= end {
		return
	}
	kind := copied
	if b.Locked {
		kind = locked
	}
	if n := len(b.pieces) - 1; n >= 0 && b.pieces[n].kind == kind && int(b.pieces[n].end) == start {
		b.pieces[n].end, b.done = int32(end), end
		b.text = append(b.text, b.Src[start:end]...)
		return
	}
	b.add(start, end, kind, b.Src[start:end])
}

// Space adds a line break, or other white space that reads as one space.
func (b *Builder) Space(start, end int) {
	n := len(b.pieces) - 1
	switch {
	case n < 0:
	case b.text[len(b.text)-1] == ' ' && b.pieces[n].kind == replaced && int(b.pieces[n].end) == start:
		b.pieces[n].end, b.done = int32(end), end
	default:
		b.Replace(start, end, " ")
	}
}

// FixedSpace adds a space that no fix may remove.
func (b *Builder) FixedSpace(start, end int) {
	if len(b.text) > 0 {
		b.add(start, end, fixed, " ")
	}
}

// Replace adds the text that an entity or an escape stands for.
func (b *Builder) Replace(start, end int, text string) {
	if text != "" {
		b.add(start, end, replaced, text)
		if b.Locked {
			b.pieces[len(b.pieces)-1].kind = fixed
		}
	}
}

// Opaque adds a word that is not prose.
func (b *Builder) Opaque(start, end int) {
	if n := len(b.pieces) - 1; n >= 0 && b.pieces[n].kind == fixed && string(b.text[b.pieces[n].text:]) == string(Opaque) {
		b.pieces[n].end, b.done = int32(end), end
		return
	}
	b.add(start, end, fixed, string(Opaque))
}

func (b *Builder) add(start, end int, kind pieceKind, text string) {
	b.Count()
	b.pieces = append(b.pieces, piece{int32(len(b.text)), int32(start), int32(end), kind, len(b.text) > 0 && start != b.done})
	b.text = append(b.text, text...)
	b.done = end
}

// EndBlock ends the block, and keeps it if it holds a letter.
func (b *Builder) EndBlock() {
	text := b.text
	for len(text) > 0 && isBlank(text[len(text)-1]) {
		text = text[:len(text)-1]
	}
	pieces := b.pieces
	for len(pieces) > 0 && int(pieces[len(pieces)-1].text) >= len(text) {
		pieces = pieces[:len(pieces)-1]
	}
	if !b.Muted && bytes.ContainsFunc(text, unicode.IsLetter) {
		if last := &pieces[len(pieces)-1]; last.kind <= locked {
			last.end = last.start + int32(len(text)) - last.text
		}
		block := Block{Text: string(text), Language: b.Language, Kind: b.Kind, Presumed: b.Presumed, cautious: b.Cautious, escapes: b.Escapes, pieces: b.keep(pieces)}
		if !hideAddresses(&block) || strings.ContainsFunc(block.Text, unicode.IsLetter) {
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

func (b *Builder) keep(pieces []piece) []piece {
	if cap(b.kept)-len(b.kept) < len(pieces) {
		b.kept = make([]piece, 0, max(len(pieces), min(len(b.Src)/64, 256)))
	}
	b.kept = append(b.kept, pieces...)
	return slices.Clip(b.kept[len(b.kept)-len(pieces):])
}

// Draft returns the text of the block so far. It is valid until the next call that changes the block.
func (b *Builder) Draft() []byte { return b.text }

// Discard drops the block so far.
func (b *Builder) Discard() { b.text, b.pieces = b.text[:0], b.pieces[:0] }

// Blocks returns the number of blocks so far.
func (b *Builder) Blocks() int { return len(b.doc.Blocks) }

// Underline says that rules of a character, which end at the offsets, must stay as long as the
// last block. They may be longer by slack.
func (b *Builder) Underline(char string, ends []int, slack int) {
	b.doc.Blocks[len(b.doc.Blocks)-1].ruler = &ruler{b.Src, char, ends, slack}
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
	doubts := &doubts{merged(b.doubts.cautions), merged(b.doubts.mentions)}
	for i := range b.doc.Blocks {
		block := &b.doc.Blocks[i]
		if block.doubts = doubts; block.Language == "" {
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

func isBlank(c byte) bool { return c == ' ' || c == '\t' }

func skipBlanks(s string, at int) int {
	for at < len(s) && isBlank(s[at]) {
		at++
	}
	return at
}
