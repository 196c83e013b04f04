package checker

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"svlint/checker/finding"
	"svlint/checker/proofread"
	"svlint/checker/rule"
	"svlint/checker/rules"
)

// shareSize is about how many bytes of prose a core takes at a time: a few milliseconds of work.
const shareSize = 16 << 10

// sharesAtOnce is how many shares a core has to do before their findings are gathered, which bounds what waits in memory.
const sharesAtOnce = 16

// checkProse returns the findings in the document's Swedish blocks, with offsets into the source.
func (c *Checker) checkProse(ctx context.Context, d *rule.Document, settings *Settings, cache *Cache) ([]finding.Finding, error) {
	all := gathering{source: d.Source}
	cache.begin(settings)
	for round := range rounds(d.Swedish, cap(c.turns)*sharesAtOnce*shareSize) {
		if err := c.checkBlocks(ctx, cache.recall(round), settings); err != nil {
			return nil, err
		}
		cache.keep(round)
		all.add(round)
	}
	cache.end()
	return all.findings, nil
}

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
