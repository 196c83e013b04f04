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
	// known is what the last check found, and met what this one has met so far.
	known, met map[cacheKey][]finding.Finding
}

type cacheKey struct {
	text          string
	kind          prose.Kind
	before, after int32
}

func keyOf(p *part) cacheKey { return cacheKey{p.Text, p.Kind, int32(p.Before), int32(p.After)} }

// begin starts a check, and forgets what was found with other settings.
func (c *Cache) begin(settings *Settings) {
	if c == nil {
		return
	}
	clear(c.met) // the last check may have been cancelled
	if c.vocabulary != settings.vocabulary() || c.options != settings.Options || !maps.Equal(c.levels, settings.Levels) {
		*c = Cache{maps.Clone(settings.Levels), settings.vocabulary(), settings.Options, map[cacheKey][]finding.Finding{}, map[cacheKey][]finding.Finding{}}
	}
}

// recall fills in the findings that it knows, and returns the other parts.
func (c *Cache) recall(parts []part) (unknown []*proofread.Block) {
	var known map[cacheKey][]finding.Finding
	if c != nil {
		known = c.known
	}
	for i := range parts {
		var ok bool
		if parts[i].Findings, ok = known[keyOf(&parts[i])]; !ok {
			unknown = append(unknown, &parts[i].Block)
		}
	}
	return unknown
}

func (c *Cache) keep(parts []part) {
	for i := 0; c != nil && i < len(parts); i++ {
		c.met[keyOf(&parts[i])] = parts[i].Findings
	}
}

// end forgets the parts that the check did not meet, and with them the old text that their strings may hold on to.
func (c *Cache) end() {
	if c != nil {
		c.known, c.met = c.met, c.known
		clear(c.met)
	}
}
