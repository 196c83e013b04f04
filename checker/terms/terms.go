// Package terms finds words and phrases that a style guide rules out, in any inflection and
// inside compounds, and gives the preferred wording the same form.
package terms

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"svlint/checker/finding"
	"svlint/checker/token"
	"svlint/models/lexicon"
)

const (
	longestTerm = 100 // bytes
	mostWords   = 8
)

// A Term is one entry of a style guide. Its words are in their base form.
type Term struct {
	// Use is the preferred wording. It is empty if there is none.
	Use string
	// Not are the wordings to avoid. A Use with capitals also rules out its own other letter cases.
	Not []string
	// Why may be empty.
	Why finding.Text
}

// A Set is a list of terms. The zero value is empty. Once it has been searched it is safe for concurrent use, and takes no more terms.
type Set struct {
	// WholeWords keeps the terms from matching inside compounds.
	WholeWords bool

	terms []Term
	// preferred and avoided hold each wording as it is written.
	preferred, avoided map[string]bool
	index              atomic.Pointer[index]
}

// Add adds a term, or tells what is wrong with it.
func (s *Set) Add(term Term) error {
	if s.preferred == nil {
		s.preferred, s.avoided = map[string]bool{}, map[string]bool{}
	}
	term.Use, term.Not = canonical(term.Use), slices.Clone(term.Not)
	switch {
	case len(term.Not) == 0 && term.Use == "":
		return errors.New(`a term needs use and not, such as use = "mejl" and not = ["mail"]`)
	case len(term.Not) == 0 && !hasCapital(term.Use):
		return fmt.Errorf("the term %.60q rules nothing out: list the words to avoid under not", term.Use)
	case s.avoided[term.Use]:
		return fmt.Errorf(usedAndAvoided, term.Use)
	case term.Use != "":
		if err := checkWording(term.Use); err != nil {
			return err
		}
		s.preferred[term.Use] = true
	}
	for i := range term.Not {
		wording := canonical(term.Not[i])
		switch err := checkWording(wording); {
		case err != nil:
			return err
		case s.preferred[wording]:
			return fmt.Errorf(usedAndAvoided, wording)
		case s.avoided[wording]:
			return fmt.Errorf("%.60q stands under not twice", wording)
		}
		term.Not[i], s.avoided[wording] = wording, true
	}
	s.terms = append(s.terms, term)
	return nil
}

const usedAndAvoided = "%.60q stands under both use and not"

var invisible = strings.NewReplacer("\u00ad", "", "\u200b", "")

// canonical makes a wording the same however it was typed.
func canonical(wording string) string {
	return norm.NFC.String(strings.Join(strings.Fields(invisible.Replace(wording)), " "))
}

func checkWording(wording string) error {
	switch sentences := token.Words(wording); {
	case !strings.ContainsFunc(wording, unicode.IsLetter):
		return fmt.Errorf("%.60q is not a word or a phrase", wording)
	case strings.ContainsAny(wording, `*?|[]\^$`):
		return fmt.Errorf("%.60q looks like a pattern: write the base form, which matches every inflection", wording)
	case strings.ContainsAny(wording, ",;"):
		return fmt.Errorf("%.60q looks like a list: put each word or phrase in quotes of its own", wording)
	case len(wording) > longestTerm || len(sentences) > 1 || len(sentences[0]) > mostWords:
		return fmt.Errorf("%.60q is more than a term, which has at most %d words and %d bytes, in one sentence", wording, mostWords, longestTerm)
	case strings.Trim(sentences[0][len(sentences[0])-1], ".!:") == "":
		return fmt.Errorf("%.60q ends in a punctuation mark: leave it out", wording)
	}
	return nil
}

// Words returns the normalised words of the preferred wordings, which are right however unknown.
func (s *Set) Words() (words []string) {
	for _, term := range s.terms {
		words = append(words, strings.Fields(lexicon.Normalize(term.Use))...)
	}
	return words
}

// Prefers reports whether a term's Use is written just so.
func (s *Set) Prefers(written string) bool { return s.preferred[written] }
