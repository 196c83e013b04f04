package rules

import (
	"cmp"
	"slices"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/swedish"
	"svlint/models/detector"
	"svlint/models/suc"
	"svlint/models/tagger"
)

var wrongWord = &rule.Rule{
	Name:    "wrong-word",
	Summary: finding.Text{English: "A real word stands in the place of another", Swedish: "Ett riktigt ord står i stället för ett annat"},
	Explanation: finding.Text{
		English: "Some slips make another word, so no spelling check sees them: words that sound alike (“och” and “att”, " +
			"“sätt” and “sett”), a typo of one letter, the wrong preposition, and an s too many or too few.",
		Swedish: "En del felskrivningar blir ett annat ord och syns därför inte i en stavningskontroll: ord som låter lika " +
			"(”och” och ”att”, ”sätt” och ”sett”), en felslagen bokstav, fel preposition och ett s för mycket eller för lite.",
	},
	Examples: []rule.Example{
		{Wrong: "Det är roligt och läsa böcker.", Right: "Det är roligt att läsa böcker."},
		{Wrong: "Filen är större en den förra.", Right: "Filen är större än den förra."},
		{Wrong: "Vart ligger stationen?", Right: "Var ligger stationen?"},
	},
	Needs: swedish.Static,
	CheckEvery: func(p *rule.Pass) {
		if p.At(0).Form == "vart" && p.At(1).Is(swedish.Static) {
			p.Propose(rule.Proposal{Last: 1, Reason: asksWhither, Cites: []int{0}, Fixes: []rule.Fix{p.Inflect(0, "var")}})
		}
	},
	Classes: []*rule.Class{confusedWord, typo, wrongPreposition, wrongVoice, wrongGenitive},
	CheckDoubtful: func(p *rule.Pass) {
		const shortest = 3 // a label gives too little to judge by: 3:e tis
		if len(p.Words) < shortest {
			return
		}
		for at := range p.Words {
			w := p.At(at)
			if !w.Known() || len(w.Text) == 1 && w.Shape != tagger.Letters || isName(p, at) || isForeign(p.At(at-1)) || isForeign(p.At(at+1)) { // pull request
				continue
			}
			if p.Marked(at, wrongGenitive) {
				proposeGenitive(p, at)
			}
			if !p.Marked(at, typo) || namesWhatFollows(p, at) {
				continue
			}
			confused := swedish.ConfusedWith(w.Form)
			if w.Form == "och" && p.At(at-1).Tag.Is(suc.Preposition) { // two prepositions share an object: arbeta för och medverka till
				continue
			}
			// Only the meaning tells de kan from det kan. A de that ends its clause is left to de-dem.
			if w.Form == "de" && (isDemonstrative(p, at) || p.At(at+1).Is(swedish.Modal) || p.At(at+1).Part == phrase.Punctuation && p.Marked(at, deForDem)) {
				continue
			}
			proposeWords(p, at, confusedWord, isConfused, confused)
			proposeWords(p, at, typo, looksMistyped, slices.DeleteFunc(likelyTypos(p, at), func(form string) bool {
				return slices.Contains(confused, form) || form+"s" == w.Form || form == w.Form+"s" // these have reasons of their own
			}))
			if slices.Contains(swedish.Prepositions, w.Form) {
				proposeWords(p, at, wrongPreposition, otherPreposition, slices.DeleteFunc(slices.Clone(swedish.Prepositions), func(form string) bool { return form == w.Form }))
			}
			proposeWords(p, at, wrongVoice, needsPassive, p.Forms(at, suc.Verb|suc.Active, suc.Voice, suc.Passive))
			proposeWords(p, at, wrongVoice, needsActive, p.Forms(at, suc.Verb|suc.Passive, suc.Voice, suc.Active))
		}
	},
}

var (
	confusedWord     = rule.NewClass("confused word", detector.WrongWord)
	typo             = rule.NewClass("typo", detector.WrongWord)
	wrongPreposition = rule.NewClass("preposition", detector.WrongWord)
	wrongVoice       = rule.NewClass("voice", detector.WrongWord)
	wrongGenitive    = rule.NewClass("genitive", detector.Genitive)

	asksWhither      = finding.Text{English: "“%s” asks about a direction, and “var” about a place", Swedish: "”%s” frågar efter en riktning och ”var” efter en plats"}
	isConfused       = finding.Text{English: "“%s” is easily confused with the word that fits here", Swedish: "”%s” förväxlas lätt med ordet som passar här"}
	looksMistyped    = finding.Text{English: "“%s” is one letter from a word that fits here", Swedish: "”%s” skiljer sig med en bokstav från ett ord som passar här"}
	otherPreposition = finding.Text{English: "“%s” is not the usual preposition here", Swedish: "här brukar det stå en annan preposition än ”%s”"}
	needsPassive     = finding.Text{English: "“%s” needs its -s here", Swedish: "”%s” ska sluta på -s här"}
	needsActive      = finding.Text{English: "“%s” should have no -s here", Swedish: "”%s” ska inte sluta på -s här"}
	ownsNext         = finding.Text{English: "“%s” should be in the genitive here", Swedish: "”%s” ska stå i genitiv här"}
	ownsNothing      = finding.Text{English: "“%s” should not be in the genitive here", Swedish: "”%s” ska inte stå i genitiv här"}
)

func isForeign(w *phrase.Word) bool { return w.Shape == tagger.Letters && !w.Known() }

// namesWhatFollows is true of a noun before code or a placeholder, which the network seldom meets: med id %d.
func namesWhatFollows(p *rule.Pass, at int) bool {
	return p.At(at+1).Opaque && p.At(at).Classes == 1<<suc.Noun && p.At(at-1).Tag.Is(suc.Preposition)
}

func proposeWords(p *rule.Pass, at int, class *rule.Class, reason finding.Text, forms []string) {
	if len(forms) > 0 {
		p.Propose(rule.Proposal{Class: class, First: at, Last: at, Reason: reason, Cites: []int{at}, Fixes: inflections(p, at, forms), Guess: true})
	}
}

func proposeGenitive(p *rule.Pass, at int) {
	proposeWords(p, at, wrongGenitive, ownsNext, p.Forms(at, suc.Noun|suc.Nominative, suc.Case, suc.Genitive))
	// What is owned may be understood: arbetet liknar lärarens, boken är Annas.
	if before := p.At(at - 1); !before.MayBe(suc.Preposition) && !before.Is(swedish.Copula|swedish.Comparison) {
		proposeWords(p, at, wrongGenitive, ownsNothing, p.Forms(at, suc.Noun|suc.Genitive, suc.Case, suc.Nominative))
	}
}

// likelyTypos returns the commonest words that are one slip of the finger from a word.
func likelyTypos(p *rule.Pass, at int) []string {
	const most = 8
	var forms []string
	for form := range p.Lexicon().Neighbours(p.At(at).Form) {
		if p.Frequency(form) >= inUseFrequency && !slices.Contains(forms, form) {
			forms = append(forms, form)
		}
	}
	slices.SortStableFunc(forms, func(a, b string) int { return cmp.Compare(p.Frequency(b), p.Frequency(a)) })
	return forms[:min(len(forms), most)]
}
