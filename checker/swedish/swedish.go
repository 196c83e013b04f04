// Package swedish holds the word lists and the tables of determiners and pronouns that a grammar book would print.
package swedish

import (
	"strings"
	"sync"
)

// Membership is what the lists and tables say of a word form.
type Membership struct {
	Lists List
	// Determiner and Pronoun are set for the forms of these.
	Determiner *Determiner
	Pronoun    *Pronoun
}

// Lookup takes a form in lower case.
func Lookup(form string) Membership { return index()[form] }

var index = sync.OnceValue(func() map[string]Membership {
	index := map[string]Membership{}
	add := func(form string, change func(*Membership)) {
		if member := index[form]; form != "" {
			change(&member)
			index[form] = member
		}
	}
	for _, l := range lists {
		for form := range strings.FieldsSeq(l.words) {
			add(form, func(m *Membership) { m.Lists |= l.list })
		}
	}
	for i := range determiners {
		for _, form := range determiners[i].Forms {
			add(form, func(m *Membership) { m.Determiner = &determiners[i] })
		}
	}
	addPronoun := func(p *Pronoun, forms ...string) {
		for _, form := range forms {
			add(form, func(m *Membership) { m.Pronoun, m.Lists = p, m.Lists|Personal })
		}
	}
	for _, p := range pronouns {
		addPronoun(p, p.Subject, p.Object, p.Possessive)
	}
	addPronoun(Neutral, Henom)
	addPronoun(They, Dom)
	return index
})
