// Package frontmatter reads the YAML or TOML at the top of a page.
package frontmatter

import (
	"slices"
	"strings"

	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

// Read reads the front matter, if there is any, and returns where the page's body begins.
func Read(r *scan.Reader) int {
	first := scan.LineAt(r.Src, scan.SkipSpace(r.Src, 0))
	fence := first.Text(r.Src)
	if fence != "---" && fence != "+++" {
		return 0
	}
	var lines []scan.Line
	for at := first.Next; at < len(r.Src) && r.OK(); r.Count() {
		l := scan.LineAt(r.Src, at)
		at = l.Next
		switch text := l.Text(r.Src); {
		case l.Indent == 0 && (text == fence || text == "..."):
			toml := fence == "+++"
			if !isMapping(r.Src, lines, toml) {
				return 0
			}
			fields(r, lines, toml)
			return at
		case len(lines) > 0 || !l.Blank():
			lines = append(lines, l)
		}
	}
	return 0
}

// isMapping tells front matter from paragraphs and headings between two rules.
func isMapping(src string, lines []scan.Line, toml bool) bool {
	hasKey := false
	for _, l := range lines {
		switch text := l.Text(src); {
		case l.Blank() || text[0] == '#':
		case strings.Contains(text+" ", ": ") || strings.Contains(text, ":\t") || toml:
			hasKey = true
		case l.Indent == 0 && scan.IsWordRune(scan.RuneAt(text, 0)) && !strings.HasSuffix(text, `"`) && !strings.Contains(text, ":"):
			return false
		}
	}
	return hasKey || !slices.ContainsFunc(lines, func(l scan.Line) bool { return !l.Blank() && src[l.Start] != '#' })
}

func fields(r *scan.Reader, lines []scan.Line, toml bool) {
	nested := false // within a table of TOML
	for len(lines) > 0 {
		l, n := lines[0], 1
		text := l.Text(r.Src)
		if strings.HasPrefix(text, "#") {
			r.Comment(l.Start, l.End, 1, 0)
		}
		nested = nested || toml && strings.HasPrefix(text, "[")
		key := text[:scan.SkipWhile(text, 0, scan.IsNameByte)]
		if separator := scan.SkipBlanks(text, len(key)); l.Indent == 0 && !nested && scan.IsOneOf(scan.ByteAt(text, separator), ":=") {
			n = fieldLength(r.Src, lines, toml)
			end := lines[n-1].End
			start := scan.SkipSpace(r.Src[:end], l.Start+separator+1)
			r.CommentSlot(l.Start, "# %s\n")
			field(r, strings.ToLower(key), start, max(start, end))
			r.Cover(l.Start, end)
		}
		lines = lines[n:]
	}
}

// fieldLength returns the number of lines in the field that the first line begins.
func fieldLength(src string, lines []scan.Line, toml bool) int {
	for _, quotes := range []string{`"""`, "'''"} {
		if toml && strings.Count(lines[0].Text(src), quotes) == 1 {
			if n := slices.IndexFunc(lines[1:], func(l scan.Line) bool { return strings.Contains(l.Text(src), quotes) }); n >= 0 {
				return n + 2
			}
		}
	}
	n := 1
	for n < len(lines) && (lines[n].Blank() || lines[n].Indent > 0 && !toml) {
		n++
	}
	return n
}

func field(r *scan.Reader, key string, start, end int) {
	switch key {
	case "title", "subtitle":
		r.Aside(start, prose.Title, func() { scalar(r, start, end) })
	case "description", "summary":
		r.Aside(start, prose.Caption, func() { scalar(r, start, end) })
	case "lang", "language":
		value, _, _ := strings.Cut(r.Src[start:end], "#")
		r.DeclareLanguage(strings.Trim(value, "\"' \t\r\n"))
	}
}
