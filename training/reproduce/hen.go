package reproduce

import (
	"svlint/models/modelset"
	"svlint/training/henpaper"
	"svlint/training/progress"
)

// A henRow is a tagger's results beside those of the paper's efselab tagger, in per cent.
type henRow struct {
	henpaper.Row
	PaperPlain, PaperHen, PaperHenTokens paperAccuracy
}

type paperAccuracy struct{ FullTag, WordClass float64 }

// publishedHen is the paper's tables 2 and 3, in the order of henpaper's taggers.
func publishedHen() []henRow {
	return []henRow{
		{PaperPlain: paperAccuracy{96.96, 97.80}, PaperHen: paperAccuracy{91.25, 91.35}, PaperHenTokens: paperAccuracy{0, 0}},
		{PaperPlain: paperAccuracy{96.96, 97.80}, PaperHen: paperAccuracy{98.45, 98.90}, PaperHenTokens: paperAccuracy{91.96, 99.64}},
		{PaperPlain: paperAccuracy{96.86, 97.76}, PaperHen: paperAccuracy{98.57, 99.11}, PaperHenTokens: paperAccuracy{94.71, 99.94}},
		{PaperPlain: paperAccuracy{96.91, 97.75}, PaperHen: paperAccuracy{98.57, 99.02}, PaperHenTokens: paperAccuracy{96.39, 99.94}},
		{PaperPlain: paperAccuracy{96.99, 97.84}, PaperHen: paperAccuracy{98.67, 98.99}, PaperHenTokens: paperAccuracy{98.13, 100}},
	}
}

func runHen(folders Folders, display *progress.Display) (any, error) {
	set, err := modelset.Load(folders.Models)
	if err != nil {
		return nil, err
	}
	measured, err := henpaper.Run(folders.Data, set, display)
	if err != nil {
		return nil, err
	}
	rows := publishedHen()
	for i := range rows {
		rows[i].Row = measured[i]
	}
	return rows, nil
}
