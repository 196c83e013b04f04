package phrase

const farthestGovernor = 12 // words

// Governor looks back from a word to the nearest verb or divider. It also
// returns the last nominal in between, or -1, and how many there are.
func (s *Sentence) Governor(at int) (governor, nominal, nominals int) {
	nominal = -1
	for governor = at - 1; governor >= at-farthestGovernor; governor-- {
		switch part := s.At(governor).Part; {
		case part == Conjunction && s.At(governor-1).Part == SubjectPronoun && s.At(governor+1).Part == SubjectPronoun:
			nominals = 0 // han eller hon
		case part.IsVerb() || part.Divides():
			return governor, nominal, nominals
		case part.IsNominal():
			nominal = governor
			nominals++
		}
	}
	return -1, nominal, nominals
}

// Subject returns the head of the subject of the verbs that lead up to a
// word, or -1. For a relative clause it is the noun before som.
func (s *Sentence) Subject(at int) int {
	for {
		governor, nominal, nominals := s.Governor(at)
		part := s.At(governor).Part
		switch {
		case nominals > 1 || nominals == 1 && part != FiniteVerb && s.Words[at].Part != FiniteVerb:
			return -1
		case nominals == 1 && part.IsVerb() && s.Words[at].Part == FiniteVerb && s.Words[nominal].Part != SubjectPronoun:
			return -1 // it may be the earlier verb's object: swedish.Att följa reglerna är lätt.
		case nominals == 1:
			return nominal
		case part.IsVerb() && s.Words[at].Part != FiniteVerb && part != Command:
			at = governor
		case s.At(governor).Form == "som" && s.Words[at].Part == FiniteVerb:
			if s.At(governor-1).Part == Comma {
				governor--
			}
			if s.At(governor - 1).Part.IsNominal() { // after a preposition, an earlier noun may be meant
				return governor - 1
			}
			return -1
		default:
			return -1
		}
	}
}
