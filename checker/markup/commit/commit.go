// Package commit reads Git's commit and tag messages.
package commit

import (
	"strings"

	"svlint/checker/markup/format"
	"svlint/checker/markup/scan"
	"svlint/checker/markup/text"
	"svlint/checker/prose"
)

// Format is a commit or tag message.
var Format = &format.Format{
	Name:        "git-commit",
	FileNames:   []string{"COMMIT_EDITMSG", "MERGE_MSG", "SQUASH_MSG", "TAG_EDITMSG"},
	LanguageIDs: []string{"git-commit", "gitcommit", "scminput"},
	Read:        read,
}

func read(r *scan.Reader) {
	t := templateOf(r.Src)
	if t.stripsComments {
		r.CommentSlotAboveEachLine(strings.ReplaceAll(t.commentMark, "%", "%%") + " %s\n")
	}
	var paragraph []scan.Line
	flush := func() {
		text.ReadParagraph(r, paragraph)
		paragraph, r.Kind = paragraph[:0], prose.Paragraph
	}
	subject, fence := true, scan.Span{}
	for at := 0; at < t.end && r.OK(); r.Count() {
		l := scan.LineAt(r.Src, at)
		at = l.Next
		switch line := l.Text(r.Src); {
		case strings.HasPrefix(r.Src[l.Begin:], t.commentMark):
			r.Comment(l.Start, l.End, len(t.commentMark), 0)
		case strings.HasPrefix(line, "```"):
			flush()
			if fence.End == 0 {
				fence = l.Span()
			} else {
				fence = scan.Span{}
			}
		case l.Blank() || fence.End > 0:
			flush()
		case !subject && (isTrailer(line) || l.Indent >= 4 && len(paragraph) == 0): // or indented code
			flush()
		case subject && isGenerated(line):
			subject = false
		case subject:
			l.Advance(r.Src, l.Start+commitTypeLength(line))
			paragraph, subject, r.Kind = append(paragraph, l), false, prose.Title
		default:
			paragraph = append(paragraph, l)
		}
	}
	flush()
	if fence.End > 0 {
		r.Unclosed(fence, prose.CodeBlockName, t.end)
	}
}

// isGenerated reports whether Git or a forge wrote a subject. It quotes another commit or a branch, and must go on matching it.
func isGenerated(subject string) bool {
	return scan.HasAnyPrefix(subject, "fixup! ", "squash! ", "amend! ", `Revert "`, `Reapply "`, "Merge branch ", "Merge branches ",
		"Merge remote-tracking ", "Merge tag ", "Merge tags ", "Merge commit ", "Merge pull request ", "Merged in ", "Merged PR ")
}

// isTrailer reports whether a line is such as "Signed-off-by: Name".
func isTrailer(text string) bool {
	key := text[:scan.SkipWhile(text, 0, scan.IsNameByte)]
	known := strings.HasSuffix(strings.ToLower(key), "-by") || key == "Change-Id" || key == "Cc" || key == "Fixes" || key == "Closes" || key == "Refs"
	return known && strings.HasPrefix(text[len(key):], ": ")
}

// commitTypeLength returns the length of a prefix such as "fix(parser): ", or 0.
func commitTypeLength(subject string) int {
	n := scan.SkipWhile(subject, 0, func(c byte) bool { return scan.IsNameByte(c) || scan.IsOneOf(c, "()/.!") })
	if strings.HasPrefix(subject[n:], ": ") {
		return n + len(": ")
	}
	return 0
}
