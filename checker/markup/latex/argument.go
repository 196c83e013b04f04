package latex

import (
	"strings"

	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

// options passes over a star and the arguments in brackets.
func (l *latex) options(at, limit int) int {
	src := l.Src[:limit]
	if scan.ByteAt(src, at) == '*' {
		at++
	}
	for {
		end := 0
		switch scan.ByteAt(src, at) {
		case '[':
			end = l.Find("]", at, l.withinParagraph(at, limit))
		case '<': // Beamer's overlay
			if n := scan.SkipWhile(src, at+1, func(c byte) bool { return scan.IsDigit(c) || scan.IsOneOf(c, "+-,.") }); scan.ByteAt(src, n) == '>' {
				end = n + 1
			}
		}
		if end == 0 {
			return at
		}
		at = end
	}
}

// argument finds the group in braces that follows the options at an offset. If there is none, end is past the options.
func (l *latex) argument(at, limit int) (content scan.Span, end int, ok bool) {
	at = l.options(at, limit)
	if scan.ByteAt(l.Src[:limit], at) == '{' {
		if end := l.Balanced(at, limit, '}'); end > 0 {
			return scan.Span{Start: at + 1, End: end - 1}, end, true
		}
	}
	return scan.Span{Start: at, End: at}, at, false
}

// arguments passes over all arguments.
func (l *latex) arguments(at, limit int) int {
	return l.eachArgument(at, limit, func(scan.Span) {})
}

func (l *latex) eachArgument(at, limit int, use func(scan.Span)) int {
	for {
		content, end, ok := l.argument(at, limit)
		if !ok {
			return end
		}
		use(content)
		at = end
	}
}

// proseArguments reads each argument as a block of its own.
func (l *latex) proseArguments(at, limit int, kind prose.Kind) int {
	return l.eachArgument(at, limit, func(content scan.Span) { l.aside(content, kind) })
}

// unknownArguments reads those that look like a sentence, and not like a key, a size or a file's name.
// Nothing says that they are prose, so their fixes need review.
func (l *latex) unknownArguments(at, limit int) int {
	const sentence = 4
	return l.eachArgument(at, limit, func(content scan.Span) {
		if text := l.Src[content.Start:content.End]; hasWords(text, sentence) && !isFileName(text) {
			l.Caution(content.Start, content.End)
			l.aside(content, prose.Paragraph)
		}
	})
}

func (l *latex) aside(content scan.Span, kind prose.Kind) {
	groups := l.groups
	l.groups = nil
	l.Aside(content.Start, kind, func() { l.text(content.Start, content.End) })
	l.groups = groups
}

func hasWords(text string, least int) bool {
	for word := range strings.FieldsSeq(text) {
		if len(word) > 1 && !strings.ContainsAny(word, `\={}_/`) {
			least--
			if least == 0 {
				return true
			}
		}
	}
	return false
}

func isFileName(text string) bool {
	stem := scan.TrimWhile(text, len(text), scan.IsAlphanumeric)
	return scan.ByteAt(text, stem-1) == '.' && len(text)-stem >= 2 && len(text)-stem <= 4
}
