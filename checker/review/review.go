// Package review asks a person at a terminal what to do about each finding, and does it at once.
package review

import (
	"bufio"
	"context"
	"errors"
	"fmt"

	"svlint/checker"
	"svlint/checker/console"
	"svlint/checker/disk"
	"svlint/checker/finding"
	"svlint/checker/project"
	"svlint/checker/report"
	"svlint/checker/source"
)

var (
	changedText  = finding.Text{English: "%s has changed on disk, so svlint reads it again.", Swedish: "%s har ändrats på disken, så svlint läser filen på nytt."}
	notMadeText  = finding.Text{English: "The fix was not made.", Swedish: "Rättelsen gjordes inte."}
	addedText    = finding.Text{English: "Added “%s” to the words in %s.", Swedish: "Lade till ”%s” bland orden i %s."}
	notAddedText = finding.Text{English: "%s was not changed: %s", Swedish: "%s ändrades inte: %s"}
)

// A Session is one person's walk through the files of a run.
type Session struct {
	Checker *checker.Checker
	Finder  *project.Finder
	Console console.Console
	// Named are the paths of the run, which help to place a new svlint.toml.
	Named []string

	answers *bufio.Reader
	stopped bool
	// reread is a finder that knows the words that were added, or nil.
	reread *project.Finder
}

// A Document is a checked file. Walk keeps it current.
type Document struct {
	Path     string
	Settings *project.Settings
	Content  *source.File
	Result   *checker.Result
}

// A visit is the walk through one document.
type visit struct {
	*Session
	Document
	cache   checker.Cache
	lines   *source.Mapper
	skipped map[place]int
}

// A place knows a skipped finding again after the fixes that follow it.
type place struct {
	line        int
	rule, words string
}

// Walk asks about a document's findings in order, and checks it again after each change, as that may
// remove or reveal others. It writes each fix before the next question, so that no way of ending loses one.
func (s *Session) Walk(ctx context.Context, d Document) error {
	v := &visit{Session: s, Document: d, lines: source.NewMapper(d.Content.Text), skipped: map[place]int{}}
	// The file was checked while the person was busy with those before it.
	err := v.learnWords(ctx)
	for err == nil && !s.stopped {
		if err = v.catchUp(ctx); err != nil {
			break
		}
		f, waiting := v.next()
		if f == nil {
			break
		}
		switch choice := v.ask(ctx, f, waiting); choice.action {
		case applyFix:
			err = v.apply(ctx, f.Fixes[choice.fix])
		case addWord:
			err = v.add(ctx, f.Word.Written)
		case skip:
			v.skipped[v.placeOf(f)]++
		case nextFile:
			return nil
		case stop:
			s.stopped = true
		}
	}
	return err
}

// next returns the first finding that has not been skipped, and how many there are.
func (v *visit) next() (first *finding.Finding, waiting int) {
	met := map[place]int{}
	for i := range v.Result.Findings {
		f := &v.Result.Findings[i]
		at := v.placeOf(f)
		if met[at]++; met[at] > v.skipped[at] {
			return f, len(v.Result.Findings) - i
		}
	}
	return nil, 0
}

func (v *visit) placeOf(f *finding.Finding) place {
	return place{v.lines.Position(f.Start, source.CodePoints).Line, f.Rule, v.Content.Text[f.Start:f.End]}
}

func (v *visit) apply(ctx context.Context, fix finding.Fix) error {
	fixed := *v.Content
	fixed.Text = finding.Apply(fixed.Text, fix.Edits)
	err := disk.ReplaceText(v.Path, *v.Content, fixed.Text)
	if errors.Is(err, disk.ErrChanged) {
		v.say(notMadeText)
		return nil
	}
	if err != nil {
		return err
	}
	v.Result.Fixed++
	return v.check(ctx, fixed)
}

func (v *visit) add(ctx context.Context, word string) error {
	config := v.Finder.ConfigFor(v.Path, v.Settings, v.Named)
	if err := project.UpdateConfig(config, func(text string) (string, error) { return project.AddWord(text, word) }); err != nil {
		v.say(notAddedText.With(config, finding.Explain(err)))
		return nil
	}
	v.say(addedText.With(word, config))
	v.reread = v.Finder.Fresh()
	return v.learnWords(ctx)
}

func (v *visit) learnWords(ctx context.Context) error {
	if v.reread == nil {
		return nil
	}
	settings, err := v.reread.Settings(v.Path)
	if err != nil {
		return err
	}
	v.Settings.Vocabulary = settings.Vocabulary
	return v.check(ctx, *v.Content)
}

// catchUp reads the file again if somebody has changed it, as one may in an editor when no fix fits.
func (v *visit) catchUp(ctx context.Context) error {
	raw, err := disk.ReadFile(v.Path)
	if err != nil || string(raw) == string(v.Content.Bytes()) {
		return err
	}
	v.say(changedText.With(v.Path))
	content, err := v.Settings.Decode(raw)
	if err != nil {
		return err
	}
	return v.check(ctx, content)
}

func (v *visit) check(ctx context.Context, content source.File) error {
	result, err := v.Checker.Check(ctx, content.Text, v.Settings, &v.cache)
	if err == nil {
		result.Fixed = v.Result.Fixed
		*v.Content, *v.Result, v.lines = content, result, source.NewMapper(content.Text)
	}
	return err
}

func (v *visit) say(text finding.Text) {
	fmt.Fprintf(v.Console.Out, "%s\n\n", report.Printable(text.In(v.Settings.Language)))
}
