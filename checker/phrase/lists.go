package phrase

import (
	"strings"
	"sync"

	"svlint/models/role"
)

// Kind is a set of word lists.
type Kind uint32

// The word lists.
const (
	// Modal verbs take a bare infinitive.
	Modal Kind = 1 << iota
	// Have is the auxiliary of the perfect, which takes a supine.
	Have
	// A Copula links a subject to an adjective.
	Copula
	// After a Comparison both cases of a pronoun are right.
	Comparison
	// A ClauseOpener is a preposition that a subject can follow: efter vi ätit.
	ClauseOpener
	// A Restrictive preposition often opens an attribute of de: de utan konto, de över 65.
	Restrictive
	// A KindNoun is a genitive that lets the determiner agree with either noun: ett slags fil, en slags fil.
	KindNoun
	// A Collective noun may take a plural adjective, and a NeuterPerson a common one.
	Collective
	NeuterPerson
	// A DegreeWord is a determiner that is also an adverb: något större, allt fler.
	DegreeWord
	// An Adverbial looks like a neuter adjective and agrees with nothing: jämfört med, grovt räknat.
	Adverbial
	// A NoNeuter adjective has no usable neuter form.
	NoNeuter
	// An Invariable adjective has only its definite form: en andra chans, högra hörnet.
	Invariable
	// After a Giving verb, en can be an object: sådant ger en hopp.
	Giving
	Quotation
	// Personal holds the forms of the personal pronouns, and Article en and ett.
	Personal
	Article
	// Att is the infinitive marker or the subjunction.
	Att
	// Hen holds the forms of hen and of the project's own pronouns.
	Hen
	// A FirstPart is a form in which a noun begins a compound.
	FirstPart
	// A MarkedGenitive has a colon or an apostrophe before its s: EU:s.
	MarkedGenitive
)

var lists = [...]struct {
	kind  Kind
	words string
}{
	{Modal, "ska skall skulle kan kunde kunna kunnat måste vill ville vilja velat bör borde får fick få fått torde lär må " +
		"behöver behövde behöva behövt börjar började börja börjat brukar brukade försöker försökte försöka försökt " +
		"tänker tänkte vågar vågade orkar orkade hinner hann slutar slutade kommer verkar verkade slipper tvingas tvingades"},
	{Have, "ha har hade"},
	{Copula, "är var vara varit vore bli blir blev blivit förbli förblir förblev förblivit verkar verkade känns kändes"},
	{Comparison, "än som utom förutom liksom såsom inklusive"},
	{ClauseOpener, "för före efter innan om sedan sen utan tills"},
	{Restrictive, "utan med över under av i inom från på mellan"},
	{KindNoun, "slags sorts sortens slagets typens"},
	{Collective, "team lag par folk gäng grupp familj personal publik styrelse majoritet flertal hälft rest merpart del andel " +
		"mängd rad polis regering"},
	{NeuterPerson, "statsråd biträde vittne ombud offer befäl borgarråd kommunalråd justitieråd fruntimmer syskon proffs"},
	{DegreeWord, "något nåt allt"},
	{Adverbial, "mycket jämfört sett räknat sagt bortsett övrigt"},
	{NoNeuter, "rädd lat gravid pryd vred kry disträ rigid timid"},
	{Invariable, "andra ena enda förra nästa högra vänstra höger vänster norra södra östra västra kära bästa respektive"},
	{Giving, "ge ger gav gett givit inger skänker"},
	{Quotation, `" ' ” “ ‘ » « „`},
	{Article, "en ett"},
	{Att, "att"},
	{Hen, "hen henom hens"},
}

// DeterminerKind decides which form the adjectives and the noun take.
type DeterminerKind uint8

// The kinds of determiner.
const (
	IndefiniteArticle DeterminerKind = iota // ett nytt hus
	Indefinite                              // något nytt hus
	Total                                   // alla nya hus, alla husen
	DefiniteArticle                         // det nya huset
	Demonstrative                           // detta nya hus
	Possessive                              // mitt nya hus
)

