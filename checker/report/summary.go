package report

import (
	"strings"

	"svlint/checker/finding"
	"svlint/checker/project"
)

// A Summary counts what a run found, did and passed over.
type Summary struct {
	// Files were checked, and Failed paths could not be.
	Files, Failed int
	// Findings counts by severity. Fixable ones have a safe fix.
	Findings [finding.Error + 1]int
	Fixable  int
	// Fixed findings are gone, or with Preview would be. Accepted ones are in the baseline.
	Fixed, Accepted int
	Preview         bool
	// Declared and Foreign count the blocks in other languages.
	Declared, Foreign int
	Skipped           [project.SkipReasons]int
}

// A counted thing has a wording for one, and for any other number.
type counted struct{ one, many finding.Text }

func count(englishOne, englishMany, swedishOne, swedishMany string) counted {
	return counted{finding.Text{English: englishOne, Swedish: swedishOne}, finding.Text{English: englishMany, Swedish: swedishMany}}
}

func (c counted) of(n int, language finding.Language) string {
	if n == 1 {
		return c.one.With(n).In(language)
	}
	return c.many.With(n).In(language)
}

// Text words the summary, in whole lines.
func (s *Summary) Text(language finding.Language, colour bool) string {
	var lines, parts []string
	add := func(list *[]string, n int, thing counted) bool {
		if n > 0 {
			*list = append(*list, thing.of(n, language))
		}
		return n > 0
	}
	for _, kind := range []struct {
		finding.Severity
		counted
	}{
		{finding.Error, count("%d error", "%d errors", "%d fel", "%d fel")},
		{finding.Warning, count("%d warning", "%d warnings", "%d varning", "%d varningar")},
		{finding.Info, count("%d note", "%d notes", "%d upplysning", "%d upplysningar")},
	} {
		if add(&parts, s.Findings[kind.Severity], kind.counted) {
			parts[len(parts)-1] = palette(colour).severity(kind.Severity, parts[len(parts)-1])
		}
	}
	if parts == nil && s.Fixed > 0 {
		parts = []string{finding.Text{English: "nothing left after the fixes", Swedish: "inget kvar efter rättningarna"}.In(language)}
	} else if parts == nil {
		parts = []string{finding.Text{English: "nothing to report", Swedish: "inget att anmärka"}.In(language)}
	}
	if add(&lines, s.Files, count("Checked %d file", "Checked %d files", "Granskade %d fil", "Granskade %d filer")) {
		lines[0] += ": " + strings.Join(parts, ", ")
	} else {
		lines = []string{finding.Text{English: "No file was checked", Swedish: "Ingen fil granskades"}.In(language)}
	}
	if s.Preview {
		add(&lines, s.Fixed, count("--fix would mend %d finding, as shown", "--fix would mend %d findings, as shown",
			"--fix skulle rätta %d anmärkning, så som visas", "--fix skulle rätta %d anmärkningar, så som visas"))
	} else {
		add(&lines, s.Fixed, count("Fixed %d finding", "Fixed %d findings", "Rättade %d anmärkning", "Rättade %d anmärkningar"))
	}
	add(&lines, s.Fixable, count("--fix can mend %d finding", "--fix can mend %d findings",
		"--fix kan rätta %d anmärkning", "--fix kan rätta %d anmärkningar"))
	add(&lines, s.Accepted, count("The baseline accepts %d finding", "The baseline accepts %d findings",
		"Baslinjen godtar %d anmärkning", "Baslinjen godtar %d anmärkningar"))

	parts = nil
	add(&parts, s.Foreign, count("%d paragraph that is not Swedish", "%d paragraphs that are not Swedish",
		"%d stycke som inte är på svenska", "%d stycken som inte är på svenska"))
	add(&parts, s.Declared, count("%d paragraph declared as another language", "%d paragraphs declared as another language",
		"%d stycke märkt med ett annat språk", "%d stycken märkta med ett annat språk"))
	add(&parts, s.Skipped[project.SkipExcluded], count("%d path that svlint.toml excludes", "%d paths that svlint.toml excludes",
		"%d sökväg som svlint.toml undantar", "%d sökvägar som svlint.toml undantar"))
	add(&parts, s.Skipped[project.SkipUnknownFormat], count("%d file of unknown format", "%d files of unknown format",
		"%d fil i okänt format", "%d filer i okänt format"))
	add(&parts, s.Skipped[project.SkipSymlink], count("%d symbolic link", "%d symbolic links", "%d symbolisk länk", "%d symboliska länkar"))
	if parts != nil {
		lines = append(lines, finding.Text{English: "Skipped ", Swedish: "Hoppade över "}.In(language)+strings.Join(parts, ", "))
	}
	add(&lines, s.Failed, count("%d problem kept the check from being complete", "%d problems kept the check from being complete",
		"%d problem gjorde granskningen ofullständig", "%d problem gjorde granskningen ofullständig"))
	return strings.Join(lines, ".\n") + ".\n"
}
