package spelling

import (
	"cmp"
	"math"
	"slices"

	"svlint/models/lexicon"
	"svlint/models/suc"
)

// A lemma is a word of the lexicon, or one that is regularly derived from it.
type lemma struct {
	base    string
	class   suc.Tag
	forms   []form
	share   float64 // of running text, in all its forms
	heads   float64 // the number of compounds that it ends
	derived bool
}

type form struct {
	text string
	tag  suc.Tag
}

// An inventory is the lemmas, and which of them each form can be when it stands alone.
type inventory struct {
	lemmas []*lemma
	owners map[string][]*lemma
	tags   tagShares
}

// rarest is the share of a listed word that no text has.
const rarest = 4e-9

func newInventory(lex *lexicon.Lexicon, e *Evidence) *inventory {
	v := &inventory{owners: map[string][]*lemma{}}
	type key struct {
		base  string
		class suc.Tag
	}
	known := map[key]*lemma{}
	for text, readings := range lex.All() {
		for _, r := range readings {
			k := key{lex.Lemma(text, r), r.Tag().Class()}
			if k.class == suc.Participle {
				k.class = suc.Verb
			}
			l := known[k]
			if l == nil {
				l = &lemma{base: k.base, class: k.class}
				known[k], v.lemmas = l, append(v.lemmas, l)
			}
			v.addForm(l, form{text, r.Tag()})
		}
	}
	share := func(text string) float64 { return e.Uses[text].share() }
	v.apportion(share, func(l *lemma) *float64 { return &l.share })
	v.tags = v.weighTags(share, func(l *lemma) float64 { return l.share }, 1e-6)
	v.derive()
	return v
}

func (v *inventory) addForm(l *lemma, f form) {
	l.forms = append(l.forms, f)
	if !f.tag.Is(suc.Compounding) && !slices.Contains(v.owners[f.text], l) {
		v.owners[f.text] = append(v.owners[f.text], l)
	}
}

// distinct visits each of the lemma's forms that can stand alone, once.
func (l *lemma) distinct(visit func(form)) {
	last := ""
	for _, f := range l.forms {
		if f.text != last && !f.tag.Is(suc.Compounding) {
			visit(f)
			last = f.text
		}
	}
}

// apportion sums the forms' amounts by lemma. A form of several is shared as their other forms suggest.
func (v *inventory) apportion(amount func(form string) float64, sum func(*lemma) *float64) {
	own := make(map[*lemma]float64, len(v.lemmas))
	for _, l := range v.lemmas {
		total := 1e-12
		l.distinct(func(f form) {
			if len(v.owners[f.text]) == 1 {
				total += amount(f.text)
			}
		})
		own[l] = total
	}
	for _, l := range v.lemmas {
		*sum(l) = 0
		l.distinct(func(f form) {
			if amount(f.text) == 0 {
				return
			}
			all := 0.0
			for _, owner := range v.owners[f.text] {
				all += own[owner]
			}
			*sum(l) += amount(f.text) * own[l] / all
		})
	}
}

// tagShares has the share of a lemma's uses that a form with each tag has.
type tagShares map[suc.Tag]float64

// weighTags takes the mean over the lemmas whose sum is high enough to show their forms.
func (v *inventory) weighTags(amount func(form string) float64, sum func(*lemma) float64, least float64) tagShares {
	shares, counts := tagShares{}, map[suc.Tag]float64{}
	for _, l := range v.lemmas {
		if sum(l) < least {
			continue
		}
		for _, f := range l.forms {
			if len(v.owners[f.text]) == 1 && !f.tag.Is(suc.Compounding) {
				shares[f.tag] += amount(f.text) / sum(l)
				counts[f.tag]++
			}
		}
	}
	for tag, count := range counts {
		shares[tag] = (shares[tag] + 0.05) / (count + 1)
	}
	return shares
}

func (t tagShares) bits(tag suc.Tag) int { return min(bits(cmp.Or(t[tag], 0.1)), 9) }

func bits(probability float64) int { return max(0, int(math.Round(-math.Log2(probability)))) }
