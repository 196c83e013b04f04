package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"svlint/checker/finding"
	"svlint/checker/walk"
)

// A Summary counts what a run found, did and passed over.
type Summary struct {
	// Files were checked, and Failed paths could not be.
	Files, Failed int
	// Findings counts by severity. Fixable ones have a safe fix.
	Findings [finding.Error + 1]int
	Fixable  int
	// Fixed findings are gone, or with Preview would be.
	Fixed   int
	Preview bool
	// Ignored findings are silenced by comments, and Accepted ones are in the baseline.
	Ignored, Accepted int
	// Stale lines of the baseline match nothing, and Renamed files stand in it under a former name.
	Stale, Renamed int
	// Pruned tells that the baseline has been rid of both.
	Pruned bool
	// Declared and Foreign count the blocks in other languages, and Unclosed the constructs that are never closed.
	Declared, Foreign, Unclosed int
	// Skipped counts paths, and Extensions the files of unknown format among them.
	Skipped    map[walk.Skip]int
	Extensions map[string]int
	// Warnings are about what was asked for in vain.
	Warnings []finding.Text
	// Since is the revision that the run compares with, or empty. Old findings were there before.
	Since string
	Old   int
	// Verbose tells that what is counted has been listed too, and Statistics that a table by rule is wanted.
	Verbose, Statistics bool

	byRule map[string]tally
}

// A counted thing has a wording for one, and for any other number.
type counted struct{ one, many finding.Text }

func count(englishOne, englishMany, swedishOne, swedishMany string) counted {
	return counted{finding.Text{English: englishOne, Swedish: swedishOne}, finding.Text{English: englishMany, Swedish: swedishMany}}
}

// A wording is a list of phrases in one language.
type wording struct {
	language finding.Language
	phrases  []string
}

func (w *wording) say(english, swedish string) {
	w.phrases = append(w.phrases, finding.Text{English: english, Swedish: swedish}.In(w.language))
}

// add says how many there are of a thing, if there are any.
func (w *wording) add(n int, thing counted) bool {
	if n == 1 {
		thing.many = thing.one
	}
	if n > 0 {
		w.phrases = append(w.phrases, thing.many.With(n).In(w.language))
	}
	return n > 0
}

func (w *wording) last() *string { return &w.phrases[len(w.phrases)-1] }

// Text words the summary, in whole lines.
func (s *Summary) Text(language finding.Language, colour bool) string {
	lines := wording{language: language}
	if lines.add(s.Files, count("Checked %d file", "Checked %d files", "Granskade %d fil", "Granskade %d filer")) {
		*lines.last() += ": " + s.found(language, palette(colour))
	} else if s.Since != "" && s.Failed == 0 {
		lines.say("No file to check has changed since "+Printable(s.Since), "Ingen fil att granska har ändrats sedan "+Printable(s.Since))
	} else {
		lines.say("No file was checked", "Ingen fil granskades")
	}
	if s.Preview {
		lines.add(s.Fixed, count("The patch fixes %d finding", "The patch fixes %d findings",
			"Ändringarna rättar %d anmärkning", "Ändringarna rättar %d anmärkningar"))
	} else {
		lines.add(s.Fixed, count("Fixed %d finding", "Fixed %d findings", "Rättade %d anmärkning", "Rättade %d anmärkningar"))
	}
	lines.add(s.Fixable, count("%d finding has a safe fix: apply it with --fix", "%d findings have safe fixes: apply them with --fix",
		"%d anmärkning har en säker rättelse: gör den med --fix", "%d anmärkningar har säkra rättelser: gör dem med --fix"))
	lines.phrases = append(lines.phrases, s.account(language)...)
	if !s.Verbose && s.Declared+s.Foreign+s.Unclosed+s.Ignored > 0 {
		lines.say("--verbose lists what was passed over", "--verbose räknar upp det som hoppades över")
	}
	for _, warning := range s.Warnings {
		lines.phrases = append(lines.phrases, palette(colour).severity(finding.Warning, atLineStart(Printable(warning.In(language)))))
	}
	lines.add(s.Failed, count("%d problem kept the check from being complete", "%d problems kept the check from being complete",
		"%d problem gjorde granskningen ofullständig", "%d problem gjorde granskningen ofullständig"))
	text := strings.Join(lines.phrases, ".\n") + ".\n"
	if s.Statistics {
		return s.statistics(language) + text
	}
	return text
}

func (s *Summary) found(language finding.Language, colours palette) string {
	parts := wording{language: language}
	for _, kind := range []struct {
		finding.Severity
		counted
	}{
		{finding.Error, count("%d error", "%d errors", "%d fel", "%d fel")},
		{finding.Warning, count("%d warning", "%d warnings", "%d varning", "%d varningar")},
		{finding.Info, count("%d note", "%d notes", "%d upplysning", "%d upplysningar")},
	} {
		if parts.add(s.Findings[kind.Severity], kind.counted) {
			*parts.last() = colours.severity(kind.Severity, *parts.last())
		}
	}
	if parts.phrases == nil && s.Fixed > 0 {
		parts.say("nothing left after the fixes", "inget kvar efter rättelserna")
	} else if parts.phrases == nil {
		parts.say("nothing to report", "inget att anmärka")
	}
	return strings.Join(parts.phrases, ", ")
}

