// Package checker finds grammar errors in Swedish documents. It is the one engine behind the
// svlint command and the language server.
package checker

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"

	"svlint/checker/finding"
	"svlint/checker/language"
	"svlint/checker/markup"
	"svlint/checker/phrase"
	"svlint/checker/project"
	"svlint/models/modelset"
)

// A Checker checks documents. It is safe for concurrent use, and gets faster as it meets words again.
type Checker struct {
	dictionary *phrase.Dictionary
	// turns has room for one analysis a core, which bounds the number of analyzers.
	turns chan struct{}
	mutex sync.Mutex
	idle  []analyzer
}

type analyzer struct {
	*phrase.Analyzer
	vocabulary *phrase.Vocabulary
}

// New returns a checker that uses a set of models, such as models.Embedded().
func New(set *modelset.Set) *Checker {
	return &Checker{dictionary: phrase.NewDictionary(set), turns: make(chan struct{}, runtime.GOMAXPROCS(0))}
}

// A Result is what a check says about a text.
type Result struct {
	// Findings are in order, with offsets into the text. Ignored and accepted ones are left out.
	Findings []finding.Finding
	// Accepted counts the findings that the baseline accepts, and Fixed those that Fix did away with.
	Accepted, Fixed int
	Skipped         Skipped
	Document        markup.Document
}

// Skipped counts the blocks that were passed over.
type Skipped struct {
	// Declared blocks are marked as being in another language, and Foreign ones read as another.
	Declared, Foreign int
}

// Check checks a text, which is plain text unless the settings give a format. The cache may be nil.
func (c *Checker) Check(ctx context.Context, text string, settings *project.Settings, cache *Cache) (result Result, err error) {
	defer catch(&err)
	format := settings.Format
	if format == nil {
		format = markup.Text
	}
	if result.Document, err = format.Parse(text); err != nil {
		return Result{}, err
	}
	blocks := make([]block, 0, len(result.Document.Blocks))
	for i, verdict := range language.Judge(result.Document.Blocks) {
		switch verdict {
		case language.Swedish:
			blocks = append(blocks, block{Block: &result.Document.Blocks[i]})
		case language.Declared:
			result.Skipped.Declared++
		case language.Foreign:
			result.Skipped.Foreign++
		}
	}
	if err := c.checkBlocks(ctx, cache.recall(blocks, settings), settings); err != nil {
		return Result{}, err
	}
	cache.keep(blocks)
	var findings []finding.Finding
	for _, b := range blocks {
		findings = b.appendInSource(findings)
	}
	slices.SortStableFunc(findings, func(a, b finding.Finding) int { return a.Start - b.Start })
	result.Findings, result.Accepted = settings.Sift(result.Document.Comments, findings)
	return result, nil
}

// maxPasses is far more than any chain of fixes needs.
const maxPasses = 10

// ErrUnsettled is the error for fixes that undo each other.
var ErrUnsettled = errors.New("its fixes do not settle, so none was made")

// Fix applies the safe fixes until none is left, and returns the new text and its result.
func (c *Checker) Fix(ctx context.Context, text string, settings *project.Settings, cache *Cache) (string, Result, error) {
	if cache == nil {
		cache = new(Cache)
	}
	var atFirst int
	for pass := range maxPasses {
		result, err := c.Check(ctx, text, settings, cache)
		if err != nil {
			return "", Result{}, err
		}
		if pass == 0 {
			atFirst = len(result.Findings)
		}
		edits := finding.SafeEdits(result.Findings)
		if len(edits) == 0 {
			result.Fixed = max(0, atFirst-len(result.Findings))
			return text, result, nil
		}
		text = finding.Apply(text, edits)
	}
	return "", Result{}, ErrUnsettled
}

// Analyze lends use an analyzer that knows the settings' vocabulary. It must not call the checker.
func (c *Checker) Analyze(settings *project.Settings, use func(*phrase.Analyzer)) {
	c.turns <- struct{}{}
	defer func() { <-c.turns }()
	a := c.takeIdle()
	if a.vocabulary != settings.Vocabulary {
		a = analyzer{phrase.NewAnalyzer(c.dictionary, *settings.Vocabulary), settings.Vocabulary}
	}
	// After a panic the analyzer may be in any state, and is not given back.
	use(a.Analyzer)
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.idle = append(c.idle, a)
}

// takeIdle returns the analyzer that was used last, which is the warmest, or none.
func (c *Checker) takeIdle() (a analyzer) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if last := len(c.idle) - 1; last >= 0 {
		a, c.idle = c.idle[last], c.idle[:last]
	}
	return a
}
