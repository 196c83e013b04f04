package rules

import (
	"slices"
	"strings"
	"unicode"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/prose"
	"svlint/checker/rule"
	"svlint/checker/swedish"
	"svlint/models/lexicon"
	"svlint/models/suc"
	"svlint/models/tagger"
	"svlint/models/usage"
)

var capitalisation = &rule.Rule{
	Name:    "capitalisation",
	Summary: finding.Text{English: "A capital letter is missing or out of place", Swedish: "Stor bokstav saknas eller står på fel ställe"},
	Explanation: finding.Text{
		English: "Sentences and names begin with a capital. Weekdays, months, languages and nationalities do not, and neither does " +
			"a small word inside a sentence. Headings, list items, table cells and interface strings may begin in lower case, " +
			"and a capital that may belong to a title or a label is left alone.",
		Swedish: "Meningar och namn börjar med stor bokstav. Det gör inte veckodagar, månader, språk och nationalitetsord, och inte heller " +
			"småord inne i en mening. Rubriker, listpunkter, tabellceller och gränssnittstexter får börja med liten bokstav, " +
			"och en stor bokstav som kan höra till en titel eller en etikett påtalas inte.",
	},
	Examples: []rule.Example{
		{Wrong: "Mötet flyttas till Torsdag.", Right: "Mötet flyttas till torsdag."},
		{Wrong: "Tåget går till göteborg.", Right: "Tåget går till Göteborg."},
		{Wrong: "Spara filen. sedan kan du stänga den.", Right: "Spara filen. Sedan kan du stänga den."},
		{Wrong: "VÄlj en mapp.", Right: "Välj en mapp."},
	},
	CheckEvery: func(p *rule.Pass) {
		if p.Block == prose.Data {
			return
		}
		checkOpening(p)
		for at := range p.Words {
			switch w := &p.Words[at]; {
			case w.Shape == 0:
				checkAfterQuestion(p, at)
			case w.Shape&tagger.Letters == 0 || w.Shape&tagger.AllCapitals != 0 || w.Opaque:
			case w.Shape&tagger.Capitalised != 0:
				checkCapital(p, at)
			case w.Origin != tagger.Listed || w.Profile.Capitals() == usage.NearlyAlwaysCapital:
				checkName(p, at)
			}
		}
	},
	Reconsider: func(d *rule.Document) []finding.Finding {
		inCode := map[string]bool{}
		return slices.DeleteFunc(d.Findings, func(f finding.Finding) bool {
			return f.Rule == "capitalisation" && isLower(d.Source[f.Start:f.End]) && (continuesBlock(d, f) || namesCode(d, f, inCode))
		})
	},
}

var opensSentence = finding.Text{English: "“%s” begins a sentence", Swedish: "”%s” inleder en mening"}

// continuesBlock reports whether a finding opens a block, and the block before it has left a sentence open.
func continuesBlock(d *rule.Document, f finding.Finding) bool {
	i, opens := slices.BinarySearchFunc(d.Blocks, f.Start, func(b prose.Block, start int) int { return b.Source(finding.Span{}).Start - start })
	if !opens || i == 0 {
		return false
	}
	before := &d.Blocks[i-1]
	return before.Kind != prose.Heading && before.Kind != prose.Title && strings.TrimRight(before.Text, ".!?") == before.Text
}

// checkOpening reports a sentence that begins in lower case.
func checkOpening(p *rule.Pass) {
	first := &p.Words[0]
	if !isSwedish(first) || !isLower(first.Text) || len(p.Words) < 3 || opensWithIdentifier(p) {
		return
	}
	before := strings.TrimRightFunc(p.Text[:first.Start], unicode.IsSpace)
	fixes := []rule.Fix{p.Replace(0, 0, lexicon.Capitalise(first.Text))}
	switch {
	case before == "" && p.Block == prose.Paragraph && isWholeStatement(p):
	case len(before) == first.Start || !endsInFullStop(p, before):
		return
	case swedish.Connective.Has(first.Form):
		fixes = append(fixes, rule.Edit(0, 0, len(before)-1, len(before), ","))
	}
	p.Propose(rule.Proposal{Reason: opensSentence, Cites: []int{0}, Fixes: fixes, Guess: true})
}

// opensWithIdentifier reports whether the first word may be a parameter, a key or a command, which keeps its case: typ anger formatet.
func opensWithIdentifier(p *rule.Pass) bool {
	first, second := p.At(0), p.At(1)
	isBare := (first.Can(lexicon.BaseForm) || first.Can(suc.Adjective|suc.Positive|suc.Common|suc.Indefinite|suc.Singular)) &&
		first.Profile.Frequency() < smallWordFrequency && !first.MayBe(suc.Verb)
	return second.Opaque || second.Text == "=" || second.Text == ":" || second.Form == "eller" ||
		second.Shape&tagger.Capitalised != 0 && isOrdinary(second.Entry) || isBare && !mayBeOwned(second)
}

// checkAfterQuestion reports a new clause in lower case after ? or !. A verb there goes on with the sentence: Nej! sa hon.
func checkAfterQuestion(p *rule.Pass, at int) {
	if mark := p.Words[at].Text; mark != "?" && mark != "!" {
		return
	}
	next := p.At(at + 1)
	if (next.Fits(swedish.AsSubject) || next.Form == "det") && isLower(next.Text) && p.At(at+2).MayBe(suc.Verb) &&
		at > 2 && touches(p, at-1) && !touches(p, at) && isSwedish(p.At(at-1)) {
		rewrite(p, at+1, opensSentence, likely, lexicon.Capitalise(next.Text))
	}
}

// endsInFullStop tells a full stop from the dot of an abbreviation, an ordinal or an ellipsis.
func endsInFullStop(p *rule.Pass, text string) bool {
	const longestAbbreviation = 5 // bytes; any short word may be one: max., tekn.
	text, stops := strings.CutSuffix(text, ".")
	if !stops {
		return false
	}
	last := p.Entry(text[strings.LastIndexByte(text, ' ')+1:])
	return isOrdinary(last) && !isAbbreviation(p.Entry(last.Form+".")) && !last.Can(suc.Abbreviation) &&
		(len(last.Form) > longestAbbreviation || len(last.Form) > 4 && last.Can(suc.Noun|suc.Definite) ||
			last.Profile.Frequency() >= everydayFrequency && len(last.Form) > 2 && last.Determiner == nil)
}

// isWholeStatement tells a paragraph's first sentence from the rest of one that a formula or a code block has interrupted.
func isWholeStatement(p *rule.Pass) bool {
	first := &p.Words[0]
	if p.Words[len(p.Words)-1].Text != "." || first.MayBe(suc.Conjunction) || swedish.Connective.Has(first.Form) && first.Form != "när" && first.Form != "därför" {
		return false
	}
	p.Parse()
	main := &p.Clauses[0]
	return main.Verb > 0 && main.Subject >= 0 && p.At(main.Verb).Part == phrase.FiniteVerb && !first.Tag.IsAny(suc.Verb, suc.Noun|suc.Indefinite) &&
		(!first.Tag.Is(suc.Preposition) || main.Subject > main.Verb)
}