// account words what the run did not report or did not read, a sentence at a time.
func (s *Summary) account(language finding.Language) []string {
	lines := wording{language: language}
	lines.add(s.Old, count("--changed leaves out %d older finding in these files", "--changed leaves out %d older findings in these files",
		"--changed utelämnar %d äldre anmärkning i de här filerna", "--changed utelämnar %d äldre anmärkningar i de här filerna"))
	lines.add(s.Ignored, count("Comments ignore %d finding", "Comments ignore %d findings",
		"Kommentarer undantar %d anmärkning", "Kommentarer undantar %d anmärkningar"))
	lines.add(s.Accepted, count("The baseline accepts %d finding", "The baseline accepts %d findings",
		"Baslinjen godtar %d anmärkning", "Baslinjen godtar %d anmärkningar"))
	lines.add(s.Renamed, count("The baseline follows %d renamed file", "The baseline follows %d renamed files",
		"Baslinjen följer %d fil som har bytt namn", "Baslinjen följer %d filer som har bytt namn"))
	if s.Pruned {
		lines.add(s.Stale, count("Removed %d stale line from the baseline", "Removed %d stale lines from the baseline",
			"Tog bort %d inaktuell rad ur baslinjen", "Tog bort %d inaktuella rader ur baslinjen"))
	} else if lines.add(s.Stale, count("The baseline has %d stale line", "The baseline has %d stale lines",
		"Baslinjen har %d inaktuell rad", "Baslinjen har %d inaktuella rader")) || s.Renamed > 0 {
		*lines.last() += finding.Text{English: ": --prune-baseline updates it", Swedish: ": --prune-baseline uppdaterar den"}.In(language)
	}
	lines.add(s.Unclosed, count("%d piece of markup is never closed", "%d pieces of markup are never closed",
		"%d konstruktion avslutas aldrig", "%d konstruktioner avslutas aldrig"))
	if skipped := s.skipped(language); skipped != "" {
		lines.say("Skipped "+skipped, "Hoppade över "+skipped)
	}
	return lines.phrases
}

func (s *Summary) skipped(language finding.Language) string {
	parts := wording{language: language}
	parts.add(s.Foreign, count("%d paragraph that is not Swedish", "%d paragraphs that are not Swedish",
		"%d stycke som inte är på svenska", "%d stycken som inte är på svenska"))
	parts.add(s.Declared, count("%d paragraph declared as another language", "%d paragraphs declared as another language",
		"%d stycke märkt med ett annat språk", "%d stycken märkta med ett annat språk"))
	parts.add(s.Skipped[walk.OtherLanguage], count("%d file in another language", "%d files in another language",
		"%d fil på ett annat språk", "%d filer på ett annat språk"))
	parts.add(s.Skipped[walk.NotMarkedSwedish], count("%d data file not marked as Swedish", "%d data files not marked as Swedish",
		"%d datafil som inte är märkt som svensk", "%d datafiler som inte är märkta som svenska"))
	parts.add(s.Skipped[walk.Unreadable], count("%d unreadable file that does not seem Swedish", "%d unreadable files that do not seem Swedish",
		"%d oläslig fil som inte verkar vara på svenska", "%d oläsliga filer som inte verkar vara på svenska"))
	parts.add(s.Skipped[walk.Excluded], count("%d path that svlint.toml excludes", "%d paths that svlint.toml excludes",
		"%d sökväg som svlint.toml undantar", "%d sökvägar som svlint.toml undantar"))
	parts.add(s.Skipped[walk.NotIncluded], count("%d file that svlint.toml does not include", "%d files that svlint.toml does not include",
		"%d fil som svlint.toml inte tar med", "%d filer som svlint.toml inte tar med"))
	if parts.add(s.Skipped[walk.UnknownFormat], count("%d file of unknown format", "%d files of unknown format",
		"%d fil i okänt format", "%d filer i okänt format")) {
		*parts.last() += " (" + s.extensions(language) + ")"
	}
	parts.add(s.Skipped[walk.Symlink], count("%d symbolic link", "%d symbolic links", "%d symbolisk länk", "%d symboliska länkar"))
	parts.add(s.Skipped[walk.Missing], count("%d listed file that does not exist", "%d listed files that do not exist",
		"%d angiven fil som inte finns", "%d angivna filer som inte finns"))
	return strings.Join(parts.phrases, ", ")
}

// extensionsShown keeps the summary of a large repository to a few lines.
const extensionsShown = 10

func (s *Summary) extensions(language finding.Language) string {
	parts, rest := wording{language: language}, 0
	commonestFirst := func(a, b string) int { return cmp.Or(s.Extensions[b]-s.Extensions[a], strings.Compare(a, b)) }
	for i, extension := range slices.SortedFunc(maps.Keys(s.Extensions), commonestFirst) {
		switch n := s.Extensions[extension]; {
		case i >= extensionsShown && !s.Verbose:
			rest += n
		case extension == "":
			parts.say(fmt.Sprintf("%d with no extension", n), fmt.Sprintf("%d utan ändelse", n))
		default:
			parts.phrases = append(parts.phrases, fmt.Sprintf("%d %s", n, Printable(extension)))
		}
	}
	parts.add(rest, count("%d other", "%d others", "%d annan", "%d andra"))
	return strings.Join(parts.phrases, ", ")
}
