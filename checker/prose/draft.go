package prose

// A draft is the block being built.
type draft struct {
	text   []byte
	pieces []piece
	// done is the source offset up to which nothing is markup.
	done int
}

// Prose adds source text as it stands, but for line ends and white space at the start of the block.
func (b *Builder) Prose(start, end int) {
	if len(b.text) == 0 || b.endsInSpace() {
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
	case b.endsInSpace() && int(b.pieces[n].end) == start:
		b.pieces[n].end, b.done = int32(end), end
	default:
		b.Replace(start, end, " ")
	}
}

// endsInSpace reports whether a block that has begun ends in what Space added.
func (b *Builder) endsInSpace() bool {
	return b.text[len(b.text)-1] == ' ' && b.pieces[len(b.pieces)-1].kind == replaced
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
	afterMarkup := len(b.text) > 0 && start != b.done
	b.pieces = append(b.pieces, piece{int32(len(b.text)), int32(start), int32(end), kind, afterMarkup})
	b.text = append(b.text, text...)
	b.done = end
}

// Retract takes back the prose from a source offset on, which has turned out to be markup.
// It reports false, and does nothing, if more than plain prose was added since.
func (b *Builder) Retract(from, to int) bool {
	n := len(b.pieces) - 1
	if n < 0 || !b.pieces[n].isCopy() || int(b.pieces[n].start) > from || int(b.pieces[n].end) != to {
		return false
	}
	b.text = b.text[:len(b.text)-(to-from)]
	b.pieces[n].end, b.done = int32(from), from
	if int(b.pieces[n].start) == from {
		b.pieces = b.pieces[:n]
	}
	return true
}

// TrimBlanks takes back the blanks at the end of the block so far.
func (b *Builder) TrimBlanks() {
	for len(b.text) > 0 && isBlank(b.text[len(b.text)-1]) {
		b.text = b.text[:len(b.text)-1]
	}
	for len(b.pieces) > 0 && int(b.pieces[len(b.pieces)-1].text) >= len(b.text) {
		b.pieces = b.pieces[:len(b.pieces)-1]
	}
	if n := len(b.pieces) - 1; n >= 0 && b.pieces[n].isCopy() {
		last := &b.pieces[n]
		last.end = last.start + int32(len(b.text)) - last.text
	}
}

// Lock reads prose that no fix may change.
func (b *Builder) Lock(read func()) {
	before := b.Locked
	b.Locked = true
	read()
	b.Locked = before
}

// Draft returns the text of the block so far. It is valid until the next call that changes the block.
func (b *Builder) Draft() []byte { return b.text }

// Discard drops the block so far.
func (b *Builder) Discard() { b.text, b.pieces = b.text[:0], b.pieces[:0] }

func isBlank(c byte) bool { return c == ' ' || c == '\t' }

func skipBlanks(s string, at int) int {
	for at < len(s) && isBlank(s[at]) {
		at++
	}
	return at
}
