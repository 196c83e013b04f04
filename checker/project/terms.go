package project

import (
	"errors"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"svlint/checker/finding"
	"svlint/checker/terms"
)

var termKeys = []string{"use", "not", "why"}

// terms returns nil if there are none.
func (r *configReader) terms(n *node) *terms.Set {
	items := r.list(n, "[[terms]]")
	if len(items) == 0 {
		return nil
	}
	set := new(terms.Set)
	for _, item := range items {
		r.table(item, "key", termKeys)
		why := strings.Join(strings.Fields(r.string(item.child("why"), "a reason in quotes")), " ")
		term := terms.Term{Use: r.string(item.child("use"), "one word or phrase in quotes"), Why: finding.Text{English: why, Swedish: why}}
		if use := item.child("use"); use != nil && strings.TrimSpace(term.Use) == "" {
			r.check(use, errors.New(`"use" is empty: leave it out if nothing replaces the words`))
		}
		for _, avoided := range r.list(item.child("not"), `["mail", "e-mail"]`) {
			term.Not = append(term.Not, r.string(avoided, "words or phrases in quotes"))
		}
		r.check(item, set.Add(term))
	}
	return set
}

func (r *configReader) string(n *node, wanted string) string {
	if !r.is(n, unstable.String, wanted) {
		return ""
	}
	return n.text
}
