package phrase

import (
	"svlint/checker/swedish"
	"svlint/models/suc"
)

// A ClauseKind tells how a clause stands to the one around it.
type ClauseKind uint8

// The kinds of clause.
const (
	MainClause        ClauseKind = iota
	SubordinateClause            // att hon kommer, om det regnar, hur det gick
	RelativeClause               // som jag läste
	InfinitivePhrase             // att läsa boken
)

// A Clause is a finite verb, or an infinitive with att, and the words that belong to it.
// Its fields are indexes of words, and -1 for what it lacks.
type Clause struct {
	Kind ClauseKind
	// First and Last bound it, with the clauses inside it.
	First, Last int
	// Opener is its subjunction, relative pronoun or att.
	Opener int
	// Verb is its finite verb, or the infinitive of an InfinitivePhrase.
	Verb int
	// Subject is the head of its subject. That lies outside the clause when it is
	// shared with the clause before, or is the noun that som stands for.
	Subject int
	// Shares is the verb of the clause whose subject it shares: Hon kom och _ stannade.
	Shares int
}

// ClauseOf returns the innermost clause of a word.
func (s *Sentence) ClauseOf(at int) *Clause { return &s.Clauses[s.Words[at].clause] }

// A clauseFinder reads a sentence from the left, and knows which clauses are still open.
type clauseFinder struct {
	*Sentence
	open []int
}

func (s *Sentence) findClauses() {
	var buffer [8]int
	f := clauseFinder{s, buffer[:0]}
	s.Clauses = s.Clauses[:0]
	f.begin(MainClause, 0, -1)
	for at := range s.Words {
		switch w := &s.Words[at]; {
		case w.Part == Marker:
			f.begin(InfinitivePhrase, at, at)
		case w.Part == Relative && w.Form == "som" && s.At(at-1).Part == Relative: // vem som
		case (w.Part == Subjunction || w.Part == Relative) && !s.opensQuestion(at):
			f.begin(s.kindOpenedBy(at), at, at)
		case w.Part == FiniteVerb || w.Part == Command:
			f.placeFiniteVerb(at)
		case w.Part == InfinitiveVerb && f.innermost().Kind == InfinitivePhrase && f.innermost().Verb < 0:
			f.innermost().Verb = at
		}
		s.Words[at].clause = int32(f.open[len(f.open)-1])
		for _, open := range f.open {
			s.Clauses[open].Last = at
		}
	}
	for i := range s.Clauses {
		s.Clauses[i].Subject = s.subjectOf(i)
	}
}

// opensQuestion tells “Var bor du?” from “Var du bor vet jag inte”.
func (s *Sentence) opensQuestion(at int) bool {
	if at > 0 || s.At(at).Tag.Is(suc.Subjunction) {
		return false
	}
	return s.At(at+1).Part == FiniteVerb || s.Words[len(s.Words)-1].Form == "?" && s.At(at+1).Part != SubjectPronoun
}

func (s *Sentence) kindOpenedBy(at int) ClauseKind {
	if s.Words[at].Form == "som" {
		return RelativeClause
	}
	return SubordinateClause
}

func (f *clauseFinder) innermost() *Clause { return &f.Clauses[f.open[len(f.open)-1]] }

// begin opens a clause inside the innermost one.
func (f *clauseFinder) begin(kind ClauseKind, first, opener int) {
	f.open = append(f.open, len(f.Clauses))
	f.Clauses = append(f.Clauses, Clause{Kind: kind, First: first, Last: first, Opener: opener, Verb: -1, Subject: -1, Shares: -1})
}

// takeOver moves the words from first up to a verb into the innermost clause, and gives it the verb.
func (f *clauseFinder) takeOver(first, verb int) {
	for at := first; at < verb; at++ {
		f.Words[at].clause = int32(f.open[len(f.open)-1])
	}
	f.innermost().Verb = verb
}

// closeFrom ends the open clauses from a depth inwards, before a word.
func (f *clauseFinder) closeFrom(depth, before int) {
	for _, open := range f.open[depth:] {
		f.Clauses[open].Last = before - 1
	}
	f.open = f.open[:depth]
}

