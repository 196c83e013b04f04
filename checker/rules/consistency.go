package rules

import (
	"slices"
	"strings"
	"sync"

	"svlint/checker/finding"
	"svlint/checker/phrase"
	"svlint/checker/rule"
	"svlint/checker/swedish"
	"svlint/checker/terms"
	"svlint/models/lexicon"
	"svlint/models/tagger"
)

var consistency = &rule.Rule{
	Name:         "consistency",
	OffByDefault: true,
	Summary:      finding.Text{English: "One document spells a word in two ways", Swedish: "Samma dokument stavar ett ord på två sätt"},
	Explanation: finding.Text{
		English: "Many words have two accepted spellings: mejl and mail, i dag and idag, ska and skall. A name or a compound may " +
			"also vary in its capitals or its hyphen. Turn this rule on to have the rarer spelling in a document reported, or the " +
			"later one if they are as common. To choose for the whole project, use [[terms]].",
		Swedish: "Många ord har två godtagna stavningar: mejl och mail, i dag och idag, ska och skall. Ett namn eller en sammansättning kan " +
			"också växla mellan stora och små bokstäver eller i bindestreck. Slå på regeln för att få den ovanligare stavningen i ett dokument " +
			"rapporterad, eller den senare om de är lika vanliga. Använd [[terms]] för att välja för hela projektet.",
	},
	Examples: []rule.Example{
		{Wrong: "Vi ses i dag. Jag är ledig idag.", Right: "Vi ses i dag. Jag är ledig i dag."},
		{Wrong: "Öppna PDF-filen. Skriv sedan ut pdf-filen.", Right: "Öppna PDF-filen. Skriv sedan ut PDF-filen."},
	},
	CheckDocument: func(d *rule.Document) []finding.Finding {
		// What another rule reports, or a term decides, is not said twice.
		return slices.DeleteFunc(append(mixedVariants(d), mixedSpellings(d)...), func(f finding.Finding) bool {
			i, _ := slices.BinarySearchFunc(d.Findings, f.End, func(other finding.Finding, end int) int { return other.Start - end })
			return i > 0 && d.Findings[i-1].Overlaps(f.Span)
		})
	},
}

var speltElsewhere = finding.Text{English: "“%s” is spelt another way elsewhere in the document", Swedish: "”%s” stavas på ett annat sätt på andra ställen i dokumentet"}

// variantTerms finds the first of each pair of variants and the second. Each term prefers the other of its pair.
var variantTerms = sync.OnceValue(func() (sides [2]*terms.Set) {
	sides = [2]*terms.Set{{}, {}}
	for pair := range strings.SplitSeq(swedish.Variants, "; ") {
		first, second, _ := strings.Cut(pair, ", ")
		mustAdd(sides[0], terms.Term{Use: second, Not: []string{first}})
		mustAdd(sides[1], terms.Term{Use: first, Not: []string{second}})
	}
	return sides
})

func mixedVariants(d *rule.Document) (findings []finding.Finding) {
	type pair struct{ avoided, use string }
	uses := map[pair][]finding.Finding{}
	for block, s := range d.Sentences() {
		p := &rule.Pass{Sentence: s}
		for _, side := range variantTerms() {
			for _, match := range side.Find(p) {
				if key := (pair{match.Avoided, match.Use}); !match.Guess && !isName(p, match.First) {
					uses[key] = append(uses[key], d.Finding(block, s, match.Proposal(speltElsewhere.With(match.Text))))
				}
			}
		}
	}
	for key, these := range uses {
		others := uses[pair{key.use, key.avoided}]
		if isRarer := len(these) < len(others) || len(these) == len(others) && these[0].Start > others[0].Start; isRarer && !prefers(d, key.avoided) {
			findings = append(findings, these...)
		}
	}
	return findings
}

func prefers(d *rule.Document, written string) bool {
	return d.Options != nil && d.Options.Terms != nil && d.Options.Terms.Prefers(written)
}

// A spelling is one way in which a document writes a word, but for a capital that may come from its place.
type spelling struct {
	key, written string
	count        int
}

// mixedSpellings reports words that differ only in a hyphen or an inner capital: webb-server, Github.
func mixedSpellings(d *rule.Document) (findings []finding.Finding) {
	words := map[string][]spelling{}
	for _, s := range d.Sentences() {
		for at := range s.Words {
			if word, key := spellingOf(s, at); word != "" {
				i := slices.IndexFunc(words[word], func(other spelling) bool { return other.key == key })
				if i < 0 {
					i, words[word] = len(words[word]), append(words[word], spelling{key: key})
				}
				if seen := &words[word][i]; at > 0 || seen.count == 0 {
					seen.written = s.Words[at].Text
				}
				words[word][i].count++
			}
		}
	}
	for block, s := range d.Sentences() {
		for at := range s.Words {
			word, key := spellingOf(s, at)
			if len(words[word]) < 2 {
				continue
			}
			usual, w := slices.MaxFunc(words[word], func(a, b spelling) int { return a.count - b.count }), &s.Words[at]
			text := usual.written
			if !hasInnerCapital(text) && !hasInnerCapital(w.Text) { // only the hyphen differs
				text = usual.key
			}
			if !hasInnerCapital(text) && (at == 0 || !isLower(w.Text) && !hasInnerCapital(w.Text)) {
				text = lexicon.Capitalise(text)
			}
			// A hyphen after an ordinary word is not to be spread, however common it is.
			first, _, hasHyphen := strings.Cut(text, "-")
			spreadsHyphen := hasHyphen && w.Shape&tagger.Hyphenated == 0 && isOrdinary(s.Entry(first))
			if usual.key != key && !prefers(d, w.Text) && !spreadsHyphen {
				findings = append(findings, d.Finding(block, s, rule.Proposal{First: at, Last: at, Reason: speltElsewhere, Cites: []int{at},
					Fixes: []rule.Fix{(&rule.Pass{Sentence: s}).Replace(at, at, text)}}))
			}
		}
	}
	return findings
}

// spellingOf returns what all spellings of a word share, and what this one is known by. Both are empty
// for what may be code, or is in capitals for emphasis.
func spellingOf(s *phrase.Sentence, at int) (word, key string) {
	const shortest = 4
	w := &s.Words[at]
	if w.Opaque || w.Shape&tagger.Letters == 0 || w.Shape&(tagger.AllCapitals|tagger.Dotted) != 0 || len(w.Form) < shortest || strings.HasSuffix(w.Form, "-") {
		return "", ""
	}
	isInner, hasHyphen := hasInnerCapital(w.Text), w.Shape&tagger.Hyphenated != 0
	if !hasHyphen && !w.Known() && w.Shape&tagger.Capitalised == 0 || hasHyphen && !w.Known() || isInner && !hasHyphen && w.Origin == tagger.Listed && w.Profile.Capitals() == 0 {
		return "", ""
	}
	if key = w.Form; isInner {
		key = quoted(&rule.Pass{Sentence: s}, at, at)
	}
	return strings.ReplaceAll(w.Form, "-", ""), key
}
