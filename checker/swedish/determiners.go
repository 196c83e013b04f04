package swedish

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
