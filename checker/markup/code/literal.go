package code

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"svlint/checker/markup/scan"
)

// literal passes over what a trait of the language puts at an offset, and returns its end, or 0.
func (s *scanner) literal(at int) int {
	switch c := s.Src[at]; {
	case c == '\'' && s.has(characters):
		return s.characterEnd(at)
	case c == '/' && s.has(regexps) && s.expectsValue(at):
		return s.regexpEnd(at)
	case c == '%' && s.has(percentStrings) && s.expectsValue(at):
		return s.percentStringEnd(at)
	case c == '<' && s.has(heredocs):
		return s.heredoc(at)
	case c == '?' && s.has(embedded) && scan.ByteAt(s.Src, at+1) == '>':
		return s.pageEnd(at)
	case c == '[':
		_, end := s.longBracket(at)
		return end
	case c == '"' && s.has(hashStrings):
		hashes := scan.TrimWhile(s.Src, at, func(c byte) bool { return c == '#' })
		if hashes < at || scan.ByteAt(s.Src, at-1) == 'r' {
			return s.past(`"`+s.Src[hashes:at], at+1)
		}
	case c == '"' && s.has(parenStrings) && scan.ByteAt(s.Src, at-1) == 'R':
		if name := scan.SkipWhile(s.Src, at+1, scan.IsNameByte); scan.ByteAt(s.Src, name) == '(' {
			return s.past(")"+s.Src[at+1:name]+`"`, name)
		}
	}
	return 0
}

// past returns the offset past the next closer, or the end of the source.
func (s *scanner) past(closer string, from int) int {
	if n := strings.Index(s.Src[from:], closer); n >= 0 {
		return from + n + len(closer)
	}
	return len(s.Src)
}

// pageEnd passes over the HTML around PHP.
func (s *scanner) pageEnd(at int) int { return s.past("<?", at) }

// characterEnd leaves alone the apostrophe of a lifetime, a symbol or a number such as 1'000.
func (s *scanner) characterEnd(at int) int {
	if scan.ByteAt(s.Src, at+1) == '\\' {
		return s.Find("'", at+len(`'\n`), min(len(s.Src), at+len(`'\U0010ffff'`)))
	}
	if _, size := utf8.DecodeRuneInString(s.Src[at+1:]); scan.ByteAt(s.Src, at+1+size) == '\'' {
		return at + size + 2
	}
	return 0
}

// expectsValue tells a literal from the operator that begins as it does.
func (s *scanner) expectsValue(at int) bool {
	// Ruby's calls need no brackets, and its statements no semicolon.
	if s.has(percentStrings) && scan.IsSpace(scan.ByteAt(s.Src, at-1)) && !scan.IsOneOf(scan.ByteAt(s.Src, at+1), " \t\r\n=") {
		return true
	}
	end := s.codeEnd(at)
	word := s.Src[scan.TrimWhile(s.Src, end, scan.IsLetter):end]
	return end == 0 || scan.IsOneOf(s.Src[end-1], "(,=:[!&|?{;~") || strings.HasSuffix(s.Src[:end], "=>") ||
		word == "return" || word == "when" || word == "if" || word == "case"
}

// regexpEnd returns the end of a regular expression, or of its line.
func (s *scanner) regexpEnd(at int) int {
	inClass := false
	for at++; !scan.IsNewline(scan.ByteAt(s.Src, at)); at++ {
		switch c := s.Src[at]; {
		case c == '\\' && !scan.IsNewline(scan.ByteAt(s.Src, at+1)):
			at++
		case c == '[' || c == ']':
			inClass = c == '['
		case c == '/' && !inClass:
			return at + 1
		}
	}
	return at
}

func (s *scanner) percentStringEnd(at int) int {
	at++
	if scan.IsOneOf(scan.ByteAt(s.Src, at), "qQwWiIrx") {
		at++
	}
	kind := strings.IndexByte("([{<", scan.ByteAt(s.Src, at))
	if kind < 0 {
		return 0
	}
	return cmp.Or(scan.NestedEnd(s.Src, at, s.Src[at:at+1], ")]}>"[kind:kind+1]), len(s.Src))
}

// longBracket returns what Lua's [[ and ]] enclose, and their end, or 0.
func (s *scanner) longBracket(at int) (text scan.Span, end int) {
	if !s.has(longBrackets) || scan.ByteAt(s.Src, at) != '[' {
		return text, 0
	}
	level := scan.SkipWhile(s.Src, at+1, func(c byte) bool { return c == '=' })
	if scan.ByteAt(s.Src, level) != '[' {
		return text, 0
	}
	closer := "]" + s.Src[at+1:level] + "]"
	end = s.past(closer, level)
	if strings.HasSuffix(s.Src[level:end], closer) {
		text = scan.Span{Start: level + 1, End: end - len(closer)}
	}
	return text, end
}

// heredoc notes the word of <<END, <<-'END', <<~END or PHP's <<<END, and returns its end.
func (s *scanner) heredoc(at int) int {
	opened, opener := scan.SkipRun(s.Src, at), "<<"
	if s.has(embedded) {
		opener = "<<<"
	}
	if s.Src[at:opened] != opener {
		return opened
	}
	start := scan.SkipWhile(s.Src, opened, func(c byte) bool { return c == '-' || c == '~' })
	if !s.has(percentStrings) { // In Ruby a space makes it the operator.
		start = scan.SkipBlanks(s.Src, start)
	}
	quoted := scan.IsOneOf(scan.ByteAt(s.Src, start), `'"`)
	if quoted || scan.ByteAt(s.Src, start) == '\\' {
		start++
	}
	end := scan.SkipWhile(s.Src, start, scan.IsNameByte)
	if end == start || scan.IsDigit(s.Src[start]) || quoted && scan.ByteAt(s.Src, end) != s.Src[start-1] {
		return opened
	}
	s.Count()
	s.heredocs = append(s.heredocs, s.Src[start:end])
	if quoted {
		return end + 1
	}
	return end
}

// heredocsEnd passes over the documents that follow a line end.
func (s *scanner) heredocsEnd(at int) int {
	for _, word := range s.heredocs {
		for at < len(s.Src) {
			l := scan.LineAt(s.Src, scan.LineAt(s.Src, at).Next)
			rest, found := strings.CutPrefix(l.Text(s.Src), word)
			if found && (rest == "" || s.has(embedded) && !scan.IsNameByte(rest[0])) {
				at = l.Start + len(word)
				break
			}
			at = l.End
		}
	}
	s.heredocs = s.heredocs[:0]
	return at
}
