package gender

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"svlint/checker/token"
	"svlint/models/lexicon"
	"svlint/models/suc"
	"svlint/training/corpus"
)

// A tally says in how many different phrases a noun has each gender.
type tally struct{ common, neuter int }

// A phrase is a noun with what stands around it. Statutes repeat themselves,
// slips and all, so each phrase counts once.
type phrase struct {
	gender              lexicon.Gender
	before, noun, after string
}

// countArticles tallies the nouns that the texts put after an article.
func countArticles(texts []corpus.Text, lex *lexicon.Lexicon, advance func(int)) map[string]tally {
	tallies, seen := map[string]tally{}, map[phrase]bool{}
	for _, text := range texts {
		for _, line := range text.Lines {
			for _, words := range token.Words(line) {
				for at := range words {
					if p, ok := phraseAt(words, at, lex); ok && !seen[p] {
						seen[p] = true
						tallies[p.noun] = tallies[p.noun].with(p.gender)
					}
				}
			}
		}
		advance(1)
	}
	return tallies
}

func (t tally) with(gender lexicon.Gender) tally {
	if gender == lexicon.Common {
		return tally{t.common + 1, t.neuter}
	}
	return tally{t.common, t.neuter + 1}
}

// phraseAt reads an article, any adjectives, and a noun that surely ends the
// phrase. A noun that more may follow proves nothing: ett två veckor långt
// test, en kunds konto, ett par filer.
func phraseAt(words []string, at int, lex *lexicon.Lexicon) (p phrase, ok bool) {
	switch words[at] {
	case "en", "En", "sin": // the possessive brings in nouns that are not counted: sitt fokus
		p.gender = lexicon.Common
	case "ett", "Ett", "sitt":
		p.gender = lexicon.Neuter
	default:
		return p, false
	}
	head := at + 1
	for head+1 < len(words) && isModifier(lex.Readings(words[head])) && !endsPhrase(words[head+1], lex) {
		head++
	}
	if head+1 >= len(words) || !endsPhrase(words[head+1], lex) || !spelledAsNoun(words[head]) {
		return p, false
	}
	p.before, p.noun, p.after = strings.Join(words[max(at-1, 0):head], " "), lexicon.Normalize(words[head]), words[head+1]
	namesake := words[head] == strings.ToUpper(words[head]) && inSaldo(p.noun, lex) // ett LAN says nothing of en lan
	return p, !namesake && onlyNoun(p.noun, lex)
}

func isModifier(readings []lexicon.Reading) bool {
	return !lexicon.Any(readings, suc.Preposition) && lexicon.GenderOf(readings) == 0 &&
		(lexicon.Any(readings, suc.Adjective|suc.Singular) || lexicon.Any(readings, suc.Participle|suc.Singular))
}

func endsPhrase(word string, lex *lexicon.Lexicon) bool {
	switch word {
	case ".", "?", "!", ";", "som", "att", "där", "för", "om", "på", "i", "av", "med", "till":
		return true
	}
	readings := lex.Readings(word)
	for _, r := range readings {
		if tag := r.Tag(); tag.IsAny(suc.Noun, suc.Adjective, suc.Participle) && !tag.Is(suc.Compounding) {
			return false
		}
	}
	return lexicon.Any(readings, suc.Preposition) || lexicon.Any(readings, suc.Verb|suc.Present) || lexicon.Any(readings, suc.Verb|suc.Past)
}

// spelledAsNoun leaves out names, numbers and code, but not abbreviations.
func spelledAsNoun(word string) bool {
	last := word[strings.LastIndexByte(word, '-')+1:]
	return utf8.RuneCountInString(last) > 1 && !strings.ContainsFunc(last, func(r rune) bool { return !unicode.IsLetter(r) }) &&
		(last == strings.ToLower(last) || last == strings.ToUpper(last))
}

// onlyNoun reports whether the word can be a noun's base form, and nothing else
// that could follow an article: ett kort, en lätt, ett för, en del.
func onlyNoun(word string, lex *lexicon.Lexicon) bool {
	readings := lex.Readings(word)
	if len(readings) == 0 {
		splits := lex.Splits(word)
		if len(splits) == 0 || splits[0].Parts == lexicon.UnknownParts {
			return true
		}
		readings = splits[0].Readings
	}
	for _, r := range readings {
		tag := r.Tag()
		if !tag.IsAny(suc.Noun, suc.Name, suc.Compounding, suc.Verb|suc.Imperative, suc.Verb|suc.Infinitive, suc.Verb|suc.Subjunctive) {
			return false
		}
	}
	return lexicon.GenderOf(readings) != 0
}
