package phrase

import (
	"strings"

	"svlint/checker/swedish"
	"svlint/models/gender"
	"svlint/models/lexicon"
	"svlint/models/suc"
)

// Agreement is a set of the six shapes that a noun phrase can have: common,
// neuter or plural, with strong adjectives (ett nytt hus) or weak (det nya
// huset). A phrase is right when its words' sets have a shape in common.
type Agreement uint8

// The sets. Their intersections, such as Neuter&Weak, are the single shapes.
const (
	Common Agreement = 0b001001
	Neuter Agreement = 0b010010
	Plural Agreement = 0b100100
	Strong Agreement = 0b000111
	Weak   Agreement = 0b111000

	Singular = Common | Neuter
	Any      = Strong | Weak
)

// Inflections lists the values of gender and number in the order of a determiner's forms.
var Inflections = [...]Agreement{Common, Neuter, Plural}

// InBothDeclensions keeps the genders and numbers of the shapes, and lets each be strong or weak.
func (a Agreement) InBothDeclensions() Agreement {
	strong := (a | a>>3) & Strong
	return strong | strong<<3
}

// declensionAfter returns the adjective forms that go with the kind of determiner.
func declensionAfter(k swedish.DeterminerKind) Agreement {
	switch k {
	case swedish.IndefiniteArticle, swedish.Indefinite:
		return Strong
	case swedish.Total:
		return Any
	}
	return Weak
}

func (e *Entry) modifierAgreement() (agreement Agreement) {
	if e.Determiner != nil {
		for i, form := range e.Determiner.Forms {
			if form == e.Form {
				agreement |= Inflections[i] & declensionAfter(e.Determiner.Kind)
			}
		}
		return agreement
	}
	// A word in -ive is far more often English than a masculine adjective: en native app.
	if e.Is(swedish.Invariable) || strings.HasSuffix(e.Form, "ive") && e.Can(suc.Adjective) {
		return Any
	}
	for _, reading := range e.Readings {
		agreement |= formAgreement(reading.Tag(), e.Form)
	}
	return agreement
}

// adjectiveAgreement returns the shapes that a reading fits, or none if it is not like an adjective's.
func adjectiveAgreement(tag suc.Tag) Agreement {
	switch {
	case tag&(suc.Compounding|suc.Genitive) != 0:
		return 0
	case tag.Is(suc.Ordinal) || tag.Is(suc.Adjective) && !tag.Is(suc.Positive):
		return Any // en sista gång, ett större hus
	case !tag.IsAny(suc.Adjective, suc.Participle, suc.Pronoun) || tag&suc.Number == 0: // sådan and annan are pronouns to SALDO
		return 0
	case tag.Is(suc.Number):
		return Any
	case tag.Is(suc.Plural) && tag.Is(suc.Pronoun):
		return Plural | Weak
	case tag.Is(suc.Plural):
		return Plural
	case tag.Is(suc.Definite):
		return Singular & Weak
	}
	return GenderAgreement(lexicon.Reading(tag).Gender()) & Strong
}

// GenderAgreement returns the singular shapes of the genders.
func GenderAgreement(gender lexicon.Gender) Agreement { return Agreement(gender) * Common }

// readingAgreement returns the shapes that a noun's reading fits.
func readingAgreement(reading lexicon.Reading) Agreement {
	switch tag := reading.Tag(); {
	case !tag.Is(suc.Noun) || tag.Is(suc.Compounding):
		return 0
	case tag.Is(suc.Abbreviation): // en sms, ett sms, två sms
		return Any
	case tag.Is(suc.Plural):
		return Plural
	}
	return GenderAgreement(reading.Gender())
}

func (e *Entry) nounAgreement() (agreement Agreement) {
	for _, reading := range e.Readings {
		agreement |= readingAgreement(reading)
	}
	// SALDO gives many nouns no plural, but a neuter that ends in a consonant has one that looks the same: flera ansvar.
	if e.Can(lexicon.BaseForm|suc.Neuter) && strings.ContainsAny(e.Form[len(e.Form)-1:], "bdfgklmnprstvx") {
		agreement |= Plural
	}
	return agreement
}

