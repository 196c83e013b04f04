package markup

import "strings"

// command reads a command with a name, and returns where to read on.
func (l *latex) command(start, limit int) int {
	src := l.src[:limit]
	at := skipWhile(src, start+1, isLetter)
	switch name := src[start+1 : at]; name {
	case "begin":
		return l.begin(skipBlanks(src, at), limit)
	case "end":
		return l.end(skipBlanks(src, at), limit)
	case "emph", "textbf", "textit", "textsl", "textsc", "textsf", "textrm", "textup", "textmd", "textnormal", "underline", "uline",
		"mbox", "fbox", "text", "alert", "structure", "hl", "only", "uncover", "visible", "hyperref", "textswedish":
		return l.options(at, limit)
	case "href", "textcolor", "colorbox", "hyperlink", "hypertarget", "parbox", "raisebox", "color":
		_, end, _ := l.argument(at, limit)
		return end
	case "bf", "it", "em", "sl", "sc", "sf", "rm", "bfseries", "itshape", "scshape", "sffamily", "normalfont", "tiny", "scriptsize",
		"footnotesize", "small", "normalsize", "large", "Large", "LARGE", "huge", "Huge", "noindent", "centering", "raggedright",
		"protect", "relax", "pause", "allowbreak", "nobreak":
		if at < limit && len(l.draft.text) > 0 && l.draft.text[len(l.draft.text)-1] != ' ' {
			return at
		}
		return skipBlanks(src, at)
	case "label", "index", "footnotemark", "vspace", "nocite", "todo":
		return l.arguments(at, limit, never)
	case "enquote", "textquote", "say":
		content, end, _ := l.argument(at, limit)
		l.replace(start, content.Start, "”")
		l.nested(at, func() { l.text(content.Start, content.End) })
		l.replace(content.End, end, "”")
		return end
	case "footnote", "footnotetext", "marginpar", "thanks":
		return l.arguments(at, limit, always)
	case "part", "chapter", "section", "subsection", "subsubsection", "paragraph", "subparagraph", "title", "subtitle", "caption",
		"frametitle", "framesubtitle":
		l.endBlock()
		return l.arguments(skipBlanks(src, at), limit, always)
	case "item", "bibitem":
		return l.item(at, limit)
	case "newline", "linebreak", "break":
		l.hardBreak(start, at)
		return at
	case "multicolumn", "multirow":
		_, at, _ = l.argument(at, limit)
		_, at, _ = l.argument(at, limit)
		return at
	case "par", "newpage", "clearpage", "maketitle", "tableofcontents", "hline", "cline", "toprule", "midrule", "bottomrule", "noalign", "endhead",
		"endfirsthead", "endfoot", "endlastfoot", "tightlist", "smallskip",
		"medskip", "bigskip", "hfill", "vfill", "input", "include", "author", "date", "hypersetup", "lstset", "tikzset", "geometry":
		l.endBlock()
		return l.arguments(at, limit, never)
	case "newcommand", "renewcommand", "providecommand", "newenvironment", "renewenvironment", "lstnewenvironment",
		"NewDocumentCommand", "DeclareMathOperator", "def", "gdef", "edef":
		return l.definition(at, limit)
	case "documentclass", "usepackage", "setmainlanguage", "setdefaultlanguage", "selectlanguage":
		return l.declaration(name, at, limit)
	case "iffalse":
		return max(at, l.find(`\fi`, at, limit))
	default:
		return l.word(name, start, at, limit)
	}
}

// word reads a command that stands for a letter or a word.
func (l *latex) word(name string, start, at, limit int) int {
	src := l.src[:limit]
	if text := latexCharacter(name); text != "" {
		if isWordRune(runeAt(text, 0)) {
			at = skipBlanks(src, at)
		}
		if strings.HasPrefix(src[at:], "{}") {
			at += len("{}")
		}
		l.replace(start, at, text)
		return at
	}
	if len(name) == 1 && accents[name[0]] != 0 {
		return l.accent(start, limit)
	}
	lower, words := strings.ToLower(name), sentence
	switch {
	case name == "foreignlanguage":
		content, end, _ := l.argument(at, limit)
		if IsSwedish(src[content.Start:content.End]) {
			return end
		}
		words = never
	case containsAny(lower, "verb", "code", "inline", "texttt", "url", "path", "cite", "ref", "math", "graphics", "textenglish"):
		if name == "mintinline" {
			_, at, _ = l.argument(at, limit)
		}
		at, words = l.options(at, limit), never
		if c := byteAt(src, at); isOneOf(c, `|!+"=/#@`) || name == "verb" && isPunctuation(c) {
			return l.opaqueUpTo(start, max(at, l.find(src[at:at+1], at+1, l.withinParagraph(at, limit))))
		}
	}
	end := l.arguments(at, limit, words)
	if strings.Contains(lower, "cite") {
		l.standApart(span{Start: start, End: end})
	} else {
		l.standIn(span{Start: start, End: end})
	}
	return end
}

func latexCharacter(name string) string {
	switch name {
	case "aa":
		return "å"
	case "AA":
		return "Å"
	case "ae":
		return "æ"
	case "o":
		return "ø"
	case "ldots", "dots", "textellipsis":
		return "…"
	case "textendash":
		return "–"
	case "textemdash":
		return "—"
	case "textquotesingle":
		return "'"
	case "S":
		return "§"
	}
	return ""
}

func (l *latex) item(at, limit int) int {
	l.endBlock()
	at = skipBlanks(l.src[:limit], at)
	end := l.options(at, limit)
	if end > at && l.src[at] == '[' {
		l.aside(at, func() { l.text(at+1, end-1) })
	}
	return end
}

// definition passes over the name, parameters and body of a macro.
func (l *latex) definition(at, limit int) int {
	l.endBlock()
	at = skipWhile(l.src[:limit], at, func(c byte) bool { return c != '{' && !isNewline(c) })
	for {
		at = l.arguments(at, limit, never)
		next := skipWhile(l.src[:limit], at, func(c byte) bool { return isSpace(c) || c == '%' })
		if byteAt(l.src[:limit], next) != '{' || next == at {
			return at
		}
		at = next
	}
}

// declaration reads the language from babel's or polyglossia's commands.
func (l *latex) declaration(name string, at, limit int) int {
	l.endBlock()
	content, end, _ := l.argument(at, limit)
	switch argument := l.src[content.Start:content.End]; {
	case name == "selectlanguage":
		l.language = languageTag(argument)
	case strings.HasPrefix(name, "set"):
		l.doc.Language = languageTag(argument)
	case argument == "babel" && l.src[at] == '[':
		l.doc.Language = babelLanguage(strings.TrimSuffix(l.src[at+1:content.Start], "]{"))
	}
	return end
}

// babelLanguage returns Swedish if it is among babel's options at all, as writers often list the languages
// in the wrong order. Otherwise it returns the last.
func babelLanguage(options string) (language string) {
	for option := range strings.SplitSeq(options, ",") {
		if option = languageTag(strings.TrimPrefix(strings.TrimSpace(option), "main=")); option != "" && !IsSwedish(language) {
			language = option
		}
	}
	return language
}
