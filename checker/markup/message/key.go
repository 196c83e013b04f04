package message

import (
	"slices"
	"strings"

	"svlint/checker/markup/scan"
)

// Some libraries keep a message in a table of its own, beside its original and the notes for translators.
var (
	textKeys = []string{"message", "defaultMessage", "translation", "string", "zero", "one", "two", "few", "many", "other"}
	noteKeys = []string{
		"description", "comment", "context", "note", "meaning", "developer_comment", "translatorComment",
		"placeholders", "id", "key", "hash", "source", "original", "fuzzy",
	}
)

// TextKeys returns a test for the keys of a table, in JSON or YAML, whose values may be shown to users.
func TextKeys(keys []string) func(key string) bool {
	isText := func(key string) bool { return slices.Contains(textKeys, key) }
	isOther := func(key string) bool { return !isText(key) && !slices.Contains(noteKeys, key) }
	switch {
	case slices.ContainsFunc(keys, isOther) || !slices.ContainsFunc(keys, isText):
		return isValueKey
	case slices.Contains(keys, "translation"):
		return func(key string) bool { return key == "translation" }
	}
	return isText
}

// isValueKey leaves out ARB's metadata, and the keys that stand in for comments.
func isValueKey(key string) bool {
	return !scan.HasAnyPrefix(key, "@", "//", "$schema", "_comment", "__comment") && !strings.HasSuffix(key, ".comment") && !strings.HasSuffix(key, "_comment")
}

// IsTechnical reports whether a key suggests a value that the program depends on.
func IsTechnical(key string) bool {
	switch key {
	case "id", "key", "slug", "type", "value", "class", "className", "path", "file", "src", "href", "url", "pattern", "regex", "match", "run", "command":
		return true
	}
	return strings.HasSuffix(key, "format") || strings.HasSuffix(key, "Format")
}
