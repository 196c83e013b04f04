package judging

import (
	"slices"
	"strings"

	"svlint/checker/finding"
	"svlint/checker/judge"
	"svlint/checker/proofread"
	"svlint/checker/rule"
	"svlint/checker/rules"
	"svlint/checker/token"
	"svlint/models/modelset"
	"svlint/training/corpus"
	"svlint/training/planting"
	"svlint/training/progress"
	"svlint/training/running"
)

const (
	// The text is read so many times, varied and planted anew, which steadies the rare classes and the thresholds.
	readings = 4
	// Each sentence is also read with so many errors planted, one at a time.
	plantings = 3
	// So many are first made more like users' text, with code, headings and hen.
	variedShare = 0.5
)

// An example is a candidate as the judge sees it.
type example struct {
	class    int
	features []float32
	// doubt is the gate's, of its sentence, and mark the large network's, of its word.
	doubt, mark float32
}

// A dispute is candidates that concern the same words. If an error was planted there, the first undoes it.
type dispute struct {
	examples []example
	planted  bool
}

type examples struct {
	disputes []dispute
	// words counts the text as it stands.
	words int
}

func collect(set *modelset.Set, texts []corpus.Text, classes []string, display *progress.Display) (all examples) {
	texts = slices.DeleteFunc(slices.Clone(texts), isUnedited)
	sentences := slices.Repeat(running.Sentences(texts, mostTokens), readings)
	for _, sentence := range sentences {
		all.words += len(strings.Fields(sentence))
	}
	planter := planting.New(set.Lexicon)
	tagged := running.Collect(set, sentences, "tagging the calibration text", display, running.AppendTagged)
	strangers := planter.FindStrangers(slices.Values(tagged))
	selection := proofread.Select(rules.All, func(r *rule.Rule) bool { return !r.OffByDefault || r.Classes != nil })
	all.disputes = running.Collect(set, sentences, "proposals in the text", display, func(found []dispute, r running.Reader, sentence string) []dispute {
		varied := planting.NewSentence(corpus.TaggedSentence(r.Read(sentence)))
		if r.Random.Float64() < variedShare {
			varied = planter.Vary(varied, strangers, r.Random)
			sentence, _ = varied.Text()
		}
		right := slices.Concat(token.Words(sentence)...)
		blocks := []*proofread.Block{{Text: sentence}}
		errors := map[*proofread.Block]planting.Sentence{}
		for range plantings {
			if faulty, ok := planter.One(varied, r.Random); ok {
				text, _ := faulty.Text()
				blocks = append(blocks, &proofread.Block{Text: text})
				errors[blocks[len(blocks)-1]] = faulty
			}
		}
		for place, candidates := range r.Proofreader.Candidates(blocks, selection) {
			doubt := r.Proofreader.Judge.GateDoubt(place.Sentence)
			for _, rivals := range disputesAmong(candidates, place, errors[place.Block], right) {
				d := dispute{planted: errors[place.Block] != nil}
				for _, c := range rivals {
					d.examples = append(d.examples, example{slices.Index(classes, c.Class.Name), c.Features, doubt, c.Mark})
				}
				found = append(found, d)
			}
		}
		return found
	})
	return all
}

// disputesAmong groups all the candidates of a sentence as it stood, and those about the error in one with an error planted.
func disputesAmong(candidates []judge.Candidate, place proofread.Place, planted planting.Sentence, right []string) (disputes [][]judge.Candidate) {
	undoes := func(c judge.Candidate) bool {
		return c.Fix != nil && slices.Equal(slices.Concat(token.Words(finding.Apply(place.Text, c.Fix.Edits()))...), right)
	}
	// Where no fix is right, the right proposal is one that offers none.
	pointsAtIt := func(c judge.Candidate) bool {
		_, starts := planted.Text()
		at := slices.Index(starts, place.Sentence.Words[c.First].Start)
		return c.Fix == nil && at >= 0 && slices.Contains(c.Class.Kinds, planted[at].Error)
	}
	for len(candidates) > 0 {
		if planted != nil {
			undoing := slices.IndexFunc(candidates, undoes)
			if undoing < 0 {
				undoing = slices.IndexFunc(candidates, pointsAtIt)
			}
			if undoing < 0 {
				break
			}
			candidates[0], candidates[undoing] = candidates[undoing], candidates[0]
		}
		var rivals []judge.Candidate
		rivals, candidates = judge.PartRivals(candidates, candidates[0])
		disputes = append(disputes, rivals)
	}
	return disputes
}

// mostTokens is more than the calibration part of any text has.
const mostTokens = 1 << 20

// isUnedited knows the sources whose slips, old spelling or plural verbs would be counted as false alarms.
func isUnedited(text corpus.Text) bool {
	return slices.Contains([]string{"microsoft-docs", "novels", "novels-filtered"}, text.Name)
}
