package lexicon

import "iter"

// All yields every form with its readings, in an order that the file fixes.
func (l *Lexicon) All() iter.Seq2[string, []Reading] {
	return func(yield func(string, []Reading) bool) { l.visit(firstState, nil, yield) }
}

func (l *Lexicon) visit(state int, form []byte, yield func(string, []Reading) bool) bool {
	for _, edge := range l.forms[state:] {
		if label := byte(edge); label == End {
			if !yield(string(form), l.Readings(string(form))) {
				return false
			}
		} else if !l.visit(int(edge>>9), append(form, label), yield) {
			return false
		}
		if edge&(1<<8) != 0 {
			break
		}
	}
	return true
}
