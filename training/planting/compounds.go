package planting

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"svlint/models/detector"
	"svlint/models/lexicon"
	"svlint/models/suc"
)

const (
	baseNoun = suc.Noun | suc.Singular | suc.Indefinite | suc.Nominative
	name     = suc.Name | suc.Nominative
)

// divide makes two words of one, which lose the bytes from end to start between them.
func (d *draft) divide(at, end, start int, firstTag suc.Tag, kind detector.Kind) bool {
	w := *d.at(at)
	first := newWord(w.Text[:end], firstTag)
	first.Correct, first.Error = suc.Noun|suc.Compounding, kind
	d.Sentence = slices.Replace(d.Sentence, at, at+1, first, newWord(w.Text[start:], w.Tag))
	return true
}

// Some suffixes are also words, and nobody divides ändring or utredaren at them.
var suffixes = regexp.MustCompile(`^(ring|[ae]nde|are|het|skap|bar|sam)(a|t|e?n|et|[ae]r|[ae]rna)?s?$`)

func (d *draft) split(at int) bool {
	const shortestPart, shortWord = 3, 8 // bytes
	w := d.at(at)
	if d.at(at-1).is("mycket", "väldigt") && w.Tag.Is(suc.Adjective|suc.Positive) && d.at(at-1).Error == detector.None && d.chance(0.3) {
		return d.replace(at-1, "jätte", baseNoun|suc.Common, detector.Split)
	}
	if len(w.form) < 2*shortestPart || len(w.form) != len(w.Text) || strings.Contains(w.form, "-") || len(w.form) < shortWord && d.chance(0.6) {
		return false
	}
	splits := slices.DeleteFunc(d.lexicon.Splits(w.form), func(s lexicon.Split) bool {
		return s.At < shortestPart || suffixes.MatchString(w.form[s.At:]) || !lexicon.Any(s.Readings, w.Tag&^(suc.Gender|suc.Degree)) ||
			!w.Tag.Is(suc.Noun) && len(w.form)-s.At <= shortestPart
	})
	if len(splits) == 0 {
		return false
	}
	split := pick(d.random, splits[0], splits[0], pick(d.random, splits...))
	if split.Parts > splits[0].Parts+1 {
		split = splits[0]
	}
	listed, first := len(d.lexicon.Readings(w.form)) > 0, d.readings(w.form[:split.At])
	tag, kind := firstPartTag(first), detector.Split
	switch {
	case split.Parts == lexicon.UnknownParts && (listed || split.At < 4 || len(w.form)-split.At < 5):
		return false
	case at > 0 && lexicon.IsCapitalised(w.Text) && !listed && (first == nil || lexicon.Any(first, suc.Name)):
		tag, kind = name, detector.LostHyphen
	case slices.ContainsFunc(first, func(r lexicon.Reading) bool { return r.Tag().IsAny(suc.Preposition, suc.Adverb, suc.Pronoun) }) && d.chance(0.9):
		return false // writers know förslag and återgång as single words
	case lexicon.Any(first, suc.Adjective|suc.Common|suc.Singular|suc.Indefinite) && w.Tag.Is(suc.Common|suc.Singular|suc.Indefinite) &&
		(!lexicon.Any(first, baseNoun) || listed):
		return false // en stor stad
	case listed && d.chance(0.35):
		return false
	}
	return d.divide(at, split.At, split.At, tag, kind)
}

// firstPartTag is the tag that a first part seems to have when it stands alone.
func firstPartTag(readings []lexicon.Reading) suc.Tag {
	for _, pattern := range [...]suc.Tag{baseNoun, suc.Noun | suc.Singular | suc.Indefinite | suc.Genitive, suc.Adjective | suc.Common | suc.Singular | suc.Indefinite} {
		for _, reading := range readings {
			if tag := reading.Tag(); tag.Is(pattern) && !tag.Is(bothGenders) {
				return tag
			}
		}
	}
	return baseNoun | suc.Common
}

// Small words that writers divide, at the space.
var closedWords = func() map[string]int {
	at := map[string]int{}
	for _, divided := range []string{"efter som", "så som", "så väl", "utan för", "innan för", "ovan för", "nedan för", "fram för", "där för",
		"var för", "där efter", "där emot", "där med", "dess utom", "för utom", "lika dant", "själv klart", "till baka", "till sammans",
		"fort farande", "var andra", "över allt", "någon stans", "hit tills", "åt minstone", "var ifrån", "ut ifrån", "i bland", "i genom", "lik som"} {
		at[strings.Replace(divided, " ", "", 1)] = strings.IndexByte(divided, ' ')
	}
	return at
}()

func (d *draft) splitSmallWord(at int) bool {
	space := closedWords[d.at(at).form]
	return space > 0 && d.divide(at, space, space, suc.Adverb, detector.Split)
}

func (d *draft) loseHyphen(at int) bool {
	text := d.at(at).Text
	hyphen := strings.LastIndexByte(text, '-')
	if last, _ := utf8.DecodeRuneInString(text[hyphen+1:]); hyphen <= 0 || !unicode.IsLower(last) || len(text)-hyphen <= 3 || text[:hyphen] == "e" {
		return false
	}
	first := text[:hyphen]
	switch readings := d.lexicon.Readings(first); {
	case first[len(first)-1] == '-':
		return false
	case lexicon.Any(readings, suc.Noun):
		return d.divide(at, hyphen, hyphen+1, firstPartTag(readings), detector.Split)
	case strings.Trim(first, "0123456789") == "":
		return d.divide(at, hyphen, hyphen+1, suc.Cardinal|suc.Nominative, detector.LostHyphen)
	}
	return d.divide(at, hyphen, hyphen+1, name, detector.LostHyphen)
}
