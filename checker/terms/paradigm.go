package terms

import (
	"slices"
	"strings"

	"svlint/checker/phrase"
	"svlint/models/lexicon"
	"svlint/models/suc"
	"svlint/models/tagger"
)

// A cell is one form of a word.
type cell struct {
	tag  suc.Tag
	form string
}

// uninflected is the tag, and the class, of a word that has only one form.
const uninflected suc.Tag = 0

// A paradigm is the forms of a word, the usual one of each kind first.
type paradigm struct {
	cells []cell
	// guessed tells that they follow the regular patterns, and no dictionary.
	guessed bool
}

// The classes that inflect, and their base forms.
var (
	classes   = [...]suc.Tag{suc.Noun, suc.Verb, suc.Adjective}
	baseForms = map[suc.Tag]suc.Tag{
		suc.Noun:      lexicon.BaseForm,
		suc.Verb:      suc.Verb | suc.Infinitive,
		suc.Adjective: suc.Adjective | suc.Positive | suc.Common | suc.Singular | suc.Indefinite,
	}
)

// isKnown reports whether the word's readings can be trusted.
func isKnown(e *phrase.Entry) bool { return e.Origin >= tagger.Compound && !e.Opaque }

// listedParadigm returns the paradigm of each word of the class that the entry is the base form of.
func listedParadigm(s *phrase.Sentence, e *phrase.Entry, class suc.Tag) (p paradigm) {
	if !isKnown(e) {
		return p
	}
	for _, reading := range e.Readings {
		isBase := reading.Tag().Is(baseForms[class]) || class == suc.Noun && s.Lexicon().PluralOnly(e.Form, reading) && !reading.Tag().Is(suc.Definite)
		if !isBase || reading.Tag().Is(suc.Abbreviation) || class == suc.Verb && s.Lexicon().Lemma(e.Form, reading) != e.Form {
			continue
		}
		for tag, form := range s.Lexicon().Forms(e.Form, reading) {
			if c := (cell{tag, form}); !tag.Is(suc.Subjunctive) && !strings.HasSuffix(form, "-") && !slices.Contains(p.cells, c) {
				p.cells = append(p.cells, c)
			}
		}
	}
	return p
}

// regularParadigm inflects a word that the lexicon lacks. A noun gets the forms of every declension that fits it.
func regularParadigm(s *phrase.Sentence, lemma string, class suc.Tag, gender lexicon.Gender) paradigm {
	p := paradigm{guessed: true}
	switch class {
	case suc.Noun:
		for declension := range lexicon.Declensions(lemma, gender) {
			for tag, form := range declension.Forms(lemma) {
				if c := (cell{tag, form}); !slices.Contains(p.cells, c) {
					p.cells = append(p.cells, c)
				}
			}
		}
	case suc.Verb:
		for _, particle := range [...]string{"i", "av", "om", "på", "in", "ut"} { // too short for the lexicon to divide off
			if verb, found := strings.CutPrefix(lemma, particle); found && len(verb) > shortestListedPart && s.Entry(verb).Origin == tagger.Listed {
				if p.cells = inflectLike(s, "", verb, particle, class); p.cells != nil {
					return p
				}
			}
		}
		if stem, fits := strings.CutSuffix(lemma, "a"); fits {
			p.cells = inflectLike(s, "kast", "a", stem, class)
		}
	case suc.Adjective:
		p.cells = inflectLike(s, "rolig", "", lemma, class)
	}
	return p
}

// inflectLike inflects a stem as a model word is inflected.
func inflectLike(s *phrase.Sentence, model, ending, stem string, class suc.Tag) []cell {
	cells := listedParadigm(s, s.Entry(model+ending), class).cells
	for i := range cells {
		cells[i].form = stem + strings.TrimPrefix(cells[i].form, model)
	}
	return cells
}

// nameParadigm returns the forms of a name. An initialism takes its endings after a colon.
func nameParadigm(form string, isInitialism bool) paradigm {
	p := paradigm{cells: []cell{{suc.Name | suc.Nominative, form}, {suc.Name | suc.Genitive, lexicon.Genitive(form)}, {suc.Name | suc.Compounding, form}}}
	if isInitialism {
		p.cells[1].form = form + ":s"
	}
	return p
}

// initialismParadigm returns the forms of an initialism that is a noun: URL:en, API:er.
func initialismParadigm(form string, gender lexicon.Gender) paradigm {
	p := paradigm{guessed: true}
	for _, d := range [...]lexicon.Declension{
		{Gender: lexicon.Common, Definite: ":en", Plural: ":er", DefinitePlural: ":erna"},
		{Gender: lexicon.Common, Definite: ":n", Plural: ":ar", DefinitePlural: ":arna"},
		{Gender: lexicon.Neuter, Definite: ":et", Plural: ":er", DefinitePlural: ":erna"},
		{Gender: lexicon.Neuter, Definite: ":t", Plural: ":n", DefinitePlural: ":na"},
	} {
		for tag, inflected := range d.Forms(form) {
			if inflected == form+"s" {
				inflected = form + ":s"
			}
			if d.Gender&gender != 0 {
				p.cells = append(p.cells, cell{tag, inflected})
			}
		}
	}
	return p
}

// counterpart returns the cell that does the work of a tag from another word's paradigm. A noun keeps its gender if it can.
func (p paradigm) counterpart(tag suc.Tag) (best cell, found bool) {
	const differs = suc.VerbForm | suc.Degree | suc.Number | suc.Definiteness | suc.Case
	isNominal := func(t suc.Tag) bool { return t.IsAny(suc.Noun, suc.Name) }
	for _, c := range p.cells {
		switch {
		case c.tag.Is(suc.Name) && isNominal(tag) && tag&(suc.Plural|suc.Definite) == 0, tag.Is(suc.Name) && isNominal(c.tag):
			if c.tag&suc.Case == tag&suc.Case {
				return c, true
			}
		case tag.Is(suc.Adjective) && c.tag.Is(tag): // one form may serve for all: beroende
			return c, true
		case c.tag.Class() != tag.Class() || c.tag&differs != tag&differs:
		case c.tag&(suc.Gender|suc.Voice) == tag&(suc.Gender|suc.Voice):
			return c, true
		case !found && (tag.Is(suc.Noun) || tag.Is(suc.Verb) && p.isDeponent()):
			best, found = c, true
		}
	}
	return best, found
}

// isDeponent reports whether a verb has only forms in -s, as finnas does.
func (p paradigm) isDeponent() bool {
	return !slices.ContainsFunc(p.cells, func(c cell) bool { return c.tag.Is(suc.Infinitive | suc.Active) })
}
