package workspace

import (
	"context"
	"errors"
	"iter"
	"maps"
	"path/filepath"
	"slices"
	"time"

	"svlint/checker"
	"svlint/checker/baseline"
	"svlint/checker/finding"
	"svlint/checker/project"
	"svlint/checker/source"
	"svlint/checker/walk"
	"svlint/models/modelset"
)

// A Survey checks the files on disk, a pass at a time. Each pass checks only what has changed since the one before.
// It shares nothing with a Workspace, so that it can run beside one.
type Survey struct {
	models *modelset.Set
	finder *project.Finder
	// settings are the stamps of the files that the finder has read.
	settings stamps
	files    map[string]surveyed
	// walks are how long the last two passes took to see what had changed.
	walks [2]time.Duration
}

type surveyed struct {
	stamp   stamp
	checked bool
	// unlisted holds for a file with findings that its baseline has no lines for. Whether it is a
	// listed one that has been renamed depends on the other files.
	unlisted bool
}

// A Report is what there is to say about a file now. For one that is gone or no longer checked, that is nothing.
type Report struct {
	Path string
	// Text and Settings are those of the findings.
	Text     string
	Settings *project.Settings
	Findings []finding.Finding
	// Err is why the file cannot be checked. A *project.ConfigError is reported for its own file.
	Err error
}

// NewSurvey returns a survey that has seen no file.
func NewSurvey(models *modelset.Set) *Survey {
	return &Survey{models: models, finder: project.NewFinder(project.Options{}), files: map[string]surveyed{}}
}

// Checked counts the files that are checked.
func (s *Survey) Checked() (n int) {
	for _, file := range s.files {
		if file.checked {
			n++
		}
	}
	return n
}

// restPerWalk keeps looking for changes to about a fiftieth of a core, however large the workspace.
const restPerWalk = 50

// Rest returns how long to wait before the next pass. One slow walk may only have met a cold disk or a busy machine.
func (s *Survey) Rest() time.Duration { return restPerWalk * min(s.walks[0], s.walks[1]) }

// Pass yields a report for each file that may have changed. A survey whose pass is cut short is of no further use.
func (s *Survey) Pass(ctx context.Context, folders []string) iter.Seq[Report] {
	return func(yield func(Report) bool) {
		began := time.Now()
		now := s.list(ctx, folders)
		s.walks = [...]time.Duration{s.walks[1], time.Since(began)}
		settingsChanged := !maps.Equal(now.settings, s.settings)
		if !settingsChanged && maps.EqualFunc(now.stamps, s.files, func(a stamp, b surveyed) bool { return a == b.stamp }) {
			return
		}
		// A new finder also learns what has been renamed. It reads after the stamps were taken, so that no change is missed.
		s.finder, s.settings = project.NewFinder(project.Options{}), now.settings
		now = s.list(ctx, folders)

		for path := range s.files {
			if _, found := now.stamps[path]; !found {
				if delete(s.files, path); !yield(Report{Path: path}) {
					return
				}
			}
		}
		// A checker remembers every word that it meets, so it is not kept.
		engine, baselines := checker.New(s.models), new(baseline.Run)
		for _, file := range now.files {
			then, known := s.files[file.Path]
			if known && then.stamp == now.stamps[file.Path] && !then.unlisted && !settingsChanged {
				continue
			}
			report, state := check(ctx, engine, baselines, file)
			state.stamp = now.stamps[file.Path]
			if s.files[file.Path] = state; ctx.Err() != nil || !yield(report) {
				return
			}
		}
	}
}

// A listing is what a walk finds.
type listing struct {
	// files are those to check and those at fault, in the command's order.
	files            []walk.File
	stamps, settings stamps
}

func (s *Survey) list(ctx context.Context, folders []string) listing {
	l := listing{stamps: stamps{}, settings: stamps{}}
	seen := map[string]bool{}
	watchAbove := func(path string) {
		for dir := range foldersAbove(path) {
			if seen[dir] {
				break
			}
			seen[dir] = true
			l.settings.add(filepath.Join(dir, project.ConfigName), filepath.Join(dir, baseline.Name))
		}
	}
	for _, folder := range folders {
		watchAbove(filepath.Join(folder, project.ConfigName))
	}
	for file := range (&walk.Walk{Finder: s.finder}).Files(folders) {
		if ctx.Err() != nil {
			break
		}
		watchAbove(file.Path)
		l.settings.add(namedByConfig(file)...)
		if broken, ok := errors.AsType[*project.ConfigError](file.Err); ok {
			file.Path = broken.Path
		}
		if _, listed := l.stamps[file.Path]; !listed && (file.Wanted() || file.Err != nil && !errors.Is(file.Err, walk.ErrNoFiles)) {
			l.files, l.stamps[file.Path] = append(l.files, file), stampOf(file.Path)
		}
	}
	// A new folder with no settings of its own changes nothing for the others.
	maps.DeleteFunc(l.settings, func(_ string, s stamp) bool { return s == stamp{} })
	return l
}

// check checks a file as the command does. The files of a pass share their baselines' run.
func check(ctx context.Context, engine *checker.Checker, baselines *baseline.Run, file walk.File) (Report, surveyed) {
	report := Report{Path: file.Path, Settings: file.Settings}
	var result checker.Result
	if file.Wanted() {
		file.Load(func(content source.File) (err error) {
			report.Text = content.Text
			result, err = engine.Check(ctx, content.Text, file.Settings, nil)
			return err
		})
	}
	if report.Findings, report.Err = result.Findings, file.Err; !file.Wanted() {
		return report, surveyed{}
	}
	b, all := file.Settings.Baseline, slices.Concat(result.Accepted, result.Findings)
	unlisted := b != nil && len(all) > 0 && !b.Lists(file.Path)
	if unlisted {
		// Of a renamed file and its copies only the first is accepted.
		finding.Sort(all)
		report.Findings = baselines.Match(b, baseline.Checked{Path: file.Path, Findings: all, Ran: file.Settings.Runs}).Reported
	}
	return report, surveyed{checked: true, unlisted: unlisted}
}
