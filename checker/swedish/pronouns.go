package swedish

// A Role is what a pronoun does in its clause.
type Role uint8

// The roles.
const (
	AsSubject Role = iota
	AsObject
	AsArticle
	AsPossessive
	RoleCount
)

// A Pronoun is a personal pronoun's forms.
type Pronoun struct{ Subject, Object, Possessive string }

// Henom is the object form that some writers give hen.
const Henom = "henom"

var (
	// Neutral is hen, and the model for the pronouns that a project declares.
	Neutral = &Pronoun{"hen", "hen", "hens"}
	// They is the one pronoun whose subject form is also an article.
	They = &Pronoun{"de", "dem", "deras"}
	// The possessives of the first and second person inflect, so they are only determiners here.
	pronouns = [...]*Pronoun{
		{"jag", "mig", ""}, {"du", "dig", ""}, {"vi", "oss", ""}, {"ni", "er", ""},
		{"han", "honom", "hans"}, {"hon", "henne", "hennes"}, Neutral, They,
	}
)

// Form returns the pronoun's form for a role.
func (p *Pronoun) Form(r Role) string {
	return [...]string{AsSubject: p.Subject, AsObject: p.Object, AsArticle: p.Subject, AsPossessive: p.Possessive}[r]
}

// Dom is the spoken form of de and dem.
const Dom = "dom"

// Roles returns a bit for each role that one of the pronoun's forms can have.
func (p *Pronoun) Roles(form string) (roles uint8) {
	for r := range RoleCount {
		fits := p.Form(r) == form || form == Henom && r == AsObject || form == Dom && r != AsPossessive
		if fits && (r != AsArticle || p == They) {
			roles |= 1 << r
		}
	}
	return roles
}
