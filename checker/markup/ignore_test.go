package markup

import (
	"strings"
	"testing"

	"svlint/checker/finding"
)

func TestComments(t *testing.T) {
	for _, test := range []struct {
		format       *Format
		source, next string
	}{
		{Markdown, "<!-- svlint-x -->\n\nEtt\nTvå", "Ett"},
		{Markdown, "Noll <!-- svlint-x --> <!-- a -->\n<!-- b -->\nEtt", "Ett"},
		{Markdown, "> <!-- svlint-x -->\n>\n> Ett", "Ett"},
		{Markdown, "<!-- svlint-x -->\n<!-- a --> Ett\nTvå", "<!-- a --> Ett"},
		{Markdown, "`<!-- a -->`\n\n[//]: # (svlint-x)\nEtt", "Ett"},
		{Markdown, "---\n# svlint-x\ntitle: Ett\n---", "title: Ett"},
		{Markdown, "{% comment %}svlint-x{% endcomment %}\nEtt", "Ett"},
		{Markdown, "<!-- svlint-x -->", ""},
		{MDX, "{/* svlint-x */}\nEtt", "Ett"},
		{HTML, "<!--\n svlint-x\n-->\r\n<p>Ett\r\n", "<p>Ett"},
		{Text, "svlint-train är ett program.\n# svlint-x\nEtt", "Ett"},
		{Text, "<!-- svlint-x -->\nEtt", "Ett"},
		{Commit, "# svlint-x\nEtt", "Ett"},
		{ReStructuredText, ".. svlint-x\n\nEtt\nTvå\n\nTre", "Ett\nTvå"},
		{AsciiDoc, "// svlint-x\nEtt", "Ett"},
		{LaTeX, "5 \\% %% svlint-x\nEtt", "Ett"},
		{Gettext, "# svlint-x\n#: a.c\nmsgid \"a\"\nmsgstr \"\"\n\"Ett\"\nmsgid \"b\"\nmsgstr \"Två\"", "msgstr \"\"\n\"Ett\""},
	} {
		comments := parseSoundly(t, test.format, test.source).Comments
		if len(comments) == 0 || comments[0].Text != "svlint-x" || test.source[comments[0].Next.Start:comments[0].Next.End] != test.next {
			t.Errorf("%q gives %+v, want one before %q", test.source, comments, test.next)
		}
	}
}

func TestACommentCoversItsOwnLine(t *testing.T) {
	for _, test := range []struct {
		format *Format
		line   string
	}{
		{Markdown, "Vi har en hus. <!-- svlint-x -->"},
		{MDX, "| en hus {/* svlint-x */} |"},
		{HTML, "<p><!-- svlint-x -->en hus</p>"},
		{LaTeX, "en hus % svlint-x"},
		{Text, "en hus # svlint-x"},
	} {
		source := "Före.\r\n" + test.line + "\r\nEfter."
		comments := parseSoundly(t, test.format, source).Comments
		if len(comments) != 1 || comments[0].Text != "svlint-x" || source[comments[0].Line.Start:comments[0].Line.End] != test.line {
			t.Errorf("%q gives %+v", source, comments)
		}
	}
}

// gitTemplate is how Git ends a message for the editor.
const gitTemplate = "\n\n# Please enter the commit message for your changes. Lines starting\n# with '#' will be ignored.\n#\n"

// ignore adds a comment as an editor does: N above the line, or else L on it.
func ignore(f *Format, source string, offset int) string {
	edit, ok := f.IgnoreEdit(source, offset, "svlint-N")
	if !ok {
		edit, ok = f.IgnoreLineEdit(source, offset, "svlint-L")
	}
	if !ok {
		return refused
	}
	return finding.Apply(source, []finding.Edit{edit})
}

