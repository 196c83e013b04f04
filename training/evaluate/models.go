package evaluate

import (
	"fmt"

	"svlint/checker/phrase"
	"svlint/models/modelset"
	"svlint/training/corpus"
	"svlint/training/gender"
	"svlint/training/hen"
	"svlint/training/saldo"
	"svlint/training/tagging"
)

func (r *Report) gender(data string, set *modelset.Set) error {
	entries, err := saldo.Load(data)
	if err != nil {
		return err
	}
	development, test, err := gender.Evaluate(data, entries, set.Gender)
	if err != nil {
		return err
	}
	for _, miss := range development.Misses {
		r.Misses = append(r.Misses, "gender\t"+miss)
	}
	for i, figures := range []gender.Figures{development, test} {
		name := "gender/" + [...]string{"dev", "test"}[i]
		r.percent(name+"/letters", figures.Letters.Right, figures.Letters.Total)
		r.percent(name+"/letters-without-suffixes", figures.WithoutSuffixes.Right, figures.WithoutSuffixes.Total)
		r.percent(name+"/unlisted", figures.Unlisted.Right, figures.Unlisted.Total)
		r.percent(name+"/unlisted-exactly", figures.Exact.Right, figures.Exact.Total)
		r.percent(name+"/unlisted-when-sure", figures.Sure.Right, figures.Sure.Total)
	}
	return nil
}

func (r *Report) tagger(data string, set *modelset.Set) error {
	tag := tagging.Function(phrase.NewAnalyzer(set, phrase.Vocabulary{}).Tag)
	for _, part := range []string{"dev", "test"} {
		sentences, err := corpus.LoadTalbanken(data, part)
		if err != nil {
			return err
		}
		r.accuracy("tagger/"+part, tag.Score(sentences, nil))
		r.accuracy("tagger/"+part+"/hen", tag.Score(hen.Version(sentences), hen.Is))
	}
	_, heldOut, err := tagging.LoadEukalyptus(data)
	if err != nil {
		return err
	}
	// Eukalyptus's own tags give each pronoun its class and case.
	r.accuracy("tagger/eukalyptus/hen", tag.Score(hen.Version(tagging.Complete(set.Tagger, heldOut)), hen.Is))
	counts, err := hen.Winogender(data, tag)
	for _, pronoun := range hen.Pronouns {
		r.percent("tagger/swewinogender/"+pronoun, counts[pronoun].Pronouns, counts[pronoun].Total)
	}
	return err
}

func (r *Report) accuracy(name string, a tagging.Accuracy) {
	basis := fmt.Sprintf("%% of %d", a.Tokens)
	r.Figures = append(r.Figures, Figure{name + "/full-tag", a.FullTag, basis}, Figure{name + "/word-class", a.WordClass, basis})
}
