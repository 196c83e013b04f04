package planting

import (
	"svlint/checker/swedish"
	"svlint/models/detector"
	"svlint/models/suc"
)

// inflectNoun switches the values of a category.
func (d *draft) inflectNoun(at int, category suc.Tag, kind detector.Kind) bool {
	w := d.at(at)
	if w.Tag&category == 0 || w.Tag&suc.Number == 0 {
		return false
	}
	tag := w.Tag ^ category
	form := d.inflect(w, w.Tag, tag)
	if form == "" && tag.Is(suc.Plural) {
		form = d.inflect(w, w.Tag, tag&^suc.Gender)
	}
	return d.replace(at, form, tag, kind)
}

func (d *draft) surplusDefinite(at int) bool {
	if !d.at(at).Tag.Is(suc.Indefinite) {
		return false
	}
	first, determined := d.start(at)
	opener, share := d.at(first), 0.04 // a bare noun is often right in both forms
	switch determiner := opener.determiner(); {
	case determiner != nil && (determiner.Kind == swedish.Total || determiner.Kind == swedish.DefiniteArticle), opener.is("båda", "bägge"):
		share = 0
	case determined:
		share = 1
	case first < at:
		share = 0.4
	}
	return d.chance(share) && d.inflectNoun(at, suc.Definiteness, detector.SurplusDefinite)
}

func (d *draft) missingDefinite(at int) bool {
	w := d.at(at)
	if !w.Tag.Is(suc.Definite) {
		return false
	}
	first, _ := d.start(at)
	share := 1.0
	switch {
	case d.at(first).is("denna", "detta", "dessa", "alla", "båda", "all", "allt"):
		share = 0
	case first == at && w.Tag.Is(suc.Plural):
		share = 0.02
	case first == at:
		share = 0.15
	case !d.at(first+1).is("här", "där") && (d.at(at+1).opensClause() || d.at(at+1).is("att") || d.at(at+1).Tag.Is(suc.Subject)):
		share = 0 // den stora bil som
	}
	return d.chance(share) && d.inflectNoun(at, suc.Definiteness, detector.MissingDefinite)
}

func (d *draft) number(at int) bool {
	first, _ := d.start(at)
	return (d.showsInflection(first, at, -1) || d.at(first).is("varje")) && d.inflectNoun(at, suc.Number, detector.Number)
}

func (d *draft) genitive(at int) bool {
	const cases = suc.Nominative | suc.Genitive
	w := d.at(at)
	if !w.Tag.Is(suc.Definite) || w.Tag.Is(suc.Nominative) && d.chance(0.92) {
		return false
	}
	return d.inflectNoun(at, cases, detector.Genitive)
}
