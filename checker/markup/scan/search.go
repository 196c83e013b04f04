package scan

import "strings"

// A search is the last result of looking for one closing delimiter.
type search struct {
	delimiter   string
	from, found int
}

// Find returns the offset just past the next delimiter, or 0 if none ends by limit. It remembers its
// answers, so that a text full of unclosed markup is searched once. Delimiters must come from a small set.
func (r *Reader) Find(delimiter string, from, limit int) int {
	i := 0
	// The first bytes mostly differ, and are quicker to compare.
	for i < len(r.searches) && (r.searches[i].delimiter[0] != delimiter[0] || r.searches[i].delimiter != delimiter) {
		i++
	}
	if i == len(r.searches) {
		r.searches = append(r.searches, search{delimiter: delimiter, found: -1})
	}
	s := &r.searches[i]
	from = min(from, len(r.Src))
	if from < s.from || from > s.found {
		s.from, s.found = from, len(r.Src)
		if at := strings.Index(r.Src[from:], delimiter); at >= 0 {
			s.found = from + at
		}
	}
	if end := s.found + len(delimiter); end <= limit {
		return end
	}
	return 0
}

// FindRun is Find that also passes over repetitions of the delimiter's last character.
func (r *Reader) FindRun(delimiter string, from, limit int) int {
	end := r.Find(delimiter, from, limit)
	if end == 0 {
		return 0
	}
	return SkipRun(r.Src[:limit], end-1)
}

// Enclosed returns the end of the text that stands between two of a delimiter, as in *this*, or 0.
// Both must lean on the text, and neither may touch a word outside it.
func (r *Reader) Enclosed(at, limit int, delimiter string) int {
	inside := at + len(delimiter)
	if IsWordRune(RuneBefore(r.Src, at)) || IsSpace(ByteAt(r.Src, inside)) {
		return 0
	}
	end := r.Find(delimiter, inside+1, limit)
	if end == 0 || IsSpace(r.Src[end-len(delimiter)-1]) || IsWordRune(RuneAt(r.Src[:limit], end)) {
		return 0
	}
	return end
}

// Balanced returns the offset just past the bracket that closes the one at an offset, or 0 if none does by limit.
// A backslash escapes a bracket.
func (r *Reader) Balanced(at, limit int, closer byte) int { return r.balanced(at, limit, closer, true) }

// Paired is Balanced where there are no escapes.
func (r *Reader) Paired(at, limit int, closer byte) int { return r.balanced(at, limit, closer, false) }

func (r *Reader) balanced(at, limit int, closer byte, escapes bool) int {
	opener, depth := r.Src[at], 0
	for ; at < limit; at++ {
		switch r.Src[at] {
		case '\\':
			if escapes {
				at++
			}
		case opener:
			depth++
			if !r.Allows(depth, at) {
				return 0
			}
		case closer:
			depth--
			if depth == 0 {
				return at + 1
			}
		}
	}
	return 0
}

// NestedEnd returns the end of the comment that opens at an offset and may hold others, or 0 if it is never closed.
func NestedEnd(s string, at int, opener, closer string) int {
	for depth := 0; at < len(s); {
		switch {
		case s[at] == opener[0] && strings.HasPrefix(s[at:], opener):
			at, depth = at+len(opener), depth+1
		case s[at] == closer[0] && strings.HasPrefix(s[at:], closer):
			at, depth = at+len(closer), depth-1
			if depth == 0 {
				return at
			}
		default:
			at++
		}
	}
	return 0
}

// ShortcodeEnd returns the end of the emoji or icon, such as :tada:, that begins at a colon, or 0.
func ShortcodeEnd(s string, at int) int {
	const longest = 80
	if IsWordRune(RuneBefore(s, at)) {
		return 0
	}
	closer := SkipWhile(s[:min(len(s), at+longest)], at+1, func(c byte) bool { return IsNameByte(c) || c == '+' })
	// Before a backtick it is a role of reStructuredText.
	if after := RuneAt(s, closer+1); closer == at+1 || ByteAt(s, closer) != ':' || IsWordRune(after) || after == '`' {
		return 0
	}
	return closer + 1
}
