package markup

import "strings"

// Gettext is a catalogue of translations. Only the translations are prose.
var Gettext = &Format{
	Name:        "po",
	Extensions:  []string{".po"},
	LanguageIDs: []string{"po", "gettext"},
	parse:       parseGettext,
	comment: commentSyntax{
		opener: "# ",
		fitsAbove: func(previous, line string) bool {
			return hasAnyPrefix(line, "msgctxt", "msgid ") && !hasAnyPrefix(previous, "msgctxt", `"`)
		},
	},
}

// gettext reads a message in two steps: first its strings are joined and unescaped, and then the result is
// read for placeholders and tags, which may run from one string into the next.
type gettext struct {
	*builder
	keyword  string // of the strings being joined
	original string
	// settled is the number of comments that know their entry.
	settled int
	// entry is the one being read.
	entry span
	// code is set if the entry comes from a listing.
	code    bool
	message builder
}

// messageBreak stands for \n and \t in a joined message, where they part lines for the reader too.
const messageBreak = '\t'

func parseGettext(b *builder) {
	g := gettext{builder: b}
	for at := 0; at < len(b.src) && b.err == nil; {
		l := lineAt(b.src, at)
		at = l.next
		text := l.text(b.src)
		if !strings.HasPrefix(text, `"`) {
			g.endMessage(text[:skipWhile(text, 0, isNameByte)], l)
		}
		if quote := strings.IndexByte(text, '"'); quote >= 0 && g.keyword != "" {
			g.join(l.start+quote+1, l.end)
			g.entry.End = l.end
		} else if strings.HasPrefix(text, "#") && !isOneOf(byteAt(text, 1), ".:,|~") {
			b.comment(l.start, l.end, 1, 0)
		} else if strings.HasPrefix(text, "#. ") {
			g.code = g.code || marksCode(text)
		}
	}
	g.endMessage("", line{})
}

// marksCode reports whether itstool or po4a says in a comment that the message is code.
func marksCode(comment string) bool {
	if path, ok := strings.CutPrefix(comment, "#. (itstool) path: "); ok {
		element := path[strings.LastIndexByte(path, '/')+1:]
		return element == "code" || roleOf(element) == rawElement
	}
	return hasAnyPrefix(comment, "#. type: delimited block -", "#. type: delimited block .", "#. type: Fenced code block", "#. type: verbatim")
}

var stringStops = bytesOf(`\"`)

// join adds the content of one quoted string.
func (g *gettext) join(at, end int) {
	src := g.src[:end]
	g.done = at // The quotation marks between strings are not markup within the message.
	for at < end && src[at] != '"' && g.err == nil {
		switch stop := stringStops.next(src, at); {
		case stop > at:
			g.add(at, stop, copied, src[at:stop])
			at = stop
		case isOneOf(byteAt(src, at+1), "nt"):
			g.add(at, at+2, fixed, string(messageBreak))
			at += 2
		default:
			at = g.backslashEscape(at, end)
		}
	}
}

// endMessage deals with the strings joined so far, as a line with another keyword, or none, begins.
func (g *gettext) endMessage(keyword string, l line) {
	switch {
	case g.keyword == "msgid":
		g.original = string(g.text)
	case g.keyword != "msgstr":
	case g.original == "":
		g.header(string(g.text))
	case !g.code && string(g.text) != g.original && g.original != "translator-credits":
		g.translation(Block{Text: string(g.text), pieces: g.pieces})
	}
	if g.keyword == "msgstr" && keyword != "msgstr" {
		for ; g.settled < len(g.doc.Comments); g.settled++ {
			g.doc.Comments[g.settled].Next = g.entry
		}
		g.entry, g.code = span{}, false
	}
	if keyword == "msgstr" && g.keyword != "msgstr" {
		g.entry = span{Start: l.start, End: l.end}
	}
	g.keyword, g.text, g.pieces = keyword, g.text[:0], g.pieces[:0]
}

func (g *gettext) header(fields string) {
	for field := range strings.SplitSeq(fields, string(messageBreak)) {
		if language, ok := strings.CutPrefix(field, "Language:"); ok {
			g.doc.Language = languageTag(strings.TrimSpace(language))
		}
	}
}

var messageStops = bytesOf("\n\r\t<&%{$_~`*:")

func (g *gettext) translation(joined Block) {
	m := &g.message
	*m = builder{parts: g.parts, src: joined.Text, draft: m.draft, doc: Document{Blocks: m.doc.Blocks[:0]}}
	accelerator := acceleratorIn(joined.Text, g.original)
	m.inline(0, len(m.src), &messageStops, func(at int) int {
		if at == accelerator {
			return at + 1
		}
		return m.messageMarkup(at)
	})
	m.endBlock()
	if g.parts = m.parts; m.err != nil {
		g.count()
		g.allows(MaxNesting+1, g.entry.Start) // The same refusal, with the line of the entry.
	}
	for _, block := range m.doc.Blocks {
		block.pieces = joined.rebase(block.pieces)
		g.doc.Blocks = append(g.doc.Blocks, block)
	}
}

// acceleratorIn returns the offset of the mark before a label's shortcut letter, as in "Spa_ra" and "&Öppna", or -1.
func acceleratorIn(text, original string) int {
	for _, mark := range []string{"_", "&", "~"} {
		at := strings.Index(text, mark)
		if at < 0 || strings.Count(text, mark) > 1 || !isWordRune(runeAt(text, at+1)) {
			continue
		}
		inWord := func(c byte) bool { return isAlphanumeric(c) || c >= 0x80 }
		start, end := trimWhile(text, at, inWord), skipWhile(text, at+1, inWord)
		isEntity := mark == "&" && byteAt(text, end) == ';'
		isIdentifier := start < at && strings.Contains(original, text[start:end])
		if !isEntity && !isIdentifier {
			return at
		}
	}
	return -1
}

// messageMarkup reads what the programs and the documentation systems that use gettext put in a message.
func (b *builder) messageMarkup(at int) int {
	limit := len(b.src)
	switch b.src[at] {
	case messageBreak:
		b.hardBreak(at, at+1)
		return at + 1
	case '&':
		return b.entity(at, limit)
	case '<':
		if t, ok := b.tagAt(at, limit, false); ok {
			return b.element(t, limit)
		}
		return 0
	case '`', '*', ':':
		return b.rstMarkup(at, limit)
	case '%':
		if byteAt(b.src, at+1) == '%' {
			b.replace(at, at+2, "%")
			return at + 2
		}
	case '_', '~':
		return 0
	}
	return b.opaqueUpTo(at, b.placeholderEnd(at))
}

// placeholderEnd returns the end of %s, %1$d, %(name)s, %1, {0}, {{name}}, $NAME or ${name}, or 0.
func (b *builder) placeholderEnd(at int) int {
	src, end := b.src, at+1
	switch next := byteAt(src, end); {
	case src[at] == '{':
		return b.balanced(at, len(src), '}')
	case next == '{':
		return b.find("}", at, len(src))
	case next == '(':
		if end = b.find(")", at, len(src)); end == 0 || src[at] == '$' {
			return end
		}
	}
	if src[at] == '%' {
		end = skipWhile(src, end, func(c byte) bool { return isDigit(c) || isOneOf(c, "$#+-.*'") })
	}
	if end = skipWhile(src, end, func(c byte) bool { return isAlphanumeric(c) || c == '_' || c == '@' }); src[end-1] == '.' {
		end--
	}
	if end == at+1 {
		return 0
	}
	return end
}
