package prose

// Some prose is written twice over, as markup within a quoted string. The parser then builds the
// string's value as a block, with Quoted and Escape, and has Reread parse that value.

// Quoted adds a stretch of a string as it stands. What came between it and the stretch before is no markup of the value.
func (b *Builder) Quoted(start, end int) {
	b.done = start
	b.add(start, end, copied, b.Src[start:end])
}

// Escape adds what an escape stands for, where no fix may remove it.
func (b *Builder) Escape(start, end int, text string) { b.add(start, end, fixed, text) }

// Reread makes the block so far the source of inner, and takes over the prose that read finds there.
// A fix is escaped first as read says, and then as the string is.
func (b *Builder) Reread(inner *Builder, read func()) {
	value := Block{Text: string(b.text), pieces: b.pieces}
	if value.Text == "" {
		return
	}
	*inner = Builder{
		Src: value.Text, Setting: b.Setting, Presumed: b.Presumed, parts: b.parts,
		// A file has many strings, so the buffers are reused.
		draft: inner.draft, arena: inner.arena[:0], doc: Document{Blocks: inner.doc.Blocks[:0]},
	}
	inner.Escapes = nil
	read()
	inner.EndBlock()
	b.parts = inner.parts
	if !inner.OK() {
		// The same limit is met again, so that the error has the line of the string.
		b.Count()
		b.Allows(MaxNesting+1, int(b.pieces[0].start))
	}
	for _, block := range inner.doc.Blocks {
		block.pieces = value.rebase(block.pieces)
		block.quoting, block.adornment = b.Escapes, nil
		b.addBlock(block)
	}
	for _, s := range inner.cautions.stretches {
		b.cautions.stretches = append(b.cautions.stretches, value.Source(s))
	}
	for _, s := range inner.cautions.mentions {
		b.cautions.mentions = append(b.cautions.mentions, value.Source(s))
	}
	b.adoptComments(inner, &value)
	b.Discard()
}

// adoptComments takes over the comments in a string's value, and what is left unclosed there.
func (b *Builder) adoptComments(inner *Builder, value *Block) {
	inner.linkComments()
	for _, c := range inner.doc.Comments {
		c.Span, c.Next = value.Source(c.Span), value.Source(c.Next)
		b.doc.Comments = append(b.doc.Comments, c)
	}
	for _, u := range inner.doc.Unclosed {
		u.Span, u.Hidden = value.Source(u.Span), value.Source(u.Hidden)
		b.doc.Unclosed = append(b.doc.Unclosed, u)
	}
}

// rebase takes pieces that point into the block's text, and makes them point into its source.
func (b *Block) rebase(inner []piece) []piece {
	pieces := make([]piece, 0, len(inner))
	for _, p := range inner {
		for start, end := int(p.start), int(p.end); ; {
			i := b.pieceAt(start)
			part, stop := p, end
			if p.isCopy() {
				// A copy is divided where the block's own pieces are, and each part takes the stricter kind.
				part.text += int32(start) - p.start
				part.kind = max(p.kind, b.pieces[i].kind)
				stop = min(end, b.pieceEnd(i))
			}
			if p.kind == locked && part.kind == replaced {
				part.kind = fixed
			}
			at := b.Source(span{Start: start, End: stop})
			part.start, part.end = int32(at.Start), int32(at.End)
			part.afterMarkup = p.afterMarkup && start == int(p.start) || b.markupAt(start)
			pieces, start = append(pieces, part), stop
			if start == end {
				break
			}
		}
	}
	return pieces
}
