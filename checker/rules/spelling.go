package rules

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/swedish"
	"svlint/models/speller"
	"svlint/models/suc"
	"svlint/models/tagger"
)

var misspelling = &rule.Rule{
	Name:    "spelling",
	Summary: finding.Text{English: "A misspelt word, or two run together", Swedish: "Ett felstavat ord, eller två som har skrivits ihop"},
	Explanation: finding.Text{
		English: "A word is reported only when a likelier one is near, so new compounds, names and English words pass. " +
			"So does a word that the document also has in its code, or keeps using. If a word is right, list it under " +
			"words in svlint.toml, which also covers its forms and its compounds.",
		Swedish: "Ett ord rapporteras bara när ett troligare ligger nära, så nya sammansättningar, namn och engelska ord godtas. " +
			"Det gör också ord som dokumentet har i sin kod eller använder flera gånger. Om ett ord är rätt kan du lägga det under " +
			"words i svlint.toml, vilket även täcker dess former och sammansättningar.",
	},
	Examples: []rule.Example{
		{Wrong: "Vi behöver en ny anvädarlista.", Right: "Vi behöver en ny användarlista."},
		{Wrong: "Hon springde hela vägen hem.", Right: "Hon sprang hela vägen hem."},
		{Wrong: "Det går bra föratt vi har övat.", Right: "Det går bra för att vi har övat."},
	},
	Needs:      swedish.Unlisted,
	CheckEvery: checkSpelling,
	Reconsider: weighDocument,
}

var (
	misspelt      = finding.Text{English: "“%s” is misspelt", Swedish: "”%s” är felstavat"}
	maybeMisspelt = finding.Text{English: "“%s” looks misspelt", Swedish: "”%s” ser felstavat ut"}
)

const (
	bit = speller.Bit
	// A suggestion must lead by this much for the finding to be an error, and not a warning.
	sureLead = 8 * bit
	// The sentence chooses among suggestions that are within this of the first.
	closeOdds = 4 * bit
	// A sentence with more misspellings than this tells little of any, and is not read again for the rest.
	mostRereadings = 3
)

func checkSpelling(p *rule.Pass) {
	for at := range p.Words {
		if !p.Words[at].Is(swedish.Unlisted) {
			continue
		}
		pieces := p.Spellings(at, false)
		for i := range pieces {
			if lead := leadOf(p.Sentence, at, &pieces[i]); lead > 0 {
				p.Propose(correction(p, at, &pieces[i], lead))
				break
			}
		}
	}
}

// leadOf returns by how much the first suggestion is likelier than is needed, where the word stands.
func leadOf(s *phrase.Sentence, at int, piece *phrase.Spelling) speller.Cost {
	if piece.Suggestions == nil || piece.Capitals && !s.Shouts(at) {
		return 0
	}
	// A name in lower case is a matter of capitalisation, and a first part before a noun is a split compound.
	if w := s.At(at); w.Form == piece.Form && (w.Can(suc.Name) || w.Can(suc.Compounding) && s.At(at+1).Can(suc.Noun) && s.At(at+1).Profile.Frequency() < functionWordFrequency) {
		return 0
	}
	if isClipped(s, at, piece) {
		return 0
	}
	best := piece.Suggestions[0]
	lead := best.Odds - 2*bit
	against := func(holds bool, cost speller.Cost) {
		if holds {
			lead -= cost
		}
	}
	capitalised := piece.Setting&speller.Capitalised != 0
	against(capitalised && !best.Name && piece.Setting&speller.MidSentence != 0, 5*bit)                                   // then it is most likely a name
	against(capitalised && !best.Name && piece.Setting&speller.MidSentence == 0 && piece.End < len(s.At(at).Text), 5*bit) // a name begins the compound
	against(best.Novel, bit)
	// Writers coin more compounds than edited text shows. A short word is more often one by chance.
	against((piece.Kind == speller.Compound || piece.Kind == speller.Novel) && len(piece.Form) > 8, 3*bit)
	for _, beside := range [...]int{at - 1, at + 1} {
		against(lead > 0 && readsAsForeign(s, beside), 4*bit)
		against(capitalised && s.At(beside).Shape&tagger.Capitalised != 0 && !s.MayOweCapital(beside), 5*bit/2)
	}
	return lead
}