// placeFiniteVerb gives the verb to the clause that waits for one, or begins a clause for it.
func (f *clauseFinder) placeFiniteVerb(verb int) {
	if c := f.innermost(); c.Verb < 0 && !f.hasVerbSince(c.First, verb) {
		c.Verb = verb
		return
	}
	finite, waiting := -1, -1
	for depth, open := range f.open {
		if c := &f.Clauses[open]; c.Verb >= 0 && c.Kind != InfinitivePhrase {
			finite = depth
		} else if c.Kind != InfinitivePhrase && depth < len(f.open)-1 {
			waiting = depth
		}
	}
	start, divider := f.startOfClause(verb)
	switch coordinated := f.At(divider).Part == Conjunction && finite >= 0; {
	case waiting >= 0 && !coordinated: // Om du vill | kommer jag
		f.closeFrom(waiting+1, verb)
		f.takeOver(verb, verb)
	case divider >= 0 && finite >= 0: // Hon kom | och han gick
		sibling := f.Clauses[f.open[finite]]
		f.closeFrom(finite, divider)
		if !coordinated {
			sibling.Kind = MainClause
		}
		f.begin(sibling.Kind, divider, -1)
		f.takeOver(divider, verb)
		if coordinated {
			f.innermost().Shares = sibling.Verb
		}
	case start < verb: // Jag tror | hon kommer
		f.begin(SubordinateClause, start, -1)
		f.takeOver(start, verb)
	default: // Boken jag läser | är bra
		f.begin(MainClause, verb, -1)
		f.takeOver(verb, verb)
	}
}

func (s *Sentence) hasVerbSince(first, at int) bool {
	for ; first < at; first++ {
		if s.Words[first].Part.IsVerb() && s.Words[first].clause == s.Words[at-1].clause {
			return true
		}
	}
	return false
}

// startOfClause looks back from a finite verb for the conjunction or mark that its clause
// begins with. If there is none since the last verb, the clause starts at a subject pronoun, or at the verb.
func (s *Sentence) startOfClause(verb int) (start, divider int) {
	start = verb
	for at := verb - 1; at >= 0 && !s.Words[at].Part.IsVerb(); at-- {
		switch w := &s.Words[at]; {
		case w.Part == Conjunction && !w.Is(swedish.Comparison) || w.Part == Comma || w.Part == Punctuation:
			return at, at
		case w.Part == SubjectPronoun && start == verb:
			start = at
		}
	}
	return start, -1
}

// subjectOf finds a clause's subject by word order, and by case where a pronoun shows it.
func (s *Sentence) subjectOf(clause int) int {
	c := &s.Clauses[clause]
	if c.Verb < 0 || c.Kind == InfinitivePhrase || s.Words[c.Verb].Part == Command {
		return -1
	}
	before, after := -1, -1
	for at := c.Verb - 1; at >= c.First; at-- {
		if w := &s.Words[at]; int(w.clause) == clause && w.Part.IsNominal() && s.At(before).Part != SubjectPronoun {
			before = at
		}
	}
	for at := c.Verb + 1; at <= c.Last && after < 0 && !s.Words[at].Part.IsVerb() && !s.Words[at].Part.Divides(); at++ {
		if s.Words[at].Part.IsNominal() {
			after = at
		}
	}
	switch inverts := c.Kind == MainClause; {
	case before >= 0 && (!inverts || s.At(after).Part != SubjectPronoun || s.Words[before].Part == SubjectPronoun):
		return before
	case c.Kind == RelativeClause && c.Opener >= 0:
		return s.antecedent(c.Opener)
	case c.Shares >= 0 && c.Verb == c.First+1 && s.At(after).Part != SubjectPronoun:
		return s.ClauseOf(c.Shares).Subject
	case inverts && !s.opensWithInfinitive(c):
		return after
	}
	return -1
}

// opensWithInfinitive reports whether the subject may be the att-phrase that comes first: Att läsa är roligt.
func (s *Sentence) opensWithInfinitive(c *Clause) bool { return s.Words[c.First].Is(swedish.Att) }

// antecedent returns the nominal that a relative som stands for, or -1.
func (s *Sentence) antecedent(som int) int {
	at := som - 1
	if s.At(at).Part == Comma {
		at--
	}
	if part := s.At(at).Part; part.IsNominal() || part == Governed {
		return at
	}
	return -1
}
