package code

import (
	"strings"

	"svlint/checker/markup/scan"
	"svlint/checker/prose"
	"svlint/checker/source"
)

// A scanner goes through code, and hands the comments to its commentReader.
type scanner struct {
	commentReader
	*syntax
	stops *scan.ByteSet
	// depth is the number of open brackets.
	depth int
	// heredocs are the words that end those which begin on the next line.
	heredocs []string
	// lastComment is the last run of comments, from the end of the code before it.
	lastComment scan.Span
}

func read(r *scan.Reader, language *syntax, stops *scan.ByteSet) {
	s := scanner{commentReader: commentReader{Reader: r}, syntax: language, stops: stops}
	r.Presumed = prose.PresumeEnglish
	at := 0
	if s.has(embedded) {
		at = s.pageEnd(0)
	}
	s.code(at, -1)
}

// code reads up to the bracket that leaves a depth, and returns its end.
func (s *scanner) code(at, outer int) int {
	for at = s.stops.Next(s.Src, at); at < len(s.Src) && s.OK(); at = s.stops.Next(s.Src, at) {
		c := s.Src[at]
		if scan.IsOneOf(c, ")]}") {
			at, s.depth = at+1, max(0, s.depth-1)
			if s.depth == outer {
				break
			}
			continue
		}
		end := s.token(at)
		if end <= at && scan.IsOneOf(c, "([{") {
			s.depth++
		}
		at = max(end, at+1)
	}
	return at
}

// token reads the comment or passes over the literal at an offset, and returns its end, or 0.
func (s *scanner) token(at int) int {
	switch c := s.Src[at]; {
	case c == '(' || c == '{':
		return 0
	case scan.IsNewline(c):
		return s.heredocsEnd(at)
	case c == '\\':
		if scan.IsPunctuation(scan.ByteAt(s.Src, at+1)) {
			return at + 2
		}
		return 0
	}
	if end := s.comment(at); end > 0 {
		s.lastComment = scan.Span{Start: s.codeEnd(at), End: scan.TrimEnd(s.Src, at, end)}
		return end
	}
	if end := s.literal(at); end > 0 {
		return end
	}
	for _, q := range s.quotes {
		if strings.HasPrefix(s.Src[at:], q.open) {
			end := s.stringEnd(at, q)
			isTriple := len(q.open) == len(`"""`) && strings.HasSuffix(s.Src[at+len(q.open):end], q.close)
			if isTriple && s.has(docstrings) && s.isDocstring(at, end) {
				s.blockComment(at+len(q.open), end-len(q.close))
			}
			return end
		}
	}
	return 0
}

// codeEnd returns where the last code before an offset ends.
func (s *scanner) codeEnd(at int) int {
	if end := scan.TrimEnd(s.Src, 0, at); end != s.lastComment.End {
		return end
	}
	return s.lastComment.Start
}

func (s *scanner) isDocstring(at, end int) bool {
	if scan.ByteAt(s.Src, at-1) == 'r' {
		at--
	}
	before := s.codeEnd(at)
	standsAlone := scan.BeginsLine(s.Src, at) && scan.IsOneOf(scan.ByteAt(s.Src, scan.SkipBlanks(s.Src, end)), "#\r\n")
	return s.depth == 0 && standsAlone && (before == 0 || s.Src[before-1] == ':')
}

// comment reads the comment at an offset and returns its end, or 0 if there is none.
func (s *scanner) comment(at int) int {
	rest := s.Src[at:]
	if opener := s.block[0]; s.opensBlockComment(at) {
		end := s.Find(s.block[1], at+len(opener), len(s.Src))
		if s.has(nestedComments) {
			end = scan.NestedEnd(s.Src, at, opener, s.block[1])
		}
		if end == 0 {
			return len(s.Src) // All the rest would be read as prose, and most of it is code.
		}
		s.blockComment(at+len(opener), end-len(s.block[1]))
		return end
	}
	for _, mark := range s.lines {
		if !strings.HasPrefix(rest, mark) || s.isNoComment(at) {
			continue
		}
		if text, end := s.longBracket(at + len(mark)); end > 0 {
			s.blockComment(text.Start, text.End)
			return end
		}
		end := s.lineCommentEnd(at)
		s.lineComment(at, end, mark)
		return end
	}
	return 0
}

func (s *scanner) opensBlockComment(at int) bool {
	opener := s.block[0]
	if opener == "" || !strings.HasPrefix(s.Src[at:], opener) {
		return false
	}
	return opener[0] != '=' || scan.IsNewline(scan.ByteAt(s.Src, at-1)) // Ruby's =begin must begin its line.
}

// lineCommentEnd returns the end of the line, or of the PHP if that comes first.
func (s *scanner) lineCommentEnd(at int) int {
	if s.has(embedded) {
		if closed := s.Find("?>", at, len(s.Src)); closed > 0 && s.Find("\n", at, closed)+s.Find("\r", at, closed) == 0 {
			return closed - len("?>")
		}
	}
	end, _ := source.LineEnd(s.Src, at)
	return end
}

// isNoComment reports whether a comment's mark means something else where it stands.
func (s *scanner) isNoComment(at int) bool {
	before, rest := scan.ByteAt(s.Src, at-1), s.Src[at:]
	return s.has(spacedComments) && !scan.IsSpace(before) && before != ';' || // $# in a shell, a URL in CSS
		s.has(regexps) && before == ':' && rest[0] == '/' || // a URL in JSX
		s.has(embedded) && strings.HasPrefix(rest, "#[") || // PHP's attributes
		s.has(percentStrings) && strings.HasPrefix(rest, "#{") // Ruby's interpolation
}

// stringEnd returns the end of a string. A short one that is never closed ends with its line.
func (s *scanner) stringEnd(start int, q quote) int {
	for at := start + len(q.open); at < len(s.Src) && s.OK(); {
		switch c := s.Src[at]; {
		case c == q.close[0] && strings.HasPrefix(s.Src[at:], q.close):
			if q.open[0] != '@' || scan.ByteAt(s.Src, at+1) != c { // C# doubles the quote.
				return at + len(q.close)
			}
			at += 2
		case q.interpolation != "" && c == q.interpolation[0] && strings.HasPrefix(s.Src[at:], q.interpolation):
			s.Nested(at, func() {
				s.depth++
				at = s.code(at+len(q.interpolation), s.depth-1)
			})
		case c == '\\' && !q.raw && strings.HasPrefix(s.Src[at+1:], "\r\n"):
			at += len("\\\r\n")
		case c == '\\' && !q.raw:
			at += 2
		case scan.IsNewline(c) && !q.long:
			return at
		default:
			at++
		}
	}
	return len(s.Src)
}
