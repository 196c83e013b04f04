package markup

import (
	"bytes"
	"html"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"svlint/checker/source"
)

// A builder is what a format's parser writes to. The parser goes through the source and says what
// each stretch is; whatever it passes over is markup.
type builder struct {
	src string
	doc Document
	// language is declared for the stretch being read, where it is not the document's.
	language string
	// locked is set while reading prose that no fix may change.
	locked bool
	draft
	depth, parts int
	err          error

	searches []search
	elements []span // from pairTags
	scopes   []languageScope
}

// A draft is the block being built.
type draft struct {
	text   []byte
	pieces []piece
	// done is the source offset up to which nothing is markup.
	done int
}

// inline adds running text. At each of the stops but a line end it calls markup, which deals with what
// begins there and returns its end, or 0 if the character is prose. A blank line ends the block.
func (b *builder) inline(at, limit int, stops *byteSet, markup func(at int) int) {
	src := b.src[:limit]
	for at < limit && b.err == nil {
		stop := stops.next(src, at)
		if !isNewline(byteAt(src, stop)) {
			b.prose(at, stop)
			if at = markup(stop); at == 0 {
				b.prose(stop, stop+1)
				at = stop + 1
			}
			continue
		}
		end := trimEnd(src, at, stop)
		if stop == limit {
			end = limit
		}
		b.prose(at, end)
		_, next := source.LineEnd(src, stop)
		if at = skipBlanks(src, next); at < limit && isNewline(src[at]) {
			b.endBlock()
		} else if end < at {
			b.space(end, at)
		}
	}
}

