package gender

import (
	"fmt"
	"slices"
	"strings"

	"svlint/models/gender"
	"svlint/models/lexicon"
	"svlint/models/suc"
	"svlint/training/corpus"
	"svlint/training/saldo"
)

// A Score counts answers.
type Score struct{ Right, Total int }

// Add counts one answer.
func (s *Score) Add(right bool) {
	s.Total++
	if right {
		s.Right++
	}
}

// Percent is the share of right answers, and zero if there were none.
func (s Score) Percent() float64 { return 100 * float64(s.Right) / float64(max(s.Total, 1)) }

// Figures are measured on the parts that choices were made on, or on the test parts.
type Figures struct {
	// Letters is the LSTM that learnt from the training part, alone, on held-out
	// nouns. WithoutSuffixes leaves out those in -ing, -tion, -het, -ist and -eri.
	Letters, WithoutSuffixes Score
	// Unlisted is the whole model on the distinct nouns of Talbanken that SALDO
	// lacks; the answer en/ett counts as right. Exact counts it as wrong, and
	// Sure is the part of Unlisted that is good enough to report on.
	Unlisted, Exact, Sure Score
	// Unknown is the part of Unlisted that the rest of the lexicon lacks too.
	Unknown Score
	// Misses describes the wrong answers in Unlisted.
	Misses []string
}

// Evaluate measures the model for development, on the nouns' validation part
// and Talbanken's train and dev parts, and on the two test parts.
func Evaluate(data string, entries []saldo.Entry, model *gender.Model) (development, test Figures, err error) {
	parts, err := Divide(entries)
	if err != nil {
		return development, test, err
	}
	if development, err = measure(model, parts.Validation, data, "train", "dev"); err == nil {
		test, err = measure(model, parts.Test, data, "test")
	}
	return development, test, err
}

func measure(model *gender.Model, heldOut []Noun, data string, treebankParts ...string) (Figures, error) {
	var f Figures
	letters := gender.Model{Network: model.HeldOut}
	for _, noun := range heldOut {
		answer, _ := letters.Lean(noun.Word)
		f.Letters.Add(answer == noun.Gender)
		if !gender.HasCommonSuffix(noun.Word) {
			f.WithoutSuffixes.Add(answer == noun.Gender)
		}
	}
	unlisted, err := unlistedNouns(model.Lexicon, data, treebankParts)
	for _, noun := range unlisted {
		v := model.Of(noun.Word, nil)
		right := v.Gender&noun.Gender != 0
		f.Unlisted.Add(right)
		f.Exact.Add(v.Gender == noun.Gender)
		if lexicon.GenderOf(model.Lexicon.Readings(noun.Word)) == 0 {
			f.Unknown.Add(right)
		}
		if v.Sure {
			f.Sure.Add(right)
		}
		if !right {
			f.Misses = append(f.Misses, fmt.Sprintf("%s %s: %s by %s (%.2f, sure: %t)", noun.Gender, noun.Word, v.Gender, v.Source, v.Confidence, v.Sure))
		}
	}
	return f, err
}

// unlistedNouns returns the base forms that SALDO has no noun for, and to which
// Talbanken gives one gender.
func unlistedNouns(lex *lexicon.Lexicon, data string, parts []string) ([]Noun, error) {
	genders := map[string]lexicon.Gender{}
	for _, part := range parts {
		err := corpus.LoadRows(data, "talbanken-"+part, func(rows []suc.Row) error {
			for _, row := range rows {
				if noun := baseNoun(row); noun.Word != "" && !inSaldo(noun.Word, lex) {
					genders[noun.Word] |= noun.Gender
				}
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return ofOneGender(genders), nil
}

func inSaldo(noun string, lex *lexicon.Lexicon) bool {
	return slices.ContainsFunc(lex.Readings(noun), func(r lexicon.Reading) bool {
		return r.Tag().Is(lexicon.BaseForm) && r.Source() == lexicon.Saldo
	})
}

// baseNoun returns the lemma of a noun, or where the treebank has no lemmas the
// form if it is the base form.
func baseNoun(row suc.Row) Noun {
	tag, err := suc.Parse(row.Columns[suc.TagColumn])
	if err != nil || !tag.Is(suc.Noun) || tag.Is(suc.Compounding) {
		return Noun{}
	}
	word := strings.TrimPrefix(row.Columns[suc.LemmaColumn], "_")
	if word == "" && tag.Is(suc.Singular|suc.Indefinite|suc.Nominative) {
		word = row.Columns[suc.FormColumn]
	}
	return Noun{lexicon.Normalize(word), lexicon.NewReading(0, tag).Gender()}
}
