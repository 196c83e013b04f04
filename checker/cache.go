package checker

import (
	"maps"

	"svlint/checker/finding"
	"svlint/checker/phrase"
)

// A Cache remembers the blocks of one document from one check to the next, so that only those that
// changed are analysed. The zero value is ready. It serves one check at a time, and one Checker.
type Cache struct {
	levels     map[string]Level
	vocabulary *phrase.Vocabulary
	findings   map[string][]finding.Finding // by the block's text
}

// recall fills in the findings that it knows, and returns the other blocks.
func (c *Cache) recall(blocks []block, settings *Settings) (unknown []*block) {
	var known map[string][]finding.Finding
	if c != nil {
		if c.vocabulary != settings.vocabulary() || !maps.Equal(c.levels, settings.Levels) {
			*c = Cache{maps.Clone(settings.Levels), settings.vocabulary(), make(map[string][]finding.Finding, len(blocks))}
		}
		known = c.findings
	}
	for i := range blocks {
		var ok bool
		if blocks[i].findings, ok = known[blocks[i].Text]; !ok {
			unknown = append(unknown, &blocks[i])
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
		c.findings[b.Text] = b.findings
	}
}
