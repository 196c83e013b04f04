package latex

import (
	"strings"

	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

// command reads a command with a name, and returns where to read on.
func (l *latex) command(start, limit int) int {
	src := l.Src[:limit]
	at := scan.SkipWhile(src, start+1, scan.IsLetter)
	name := src[start+1 : at]
	if treatment := l.custom.Commands[name]; treatment != 0 {
		return l.customCommand(treatment, start, at, limit)
	}
	switch name {
	case "begin":
		return l.begin(start, scan.SkipBlanks(src, at), limit)
	case "end":
		return l.end(scan.SkipBlanks(src, at), limit)
	case "emph", "textit", "textsl":
		if content, _, ok := l.argument(at, min(limit, at+longestItalic)); ok {
			l.Italic(content.Start, content.End)
		}
		return l.options(at, limit)
	case "foreignlanguage", "textlang":
		content, end, _ := l.argument(at, limit)
		return l.inLanguage(l.Src[content.Start:content.End], start, end, limit)
	case "textbf", "textsc", "textsf", "textrm", "textup", "textmd", "textnormal", "underline", "uline",
		"mbox", "fbox", "text", "alert", "structure", "hl", "only", "uncover", "visible", "hyperref":
		return l.options(at, limit)
	case "href", "textcolor", "colorbox", "hyperlink", "hypertarget", "parbox", "raisebox", "color":
		_, end, _ := l.argument(at, limit)
		return end
	case "it", "em", "sl", "itshape":
		if end := l.Find("}", at, limit); end > 0 {
			l.Italic(at, end)
		}
		fallthrough
	case "bf", "sc", "sf", "rm", "bfseries", "scshape", "sffamily", "normalfont", "tiny", "scriptsize",
		"footnotesize", "small", "normalsize", "large", "Large", "LARGE", "huge", "Huge", "noindent", "centering", "raggedright",
		"protect", "relax", "pause", "allowbreak", "nobreak":
		return l.afterDeclaration(at, limit)
	case "footnotemark":
		return l.Footnote(l.arguments(at, limit))
	case "hspace", "quad", "qquad", "enspace":
		end := scan.SkipBlanks(src, l.arguments(at, limit))
		if l.AfterText() {
			l.FixedSpace(start, end)
		}
		return end
	case "cmidrule": // as in \cmidrule(lr){1-2}
		if at = l.options(at, limit); scan.ByteAt(src, at) == '(' {
			at = max(at, l.Find(")", at, l.withinParagraph(at, limit)))
		}
		return l.arguments(at, limit)
	case "label", "index", "vspace", "nocite", "todo":
		return l.arguments(at, limit)
	case "enquote", "textquote", "say":
		content, end, _ := l.argument(at, limit)
		l.Replace(start, content.Start, "”")
		l.Nested(at, func() { l.text(content.Start, content.End) })
		l.Replace(content.End, end, "”")
		return end
	case "footnote", "footnotetext", "marginpar", "thanks":
		return l.Footnote(l.proseArguments(at, limit, prose.Paragraph))
	case "part", "chapter", "section", "subsection", "subsubsection", "paragraph", "subparagraph":
		return l.display(at, limit, prose.Heading)
	case "title", "subtitle", "frametitle", "framesubtitle":
		return l.display(at, limit, prose.Title)
	case "caption":
		return l.display(at, limit, prose.Caption)
	case "item", "bibitem":
		return l.item(at, limit)
	case "newline", "linebreak", "break":
		l.HardBreak(start, at)
		return at
	case "multicolumn", "multirow":
		_, at, _ = l.argument(at, limit)
		_, at, _ = l.argument(at, limit)
		return at
	case "par", "newpage", "clearpage", "maketitle", "tableofcontents", "hline", "cline", "toprule", "midrule", "bottomrule",
		"addlinespace", "noalign", "endhead", "endfirsthead", "endfoot", "endlastfoot", "tightlist", "smallskip",
		"medskip", "bigskip", "hfill", "vfill", "input", "include", "author", "date", "hypersetup", "lstset", "tikzset", "geometry":
		l.EndBlock()
		return l.arguments(at, limit)
	case "lstnewenvironment", "DefineVerbatimEnvironment", "newtcblisting", "excludecomment":
		content, _, _ := l.argument(at, limit)
		l.listings[src[content.Start:content.End]] = true
		return l.definition(at, limit)
	case "newcommand", "renewcommand", "providecommand", "newenvironment", "renewenvironment",
		"NewDocumentCommand", "DeclareMathOperator", "def", "gdef", "edef":
		return l.definition(at, limit)
	case "documentclass", "usepackage", "setmainlanguage", "setdefaultlanguage", "selectlanguage":
		return l.languageCommand(name, at, limit)
	case "let": // What it names may be \iffalse.
		return scan.SkipWhile(src, at, func(c byte) bool { return scan.IsOneOf(c, `\=@`) || scan.IsLetter(c) })
	case "iffalse":
		return l.falseBranchEnd(scan.Span{Start: start, End: at}, limit)
	default:
		return l.word(name, start, at, limit)
	}
}

// afterDeclaration passes over the blanks after a command such as \bf, unless they are all that parts two words.
func (l *latex) afterDeclaration(at, limit int) int {
	if l.AfterText() {
		return at
	}
	return scan.SkipBlanks(l.Src[:limit], at)
}

// longestItalic bounds the search for the end of emphasis. One that is longer mentions nothing.
const longestItalic = 100

// display reads a heading or the like.
func (l *latex) display(at, limit int, kind prose.Kind) int {
	l.EndBlock()
	return l.proseArguments(scan.SkipBlanks(l.Src[:limit], at), limit, kind)
}

// word reads a command that stands for a letter or a word.
func (l *latex) word(name string, start, at, limit int) int {
	src := l.Src[:limit]
	if text := character(name); text != "" {
		if scan.IsWordRune(scan.RuneAt(text, 0)) {
			at = scan.SkipBlanks(src, at)
		}
		if strings.HasPrefix(src[at:], "{}") {
			at += len("{}")
		}
		l.Replace(start, at, text)
		return at
	}
	if len(name) == 1 && accents[name[0]] != 0 {
		return l.accent(start, limit)
	}
	if declared, ok := strings.CutPrefix(name, "text"); ok && isLanguageName(declared) {
		return l.inLanguage(declared, start, at, limit)
	}
	var end int
	lower := strings.ToLower(name)
	switch {
	case scan.ContainsAny(lower, "verb", "code", "inline", "texttt", "url", "path", "cite", "ref", "math"):
		if name == "mintinline" {
			_, at, _ = l.argument(at, limit)
		}
		at = l.options(at, limit)
		if c := scan.ByteAt(src, at); scan.IsOneOf(c, `|!+"=/#@`) || name == "verb" && scan.IsPunctuation(c) {
			return l.OpaqueUpTo(start, max(at, l.Find(src[at:at+1], at+1, l.withinParagraph(at, limit))))
		}
		end = l.arguments(at, limit)
	case scan.ContainsAny(lower, "include", "input", "import", "file", "graphics", "bibliography", "bibresource"):
		end = l.arguments(at, limit)
	default:
		end = l.unknownArguments(at, limit)
	}
	if strings.Contains(lower, "cite") {
		l.StandApart(scan.Span{Start: start, End: end})
	} else {
		l.AfterSentence(start)
		l.StandIn(scan.Span{Start: start, End: end})
	}
	return end
}

func (l *latex) item(at, limit int) int {
	l.EndBlock()
	at = scan.SkipBlanks(l.Src[:limit], at)
	end := l.options(at, limit)
	if end > at && l.Src[at] == '[' {
		l.aside(scan.Span{Start: at + 1, End: end - 1}, prose.Term)
	}
	return end
}

// definition passes over the name, parameters and body of a macro.
func (l *latex) definition(at, limit int) int {
	l.EndBlock()
	at = scan.SkipWhile(l.Src[:limit], at, func(c byte) bool { return c != '{' && !scan.IsNewline(c) })
	for {
		at = l.arguments(at, limit)
		next := scan.SkipWhile(l.Src[:limit], at, func(c byte) bool { return scan.IsSpace(c) || c == '%' })
		if scan.ByteAt(l.Src[:limit], next) != '{' || next == at {
			return at
		}
		at = next
	}
}
