package evaluate

import (
	"fmt"

	"svlint/checker/phrase"
	"svlint/models/modelset"
	"svlint/training/corpus"
	"svlint/training/gender"
	"svlint/training/hen"
	"svlint/training/henpaper"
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
		r.percent(name+"/in-no-list", figures.Unknown.Right, figures.Unknown.Total)
		r.percent(name+"/unlisted-exactly", figures.Exact.Right, figures.Exact.Total)
		r.percent(name+"/unlisted-when-sure", figures.Sure.Right, figures.Sure.Total)
	}
	return nil
}

func (r *Report) tagger(data string, set *modelset.Set) error {
	tag := tagging.Function(phrase.NewAnalyzer(phrase.NewDictionary(set), phrase.Vocabulary{}).Tag)
	development, err := corpus.LoadTalbanken(data, "dev")
	if err != nil {
		return err
	}
	test, err := henpaper.Measure(data, set, tag)
	if err != nil {
		return err
	}
	r.accuracy("tagger/dev", tag.Score(development, nil))
	r.accuracy("tagger/test", test.Plain)
	r.accuracy("tagger/test/hen", test.HenTokens)
	r.accuracy("tagger/eukalyptus/hen", test.Eukalyptus)
	for _, pronoun := range hen.Pronouns {
		r.percent("tagger/swewinogender/"+pronoun, test.Winogender[pronoun].Pronouns, test.Winogender[pronoun].Total)
	}
	return nil
}

func (r *Report) accuracy(name string, a tagging.Accuracy) {
	basis := fmt.Sprintf("%% of %d", a.Tokens)
	r.Figures = append(r.Figures, Figure{name + "/full-tag", a.FullTag, basis}, Figure{name + "/word-class", a.WordClass, basis})
}
