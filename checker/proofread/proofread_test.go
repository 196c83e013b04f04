package proofread_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"svlint/checker/finding"
	"svlint/checker/judge"
	"svlint/checker/phrase"
	"svlint/checker/proofread"
	"svlint/checker/rule"
	"svlint/checker/rules"
	"svlint/models"
	"svlint/models/detector"
)

var dictionary = phrase.NewDictionary(models.Embedded())

func check(all []*rule.Rule, texts ...string) (blocks []*proofread.Block) {
	for _, text := range texts {
		blocks = append(blocks, &proofread.Block{Text: text})
	}
	proofread.New(models.Embedded(), all, phrase.NewAnalyzer(dictionary, phrase.Vocabulary{})).Check(blocks, proofread.Defaults(all))
	return blocks
}

// A new rule needs no training, can come last in a list of any length, and can make any kind of fix or none.
func TestWhatARuleCanPropose(t *testing.T) {
	const text = "Vi ser en bil i dag."
	all := slices.Clone(rules.All)
	for i := range 70 {
		all = append(all, &rule.Rule{Name: fmt.Sprint("idle-", i), CheckEvery: func(*rule.Pass) {}})
	}
	for want, fix := range map[string]func(p *rule.Pass) rule.Fix{
		"Vi ser en röd bil i dag.": func(p *rule.Pass) rule.Fix { return p.Insert(3, "röd") },
		"Vi ser bil i dag.":        func(p *rule.Pass) rule.Fix { return p.Delete(2) },
		"Ser en bil i dag.":        func(p *rule.Pass) rule.Fix { return p.Delete(0) },
		"Ser vi en bil i dag.":     func(p *rule.Pass) rule.Fix { return p.Swap(0) },
		"Vi ser bil en i dag.":     func(p *rule.Pass) rule.Fix { return p.Swap(2) },
		"Vi bil ser en i dag.":     func(p *rule.Pass) rule.Fix { return p.Move(3, 1) },
		"Vi ser en bil idag.":      func(p *rule.Pass) rule.Fix { return p.Join(4, "") },
		"De ser en bil i dag.":     func(p *rule.Pass) rule.Fix { return p.Inflect(0, "de") },
		text:                       nil,
	} {
		own := &rule.Rule{Name: "own", CheckEvery: func(p *rule.Pass) {
			proposal := rule.Proposal{First: 1, Last: 3, Reason: finding.Text{English: "%s, %s and %d"}, Cites: []int{0, 3}, Arguments: []any{7}}
			if fix != nil {
				proposal.Fixes = []rule.Fix{fix(p)}
			}
			p.Propose(proposal)
		}}
		withOwn := append(slices.Clip(all), own)
		if err := judge.Fits(models.Embedded().Judge, withOwn); err != nil {
			t.Fatal(err)
		}
		found := check(withOwn, text)[0].Findings
		if len(found) != 1 || !strings.HasPrefix(found[0].Message.English, "Vi, bil and 7") || finding.SafeEdits(found) != nil {
			t.Fatalf("for %q got %+v", want, found)
		}
		var edits []finding.Edit
		for _, fix := range found[0].Fixes {
			edits = fix.Edits
		}
		if got := finding.Apply(text, edits); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheJudgeMustKnowTheFeaturesAndTheClasses(t *testing.T) {
	model := *models.Embedded().Judge
	judged := []*rule.Rule{{Name: "own", Classes: []*rule.Class{rule.NewClass("new class", detector.Article)}}}
	if err := judge.Fits(&model, judged); err == nil || !strings.Contains(err.Error(), "new class") {
		t.Errorf("an unknown class gave %v", err)
	}
	if model.Fingerprint += "\none more"; judge.Fits(&model, rules.All) == nil {
		t.Error("other features were accepted")
	}
}

func TestFindingsDoNotDependOnTheBatch(t *testing.T) {
	texts := []string{"Vi har en hus. Det är rött.", "Dem kommer i morgon, men vi måste sparar filen först.", "Allt är som det ska."}
	blocks := check(rules.All, slices.Repeat(texts, 400)...)
	for i, b := range blocks {
		if alone := check(rules.All, b.Text)[0]; !reflect.DeepEqual(b.Findings, alone.Findings) || (i%3 < 2) != (b.Findings != nil) {
			t.Fatalf("block %d got %v, and %v alone", i, b.Findings, alone.Findings)
		}
	}
}
