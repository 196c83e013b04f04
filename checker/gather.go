package checker

import (
	"slices"

	"svlint/checker/finding"
	"svlint/checker/prose"
)

// A gathering collects a document's findings, of which there may be a million, in little memory.
type gathering struct {
	source   string
	findings []finding.Finding
	texts    pool[finding.Text, finding.Text]
	strings  pool[string, string]
	nouns    pool[finding.Noun, *finding.Noun]
	words    pool[finding.Word, *finding.Word]
}

// manyFindings is the number from which their memory matters.
const manyFindings = 4096

func (g *gathering) add(parts []part) {
	for i := range parts {
		p := &parts[i]
		for _, f := range p.Findings {
			if p.source.BeginsWithUnknown(p.offset+f.Start, g.source) { // “%d filer” is no split compound
				continue
			}
			if f = inSource(p.source, p.offset, f); len(g.findings) >= manyFindings {
				g.makeRoom(f.End)
				g.share(&f)
			}
			g.findings = append(g.findings, f)
		}
	}
}

// makeRoom expects the source after an offset to be like that before, since a list is held twice while it grows.
func (g *gathering) makeRoom(offset int) {
	if n := len(g.findings); n == cap(g.findings) {
		const shortestGap = 8 // bytes from one finding to the next
		expected := (len(g.source) - offset) / max(shortestGap, (offset-g.findings[n/2].Start)/(n/2))
		g.findings = append(make([]finding.Finding, 0, (n+expected)*17/16), g.findings...)
	}
}

// share lets findings that say the same have one copy of it.
func (g *gathering) share(f *finding.Finding) {
	f.Message, f.Context = g.texts.first(f.Message, f.Message), g.strings.first(f.Context, f.Context)
	for i, fix := range f.Fixes {
		f.Fixes[i].Title = g.texts.first(fix.Title, fix.Title)
		for j, edit := range fix.Edits {
			fix.Edits[j].NewText = g.strings.first(edit.NewText, edit.NewText)
		}
	}
	if f.Noun != nil {
		f.Noun = g.nouns.first(*f.Noun, f.Noun)
	}
	if f.Word != nil {
		f.Word = g.words.first(*f.Word, f.Word)
	}
}

// A pool remembers the first value for each of its latest keys.
type pool[K comparable, V any] map[K]V

const poolSize = 1 << 15

func (p *pool[K, V]) first(key K, value V) V {
	if known, ok := (*p)[key]; ok {
		return known
	}
	if len(*p)%poolSize == 0 {
		*p = pool[K, V]{}
	}
	(*p)[key] = value
	return value
}

// inSource returns a finding with offsets into the source, given those from an offset in a block.
func inSource(b *prose.Block, offset int, f finding.Finding) finding.Finding {
	inBlock := func(s finding.Span) finding.Span { return finding.Span{Start: offset + s.Start, End: offset + s.End} }
	needsReview := func(edit finding.Edit) bool { return b.NeedsReview(edit.Span) }
	fixes := make([]finding.Fix, 0, len(f.Fixes))
	for i, fix := range f.Fixes {
		moved := make([]finding.Edit, 0, 4)
		for _, edit := range fix.Edits {
			moved = append(moved, finding.Edit{Span: inBlock(edit.Span), NewText: edit.NewText})
		}
		if edits, possible := b.SourceEdits(moved); possible {
			// A second choice does not become safe because the markup rules out the first.
			fix.Safe = fix.Safe && i == len(fixes) && !slices.ContainsFunc(moved, needsReview)
			fix.Edits = edits
			fixes = append(fixes, fix)
		}
	}
	f.Span, f.Fixes = b.Source(inBlock(f.Span)), fixes
	return f
}
