package prose

import (
	"strings"
	"unicode/utf8"
)

// BeginsWithUnknown reports whether the text at an offset is an opaque word that is not code.
// Code names something, and may begin a compound. A placeholder, a formula or struck text may be anything.
func (b *Block) BeginsWithUnknown(offset int, source string) bool {
	if first, _ := utf8.DecodeRuneInString(b.Text[offset:]); first != Opaque {
		return false
	}
	p := b.pieces[b.pieceAt(offset)]
	return !isCode(source[p.start:p.end])
}

// isCode knows backticks, roles, Org's marks, and the elements and commands that are named for code.
func isCode(markup string) bool {
	if markup == "" {
		return false
	}
	switch first, last := markup[0], markup[len(markup)-1]; first {
	case '`':
		return last == first
	case '~', '=':
		return last == first && !strings.HasPrefix(markup, "~~")
	case ':':
		return last == '`' && !strings.HasPrefix(markup, ":math:")
	}
	name := strings.TrimLeft(markup, `<\`)
	name = strings.ToLower(name[:len(name)-len(strings.TrimLeft(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"))])
	switch name {
	case "code", "tt", "samp", "cmd", "command", "file", "filename", "texttt", "verb", "lstinline", "mintinline":
		return markup[0] == '<' || markup[0] == '\\'
	}
	return false
}
