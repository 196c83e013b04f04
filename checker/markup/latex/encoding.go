package latex

import (
	"strings"

	"svlint/checker/markup/scan"
)

// encoding finds inputenc's option, or the comment that TeX's editors go by.
func encoding(head string) string {
	for at := 0; at < len(head); at = scan.LineAt(head, at).Next {
		code, comment, _ := strings.Cut(scan.LineAt(head, at).Text(head), "%")
		if options, _, ok := strings.Cut(code, "]{inputenc}"); ok {
			return standardName(strings.TrimSpace(options[strings.LastIndexAny(options, "[,")+1:]))
		}
		if name := scan.EncodingAfter(comment, "!tex encoding"); name != "" {
			return standardName(name)
		}
	}
	return ""
}

func standardName(encoding string) string {
	switch encoding {
	case "utf8", "utf8x":
		return "utf-8"
	case "latin9":
		return "iso-8859-15"
	case "isolatin":
		return "latin1"
	case "ansinew", "cp1252":
		return "windows-1252"
	case "applemac", "macosroman":
		return "macintosh"
	}
	return encoding
}
