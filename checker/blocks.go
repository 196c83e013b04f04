package checker

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"svlint/checker/finding"
	"svlint/checker/proofread"
	"svlint/checker/prose"
	"svlint/checker/rules"
)

// A block is a block of Swedish prose and its findings, with offsets into its own text.
type block struct {
	source *prose.Block
	proofread.Block
}

// shareSize is about how many bytes of prose a core takes at a time: a few milliseconds of work.
const shareSize = 16 << 10

// checkBlocks fills in the findings of blocks, on as many cores as there is work for.
func (c *Checker) checkBlocks(ctx context.Context, blocks []*proofread.Block, settings *Settings) error {
	var shares [][]*proofread.Block
	for len(blocks) > 0 {
		n := 0
		for size := 0; n < len(blocks) && size < shareSize; n++ {
			size += len(blocks[n].Text)
		}
		shares, blocks = append(shares, blocks[:n]), blocks[n:]
	}
	selection := proofread.Select(rules.All, settings.runs)
	selection.Options = settings.options()
	var taken atomic.Int64
	work := func() (err error) {
		defer catch(&err)
		for ctx.Err() == nil {
			next := int(taken.Add(1)) - 1
			if next >= len(shares) {
				break
			}
			c.lend(settings, func(p *proofread.Proofreader) { p.Check(shares[next], selection) })
		}
		return nil
	}
	errs := make([]error, max(1, min(len(shares), cap(c.turns))))
	var helpers sync.WaitGroup
	for i := 1; i < len(errs); i++ {
		helpers.Go(func() { errs[i] = work() })
	}
	errs[0] = work()
	helpers.Wait()
	return errors.Join(append(errs, ctx.Err())...)
}

// catch turns a panic into an error, so that one document cannot take the others with it.
func catch(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("internal error in svlint: %v", cause)
	}
}

// inSource returns a block's finding with offsets into the source.
func inSource(b *prose.Block, f finding.Finding) finding.Finding {
	needsReading := func(edit finding.Edit) bool { return b.NeedsReading(edit.Span) }
	fixes := make([]finding.Fix, 0, len(f.Fixes))
	for i, fix := range f.Fixes {
		if edits, possible := b.SourceEdits(fix.Edits); possible {
			// A second choice does not become safe because the markup rules out the first.
			fix.Safe = fix.Safe && i == len(fixes) && !slices.ContainsFunc(fix.Edits, needsReading)
			fix.Edits = edits
			fixes = append(fixes, fix)
		}
	}
	f.Span, f.Fixes = b.Source(f.Span), fixes
	return f
}
