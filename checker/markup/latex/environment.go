package latex

import (
	"cmp"
	"strings"

	"svlint/checker/finding"
	"svlint/checker/language"
	"svlint/checker/markup/scan"
	"svlint/checker/prose"
	"svlint/checker/source"
)

// A group is an open environment, or a pair of braces if it has no name, with the setting outside it.
type group struct {
	name  string
	outer prose.Setting
}

func (l *latex) enter(name string) {
	l.Count()
	l.groups = append(l.groups, group{name, l.Setting})
}

// leave closes a group. What it did to the setting ends with it.
func (l *latex) leave(name string) {
	for i := len(l.groups) - 1; i >= max(0, len(l.groups)-prose.MaxNesting); i-- {
		g := l.groups[i]
		if g.name == name {
			if g.outer.Language != l.Language || name != "" {
				l.EndBlock()
				l.Setting = g.outer
			}
			l.groups = l.groups[:i]
		}
		if g.name == name || name == "" {
			return
		}
	}
}

// begin reads the start of an environment, and the whole of one that holds no prose.
func (l *latex) begin(start, at, limit int) int {
	content, end, _ := l.argument(at, limit)
	name := l.Src[content.Start:content.End]
	if treatment := cmp.Or(l.custom.Environments[name], l.custom.Environments[strings.TrimSuffix(name, "*")]); treatment != 0 {
		return l.customEnvironment(treatment, name, scan.Span{Start: start, End: end}, limit)
	}
	base := strings.ToLower(strings.TrimSuffix(name, "*"))
	l.EndBlock()
	if l.listings[name] || holdsNoProse(base) {
		return l.environmentEnd(name, scan.Span{Start: start, End: end}, limit)
	}
	l.enter(name)
	switch {
	case base == "otherlanguage":
		content, end, _ = l.argument(end, limit)
		l.Language = cmp.Or(language.Tag(l.Src[content.Start:content.End]), l.Language)
		return end
	case isLanguageName(base):
		l.Language = name
	case scan.ContainsAny(base, "tabu", "longtable", "tblr"):
		l.Kind = prose.TableCell
		return l.arguments(end, limit)
	case scan.ContainsAny(base, "frame", "block", "slide") && !strings.Contains(base, "quot"):
		return l.proseArguments(end, limit, prose.Title)
	case scan.ContainsAny(base, "itemize", "enum", "description", "list"):
		l.Kind = prose.ListItem
	case !holdsOwnProse(base): // A quotation, or perhaps code.
		l.Cautious = true
	}
	if closed := l.options(end, limit); closed > end && l.Src[end] == '[' {
		if option := l.Src[end+1 : closed-1]; hasWords(option, 2) && !strings.Contains(option, "=") {
			l.aside(scan.Span{Start: end + 1, End: closed - 1}, prose.Title)
		}
	}
	return l.unknownArguments(end, limit)
}

// holdsNoProse reports whether an environment's name suggests code, maths or a drawing.
func holdsNoProse(name string) bool {
	switch name {
	case "python", "pyconsole", "java", "scala", "haskell", "matlab", "sql", "json", "yaml", "xml", "html", "bash", "shell", "console",
		"terminal", "sageblock", "sagesilent", "asy", "gnuplot", "repl", "replnonum", "replsmall", "ccsxml":
		return true
	case "proverb", "adverb", "verb", "reply", "replik":
		return false
	}
	return scan.ContainsAny(name, "verb", "code", "listing", "minted", "repl", "alltt", "comment", "picture", "tikz", "algorithm",
		"equation", "align", "gather", "multline", "eqnarray", "math", "filecontents", "thebibliography", "sinput", "soutput")
}

// holdsOwnProse reports whether an environment is known to hold the writer's own running text.
func holdsOwnProse(name string) bool {
	switch name {
	case "document", "abstract", "center", "flushleft", "flushright", "figure", "subfigure", "wrapfigure", "table", "minipage", "multicols",
		"columns", "column", "titlepage", "appendices", "letter", "small", "footnotesize", "landscape", "spacing", "tcolorbox",
		"theorem", "lemma", "corollary", "proposition", "definition", "proof", "remark", "example", "exercise", "solution",
		"sats", "bevis", "exempel", "uppgift", "questions", "parts":
		return true
	}
	return false
}

func (l *latex) environmentEnd(name string, opener scan.Span, limit int) int {
	closer := `\end{` + name + "}"
	if n := strings.Index(l.Src[opener.End:limit], closer); n >= 0 {
		return opener.End + n + len(closer)
	}
	l.Unclosed(opener, finding.Text{English: "environment", Swedish: "miljö"}, limit)
	return limit
}

func (l *latex) end(at, limit int) int {
	content, end, _ := l.argument(at, limit)
	l.EndBlock()
	name := l.Src[content.Start:content.End]
	if name == "document" {
		return limit
	}
	l.leave(name)
	return end
}

// falseBranchEnd passes over what \iffalse hides, with the conditions within it.
func (l *latex) falseBranchEnd(opener scan.Span, limit int) int {
	src, depth := l.Src[:limit], 1
	for at := opener.End; at < limit; at++ {
		if src[at] == '%' {
			at, _ = source.LineEnd(src, at)
		}
		if scan.ByteAt(src, at) != '\\' {
			continue
		}
		end := scan.SkipWhile(src, at+1, scan.IsLetter)
		switch name := src[at+1 : end]; {
		case name == "fi" || name == "else" && depth == 1:
			depth--
			if depth == 0 {
				return end
			}
		case strings.HasPrefix(name, "if") && name != "iff" && scan.ByteAt(src, end) != '{': // \ifthenelse{…} has no \fi.
			depth++
		}
		at = max(at+1, end-1)
	}
	l.Unclosed(opener, finding.Text{English: `\iffalse`, Swedish: `\iffalse`}, limit)
	return limit
}
