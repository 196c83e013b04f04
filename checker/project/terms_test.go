package project

import (
	"strings"
	"testing"
)

func TestTermErrors(t *testing.T) {
	for entry, want := range map[string]string{
		"use = 'mejl'\nnot = ['mail', 'e-mail']\nwhy = 'Vår stilguide'": "",
		"use = 'GitHub'":                    "",
		"not = ['självklart']":              "",
		"":                                  `1: a term needs use and not`,
		"use = 'mejl'":                      `1: the term "mejl" rules nothing out`,
		"use = ' '\nnot = ['mail']":         `2: "use" is empty`,
		"use = ['mejl']\nnot = ['mail']":    `2: "use" needs one word or phrase in quotes`,
		"use = 'mejl'\nnot = 'mail'":        `3: "not" needs a list`,
		"use = 'mejl'\nnot = [1]":           `3: "not" needs words or phrases in quotes`,
		"use = 'mejl'\nnott = ['mail']":     `3: unknown key "nott": did you mean "not"?`,
		"use = 'mejl'\nnot = ['']":          `1: "" is not a word or a phrase`,
		"use = 'mejl'\nnot = ['mail*']":     `1: "mail*" looks like a pattern`,
		"use = 'mejl'\nnot = ['mail, mel']": `1: "mail, mel" looks like a list`,
		"use = 'mejl'\nnot = ['Hej. Hej']":  `1: "Hej. Hej" is more than a term`,
		"use = 'mejl.'\nnot = ['mail']":     `1: "mejl." ends in a punctuation mark`,
		"use = 't.ex.'\nnot = ['ex.vis']":   "",
		"use = 'mejl'\nnot = ['mejl']":      `1: "mejl" stands under both use and not`,
		"use = 'a'\nnot = ['b']\n[[terms]]\nuse = 'b'\nnot = ['c']": `4: "b" stands under both use and not`,
		"use = 'a'\nnot = ['b']\n[[terms]]\nuse = 'c'\nnot = ['b']": `4: "b" stands under not twice`,
	} {
		c, err := parseConfig("[[terms]]\n" + entry)
		if (err == nil) != (want == "") || err != nil && !strings.HasPrefix(err.Error(), ":"+want) || err == nil && c.base.Options == nil {
			t.Errorf("%q: got %v, want %s", entry, err, want)
		}
	}
}
