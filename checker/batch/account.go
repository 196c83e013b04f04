package batch

import (
	"bufio"
	"cmp"
	"path/filepath"
	"strings"

	"svlint/checker/disk"
	"svlint/checker/finding"
	"svlint/checker/language"
	"svlint/checker/report"
	"svlint/checker/walk"
)

var (
	unmatchedIncludeText = finding.Text{
		English: "%s includes “%s”, which matches no file of a known format",
		Swedish: "%s tar med ”%s”, som inte stämmer med någon fil i ett känt format",
	}
	unrelatedText = finding.Text{
		English: "This clone has no commit that both HEAD and %s descend from, so every difference between them counts as a change: fetch more history",
		Swedish: "Klonen har ingen commit som både HEAD och %s bygger på, så varje skillnad mellan dem räknas som en ändring: hämta mer historik",
	}
	unmatchedEntryText = finding.Text{English: "The listed path “%s” matches no file", Swedish: "Den angivna sökvägen ”%s” stämmer inte med någon fil"}
)

func (r *run) count(out *outcome) {
	s := &r.summary
	s.Files++
	r.progress.Files.Add(1)
	s.Fixed += out.Fixed
	s.Ignored += len(out.Ignored)
	s.Accepted += len(out.Accepted)
	s.Unclosed += len(out.Document.Unclosed)
	for _, skipped := range out.Skipped {
		if skipped.Reason == language.Declared {
			s.Declared++
		} else {
			s.Foreign++
		}
	}
	s.Old += len(out.old())
	s.Count(out.Findings)
}

func (r *run) countSkipped(file walk.File) error {
	r.summary.Skipped[file.Skip]++
	if file.Skip == walk.UnknownFormat {
		extension := strings.ToLower(filepath.Ext(file.Path))
		r.summary.Extensions[extension]++
		if command := conversion(file.Path); command != "" && r.List == nil && r.walk.WasNamed(file.Path) {
			r.conversions = append(r.conversions, finding.Text{English: "%s %s", Swedish: "%s %s"}.With(file.Path, notText.With(command)))
		}
		// The hook goes by names, so it hands over a PGP key as if it were AsciiDoc.
		if file.Settings.Format == nil || extension == "" {
			r.unknown = cmp.Or(r.unknown, file.Path)
		}
	}
	if !r.Verbose {
		return nil
	}
	return r.list(report.SkipNote(file.Path, file.Skip))
}

// needsProse tells whether it is a fault that there is nothing to check.
func (r *run) needsProse() bool { return r.Changes == nil && (r.List == nil || r.List.OneFolder) }

// accountForPaths says what was asked for in vain, once all files have been met.
func (r *run) accountForPaths() error {
	s := &r.summary
	if r.unknown != "" && r.needsProse() && s.Files+s.Failed+s.Skipped[walk.Excluded]+s.Skipped[walk.OtherLanguage] == 0 {
		if r.walk.HasFolders() && len(r.Paths) == 1 {
			r.complain(r.Paths[0], walk.ErrNoFiles)
		} else {
			r.complain(r.unknown, whyUnknown(r.unknown))
		}
	} else {
		s.Warnings = append(s.Warnings, r.conversions...)
	}
	if r.Changes != nil && r.Changes.Unrelated {
		s.Warnings = append(s.Warnings, unrelatedText.With(r.Changes.Revision))
	}
	for _, include := range r.walk.Unmatched {
		s.Warnings = append(s.Warnings, unmatchedIncludeText.With(r.shown(include.Config), include.Text))
	}
	if r.List == nil {
		return nil
	}
	for _, entry := range r.List.Unmatched {
		s.Warnings = append(s.Warnings, unmatchedEntryText.With(entry))
	}
	for _, path := range r.List.Missing {
		if err := r.countSkipped(walk.File{Path: path, Skip: walk.Missing}); err != nil {
			return err
		}
	}
	return nil
}

// list writes notes where the summary goes, if the run is verbose.
func (r *run) list(notes ...report.Note) error {
	if !r.Verbose || len(notes) == 0 {
		return nil
	}
	out, language := bufio.NewWriter(r.summaryTo), r.messageLanguage()
	for _, note := range notes {
		out.WriteString(note.In(language))
	}
	return out.Flush()
}

// shown returns an absolute path as the user would write it from the working directory.
func (r *run) shown(abs string) string {
	dir, _ := r.Finder.Abs(".")
	return filepath.FromSlash(disk.Relative(dir, abs))
}
