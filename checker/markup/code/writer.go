package code

import (
	"strings"
	"unicode"

	"svlint/checker/markup/scan"
	"svlint/checker/prose"
	"svlint/checker/source"
)

// A writer makes paragraphs of the lines of comments.
type writer struct {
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

func (w *writer) begin() {
	w.EndBlock()
	w.margin, w.codeUntil = -1, ""
}

// lineComment reads a comment that ends with its line. One after code is a text of its own.
func (w *writer) lineComment(start, end int, mark string) {
	alone := scan.BeginsLine(w.Src, start)
	if !alone || w.commentEnd == 0 || !w.isNextLine(start) {
		w.begin()
	}
	if w.commentEnd = 0; alone {
		w.commentEnd = end
		if w.FindsSlots {
			w.CommentSlot(start, mark+" %s\n")
		}
	}
	// Comments for documentation begin with ///, //!, ## or #'.
	text := scan.SkipWhile(w.Src[:end], start, func(c byte) bool { return c == mark[0] })
	if scan.IsOneOf(scan.ByteAt(w.Src[:end], text), "!'") && scan.IsSpace(scan.ByteAt(w.Src, text+1)) {
		text++
	}
	w.line(start, text, end)
}

// isNextLine reports whether an offset begins the line below the last line comment.
func (w *writer) isNextLine(at int) bool {
	_, next := source.LineEnd(w.Src, w.commentEnd)
	return scan.SkipBlanks(w.Src, next) == at
}

// blockComment reads what stands between a comment's or a docstring's delimiters.
func (w *writer) blockComment(start, end int) {
	w.begin()
	src := w.Src[:end]
	for at := start; at < end && w.OK(); w.Count() {
		l := scan.LineAt(src, at)
		text := l.Begin
		if scan.IsOneOf(scan.ByteAt(src, l.Start), "*!") {
			text = scan.SkipRun(src, l.Start)
		}
		if w.line(l.Start, text, max(text, l.End)); at == start {
			w.margin = -1 // The first line is indented by its opener.
		}
		at = l.Next
	}
	w.begin()
	w.commentEnd = 0
}

// line reads one line of a comment, whose text follows its mark.
func (w *writer) line(mark, at, end int) {
	l := scan.LineAt(w.Src[:end], at)
	text := l.Text(w.Src)
	if strings.HasPrefix(text, "svlint-") {
		w.Comment(mark, l.End, l.Start-mark, 0)
		return
	}
	if w.inExample(text) || w.isIndentedCode(l) || isCode(text) || isDirective(text) {
		w.EndBlock()
		return
	}
	label := labelLength(text)
	if label > 0 || !w.isWrapped(text) {
		w.EndBlock()
		// A comment is often a fragment, and need not begin with a capital.
		if w.Kind, w.labelled = prose.ListItem, label > 0; label == 0 || w.margin < 0 {
			w.margin = l.Indent
		}
	}
	w.FixedSpace(w.last.End, l.Start)
	w.last = l.Span()
	w.words(l.Start+label, l.End)
}

// inExample reports whether a line is blank, or begins, continues or ends an example.
func (w *writer) inExample(text string) bool {
	switch until := w.codeUntil; {
	case until == nextTag && strings.HasPrefix(text, nextTag):
		w.codeUntil = ""
	case until != "":
		if until == blankLine && text == "" || until != nextTag && strings.Contains(text, until) {
			w.codeUntil = ""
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
			w.codeUntil = example[1]
			return true
		}
	}
	return false
}

// isIndentedCode reports whether a line stands well to the right of the prose, and continues none.
func (w *writer) isIndentedCode(l scan.Line) bool {
	const codeIndent = 3 // a tab, less the space after the mark
	return w.margin >= 0 && l.Indent >= w.margin+codeIndent && !w.InBlock() && labelLength(l.Text(w.Src)) == 0
}

// isWrapped reports whether a line goes on with the sentence of the line before. Short notes often have no full stops.
func (w *writer) isWrapped(text string) bool {
	const shortestWrapped = 50
	if !w.InBlock() {
		return false
	}
	last, next := w.Src[w.last.Start:w.last.End], scan.RuneAt(text, 0)
	if len(last) >= shortestWrapped {
		return !unicode.IsUpper(next) || strings.HasSuffix(last, ".") || leavesOpen(last)
	}
	inSentence := w.labelled || unicode.IsUpper(scan.RuneAt(last, 0)) || len(w.Draft()) > len(last)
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
