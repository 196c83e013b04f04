package code

import (
	"strings"
	"unicode"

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
	case strings.Contains(text, "`") || scan.HasAnyPrefix(text, "@", "<") || strings.Contains(text, "{@"):
		return false
	case last == '{' || last == '}' || last == '(' || last == '[' || text[0] == '}':
		return true
	case last == ';' || last == ',' && scan.IsOneOf(text[0], `"'`):
		return strings.ContainsAny(text, `(=["'`) || strings.Count(text, " ") < 3
	}
	return name > 0 && (scan.HasAnyPrefix(rest, "=", "+=", "-=", ":=", "<-") || scan.IsOneOf(scan.ByteAt(text, name), "([") && scan.IsOneOf(last, ")]")) ||
		scan.ContainsAny(text, `("`, `('`, `= "`, `= '`, `="`, `": `)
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

// words adds a line in which names from the code are words of which nothing is known.
func (w *writer) words(at, limit int) {
	src, done := w.Src[:limit], at
	for at < limit && w.OK() {
		if scan.IsBlank(src[at]) {
			at++
			continue
		}
		end := wordStops.Next(src, at)
		if end == at {
			w.Prose(done, at)
			if end = w.markup(at, limit); end == 0 {
				w.Prose(at, at+1)
				end = at + 1
			}
			done = end
		} else if name := nameIn(src[at:end]); name.End > 0 {
			w.Prose(done, at+name.Start)
			done = w.OpaqueUpTo(at+name.Start, at+name.End)
		}
		at = end
	}
	w.Prose(done, limit)
}

var (
	wordStops = scan.BytesOf(" \t`{<[")
	nameSigns = scan.BytesOf(`_$=\#@%|(.*ABCDEFGHIJKLMNOPQRSTUVWXYZ`)
)

// nameIn returns the part of a word that is a name from the code, as in "(antalRader)," and "os.Exit()", or else an empty span.
func nameIn(word string) scan.Span {
	if nameSigns.Next(word, 0) == len(word) {
		return scan.Span{}
	}
	start := len(word) - len(strings.TrimLeft(word, `("'”*`))
	name := strings.TrimRight(word[start:], `.,:;!?"'”*`)
	if !strings.Contains(name, "(") {
		name = strings.TrimRight(name, `).,"'”`)
	}
	isName := strings.ContainsAny(name, `_$=\#@%|(*`)
	var before rune
	for i, r := range name {
		// An abbreviation has short parts: t.ex, bl.a.
		isName = isName || unicode.IsLower(before) && unicode.IsUpper(r) || r == '.' && (i > len("osv") || len(name)-i > len(".o.m"))
		before = r
	}
	if !isName {
		return scan.Span{}
	}
	return scan.Span{Start: start, End: start + len(name)}
}

// markup reads `code`, {@link a}, [Name] or a tag, and returns its end, or 0 if the character is prose.
func (w *writer) markup(at, limit int) int {
	src := w.Src[:limit]
	switch src[at] {
	case '`':
		if end := w.Find("`", scan.SkipRun(src, at), limit); end > 0 {
			return w.OpaqueUpTo(at, scan.SkipRun(src, end-1))
		}
		return 0
	case '{':
		return w.OpaqueUpTo(at, w.Find("}", at, limit))
	case '[':
		if end := w.Find("]", at, limit); end > 0 && w.Find(" ", at, end) == 0 {
			return w.OpaqueUpTo(at, end)
		}
		return 0
	}
	end := w.Find(">", at, limit)
	if end == 0 || !scan.IsLetter(src[at+1]) && src[at+1] != '/' {
		return 0
	}
	tag := strings.TrimPrefix(src[at+1:end], "/")
	switch name := tag[:scan.SkipWhile(tag, 0, scan.IsLetter)]; name {
	case "a", "b", "i", "em", "strong":
	case "c", "code", "tt":
		end = max(end, w.Find("</"+name+">", end, limit))
		w.Opaque(at, end)
	case "p", "br", "li", "ul", "ol", "para", "summary", "remarks", "param", "typeparam", "returns", "value", "exception", "item":
		w.EndBlock()
	default:
		w.Opaque(at, end)
	}
	return end
}