// A Determiner has a common, a neuter and a plural form. One that it lacks is empty.
type Determiner struct {
	Kind  DeterminerKind
	Forms [3]string
}

func invariable(form string) Determiner { return Determiner{Possessive, [3]string{form, form, form}} }

var determiners = [...]Determiner{
	{IndefiniteArticle, [3]string{"en", "ett", ""}},
	{Indefinite, [3]string{"någon", "något", "några"}},
	{Indefinite, [3]string{"nån", "nåt", "nåra"}},
	{Indefinite, [3]string{"ingen", "inget", "inga"}},
	{Indefinite, [3]string{"vilken", "vilket", "vilka"}},
	{Indefinite, [3]string{"varenda", "varenda", ""}},
	{Indefinite, [3]string{"varannan", "vartannat", ""}},
	{Indefinite, [3]string{"varje", "varje", ""}},
	{Total, [3]string{"all", "allt", "alla"}},
	{DefiniteArticle, [3]string{"den", "det", "de"}},
	{Demonstrative, [3]string{"denna", "detta", "dessa"}},
	{Possessive, [3]string{"min", "mitt", "mina"}},
	{Possessive, [3]string{"din", "ditt", "dina"}},
	{Possessive, [3]string{"sin", "sitt", "sina"}},
	{Possessive, [3]string{"vår", "vårt", "våra"}},
	{Possessive, [3]string{"er", "ert", "era"}},
	invariable("hans"), invariable("hennes"), invariable("hens"), invariable("deras"), invariable("dess"),
	invariable("vars"), invariable("samma"),
}

// A Pronoun is a personal pronoun's forms.
type Pronoun struct{ Subject, Object, Possessive string }

const henom = "henom"

var (
	hen = Pronoun{"hen", "hen", "hens"}
	// They is the one pronoun whose subject form is also an article.
	They = &Pronoun{"de", "dem", "deras"}
	// The possessives of the first and second person inflect, so they are only determiners here.
	pronouns = [...]*Pronoun{
		{"jag", "mig", ""}, {"du", "dig", ""}, {"vi", "oss", ""}, {"ni", "er", ""},
		{"han", "honom", "hans"}, {"hon", "henne", "hennes"}, &hen, They,
	}
)

// Form returns the pronoun's form for a role.
func (p *Pronoun) Form(r role.Role) string {
	return [...]string{role.Subject: p.Subject, role.Object: p.Object, role.Determiner: p.Subject, role.Possessive: p.Possessive}[r]
}

// Dom is the spoken form of de and dem.
const Dom = "dom"

func (p *Pronoun) roles(form string) (roles uint8) {
	for r := range role.Count {
		fits := p.Form(r) == form || form == henom && r == role.Object || form == Dom && r != role.Possessive
		if fits && (r != role.Determiner || p == They) {
			roles |= 1 << r
		}
	}
	return roles
}

// closedClasses maps each listed form to an entry that holds its lists.
var closedClasses = sync.OnceValue(func() map[string]*Entry {
	entries := map[string]*Entry{}
	entry := func(form string) *Entry {
		if entries[form] == nil {
			entries[form] = new(Entry)
		}
		return entries[form]
	}
	for _, list := range lists {
		for form := range strings.FieldsSeq(list.words) {
			entry(form).Kinds |= list.kind
		}
	}
	for i := range determiners {
		for _, form := range determiners[i].Forms {
			entry(form).Determiner = &determiners[i]
		}
	}
	for _, pronoun := range pronouns {
		for r := range role.Count {
			entry(pronoun.Form(r)).Pronoun = pronoun
		}
	}
	entry(henom).Pronoun, entry(Dom).Pronoun = &hen, They
	for _, e := range entries {
		if e.Pronoun != nil {
			e.Kinds |= Personal
		}
	}
	delete(entries, "")
	return entries
})
