package xml

import (
	"cmp"
	"strings"

	"svlint/checker/markup/format"
	"svlint/checker/markup/scan"
)

// Android is the string resources of an Android app.
var Android = &format.Format{
	Name:       "android",
	Extensions: []string{".xml"},
	Read:       (&dialect{outside: androidRole, inside: htmlRole, language: []string{"locale"}, backslashes: true}).read,
	Escapes:    scan.Backslashed(`'"\?`),
	Encoding:   scan.XMLEncoding,
	Recognizes: hasRoot("resources"),
	Localized:  true,
	Language:   declared("tools:locale"),
	Lenient:    true,
}

func androidRole(e, parent *element) role {
	if e.name == "string" && parent.name == "resources" || e.name == "item" && (parent.name == "plurals" || parent.name == "string-array") {
		return translation
	}
	return other
}

func htmlRole(e *element) role {
	switch e.name {
	case "g", "tt", "code", "strike", "s", "del", "sub", "sup": // The first is xliff:g.
		return placeholder
	case "br", "p", "div", "li", "ul":
		return boundary
	}
	return inline
}

// XLIFF is the translators' exchange format, in versions 1.2 and 2.
var XLIFF = &format.Format{
	Name:       "xliff",
	Extensions: []string{".xlf", ".xliff"},
	Read:       (&dialect{outside: xliffRole, inside: xliffInlineRole, language: []string{"target-language", "trgLang"}}).read,
	Encoding:   scan.XMLEncoding,
	Localized:  true,
	Language:   declared("target-language", "trgLang"),
	Lenient:    true,
}

func xliffRole(e, parent *element) role {
	switch {
	case parent.name != "trans-unit" && parent.name != "segment":
	case e.name == "source":
		return original
	case e.name == "target":
		return translation
	}
	return other
}

func xliffInlineRole(e *element) role {
	// Angular names the tag that an element stands for, as in START_LIST_ITEM.
	tag := cmp.Or(e.attribute("equivStart"), e.attribute("equiv"), e.attribute("id"))
	switch {
	case scan.ContainsAny(tag, "LINE_BREAK", "_PARAGRAPH", "_LIST", "_HEADING", "_TAG_DIV", "_TABLE", "_BLOCK_") && (e.name == "x" || e.name == "pc" || e.name == "ph"):
		return boundary
	case strings.Contains(tag, "_TAG_CODE") || e.attribute("mtype") == "protected":
		return placeholder
	case e.name == "g" || e.name == "pc" || e.name == "mrk":
		return inline
	case e.name == "x" && !scan.HasAnyPrefix(tag, "START_", "CLOSE_") || e.name == "ph" || e.name == "cp":
		return placeholder
	}
	return markup
}

// Resx is the resources of .NET.
var Resx = &format.Format{
	Name:       "resx",
	Extensions: []string{".resx", ".resw"},
	Read:       (&dialect{outside: resxRole, inside: htmlRole}).read,
	Encoding:   scan.XMLEncoding,
	Localized:  true,
	Lenient:    true,
}

// resxRole leaves out values of other types, and the names that a form's designer keeps under ">>".
func resxRole(e, parent *element) role {
	if e.name == "value" && parent.name == "data" && parent.attribute("type")+parent.attribute("mimetype") == "" && !strings.HasPrefix(parent.attribute("name"), ">>") {
		return translation
	}
	return other
}

// Qt is the files of Qt Linguist. TypeScript has the same extension.
var Qt = &format.Format{
	Name:       "qt",
	Extensions: []string{".ts"},
	Read:       (&dialect{outside: qtRole, inside: qtInlineRole, language: []string{"language"}}).read,
	Encoding:   scan.XMLEncoding,
	Recognizes: hasRoot("TS"),
	Localized:  true,
	Language:   declared("language"),
	Lenient:    true,
}

func qtRole(e, _ *element) role {
	switch state := e.attribute("type"); {
	case e.name == "source":
		return original
	case e.name == "translation" && state != "vanished" && state != "obsolete":
		return translation
	}
	return other
}

func qtInlineRole(e *element) role {
	if e.name == "byte" {
		return placeholder
	}
	return boundary // A plural form, or a shorter variant.
}

// hasRoot returns a test for the name of a file's first element.
func hasRoot(name string) func(head string) bool {
	return func(head string) bool {
		for {
			head = strings.TrimSpace(head)
			switch {
			case strings.HasPrefix(head, "<!--"):
				_, head, _ = strings.Cut(head, "-->")
			case scan.HasAnyPrefix(head, "<?", "<!", "]"):
				_, head, _ = strings.Cut(head, ">")
			default:
				return strings.HasPrefix(head, "<"+name) && !scan.IsNameByte(scan.ByteAt(head, len(name)+1))
			}
		}
	}
}

// declared returns a function that finds the first of some attributes in the head of a file.
func declared(attributes ...string) func(head string) string {
	return func(head string) string {
		for _, name := range attributes {
			for _, space := range []string{" ", "\n", "\t"} {
				if tag := scan.ValueAfter(head, space+name); tag != "" {
					return tag
				}
			}
		}
		return ""
	}
}
