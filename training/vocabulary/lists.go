package vocabulary

import (
	"math"
	"strconv"
	"strings"

	"svlint/models/lexicon"
	"svlint/models/wordtable"
	"svlint/training/corpus"
)

// lists is what the data's words folder holds. Any of its files may be missing.
type lists struct {
	headwords []headword
	// inflections has the forms that a dictionary gives for a lemma.
	inflections map[inflection]bool
	senses      []sense
	names       []string
	// forms and frequencies come from corpora, and hold misspellings too.
	forms       map[wordtable.Key]bool
	frequencies map[string]float64
	english     map[string]bool
}

// A headword has SALDO's name for its class and, if the dictionary tells it, for its gender.
type headword struct{ lemma, partOfSpeech, inherent string }

type inflection struct{ lemma, form string }

// A sense is one meaning in Lexin, which has only everyday words: a headword and some of its forms.
type sense struct {
	partOfSpeech string
	forms        []string
}

const (
	// Frequencies are scaled to a text of this many words, about the size of the running text.
	frequencyBase = 20e6
	leastBearers  = 200 // of a name
)

func loadLists(data string) (*lists, error) {
	l := &lists{inflections: map[inflection]bool{}, forms: map[wordtable.Key]bool{}, frequencies: map[string]float64{}, english: map[string]bool{}}
	for _, file := range []struct {
		name    string
		columns int
		read    func(row []string) error
	}{
		// Those that tell the gender come first, since the first to list a word decides.
		{"lexin", 3, l.readLexin},
		{"wiktionary-headwords", 2, l.readWiktionary},
		{"saldo-newer-lemmas", 2, l.readNewerSaldo},
		{"wiktionary-unimorph", 2, l.readInflection},
		{"saldo-newer-forms", 2, l.readInflection},
		{"folkets-forms", 1, l.readForm},
		{"korp-forms", 1, l.readForm},
		{"freq-wordfreq", 2, l.readFrequency},
		{"first-names", 2, l.readName},
		{"surnames-top1000", 2, l.readName},
		{"places", 1, func(row []string) error { l.names = append(l.names, row[0]); return nil }},
		{"english", 1, func(row []string) error { l.english[row[0]] = true; return nil }},
	} {
		if err := corpus.LoadWordList(data, file.name, file.columns, file.read); err != nil {
			return nil, err
		}
	}
	return l, nil
}

func (l *lists) readLexin(row []string) error {
	partOfSpeech := map[string]string{"subst.": "nn", "adj.": "av", "verb": "vb"}[row[1]]
	word, forms := row[0], strings.Fields(row[2])
	if partOfSpeech == "" {
		return nil
	}
	l.senses = append(l.senses, sense{partOfSpeech, append([]string{word}, forms...)})
	if partOfSpeech == "vb" || len(forms) == 0 { // a verb is listed in the present tense
		return nil
	}
	for _, form := range forms {
		l.inflections[inflection{word, form}] = true
	}
	if partOfSpeech == "av" {
		l.headwords = append(l.headwords, headword{word, "av", ""})
	} else if inherent := map[byte]string{'n': "u", 't': "n"}[forms[0][len(forms[0])-1]]; inherent != "" && forms[0] != word {
		l.headwords = append(l.headwords, headword{word, "nn", inherent}) // the first form is the definite singular
	}
	return nil
}

func (l *lists) readWiktionary(row []string) error {
	// Nouns with no gender are mostly plurals and names.
	kinds := map[string]headword{"n, ut": {"", "nn", "u"}, "n, neut": {"", "nn", "n"}, "adj": {"", "av", ""}, "v": {"", "vb", ""}, "adv": {"", "ab", ""}}
	if h, known := kinds[row[1]]; known {
		h.lemma = row[0]
		l.headwords = append(l.headwords, h)
	}
	return nil
}

func (l *lists) readNewerSaldo(row []string) error {
	if partOfSpeech := map[string]string{"N": "nn", "A": "av", "V": "vb", "Adv": "ab"}[row[1]]; partOfSpeech != "" {
		l.headwords = append(l.headwords, headword{row[0], partOfSpeech, ""})
	} else if row[1] == "PN" {
		l.names = append(l.names, row[0])
	}
	return nil
}

func (l *lists) readInflection(row []string) error {
	for lemma := range strings.SplitSeq(row[1], "|") {
		l.inflections[inflection{lemma, row[0]}] = true
	}
	return nil
}

func (l *lists) readForm(row []string) error {
	l.forms[wordtable.KeyOf(row[0])] = true
	return nil
}

func (l *lists) isListedForm(form string) bool { return l.forms[wordtable.KeyOf(form)] }

// readFrequency reads a Zipf frequency: the logarithm of a count in a billion words.
func (l *lists) readFrequency(row []string) error {
	zipf, err := strconv.ParseFloat(row[1], 64)
	l.frequencies[lexicon.Normalize(row[0])] = math.Pow(10, zipf-9) * frequencyBase
	return err
}

func (l *lists) readName(row []string) error {
	bearers, err := strconv.Atoi(row[1])
	if bearers >= leastBearers {
		l.names = append(l.names, row[0])
	}
	return err
}
