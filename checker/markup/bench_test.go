package markup

import (
	"fmt"
	"strings"
	"testing"
)

// BenchmarkParse reads the same paragraphs in each format.
func BenchmarkParse(b *testing.B) {
	const first, second = "Föreningen har till ändamål att främja medlemmarnas studier och det som hör till dem.", "Styrelsen väljs på årsmötet, och består av minst fem ledamöter."
	for _, test := range []struct {
		format             *Format
		open, entry, close string
	}{
		{Markdown, "", "%s\n%s\n\n", ""},
		{Typst, "", "%s\n%s\n\n", ""},
		{Org, "", "%s\n%s\n\n", ""},
		{WebVTT, "", "00:01.000 --> 00:02.000\n%s\n%s\n\n", ""},
		{Gettext, "", "msgid \"a\"\nmsgstr \"%s %s\"\n\n", ""},
		{Properties, "", "key = %s %s\n", ""},
		{Fluent, "", "key = %s %s\n", ""},
		{AppleStrings, "", "\"key\" = \"%s %s\";\n", ""},
		{ForComments("a.go"), "", "// %s\n// %s\nfunc f(a int) {}\n", ""},
		{JSON, "{", "\"key\": \"%s %s\",\n", `"": ""}`},
		{Notebook, `{"cells": [`, `{"cell_type": "markdown", "source": ["%s\n", "%s"]},`, "{}]}"},
		{YAML, "", "- key: %s %s\n", ""},
		{Android, "<resources>", "<string name=\"key\">%s %s</string>\n", "</resources>"},
	} {
		const paragraphs = 1000
		text := test.open + strings.Repeat(fmt.Sprintf(test.entry, first, second), paragraphs) + test.close
		b.Run(test.format.Name, func(b *testing.B) {
			for b.Loop() {
				if doc, err := test.format.Parse(text); err != nil || len(doc.Blocks) < paragraphs {
					b.Fatal(len(doc.Blocks), err)
				}
			}
		})
	}
}
