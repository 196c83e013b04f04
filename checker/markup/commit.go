package markup

import "strings"

// Commit is a Git commit or tag message.
var Commit = &Format{
	Name:        "git-commit",
	FileNames:   []string{"COMMIT_EDITMSG", "MERGE_MSG", "SQUASH_MSG", "TAG_EDITMSG"},
	LanguageIDs: []string{"git-commit", "gitcommit", "scminput"},
	parse:       parseCommit,
	comment:     commentSyntax{opener: "# "},
}

// scissors parts the message from the diff that "git commit --verbose" shows.
const scissors = " ------------------------ >8 ------------------------"

func parseCommit(b *builder) {
	var paragraph []line
	flush := func() {
		b.plainParagraph(paragraph)
		paragraph = paragraph[:0]
	}
	subject, fenced := true, false
	for at := 0; at < len(b.src) && b.err == nil; b.count() {
		l := lineAt(b.src, at)
		at = l.next
		switch text := l.text(b.src); {
		case strings.HasSuffix(text, scissors) || strings.HasPrefix(text, "diff --git "):
			at = len(b.src)
		case b.src[l.begin] == '#':
			b.comment(l.start, l.end, 1, 0)
		case strings.HasPrefix(text, "```"):
			fenced = !fenced
			flush()
		case l.blank() || fenced || isTrailer(text) && !subject || l.indent >= 4 && len(paragraph) == 0 && !subject:
			flush()
		case subject:
			l.advance(b.src, l.start+commitTypeLength(text))
			paragraph, subject = append(paragraph, l), false
		default:
			paragraph = append(paragraph, l)
		}
	}
	flush()
}

// isTrailer reports whether a line is such as "Signed-off-by: Name".
func isTrailer(text string) bool {
	key := text[:skipWhile(text, 0, isNameByte)]
	known := strings.HasSuffix(strings.ToLower(key), "-by") || key == "Change-Id" || key == "Cc" || key == "Fixes" || key == "Closes" || key == "Refs"
	return known && strings.HasPrefix(text[len(key):], ": ")
}

// commitTypeLength returns the length of a prefix such as "fix(parser): ", or 0.
func commitTypeLength(subject string) int {
	n := skipWhile(subject, 0, func(c byte) bool { return isNameByte(c) || isOneOf(c, "()/.!") })
	if strings.HasPrefix(subject[n:], ": ") {
		return n + len(": ")
	}
	return 0
}
