// Package proofread takes blocks of prose through the analysis, the rules and the judge.
package proofread

import (
	"iter"
	"slices"

	"svlint/checker/finding"
	"svlint/checker/judge"
	"svlint/checker/language"
	"svlint/checker/phrase"
	"svlint/checker/prose"
	"svlint/checker/rule"
	"svlint/checker/token"
	"svlint/models/modelset"
)

// batchWords is about how many words the network is given at a time.
const batchWords = 2048

// A Block is prose to check, and its findings, with offsets into its text.
type Block struct {
	Text string
	Kind prose.Kind
	// Before and After count the bytes at the ends of Text that are only context. Both end where a sentence begins.
	Before, After int
	Findings      []finding.Finding
}

// A Proofreader is for one goroutine.
type Proofreader struct {
	Analyzer *phrase.Analyzer
	Judge    *judge.Judge

	sentences []phrase.Sentence
	blocks    []*Block // of each sentence
	words     []phrase.Word
	tokens    []token.Token
	pass      rule.Pass
	reading   judge.Reading
}

// New returns a proofreader that can run the rules, with an analyzer of the same models.
func New(set *modelset.Set, rules []*rule.Rule, analyzer *phrase.Analyzer) *Proofreader {
	return &Proofreader{Analyzer: analyzer, Judge: judge.New(set, rules, analyzer)}
}

// Check fills in the findings of the blocks.
func (p *Proofreader) Check(blocks []*Block, rules *Selection) {
	for range p.batches(blocks) {
		var readings []judge.Reading
		var doubtful []int
		if rules.judged != nil {
			readings, doubtful = p.Judge.Doubtful(p.sentences)
		}
		for i, b := range p.blocks {
			s := &p.sentences[i]
			verdicts := p.unjudged(s, b.Kind, rules)
			if len(doubtful) > 0 && doubtful[0] == i {
				verdicts = append(verdicts, readings[0].Verdicts(p.candidates(readings[0], b.Kind, rules, verdicts))...)
				readings, doubtful = readings[1:], doubtful[1:]
			}
			if verdicts != nil && !language.ReadsAsForeign(s.Text[s.Words[0].Start:s.Words[len(s.Words)-1].End]) {
				b.Findings = appendFindings(b.Findings, s, slices.DeleteFunc(verdicts, rules.silences))
			}
		}
	}
}

// Candidates yields what the judged rules propose in each doubtful sentence, weighed, for the trainer to learn from.
func (p *Proofreader) Candidates(blocks []*Block, rules *Selection) iter.Seq2[Place, []judge.Candidate] {
	return func(yield func(Place, []judge.Candidate) bool) {
		for range p.batches(blocks) {
			readings, doubtful := p.Judge.Doubtful(p.sentences)
			for i, reading := range readings {
				b := p.blocks[doubtful[i]]
				if !yield(Place{b, reading.Sentence}, reading.Weigh(p.candidates(reading, b.Kind, rules, p.unjudged(reading.Sentence, b.Kind, rules)))) {
					return
				}
			}
		}
	}
}

// A Place is a sentence in its block.
type Place struct {
	*Block
	Sentence *phrase.Sentence
}

// batches fills p.sentences and p.blocks, and yields each time that they are full or the blocks are at an end.
func (p *Proofreader) batches(blocks []*Block) func(func() bool) {
	return func(yield func() bool) {
		flush := func() bool {
			more := len(p.sentences) == 0 || yield()
			clear(p.sentences) // or they would keep the text alive
			clear(p.words)
			clear(p.blocks)
			p.sentences, p.blocks, p.words = p.sentences[:0], p.blocks[:0], p.words[:0]
			return more
		}
		for _, b := range blocks {
			for tokens := range token.SentencesFrom(b.Text, b.Before, &p.tokens) {
				if tokens[0].Start >= len(b.Text)-b.After {
					break
				}
				start := len(p.words)
				p.words = slices.Grow(p.words, len(tokens))[:start+len(tokens)]
				p.sentences, p.blocks = append(p.sentences, p.Analyzer.LookUp(b.Text, tokens, p.words[start:start])), append(p.blocks, b)
				if len(p.words) >= batchWords && !flush() {
					return
				}
			}
		}
		flush()
	}
}

func (p *Proofreader) propose(check func(*rule.Pass), reading judge.Reading, kind prose.Kind, options *rule.Options) []rule.Proposal {
	p.reading = reading
	p.pass = rule.Pass{Sentence: reading.Sentence, Block: kind, Options: options, Network: &p.reading}
	check(&p.pass)
	return p.pass.Proposals
}

// unjudged runs the rules that see every sentence. Of two that would change the same word, the first in the list speaks.
func (p *Proofreader) unjudged(s *phrase.Sentence, kind prose.Kind, rules *Selection) (verdicts []judge.Verdict) {
	reading := p.Judge.Unread(s)
	for _, r := range rules.plain {
		if r.Needs != 0 && s.Lists&r.Needs == 0 {
			continue
		}
		proposals := p.propose(r.CheckEvery, reading, kind, rules.Options)
		for i := range proposals {
			if proposal := &proposals[i]; !involves(verdicts, proposal) {
				verdicts = append(verdicts, reading.Unjudged(r, proposal))
			}
		}
	}
	return verdicts
}

// candidates runs the judged rules. They do not build on words that are known to be wrong.
func (p *Proofreader) candidates(reading judge.Reading, kind prose.Kind, rules *Selection, known []judge.Verdict) (candidates []judge.Candidate) {
	reading.Sentence.Parse()
	for _, r := range rules.judged {
		proposals := slices.DeleteFunc(p.propose(r.CheckDoubtful, reading, kind, rules.Options), func(proposal rule.Proposal) bool { return involves(known, &proposal) })
		candidates = judge.AppendCandidates(candidates, r, proposals)
	}
	return candidates
}

// involves reports whether the proposal involves a word that one of the verdicts underlines.
func involves(verdicts []judge.Verdict, proposal *rule.Proposal) bool {
	return slices.ContainsFunc(verdicts, func(v judge.Verdict) bool {
		first, last := underlined(v)
		return first <= proposal.Last && proposal.First <= last
	})
}
