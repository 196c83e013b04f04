package code

import (
	"strings"

	"svlint/checker/markup/scan"
)

// isDirective reports whether a comment speaks to a tool, or is a legal notice.
func isDirective(text string) bool {
	name := text[:scan.SkipWhile(text, 0, scan.IsNameByte)]
	if name != "" && scan.ByteAt(text, len(name)) == ':' && scan.IsLetter(scan.ByteAt(text, len(name)+1)) && name == strings.ToLower(name) {
		return true // as in go:generate and nolint:errcheck
	}
	return scan.HasAnyPrefix(text, "!", "-*-", "+build", "@ts-", "eslint", "prettier-", "biome-", "istanbul ", "noqa", "nolint", "NOLINT", "pylint:", "type:",
		"pyright:", "mypy:", "ruff:", "fmt:", "pragma", "rubocop:", "shellcheck ", "swiftlint:", "phpcs:", "noinspection ", "clang-format ", "cspell:",
		"vim:", "SPDX-", "Copyright ", "@author", "@see", "@since", "@version", "@package", "@license", "@copyright")
}

// isCode reports whether a line is code that has been commented out.
func isCode(text string) bool {
	name := scan.SkipWhile(text, 0, func(c byte) bool { return scan.IsNameByte(c) || c >= 0x80 || scan.IsOneOf(c, ".$#>") })
	switch strings.TrimPrefix(text[:name], "#") {
	case "if", "else", "elif", "for", "while", "return", "import", "from", "def", "class", "func", "function", "fn", "let", "const", "public", "private",
		"echo", "print", "printf", "puts", "raise", "throw", "assert", "include", "define", "export", "local", "case", "$", "SELECT", "INSERT", "UPDATE", "WHERE":
		return true
	}
	last, rest := text[len(text)-1], text[scan.SkipBlanks(text, name):]
	switch {
	case scan.ContainsAny(text, "`", "{@") || scan.HasAnyPrefix(text, "@", "<"): // the markup of documentation
		return false
	case last == '{' || last == '}' || last == '(' || last == '[' || text[0] == '}':
		return true
	case last == ';' || last == ',' && scan.IsOneOf(text[0], `"'`):
		return strings.ContainsAny(text, `(=["'`) || strings.Count(text, " ") < 3
	}
	isAssignment := name > 0 && scan.HasAnyPrefix(rest, "=", "+=", "-=", ":=", "<-")
	isCall := name > 0 && scan.IsOneOf(scan.ByteAt(text, name), "([") && scan.IsOneOf(last, ")]")
	return isAssignment || isCall || passesString(text)
}

// passesString reports whether a line has a string as an argument or a value. Most have no quote, which is quick to see.
func passesString(text string) bool {
	return scan.ContainsAny(text, `"`, "'") && scan.ContainsAny(text, `("`, `('`, `= "`, `= '`, `="`, `": `)
}

// labelLength returns the length of what begins a line without being part of its sentence: a bullet, "TODO:",
// "@param int $n", ":param n:" or "n (int):".
func labelLength(text string) int {
	if n := scan.PlainBulletLength(text); n > 0 {
		return n
	}
	wordEnd := func(at int) int {
		return scan.SkipWhile(text, scan.SkipBlanks(text, at), func(c byte) bool { return !scan.IsBlank(c) })
	}
	end := wordEnd(0)
	switch word := text[:end]; {
	case len(word) > 1 && (word[0] == '@' || word[0] == '\\') && scan.IsLetter(word[1]):
		if scan.HasAnyPrefix(text[end:], " {") {
			end += strings.IndexByte(text[end:], '}') + 1
		}
		if scan.HasAnyPrefix(word[1:], "param", "tparam", "throws", "exception", "prop", "var", "arg") {
			end = wordEnd(end)
		}
		if scan.HasAnyPrefix(text[end:], " $") || isType(text[scan.SkipBlanks(text, end):wordEnd(end)]) {
			end = wordEnd(end)
		}
		return end
	case word[0] == ':' && len(word) > 2:
		if n := strings.IndexByte(text[1:], ':'); n > 0 && scan.IsSpace(scan.ByteAt(text, n+2)) {
			return n + 2
		}
	case strings.HasSuffix(word, ":"), word == "TODO", word == "FIXME", strings.Trim(word, "#=-*") == "":
		return end
	case scan.HasAnyPrefix(text[end:], " ("):
		if n := strings.Index(text, "): "); n > 0 && strings.Count(text[:n], " ") <= 2 {
			return n + len("):")
		}
	}
	return 0
}

func isType(word string) bool {
	switch word {
	case "int", "bool", "boolean", "string", "array", "void", "mixed", "float":
		return true
	}
	return false
}