func TestIgnoreEdit(t *testing.T) {
	semicolons := strings.ReplaceAll(gitTemplate, "#", ";")
	for _, test := range []struct {
		format       *Format
		source, want string
	}{
		{Markdown, "en hus\r\n", "<!-- svlint-N -->\r\nen hus\r\n"},
		{Markdown, "> Vi har\n> en hus", "> Vi har\n> en hus <!-- svlint-L -->"},
		{Markdown, "1. Ett\n1. en hus", "1. Ett\n1. en hus <!-- svlint-L -->"},
		{Markdown, "Vi har  \nen hus  \nhär.", "Vi har  \nen hus <!-- svlint-L -->  \nhär."},
		{Markdown, "Vi har\\\nen hus\\\nhär.", "Vi har\\\nen hus <!-- svlint-L -->\\\nhär."},
		{Markdown, "| A |\n|---|\n| en hus |", "| A |\n|---|\n| en hus <!-- svlint-L --> |"},
		{Markdown, "Ord\n: Ett\n\nen hus\n: Två", "Ord\n: Ett\n\nen hus <!-- svlint-L -->\n: Två"},
		{Markdown, "Ord\n: en hus", "Ord\n: en hus <!-- svlint-L -->"},
		{Markdown, "# en hus", "<!-- svlint-N -->\n# en hus"},
		{Markdown, "- # en hus", refused},
		{Markdown, "Vi har\nen hus `a\nb`.", refused},
		{Markdown, "---\ntitle: en hus\n---", "---\n# svlint-N\ntitle: en hus\n---"},
		{Markdown, "---\ntitle: >\n  en hus\n---", "---\n# svlint-N\ntitle: >\n  en hus\n---"},
		{MDX, "en hus", "{/* svlint-N */}\nen hus"},
		{MDX, "Vi har\nen hus", "Vi har\nen hus {/* svlint-L */}"},
		{MDX, "| A |\n|---|\n| en hus |", "| A |\n|---|\n| en hus {/* svlint-L */} |"},
		{HTML, "<p>Vi har\n  en hus", "<p>Vi har\n  <!-- svlint-N -->\n  en hus"},
		{HTML, "<img\nalt='en hus'>", "<img\nalt='en hus'> <!-- svlint-L -->"},
		{HTML, "<title>\nen hus\n</title>", refused},
		{HTML, "<?xml version='1.0'?><p>en hus</p>", "<?xml version='1.0'?><p>en hus</p> <!-- svlint-L -->"},
		{Text, "Vi har\nen hus", "Vi har\n# svlint-N\nen hus"},
		{Commit, "en hus", refused},
		{Commit, "Ämne\n\nen hus\n\n# Ett\n# Två", refused},
		{Commit, "en hus" + strings.Replace(gitTemplate, "ignored", "kept", 1), refused},
		{Commit, "en hus" + gitTemplate, "# svlint-N\nen hus" + gitTemplate},
		{Commit, "en hus" + semicolons, "; svlint-N\nen hus" + semicolons},
		{ReStructuredText, "Ett\n\nVi har\nen hus", "Ett\n\n.. svlint-N\n\nVi har\nen hus"},
		{ReStructuredText, "- Ett\n- en hus", "- Ett\n- .. svlint-N\n\n  en hus"},
		{ReStructuredText, ".. list-table::\n\n  * - en hus", ".. list-table::\n\n  * - .. svlint-N\n\n      en hus"},
		{ReStructuredText, ".. _a:\n\nen hus\n======", ".. svlint-N\n\n.. _a:\n\nen hus\n======"},
		{MDX, ":::tip\nen hus\n:::", ":::tip\nen hus {/* svlint-L */}\n:::"},
		{ReStructuredText, "Ord\n  Ett\nen hus\n  Två", refused},
		{ReStructuredText, ".. figure:: a.png\n\n   en hus", ".. svlint-N\n\n.. figure:: a.png\n\n   en hus"},
		{AsciiDoc, "* Vi har\n  en hus", "* Vi har\n// svlint-N\n  en hus"},
		{AsciiDoc, ". Ett\n\n. en hus", ". Ett\n// svlint-N\n\n. en hus"},
		{AsciiDoc, "[verse]\nVi har\nen hus", refused},
		{LaTeX, "Vi har\nen hus", "Vi har\n% svlint-N\nen hus"},
		{Gettext, "msgctxt \"c\"\nmsgid \"a\"\nmsgstr \"\"\n\"en hus\"", "# svlint-N\nmsgctxt \"c\"\nmsgid \"a\"\nmsgstr \"\"\n\"en hus\""},
	} {
		if got := ignore(test.format, test.source, strings.Index(test.source, "en hus")); got != test.want {
			t.Errorf("%q becomes %q, want %q", test.source, got, test.want)
		}
	}
}