// isClipped is true of an abbreviation that the writer has made, with a dot that ends no sentence: ett repo (förk. av repositorium).
// In a label the dot tells nothing, so there the letters must begin a listed word: Anslutn.
func isClipped(s *phrase.Sentence, at int, piece *phrase.Spelling) bool {
	const longestLabel = 3 // words and marks
	w, dot := s.At(at), s.At(at+1)
	if dot.Text != "." || dot.Start != w.End || piece.End != len(w.Text) || strings.TrimRight(piece.Form, "aeiouyåäö") != piece.Form {
		return false
	}
	return !opensWithCapital(s.Text[dot.End:]) || len(s.Words) <= longestLabel && s.Lexicon().Continues(piece.Form)
}

// readsAsForeign reports whether a word in lower case is of another language, as its neighbours then may be.
func readsAsForeign(s *phrase.Sentence, at int) bool {
	pieces := s.Spellings(at, false)
	if len(pieces) != 1 || s.At(at).Shape&(tagger.Capitalised|tagger.Hyphenated) != 0 {
		return false
	}
	kind := pieces[0].Kind
	return kind == speller.English || kind == speller.Foreign || kind <= speller.Seen && pieces[0].Suggestions == nil
}

func correction(p *rule.Pass, at int, piece *phrase.Spelling, lead speller.Cost) rule.Proposal {
	suggestions := piece.Suggestions
	if len(suggestions) > 1 && suggestions[0].Odds-suggestions[1].Odds < closeOdds && len(p.Proposals) < mostRereadings {
		suggestions = rankInSentence(p, at, piece)
	}
	proposal := aboutPiece(p.Sentence, at, piece, suggestions)
	proposal.Word.Lead = int(lead / bit)
	if piece.Common {
		proposal.Word.Lead += commonSlipLead
	}
	if proposal.Safe = isWellKnown(p.Sentence, at, piece); proposal.Safe || lead >= sureLead {
		proposal.Reason = misspelt
	} else {
		proposal.Reason, proposal.Guess = maybeMisspelt, true
	}
	return proposal
}

// aboutPiece returns a proposal, with no reason yet, that has a fix for each suggestion.
func aboutPiece(s *phrase.Sentence, at int, piece *phrase.Spelling, suggestions []speller.Suggestion) rule.Proposal {
	proposal := rule.Proposal{First: at, Last: at, Cites: []int{at}, Word: &finding.Word{Written: s.Words[at].Text[piece.Start:piece.End]}}
	for _, suggestion := range suggestions {
		proposal.Fixes = append(proposal.Fixes, respelt(s, at, piece, suggestion))
	}
	if suggestions != nil {
		proposal.Word.Meant = suggestions[0].Form
	}
	return proposal
}

func respelt(s *phrase.Sentence, at int, piece *phrase.Spelling, suggestion speller.Suggestion) rule.Fix {
	start := s.Words[at].Start
	edit := finding.Edit{Span: finding.Span{Start: start + piece.Start, End: start + piece.End}, NewText: piece.Write(suggestion)}
	return rule.Fix{{First: at, Last: at, Edit: edit}}
}

// rankInSentence lets the network's doubt about each suggestion count against it.
func rankInSentence(p *rule.Pass, at int, piece *phrase.Spelling) []speller.Suggestion {
	// Below this log odds a sentence is as right as any other.
	const noDoubt, perDoubt = -6, bit
	suggestions := slices.Clone(piece.Suggestions)
	for i, doubt := range p.Doubts(aboutPiece(p.Sentence, at, piece, suggestions).Fixes...) {
		suggestions[i].Odds -= speller.Cost(float32(perDoubt) * max(doubt-noDoubt, 0))
	}
	slices.SortStableFunc(suggestions, func(a, b speller.Suggestion) int { return cmp.Compare(b.Odds, a.Odds) })
	return suggestions
}

// isWellKnown reports whether many writers misspell one word in just this way, and no other word comes near.
func isWellKnown(s *phrase.Sentence, at int, piece *phrase.Spelling) bool {
	const shortest = 6 // letters
	best := piece.Suggestions[0]
	return piece.Common && len(piece.Suggestions) == 1 && !best.Name && utf8.RuneCountInString(piece.Form) >= shortest &&
		s.At(at).Shape&(tagger.Capitalised|tagger.Hyphenated) == 0 && !readsAsForeign(s, at-1) && !readsAsForeign(s, at+1) &&
		speller.SoundsAlike(piece.Form, best.Form) && s.Entry(best.Form).Profile.Frequency() >= commonFrequency
}
