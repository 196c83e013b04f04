package language

import (
	"path/filepath"
	"strings"
)

// IsSwedishLocale reports whether a name is "sv", perhaps with a region. It is stricter than IsSwedish,
// for where the name may be anything.
func IsSwedishLocale(name string) bool {
	if len(name) < len("sv") || !strings.EqualFold(name[:2], "sv") {
		return false
	}
	switch strings.ToLower(strings.TrimLeft(name[2:], "-_+")) {
	case "", "se", "fi", "ax", "rse", "rfi", "rax", "latn":
		return len(name) == 2 || isSeparator(rune(name[2]))
	}
	return false
}

// NamesSwedish reports whether the name of a file or a folder says Swedish: sv.json, app_sv.arb,
// Resources.sv-SE.resx, sv_FI, sv.lproj, values-sv-land.
func NamesSwedish(name string) bool {
	if !strings.Contains(name, "sv") && !strings.Contains(name, "SV") {
		return false
	}
	if qualifiers, ok := strings.CutPrefix(name, "values-"); ok {
		return strings.Contains("-"+strings.ReplaceAll(qualifiers, "+", "-")+"-", "-sv-")
	}
	// The locale ends a part of the name: "sv-tools" and "csv" name none.
	for part := range strings.SplitSeq(name, ".") {
		for at, r := range "-" + part {
			if isSeparator(r) && IsSwedishLocale(part[at:]) && !endsInSpanish(part[:at]) {
				return true
			}
		}
	}
	return false
}

// endsInSpanish is for es-SV, which is the Spanish of El Salvador.
func endsInSpanish(before string) bool {
	return strings.HasSuffix(strings.ToLower("-"+strings.ReplaceAll(before, "_", "-")), "-es-")
}

func isSeparator(r rune) bool { return r == '-' || r == '_' || r == '+' }

// PathNamesSwedish reports whether the name of a file, or of a folder in its path, says Swedish.
func PathNamesSwedish(path string) bool {
	dir, name := filepath.Split(path)
	if NamesSwedish(name) {
		return true
	}
	for folder := range strings.SplitSeq(filepath.ToSlash(dir), "/") {
		// A folder such as "webb-sv" is a project, and not all data in it is text.
		if IsSwedishLocale(strings.TrimSuffix(folder, ".lproj")) || strings.HasPrefix(folder, "values-") && NamesSwedish(folder) {
			return true
		}
	}
	return false
}
