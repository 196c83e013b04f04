// Package checker finds errors in Swedish documents. It is the one engine behind the
// svlint command and the language server.
package checker

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"

	"svlint/checker/finding"
	"svlint/checker/judge"
	"svlint/checker/markup"
	"svlint/checker/phrase"
	"svlint/checker/proofread"
	"svlint/checker/rule"
	"svlint/checker/rules"
	judgeModel "svlint/models/judge"
	"svlint/models/modelset"
)

// LoadModels is modelset.Load, and also refuses a judge that does not know today's rules.
func LoadModels(dir string) (*modelset.Set, error) {
	set, err := modelset.Load(dir)
	if err != nil {
		return nil, err
	}
	if err := judge.Fits(set.Judge, rules.All); err != nil {
		return nil, modelset.Refusal(dir, judgeModel.Format, fmt.Errorf("%s: %w", modelset.FileName(judgeModel.Format), err))
	}
	return set, nil
}

// A Checker checks documents. It is safe for concurrent use, and gets faster as it meets words again.
type Checker struct {
	models     *modelset.Set
	dictionary *phrase.Dictionary
	// turns has room for one analysis a core, which bounds the number of analyzers.
	turns chan struct{}
	mutex sync.Mutex
	idle  []worker
}

type worker struct {
	*proofread.Proofreader
	vocabulary *phrase.Vocabulary
}

// New returns a checker that uses a set of models, such as models.Embedded().
func New(set *modelset.Set) *Checker {
	return &Checker{models: set, dictionary: phrase.NewDictionary(set), turns: make(chan struct{}, runtime.GOMAXPROCS(0))}
}

// Check checks a text. The cache may be nil.
func (c *Checker) Check(ctx context.Context, text string, with Configured, cache *Cache) (result Result, err error) {
	defer catch(&err)
	settings := with.settings()
	if result.Document, err = cmp.Or(settings.Format, markup.Text).Parse(text); err != nil {
		return Result{}, err
	}
	d := rule.Document{Document: &result.Document, Source: text, Options: settings.options(), Swedish: result.swedishBlocks()}
	if d.Findings, err = c.checkProse(ctx, &d, settings, cache); err != nil {
		return Result{}, err
	}
	d.Engine = engine{c, settings, d.Swedish}
	result.sift(&d, settings)
	if settings.Narrow != nil {
		settings.Narrow(text, &result)
	}
	return result, nil
}

// maxPasses is far more than any chain of fixes needs.
const maxPasses = 10

// ErrUnsettled is the error for fixes that undo each other.
var ErrUnsettled = errors.New("its fixes do not settle, so none was made")

// Fix applies the safe fixes until none is left, and returns the new text and its result.
func (c *Checker) Fix(ctx context.Context, text string, with Configured, cache *Cache) (string, Result, error) {
	if cache == nil {
		cache = new(Cache)
	}
	var atFirst int
	for pass := range maxPasses {
		result, err := c.Check(ctx, text, with, cache)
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
func (c *Checker) Analyze(with Configured, use func(*phrase.Analyzer)) {
	c.lend(with.settings(), func(p *proofread.Proofreader) { use(p.Analyzer) })
}

func (c *Checker) lend(settings *Settings, use func(*proofread.Proofreader)) {
	c.turns <- struct{}{}
	defer func() { <-c.turns }()
	a := c.takeIdle()
	if vocabulary := settings.vocabulary(); a.vocabulary != vocabulary {
		a = worker{proofread.New(c.models, rules.All, phrase.NewAnalyzer(c.dictionary, *vocabulary)), vocabulary}
	}
	// After a panic the worker may be in any state, and is not given back.
	use(a.Proofreader)
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.idle = append(c.idle, a)
}

// takeIdle returns the worker that was used last, which is the warmest, or none.
func (c *Checker) takeIdle() (a worker) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if last := len(c.idle) - 1; last >= 0 {
		a, c.idle = c.idle[last], c.idle[:last]
	}
	return a
}
