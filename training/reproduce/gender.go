package reproduce

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	letters "svlint/models/gender"
	"svlint/models/lexicon"
	"svlint/training/gender"
	"svlint/training/parallel"
	"svlint/training/progress"
	"svlint/training/saldo"
)

// The rows below start as the paper's tables 1, 3 and 4, in per cent.

type suffixRow struct {
	Suffix      string
	PaperCount  int
	PaperCommon float64
	Common      gender.Score
}

type networkRow struct {
	Name                   string
	architecture           architecture
	PaperAll, PaperWithout float64
	All, Without           gender.Score
	Epoch                  int
	answers                []answer
}

type classRow struct {
	Name                                 string
	neuter, withoutSuffixes              bool
	PaperPrecision, PaperRecall, PaperF1 int
	Precision, Recall, F1                gender.Score
}

type genderResults struct {
	Common   gender.Score
	Suffixes []suffixRow
	Networks []networkRow
	Classes  []classRow
	Patience int
	Pictured int
}

const lstmRow = 2

func published() genderResults {
	return genderResults{
		Suffixes: []suffixRow{
			{Suffix: "het", PaperCount: 8180, PaperCommon: 99.99},
			{Suffix: "tion", PaperCount: 1194, PaperCommon: 99.92},
			{Suffix: "ist", PaperCount: 509, PaperCommon: 99.80},
			{Suffix: "ing", PaperCount: 9384, PaperCommon: 99.60},
			{Suffix: "are", PaperCount: 3062, PaperCommon: 99.41},
			{Suffix: "skop", PaperCount: 35, PaperCommon: 14.29},
			{Suffix: "eri", PaperCount: 416, PaperCommon: 3.85},
			{Suffix: "gram", PaperCount: 109, PaperCommon: 1.83},
			{Suffix: "ande", PaperCount: 8931, PaperCommon: 0.76},
		},
		Networks: []networkRow{
			{Name: "Dense", architecture: dense, PaperAll: 85.48, PaperWithout: 85.77},
			{Name: "GRU", architecture: gru, PaperAll: 94.92, PaperWithout: 92.55},
			lstmRow: {Name: "LSTM", architecture: lstm, PaperAll: 95.15, PaperWithout: 92.68},
			{Name: "CNN", architecture: cnn, PaperAll: 95.51, PaperWithout: 93.24},
		},
		Classes: []classRow{
			{Name: "Neuter", neuter: true, PaperPrecision: 90, PaperRecall: 93, PaperF1: 92},
			{Name: "Common", PaperPrecision: 97, PaperRecall: 96, PaperF1: 97},
			{Name: "Neuter, without the suffixes", neuter: true, withoutSuffixes: true, PaperPrecision: 85, PaperRecall: 89, PaperF1: 87},
			{Name: "Common, without the suffixes", withoutSuffixes: true, PaperPrecision: 96, PaperRecall: 94, PaperF1: 95},
		},
		Patience: patience,
		Pictured: pictured,
	}
}

func runGender(folders Folders, display *progress.Display) (any, error) {
	entries, err := saldo.Load(folders.Data)
	if err != nil {
		return nil, err
	}
	parts, err := gender.Divide(entries)
	if err != nil {
		return nil, err
	}
	results := published()
	results.countSuffixes(parts.All())

	job := display.Start("gender: the paper's networks", len(results.Networks))
	results.Networks = parallel.Map(len(results.Networks), func() func(int) networkRow {
		return func(i int) networkRow {
			defer job.Advance(1)
			return results.Networks[i].trained(parts)
		}
	})
	job.Finish()

	all := results.Networks[lstmRow].answers
	for i := range results.Classes {
		results.Classes[i].score(all)
	}
	for name, answers := range map[string][]answer{"all": all, "without-suffixes": withoutSuffixes(all)} {
		if err := drawMap(filepath.Join(folders.Docs, fmt.Sprintf("tsne-%s.png", name)), answers); err != nil {
			return nil, err
		}
	}
	return results, nil
}

func (r *genderResults) countSuffixes(nouns []gender.Noun) {
	for _, noun := range nouns {
		r.Common.Add(noun.Gender == lexicon.Common)
		for i, row := range r.Suffixes {
			if strings.HasSuffix(noun.Word, row.Suffix) {
				r.Suffixes[i].Common.Add(noun.Gender == lexicon.Common)
			}
		}
	}
}

func (r networkRow) trained(parts gender.Parts) networkRow {
	r.answers, r.Epoch = r.architecture.train(parts)
	for _, a := range r.answers {
		r.All.Add(a.right())
	}
	for _, a := range withoutSuffixes(r.answers) {
		r.Without.Add(a.right())
	}
	return r
}

func (r *classRow) score(answers []answer) {
	if r.withoutSuffixes {
		answers = withoutSuffixes(answers)
	}
	for _, a := range answers {
		if a.neuter == r.neuter {
			r.Precision.Add(a.right())
		}
		if (a.Gender == lexicon.Neuter) == r.neuter {
			r.Recall.Add(a.right())
		}
	}
	r.F1 = gender.Score{Right: r.Precision.Right + r.Recall.Right, Total: r.Precision.Total + r.Recall.Total}
}

func withoutSuffixes(answers []answer) []answer {
	return slices.DeleteFunc(slices.Clone(answers), func(a answer) bool { return letters.HasCommonSuffix(a.Word) })
}
