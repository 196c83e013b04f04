package checker

import (
	"maps"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/proofread"
	"svlint/checker/prose"
	"svlint/checker/rule"
)

// A Cache remembers the blocks of one document from one check to the next, so that only those that
// changed are analysed. The zero value is ready. It serves one check at a time, and one Checker.
type Cache struct {
	levels     map[string]Level
	vocabulary *phrase.Vocabulary
	options    *rule.Options
	findings   map[cacheKey][]finding.Finding
}

type cacheKey struct {
	text string
	kind prose.Kind
}

// recall fills in the findings that it knows, and returns the other blocks.
func (c *Cache) recall(blocks []block, settings *Settings) (unknown []*proofread.Block) {
	var known map[cacheKey][]finding.Finding
	if c != nil {
		if c.vocabulary != settings.vocabulary() || c.options != settings.Options || !maps.Equal(c.levels, settings.Levels) {
			*c = Cache{maps.Clone(settings.Levels), settings.vocabulary(), settings.Options, make(map[cacheKey][]finding.Finding, len(blocks))}
		}
		known = c.findings
	}
	for i := range blocks {
		var ok bool
		if blocks[i].Findings, ok = known[cacheKey{blocks[i].Text, blocks[i].Kind}]; !ok {
			unknown = append(unknown, &blocks[i].Block)
		}
	}
	return unknown
}

// keep forgets all other blocks, and with them the old text that their strings may hold on to.
func (c *Cache) keep(blocks []block) {
	if c == nil {
		return
	}
	clear(c.findings)
	for _, b := range blocks {
		c.findings[cacheKey{b.Text, b.Kind}] = b.Findings
	}
}