// HeadAgreement returns the shapes that the noun at an index allows. The
// tagger is not asked for its gender, since it would explain an error away.
func (s *Sentence) HeadAgreement(noun int) Agreement {
	w := &s.Words[noun]
	agreement := w.AsNoun
	if w.Can(suc.Noun|suc.Genitive) && !w.Can(suc.Noun|suc.Nominative) && !s.At(noun+1).Tag.IsAny(suc.Noun, suc.Adjective, suc.Participle) {
		agreement |= Plural // it owns nothing, so the s may be an English plural: dina tweets
	}
	if w.Is(swedish.VaryingNumber) {
		return Any
	}
	if strings.HasSuffix(w.Form, "iker") || strings.HasSuffix(w.Form, "ikers") {
		agreement |= Common // the plural of a word in -ik also names a person: en bioinformatiker
	}
	verdict := s.Gender(noun)
	if reading, _ := w.NounReading(); !verdict.Sure && w.Known() {
		// The last part may be there by chance (maskuli + nitet), unless the letters point the same way.
		if verdict.Gender != reading.Gender() {
			return Any
		}
		return agreement
	}
	if !w.Known() || agreement == 0 {
		if w.Tag&(suc.Definite|suc.Genitive) != 0 || agreement != 0 && !w.Can(lexicon.BaseForm) || agreement == 0 && w.Tag.Is(suc.Common|suc.Plural) {
			return Any // not a base form, so its letters say nothing
		}
		agreement = Plural
	} else if !w.Can(suc.Noun|suc.Singular|suc.Indefinite) || w.Can(suc.Noun|suc.Abbreviation) {
		return agreement // the ending shows the gender
	}
	if !verdict.Sure {
		return agreement | Singular
	}
	for _, reading := range w.Readings {
		if reading.Tag().Is(suc.Singular | suc.Definite) { // a homograph: planet, banan
			return agreement | GenderAgreement(verdict.Gender)
		}
	}
	return agreement&Plural | GenderAgreement(verdict.Gender)
}

// HomographAgreement returns the shapes of the everyday noun that the word can be, if only
// a less usual noun that is spelt the same allows what is wanted: ett val, but en val.
func (s *Sentence) HomographAgreement(noun int, wanted Agreement) Agreement {
	nouns := s.analyzer.Models.Lexicon.Homographs(s.Words[noun].Readings, lexicon.BaseForm)
	if nouns == nil || wanted&Plural != 0 || s.Words[noun].AsNoun&wanted == 0 || readingAgreement(nouns[0])&wanted != 0 || s.Gender(noun).Source == gender.Project {
		return 0
	}
	return readingAgreement(nouns[0])
}

// FormFor returns the form of the determiner or adjective that fits a single shape, or "" if it has none.
func (s *Sentence) FormFor(modifier int, shape Agreement) string {
	w := &s.Words[modifier]
	if w.Determiner != nil {
		for i, inflection := range Inflections {
			if shape&inflection&declensionAfter(w.Determiner.Kind) != 0 {
				return w.Determiner.Forms[i]
			}
		}
		return ""
	}
	if w.Is(swedish.NoNeuter) && shape == Neuter&Strong {
		return ""
	}
	// A form can belong to several words: gott is also the neuter of go. The commonest result wins.
	best, highest := "", -1
	for _, reading := range w.Readings {
		if adjectiveAgreement(reading.Tag()) == 0 {
			continue
		}
		const stays = suc.Degree | suc.VerbForm
		for tag, form := range s.analyzer.Models.Lexicon.Forms(w.Form, reading) {
			if tag.Class() != reading.Tag().Class() || tag&stays != reading.Tag()&stays || tag.Is(suc.Masculine) || formAgreement(tag, form)&shape == 0 {
				continue
			}
			if frequency := int(s.Frequency(form)); frequency > highest {
				best, highest = form, frequency
			}
		}
	}
	return best
}

func formAgreement(tag suc.Tag, form string) Agreement {
	agreement := adjectiveAgreement(tag)
	if form == "egen" || form == "eget" {
		agreement |= agreement << 3 & Weak // mitt eget hus
	}
	return agreement
}
