package commit

import (
	"cmp"
	"strings"

	"svlint/checker/markup/scan"
)

// A template is what Git adds to a message for the editor. It shows how Git is configured, wherever the file is checked.
type template struct {
	// commentMark is core.commentChar.
	commentMark string
	// end is where the message ends, and a diff may begin.
	end int
	// stripsComments tells that Git will take the comments away. With -m, or from an editor's own box, they stay.
	stripsComments bool
}

// scissors follows the comment mark on the line that parts the message from what "git commit --verbose" shows.
const scissors = " ------------------------ >8 ------------------------"

func templateOf(src string) template {
	t := template{end: len(src)}
	var last, beforeLast string
	for at := 0; at < len(src); {
		l := scan.LineAt(src, at)
		at = l.Next
		line := src[l.Begin:l.End]
		if mark, cut := strings.CutSuffix(line, scissors); cut || strings.HasPrefix(line, "diff --git ") {
			t.end = l.Begin
			if cut {
				t.commentMark = mark
			}
			break
		}
		if !l.Blank() {
			last, beforeLast = line, last
		}
	}
	// Git's instructions come last, and take two lines or more.
	mark := markOf(last)
	instructed := mark != "" && mark == markOf(beforeLast) && !strings.Contains(last, "svlint-")
	if t.commentMark == "" && instructed && (last == mark || len(mark) == 1 && strings.Contains(autoMarks, mark)) {
		t.commentMark = mark
	}
	t.commentMark = cmp.Or(t.commentMark, "#")
	// The instructions quote the mark, in any language, as they say what becomes of the comments.
	instructions := src[:t.end]
	t.stripsComments = instructed && mark == t.commentMark && !scan.ContainsAny(instructions, "will be kept", "behållas") &&
		scan.ContainsAny(instructions, "'"+mark+"'", `"`+mark+`"`, "”"+mark+"”")
	return t
}

// autoMarks are those that core.commentChar=auto chooses from, but for the bar, which begins a table's rows.
const autoMarks = "#;@!$%^&:"

// markOf returns the punctuation that a line begins with, if a blank or nothing follows it.
func markOf(line string) string {
	n := scan.SkipWhile(line, 0, scan.IsPunctuation)
	if !scan.IsSpace(scan.ByteAt(line, n)) || scan.HasAnyPrefix(line, "`", "-", "*", ">") {
		return ""
	}
	return line[:n]
}