// retract takes back the prose from a source offset on, which has turned out to be markup.
// It reports false, and does nothing, if more than plain prose was added since.
func (b *builder) retract(from, to int) bool {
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

// lock reads prose that no fix may change.
func (b *builder) lock(read func()) {
	before := b.locked
	b.locked = true
	read()
	b.locked = before
}

// prose adds source text as it stands, but for line ends and white space at the start of the block.
func (b *builder) prose(start, end int) {
	if len(b.text) == 0 || b.text[len(b.text)-1] == ' ' && b.pieces[len(b.pieces)-1].kind == replaced {
		if text := skipBlanks(b.src[:end], start); text > start {
			b.space(start, text)
			start = text
		}
	}
	if start >= end {
		return
	}
	kind := copied
	if b.locked {
		kind = locked
	}
	if n := len(b.pieces) - 1; n >= 0 && b.pieces[n].kind == kind && int(b.pieces[n].end) == start {
		b.pieces[n].end, b.done = int32(end), end
		b.text = append(b.text, b.src[start:end]...)
		return
	}
	b.add(start, end, kind, b.src[start:end])
}

// space adds a line break, or other white space that reads as one space.
func (b *builder) space(start, end int) {
	n := len(b.pieces) - 1
	switch {
	case n < 0:
	case b.text[len(b.text)-1] == ' ' && b.pieces[n].kind == replaced && int(b.pieces[n].end) == start:
		b.pieces[n].end, b.done = int32(end), end
	default:
		b.replace(start, end, " ")
	}
}

// fixedSpace adds a space that no fix may remove.
func (b *builder) fixedSpace(start, end int) {
	if len(b.text) > 0 {
		b.add(start, end, fixed, " ")
	}
}

// hardBreak adds a break that readers see. It ends the block unless the sentence goes on.
func (b *builder) hardBreak(start, end int) {
	if b.continuesAt(end) {
		b.fixedSpace(start, end)
	} else {
		b.endBlock()
	}
}

func (b *builder) continuesAt(at int) bool {
	return unicode.IsLower(runeAt(b.src, skipSpace(b.src, at)))
}

// replace adds the text that an entity or an escape stands for.
func (b *builder) replace(start, end int, text string) {
	if text != "" {
		b.add(start, end, replaced, text)
		if b.locked {
			b.pieces[len(b.pieces)-1].kind = fixed
		}
	}
}

// opaqueUpTo adds an opaque word if its end was found, and returns that end.
func (b *builder) opaqueUpTo(start, end int) int {
	if end > 0 {
		b.opaque(start, end)
	}
	return end
}

// opaque adds a word that is not prose.
func (b *builder) opaque(start, end int) {
	if n := len(b.pieces) - 1; n >= 0 && b.pieces[n].kind == fixed && string(b.text[b.pieces[n].text:]) == string(Opaque) {
		b.pieces[n].end, b.done = int32(end), end
		return
	}
	b.add(start, end, fixed, string(Opaque))
}

func (b *builder) add(start, end int, kind pieceKind, text string) {
	b.count()
	b.pieces = append(b.pieces, piece{int32(len(b.text)), int32(start), int32(end), kind, len(b.text) > 0 && start != b.done})
	b.text = append(b.text, text...)
	b.done = end
}

// entity adds the character reference that begins at an ampersand, or else the ampersand, and returns its end.
func (b *builder) entity(at, limit int) int {
	name := skipWhile(b.src[:min(limit, at+34)], at+1, func(c byte) bool { return isAlphanumeric(c) || c == '#' })
	if name == limit || name == at+1 || b.src[name] != ';' {
		b.prose(at, at+1)
		return at + 1
	}
	switch text := html.UnescapeString(b.src[at : name+1]); {
	case len(text) > 1 && strings.HasSuffix(text, ";"): // The document's own, such as &product;.
		b.opaque(at, name+1)
	case isSpace(text[0]):
		b.space(at, name+1)
	default:
		b.replace(at, name+1, text)
	}
	return name + 1
}

// backslashEscape adds an escape of the kind that C, YAML and TOML have, and returns its end.
func (b *builder) backslashEscape(at, limit int) int {
	r, _, rest, err := strconv.UnquoteChar(b.src[at:limit], '"')
	switch {
	case err != nil:
		return at + 1
	case r < ' ':
		b.fixedSpace(at, limit-len(rest))
	default:
		b.replace(at, limit-len(rest), string(r))
	}
	return limit - len(rest)
}

// endBlock ends the block, and keeps it if it holds a letter.
func (b *builder) endBlock() {
	text := b.text
	for len(text) > 0 && isSpace(text[len(text)-1]) {
		text = text[:len(text)-1]
	}
	pieces := b.pieces
	for len(pieces) > 0 && int(pieces[len(pieces)-1].text) >= len(text) {
		pieces = pieces[:len(pieces)-1]
	}
	if bytes.ContainsFunc(text, unicode.IsLetter) {
		if last := &pieces[len(pieces)-1]; last.kind <= locked {
			last.end = last.start + int32(len(text)) - last.text
		}
		block := Block{Text: string(text), Language: b.language, pieces: slices.Clone(pieces)}
		if hideAddresses(&block); strings.ContainsFunc(block.Text, unicode.IsLetter) {
			b.doc.Blocks = append(b.doc.Blocks, block)
		}
	}
	b.text, b.pieces = b.text[:0], b.pieces[:0]
}

// aside reads prose that interrupts the block without being part of it, such as a footnote.
func (b *builder) aside(at int, read func()) {
	outer := b.draft
	b.draft = draft{}
	b.nested(at, read)
	b.endBlock()
	b.draft = outer
}

func (b *builder) finish() (Document, error) {
	b.endBlock()
	if b.err != nil {
		return Document{}, b.err
	}
	for i := range b.doc.Blocks {
		if block := &b.doc.Blocks[i]; block.Language == "" {
			block.Language = b.doc.Language
		}
	}
	byStart := func(a, b Block) int { return int(a.pieces[0].start - b.pieces[0].start) }
	if !slices.IsSortedFunc(b.doc.Blocks, byStart) {
		slices.SortFunc(b.doc.Blocks, byStart)
	}
	b.linkComments()
	return b.doc, nil
}
