package rules

import (
	"strings"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/swedish"
	"svlint/models/detector"
)

var enEtt = &rule.Rule{
	Name:    "en-ett",
	Summary: finding.Text{English: "The article must match the noun's gender", Swedish: "Artikeln ska stämma med substantivets genus"},
	Explanation: finding.Text{
		English: "Every noun is an en-word or an ett-word, and the article follows it across adjectives, adverbs and " +
			"longer attributes. A compound has the gender of its last part. For a noun that no word list has, svlint " +
			"guesses from the letters and only warns. Nouns that take both articles, names and quoted words are left alone.",
		Swedish: "Varje substantiv är ett en-ord eller ett ett-ord, och artikeln följer det även när adjektiv, adverb eller " +
			"längre attribut står emellan. En sammansättning har efterledets genus. För substantiv som saknas i ordlistorna " +
			"gissar svlint utifrån bokstäverna och varnar bara. Ord som kan ha båda artiklarna, namn och citerade ord påtalas inte.",
	},
	Examples: []rule.Example{
		{Wrong: "Vi hyr en hus vid sjön.", Right: "Vi hyr ett hus vid sjön."},
		{Wrong: "De bygger en stor sjukhus.", Right: "De bygger ett stort sjukhus."},
		{Wrong: "Ange ett giltig återställningskod.", Right: "Ange en giltig återställningskod."},
	},
	Classes: []*rule.Class{wrongArticle, wrongPartitive},
	CheckDoubtful: func(p *rule.Pass) {
		for at := range p.Words {
			if !p.At(at).Is(swedish.Article) || !p.Marked(at, wrongArticle) {
				continue
			}
			if whole := p.Partitive(at); whole >= 0 {
				proposePartitive(p, at, whole)
			} else if np, found := p.PhraseAround(at); found && np.Start == at {
				for _, r := range repairs(p, &np) {
					if r.Fixes[0].Touches(at, at) {
						r.Class, r.Safe = wrongArticle, isPlainArticlePhrase(p, &np)
						p.Propose(r)
					}
				}
			}
		}
	},
}

var (
	wrongArticle   = rule.NewClass("article", detector.Article)
	wrongPartitive = rule.NewClass("article before av", detector.Article)
)

// proposePartitive wants en or ett to match the things that it is one of: en av filerna.
func proposePartitive(p *rule.Pass, article, whole int) {
	verdict := p.Gender(whole)
	shape := phrase.GenderAgreement(verdict.Gender) & phrase.Strong
	// One of several people is en, whatever the noun: en av barnen.
	if !isCommonNoun(p, whole) || !verdict.Sure || p.At(article).AsModifier&shape != 0 ||
		p.EndsIn(whole, swedish.NeuterPerson) || strings.HasSuffix(p.Lemma(whole), "barn") {
		return
	}
	p.Propose(rule.Proposal{Class: wrongPartitive, First: article, Last: whole, Reason: genderReason(shape, isGuessed(verdict)), Cites: []int{whole},
		Fixes: []rule.Fix{p.Inflect(article, p.FormFor(article, shape))}, Guess: isGuessed(verdict)})
}
