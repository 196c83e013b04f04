// Package rules holds svlint's rules, one to a file. A rule says what is wrong,
// why, and how to fix it; package judge decides whether to believe it.
package rules

import "svlint/checker/rule"

// All lists the rules.
var All = []*rule.Rule{
	enEtt,
	agreement,
	definiteness,
	predicative,
	deDem,
	pronounCase,
	henForm,
	verbForm,
	splitCompound,
	ownTerms,
	capitalisation,
	punctuation,
	misspelling,
	wrongWord,
	doubledWord,
	missingWord,
	extraWord,
	wordOrder,
	sinHans,
	dom,
	hanEllerHon,
	typography,
	plainLanguage,
	consistency,
	unknownWord,
	unclosedMarkup,
	ignoreComment,
}

// Named returns the rule with the name, or nil.
func Named(name string) *rule.Rule {
	for _, r := range All {
		if r.Name == name {
			return r
		}
	}
	return nil
}
