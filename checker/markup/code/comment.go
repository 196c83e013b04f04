package code

import (
	"strings"
	"unicode"

	"svlint/checker/markup/scan"
	"svlint/checker/prose"
	"svlint/checker/source"
)

// A commentReader makes paragraphs of the lines of comments.
type commentReader struct {
	*scan.Reader
	// last is the text of the last line that was prose, and commentEnd the end of the last line comment on a line of its own.
	last       scan.Span
	commentEnd int
	// labelled tells that the paragraph is an item, or describes a parameter.
	labelled bool
	// margin is the indentation of the paragraph, or -1 before the first.
	margin int
	// codeUntil is what ends the example being passed over, if there is one.
	codeUntil string
}

// What ends an example, where no text does.
const (
	blankLine = "\n"
	nextTag   = "@"
)

func (r *commentReader) begin() {
	r.EndBlock()
	r.margin, r.codeUntil = -1, ""
}

// lineComment reads a comment that ends with its line. One after code is a text of its own.
func (r *commentReader) lineComment(start, end int, mark string) {
	alone := scan.BeginsLine(r.Src, start)
	if !alone || r.commentEnd == 0 || !r.isNextLine(start) {
		r.begin()
	}
	r.commentEnd = 0
	if alone {
		r.commentEnd = end
		if r.FindsSlots {
			r.CommentSlot(start, mark+" %s\n")
		}
	}
	// Comments for documentation begin with ///, //!, ## or #'.
	text := scan.SkipWhile(r.Src[:end], start, func(c byte) bool { return c == mark[0] })
	if scan.IsOneOf(scan.ByteAt(r.Src[:end], text), "!'") && scan.IsSpace(scan.ByteAt(r.Src, text+1)) {
		text++
	}
	r.line(start, text, end)
}

// isNextLine reports whether an offset begins the line below the last line comment.
func (r *commentReader) isNextLine(at int) bool {
	_, next := source.LineEnd(r.Src, r.commentEnd)
	return scan.SkipBlanks(r.Src, next) == at
}

// blockComment reads what stands between a comment's or a docstring's delimiters.
func (r *commentReader) blockComment(start, end int) {
	r.begin()
	src := r.Src[:end]
	for at := start; at < end && r.OK(); r.Count() {
		l := scan.LineAt(src, at)
		text := l.Begin
		if scan.IsOneOf(scan.ByteAt(src, l.Start), "*!") {
			text = scan.SkipRun(src, l.Start)
		}
		r.line(l.Start, text, max(text, l.End))
		if at == start {
			r.margin = -1 // The first line is indented by its opener.
		}
		at = l.Next
	}
	r.begin()
	r.commentEnd = 0
}

// line reads one line of a comment, whose text follows its mark.
func (r *commentReader) line(mark, at, end int) {
	l := scan.LineAt(r.Src[:end], at)
	text := l.Text(r.Src)
	if strings.HasPrefix(text, "svlint-") {
		r.Comment(mark, l.End, l.Start-mark, 0)
		return
	}
	if r.inExample(text) || r.isIndentedCode(l) || isCode(text) || isDirective(text) {
		r.EndBlock()
		return
	}
	label := labelLength(text)
	if label > 0 || !r.isWrapped(text) {
		r.EndBlock()
		// A comment is often a fragment, and need not begin with a capital.
		r.Kind, r.labelled = prose.ListItem, label > 0
		if label == 0 || r.margin < 0 {
			r.margin = l.Indent
		}
	}
	r.FixedSpace(r.last.End, l.Start)
	r.last = l.Span()
	r.words(l.Start+label, l.End)
}

// inExample reports whether a line is blank, or begins, continues or ends an example.
func (r *commentReader) inExample(text string) bool {
	switch until := r.codeUntil; {
	case until == nextTag && strings.HasPrefix(text, nextTag):
		r.codeUntil = ""
	case until != "":
		if until == blankLine && text == "" || until != nextTag && strings.Contains(text, until) {
			r.codeUntil = ""
		}
		return true
	}
	if !scan.IsPunctuation(scan.ByteAt(text, 0)) {
		return text == ""
	}
	for _, example := range [...][2]string{
		{"```", "```"}, {"~~~", "~~~"}, {"<pre>", "</pre>"}, {"<code>", "</code>"}, {"{{{", "}}}"}, {"@code", "@endcode"},
		{">>>", blankLine}, {"@example", nextTag},
	} {
		if rest, ok := strings.CutPrefix(text, example[0]); ok && !strings.Contains(rest, example[1]) {
			r.codeUntil = example[1]
			return true
		}
	}
	return false
}

// isIndentedCode reports whether a line stands well to the right of the prose, and continues none.
func (r *commentReader) isIndentedCode(l scan.Line) bool {
	const codeIndent = 3 // a tab, less the space after the mark
	return r.margin >= 0 && l.Indent >= r.margin+codeIndent && !r.InBlock() && labelLength(l.Text(r.Src)) == 0
}

// isWrapped reports whether a line goes on with the sentence of the line before. Short notes often have no full stops.
func (r *commentReader) isWrapped(text string) bool {
	const shortestWrapped = 50
	if !r.InBlock() {
		return false
	}
	last, next := r.Src[r.last.Start:r.last.End], scan.RuneAt(text, 0)
	if len(last) >= shortestWrapped {
		return !unicode.IsUpper(next) || strings.HasSuffix(last, ".") || leavesOpen(last)
	}
	inSentence := r.labelled || unicode.IsUpper(scan.RuneAt(last, 0)) || len(r.Draft()) > len(last)
	return unicode.IsLower(next) && (inSentence || strings.HasSuffix(text, ".") || leavesOpen(last))
}

// leavesOpen reports whether a line ends with a comma, or with a word that seldom ends a sentence.
func leavesOpen(line string) bool {
	switch line[strings.LastIndexByte(line, ' ')+1:] {
	case "en", "ett", "den", "de", "och", "eller", "men", "att", "som", "i", "av", "för", "från", "är", "har", "ska", "kan":
		return true
	}
	return strings.HasSuffix(line, ",")
}
