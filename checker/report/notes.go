package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"svlint/checker"
	"svlint/checker/baseline"
	"svlint/checker/finding"
	"svlint/checker/language"
	"svlint/checker/source"
	"svlint/checker/walk"
)

// A Note gives the place of something that the summary counts.
type Note struct {
	Path string
	// Line and Column count from 1, and are 0 where they do not apply.
	Line, Column int
	Text         finding.Text
}

// In words the note as one line.
func (n Note) In(language finding.Language) string {
	place := n.Path
	for _, number := range []int{n.Line, n.Column} {
		if number > 0 {
			place += fmt.Sprint(":", number)
		}
	}
	return atLineStart(Printable(place+": "+n.Text.In(language))) + "\n"
}

var (
	skipNotes = map[walk.Skip]finding.Text{
		walk.Excluded:      {English: "skipped: svlint.toml excludes it", Swedish: "överhoppad: svlint.toml undantar den"},
		walk.NotIncluded:   {English: "skipped: svlint.toml does not include it", Swedish: "överhoppad: svlint.toml tar inte med den"},
		walk.UnknownFormat: {English: "skipped: unknown format", Swedish: "överhoppad: okänt format"},
		walk.NotMarkedSwedish: {
			English: "skipped: neither its path nor its content says that it is Swedish; set its format in svlint.toml to check it",
			Swedish: "överhoppad: varken sökvägen eller innehållet anger svenska; ange dess format i svlint.toml för att granska den",
		},
		walk.Unreadable:    {English: "skipped: it cannot be read, and does not seem Swedish", Swedish: "överhoppad: den går inte att läsa och verkar inte vara på svenska"},
		walk.Symlink:       {English: "skipped: a symbolic link", Swedish: "överhoppad: en symbolisk länk"},
		walk.Missing:       {English: "skipped: it does not exist", Swedish: "överhoppad: den finns inte"},
		walk.OtherLanguage: {English: "skipped: declared as another language", Swedish: "överhoppad: märkt med ett annat språk"},
	}
	foreignNote  = finding.Text{English: "skipped, not Swedish: %s", Swedish: "överhoppat, inte på svenska: %s"}
	declaredNote = finding.Text{English: "skipped, declared as “%.40s”: %s", Swedish: "överhoppat, märkt som ”%.40s”: %s"}
	ignoredNote  = finding.Text{English: "ignored: %s [%s]", Swedish: "undantagen: %s [%s]"}
	acceptedNote = finding.Text{English: "in the baseline: %s [%s]", Swedish: "i baslinjen: %s [%s]"}
	unclosedNote = finding.Text{English: "never closed: %s", Swedish: "avslutas aldrig: %s"}
	hiddenNote   = finding.Text{English: "%s, which hides the text up to line %d", Swedish: "%s, som döljer texten fram till rad %d"}
	staleNote    = finding.Text{English: "stale: %s has no “%s” [%s]", Swedish: "inaktuell: %s har inget ”%s” [%s]"}
	renamedNote  = finding.Text{English: "renamed: the baseline has it as %s", Swedish: "nytt namn: baslinjen har den som %s"}
)

// SkipNote is about a path that was passed over.
func SkipNote(path string, why walk.Skip) Note { return Note{Path: path, Text: skipNotes[why]} }

// StaleNote is about a line of a baseline.
func StaleNote(line baseline.Line) Note {
	return Note{Path: line.Baseline, Line: line.Number, Text: staleNote.With(line.File, line.Context, line.Rule)}
}

// RenameNote is about a file that the baseline has under a former name.
func RenameNote(path, former string) Note { return Note{Path: path, Text: renamedNote.With(former)} }

// Notes returns what a check passed over in a text, in order.
func Notes(path, text string, result *checker.Result) (notes []Note) {
	file := File{Text: text, lines: source.NewMapper(text)}
	add := func(span finding.Span, text finding.Text) {
		at := file.region(span)
		notes = append(notes, Note{path, at.Line, at.Column, text})
	}
	for _, skipped := range result.Skipped {
		if words := opening(text[skipped.Start:max(skipped.Start, skipped.End)]); skipped.Reason == language.Declared {
			add(skipped.Span, declaredNote.With(skipped.Language, words))
		} else {
			add(skipped.Span, foreignNote.With(words))
		}
	}
	for _, f := range result.Ignored {
		add(f.Span, ignoredNote.With(f.Message, f.Rule))
	}
	for _, f := range result.Accepted {
		add(f.Span, acceptedNote.With(f.Message, f.Rule))
	}
	for _, open := range result.Document.Unclosed {
		note := unclosedNote.With(open.Name)
		if hidden := open.Hidden; hidden.Start < hidden.End {
			note = hiddenNote.With(note, file.lines.Position(hidden.End-1, source.CodePoints).Line+1)
		}
		add(open.Span, note)
	}
	slices.SortStableFunc(notes, func(a, b Note) int { return cmp.Or(a.Line-b.Line, a.Column-b.Column) })
	return notes
}

// opening returns the first words of a paragraph, on one line.
func opening(paragraph string) string {
	const room = 40
	words := strings.Join(strings.Fields(head(paragraph, 8*room)), " ")
	return head(words, room) + ellipsis(cells(words) > room)
}
