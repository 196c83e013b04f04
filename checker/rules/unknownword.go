package rules

import (
	"sort"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/swedish"
	"svlint/models/speller"
)

var unknownWord = &rule.Rule{
	Name:         "unknown-word",
	OffByDefault: true,
	Summary:      finding.Text{English: "A word that svlint does not know", Swedish: "Ett ord som svlint inte känner igen"},
	Explanation: finding.Text{
		English: "The spelling rule is silent unless a likelier word is near. Turn this rule on to hear of the other unknown " +
			"words too, as with an ordinary spell checker. “svlint words” lists them, and words in svlint.toml accepts them.",
		Swedish: "Regeln spelling säger bara till när ett troligare ord ligger nära. Slå på den här regeln för att se även de andra " +
			"okända orden, som i en vanlig stavningskontroll. ”svlint words” listar dem, och words i svlint.toml godtar dem.",
	},
	Examples: []rule.Example{
		{Wrong: "Tjänsten körs i en xyzzpq varje natt.", Right: "Tjänsten körs i en container varje natt."},
	},
	// It sees the whole document, to take up what spelling has withdrawn, and so that it hides no other finding.
	CheckDocument: func(d *rule.Document) (findings []finding.Finding) {
		for block, s := range d.Sentences() {
			if s.Lists&swedish.Unlisted == 0 {
				continue
			}
			for at := range s.Words {
				piece := unaccounted(s, at)
				if piece == nil {
					continue
				}
				proposal := aboutPiece(s, at, piece, piece.Suggestions)
				proposal.Reason = unknown
				if found := d.Finding(block, s, proposal); !isCorrected(d.Findings, found.Span) {
					proposal.Fixes = nil // they are offered, but are too doubtful to advise
					found.Message = d.Finding(block, s, proposal).Message
					findings = append(findings, found)
				}
			}
		}
		return findings
	},
}

var unknown = finding.Text{English: "“%s” is not a word that svlint knows", Swedish: "”%s” är ett ord som svlint inte känner till"}

// unaccounted returns the first piece of a word that is no known word, name or compound, or that is one but may well be a slip.
func unaccounted(s *phrase.Sentence, at int) *phrase.Spelling {
	pieces := s.Spellings(at, true)
	for i := range pieces {
		piece := &pieces[i]
		// An initialism or an identifier is not spelt, but a slip with the shift key makes a word look like one.
		if piece.Setting&speller.Coded != 0 {
			if piece.Suggestions != nil && piece.Suggestions[0].Odds > 0 && piece.Kind != speller.Name {
				return piece
			}
			continue
		}
		if piece.Kind == speller.Unknown || piece.Kind == speller.Seen && piece.Setting&speller.Capitalised == 0 {
			return piece
		}
		if piece.Suggestions != nil && piece.Suggestions[0].Odds > nearMiss[piece.Kind] {
			return piece
		}
	}
	return nil
}

// nearMiss has, for each kind of word, the odds from which a suggestion casts doubt on it.
var nearMiss = [...]speller.Cost{
	speller.Seen: -4 * bit, speller.Mixed: -8 * bit, speller.Novel: -bit, speller.English: -12 * bit, speller.Name: 0, speller.Compound: 0,
}

// isCorrected reports whether one of the findings, which are in order, already concerns the span.
func isCorrected(findings []finding.Finding, span finding.Span) bool {
	next := sort.Search(len(findings), func(i int) bool { return findings[i].Start >= span.End })
	return next > 0 && findings[next-1].Overlaps(span)
}
