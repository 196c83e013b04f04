package typst

import (
	"cmp"
	"strings"

	"svlint/checker/finding"
	"svlint/checker/language"
	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

// isNameByte takes in the Latin letters beyond ASCII, but no punctuation such as ” and –.
func isNameByte(c byte) bool {
	return scan.IsNameByte(c) || 0xc3 <= c && c <= 0xd3 || 0x80 <= c && c < 0xc0
}

// embedded reads the code after a number sign, and returns its end, or 0 if there is none.
func (t *typst) embedded(start int) int {
	at := scan.SkipWhile(t.Src, start+1, isNameByte)
	switch name := t.Src[start+1 : at]; name {
	case "let", "set", "show", "import", "include", "return":
		t.EndBlock()
		t.declared = ""
		at = t.code(at, "\n\r;")
		isTemplate := name == "show" && scan.ByteAt(t.Src, scan.SkipBlanks(t.Src, start+len("#show"))) == ':'
		if name == "set" || isTemplate {
			t.setLanguage()
		}
	case "if", "for", "while":
		at = t.control(at)
		t.StandApart(scan.Span{Start: start, End: at})
	case "context":
		called := scan.SkipBlanks(t.Src, at)
		at = t.call(start, called, scan.SkipWhile(t.Src, called, isNameByte))
	default:
		if name == "" && !scan.IsOneOf(scan.ByteAt(t.Src, at), `({["`) {
			return 0
		}
		at = t.call(start, start+1, at)
	}
	if scan.ByteAt(t.Src, at) == ';' {
		at++
	}
	return at
}

// setLanguage applies a rule's lang: to the document, or to the rest of the body once there has been prose.
func (t *typst) setLanguage() {
	if t.Blocks() == 0 && t.Depth() == 0 {
		t.DocumentLanguage = cmp.Or(t.declared, t.DocumentLanguage)
	} else {
		t.Language = cmp.Or(t.declared, t.Language)
	}
}

// control reads a condition or a loop, with its branches.
func (t *typst) control(at int) int {
	for t.OK() {
		at = t.code(at, "\n\r[{")
		if !scan.IsOneOf(scan.ByteAt(t.Src, at), "[{") {
			break
		}
		at = t.group(at)
		next := scan.SkipBlanks(t.Src, at)
		if !strings.HasPrefix(t.Src[next:], "else") {
			break
		}
		at = next + len("else")
	}
	return at
}

// call reads a name or a group with its fields, arguments and bodies.
func (t *typst) call(start, nameStart, at int) int {
	name := t.Src[nameStart:at]
	t.declared = ""
	if name == "" && scan.IsOneOf(scan.ByteAt(t.Src, at), `{"`) {
		at = t.group(at)
	}
	for t.OK() {
		switch c := scan.ByteAt(t.Src, at); {
		case c == '(':
			outer := t.Cautious
			t.Cautious = outer || !holdsOwnProse(name)
			at = t.group(at)
			t.Cautious = outer
		case c == '.' && scan.IsLetter(scan.ByteAt(t.Src, at+1)):
			at = scan.SkipWhile(t.Src, at+1, isNameByte)
		case c == '[' && isStyle(name) && !t.switchesLanguage():
			return t.styled(name, at)
		case c == '[':
			outer := t.Setting
			t.Language, t.Muted = cmp.Or(t.declared, t.Language), t.Muted || isLiteral(name)
			at = t.content(at, kindOf(name, t.Kind), !holdsOwnProse(name))
			t.Setting = outer
		default:
			t.standFor(name, scan.Span{Start: start, End: at})
			return at
		}
	}
	return at
}

// switchesLanguage reports whether the last lang: goes from Swedish to another language, or back.
func (t *typst) switchesLanguage() bool {
	return t.declared != "" && language.IsForeign(t.declared) != t.IsForeign()
}

// styled reads a body that is part of the sentence around it.
func (t *typst) styled(name string, open int) (end int) {
	end, outer := len(t.Src), t.Language
	t.Nested(open, func() { end = t.closed(open, t.markup(open+1, false)) })
	if t.Language != outer {
		t.EndBlock()
		t.Language = outer
	}
	if name == "emph" {
		t.Italic(open, end)
	}
	return end
}

// content reads a body as a text of its own.
func (t *typst) content(open int, kind prose.Kind, cautious bool) (end int) {
	end, declared := len(t.Src), t.declared
	t.Aside(open, kind, func() {
		t.Cautious = t.Cautious || cautious
		end = t.closed(open, t.markup(open+1, true))
	})
	t.declared = declared
	return end
}

var bracketName = finding.Text{English: "bracket", Swedish: "parentes"}

// closed returns the offset past a closing bracket. Code that is never closed hides the prose after it.
func (t *typst) closed(open, at int) int {
	if at < len(t.Src) {
		return at + 1
	}
	if t.Src[open] != '[' {
		t.Unclosed(scan.Span{Start: open, End: open + 1}, bracketName, at)
	}
	return at
}

// group reads brackets of any kind or a string, and returns their end.
func (t *typst) group(open int) (end int) {
	switch t.Src[open] {
	case '[':
		kind := prose.TableCell // Like a cell, an argument is seldom a whole sentence.
		if strings.HasSuffix(t.Src[:scan.TrimEnd(t.Src, 0, open)], "caption:") {
			kind = prose.Caption
		}
		return t.content(open, kind, false)
	case '(', '{':
		end = len(t.Src)
		t.Nested(open, func() { end = t.closed(open, t.code(open+1, "")) })
		return end
	}
	end = t.verbatimEnd(open)
	if end > open+1 && t.followsLang(open) {
		t.declared = language.Tag(t.Src[open+1 : end-1])
	}
	return end
}

// followsLang reports whether a value names a human language. In raw() a lang: names a programming language.
func (t *typst) followsLang(value int) bool {
	const reach = 30 // bytes back to the call
	before := t.Src[:scan.TrimEnd(t.Src, 0, value)]
	return strings.HasSuffix(before, "lang:") && !strings.Contains(before[max(0, len(before)-reach):], "raw(")
}

var codeStops = scan.BytesOf("\n\r;()[]{}\"`$/")

// code reads up to a closing bracket or one of some characters, and returns its offset.
func (t *typst) code(at int, ends string) int {
	for at = codeStops.Next(t.Src, at); at < len(t.Src) && t.OK(); at = codeStops.Next(t.Src, at) {
		switch c := t.Src[at]; {
		case scan.IsOneOf(c, ")]}") || scan.IsOneOf(c, ends):
			return at
		case c == '/':
			at = max(at+1, t.comment(at))
		case scan.IsNewline(c):
			at = scan.SkipSpace(t.Src, at)
			t.CommentSlot(at, commentForm)
		case c == ';':
			at++
		default:
			at = t.group(at)
		}
	}
	return at
}
