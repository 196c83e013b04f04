// Package henpaper reruns the experiment of Björklund and Devinney, “Improving
// Swedish Part-of-Speech Tagging for hen”, on Talbanken and Eukalyptus.
package henpaper

import (
	"svlint/models/lexicon"
	"svlint/models/modelset"
	"svlint/models/usage"
	"svlint/training/clusters"
	"svlint/training/corpus"
	"svlint/training/hen"
	"svlint/training/progress"
	"svlint/training/saldo"
	"svlint/training/tagging"
)

// A Row is the results of one tagger.
type Row struct {
	Name string
	// Plain is Talbanken's test part. Hen is its sentences with han or hon, turned to hen, and HenTokens those pronouns.
	Plain, Hen, HenTokens tagging.Accuracy
	// Eukalyptus is the turned pronouns in the held-out fifth of Eukalyptus.
	Eukalyptus tagging.Accuracy
	// Winogender has a count for each of hen.Pronouns.
	Winogender map[string]hen.Count
}

// A variant is trained with hen copies of a share of the sentences that have han or hon.
var variants = []struct {
	name      string
	inLexicon bool
	share     float64
}{
	{"no hen", false, 0}, {"lexicon only", true, 0}, {"2%", true, 0.02}, {"10%", true, 0.1}, {"80%", true, 0.8},
}

// Run trains and measures the paper's five taggers. They learn from the tagged
// corpora alone, and have no role model.
func Run(data string, shipped *modelset.Set, display *progress.Display) ([]Row, error) {
	resources, err := loadResources(data, display)
	if err != nil {
		return nil, err
	}
	gold, err := resources[false].LoadGold(data)
	if err != nil {
		return nil, err
	}
	job := display.Start("hen taggers", len(variants))
	defer job.Finish()
	var rows []Row
	for _, variant := range variants {
		model := resources[variant.inLexicon].Train(hen.Augment(gold, variant.share))
		row, err := Measure(data, shipped, tagging.With(model))
		if err != nil {
			return nil, err
		}
		row.Name = variant.name
		rows = append(rows, row)
		job.Advance(1)
	}
	return rows, nil
}

// loadResources returns SALDO as it is and with hen. The word clusters are not told of hen in either.
func loadResources(data string, display *progress.Display) (map[bool]tagging.Resources, error) {
	entries, err := saldo.Load(data)
	if err != nil {
		return nil, err
	}
	texts, err := corpus.LoadTexts(data, "text")
	if err != nil {
		return nil, err
	}
	texts = corpus.Divide(texts).Training
	lexicons := map[bool]*lexicon.Lexicon{}
	for inLexicon, entries := range map[bool][]saldo.Entry{false: entries, true: hen.InLexicon(entries)} {
		file, err := saldo.Build(entries)
		if err != nil {
			return nil, err
		}
		lex, err := lexicon.Open(file)
		if err != nil {
			return nil, err
		}
		lexicons[inLexicon] = lex
	}
	unseen := map[string]string{}
	for form := range hen.Alike {
		unseen[form] = ""
	}
	profiles, err := usage.Open(clusters.Build(texts, lexicons[false], unseen, display))
	if err != nil {
		return nil, err
	}
	return map[bool]tagging.Resources{false: {Lexicon: lexicons[false], Usage: profiles}, true: {Lexicon: lexicons[true], Usage: profiles}}, nil
}

// Measure scores one tagger. The set's tagger completes Eukalyptus's tags,
// though a pronoun's class and case are Eukalyptus's own.
func Measure(data string, set *modelset.Set, tag tagging.Function) (Row, error) {
	test, err := corpus.LoadTalbanken(data, "test")
	if err != nil {
		return Row{}, err
	}
	_, heldOut, err := tagging.LoadEukalyptus(data)
	if err != nil {
		return Row{}, err
	}
	counts, err := hen.Winogender(data, tag)
	return Row{
		Plain: tag.Score(test, nil), Hen: tag.Score(hen.Version(test), nil), HenTokens: tag.Score(hen.Version(test), hen.Is),
		Eukalyptus: tag.Score(hen.Version(tagging.Complete(set.Tagger, heldOut)), hen.Is), Winogender: counts,
	}, err
}
