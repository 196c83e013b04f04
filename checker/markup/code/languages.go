// Package code reads the comments and docstrings of source code. One scanner serves all languages, from a table.
package code

import (
	"strings"
	"sync"

	"svlint/checker/markup/format"
	"svlint/checker/markup/scan"
)

// A syntax is what must be known of a language to tell its comments from its strings.
type syntax struct {
	name, extensions string
	// lines begin a comment that ends with the line, and block opens and closes any other.
	lines []string
	block [2]string
	// quotes are tried in order.
	quotes []quote
	traits trait
}

// A quote is a kind of string.
type quote struct {
	open, close string
	// interpolation opens code within the string. Its last character is the bracket.
	interpolation string
	// A raw string has no escapes, and a long one may have several lines.
	raw, long bool
}

// A trait is a piece of syntax that takes more than a pair of delimiters.
type trait uint16

const (
	nestedComments trait = 1 << iota
	characters           // an apostrophe is a literal only as in 'a' and '\n'
	regexps              // /a/
	heredocs             // <<END
	hashStrings          // r#"a"# and #"a"#
	parenStrings         // R"x(a)x"
	longBrackets         // [==[a]==], as a string or a comment
	docstrings           // """a""" first in a module, class or function
	spacedComments       // a comment's mark is none within a word, and a backslash escapes it
	embedded             // code stands between <?php and ?>
	percentStrings       // %w(a) and %q{a}
)

var (
	slashes, hash = []string{"//"}, []string{"#"}
	stars         = [2]string{"/*", "*/"}

	double, single         = quote{open: `"`, close: `"`}, quote{open: "'", close: "'"}
	longDouble, longSingle = quote{open: `"`, close: `"`, long: true}, quote{open: "'", close: "'", long: true}
	rawSingle              = quote{open: "'", close: "'", long: true, raw: true}
	triple, tripleSingle   = quote{open: `"""`, close: `"""`, long: true}, quote{open: "'''", close: "'''", long: true}
	rawTriple              = quote{open: `"""`, close: `"""`, long: true, raw: true}
	backticks              = quote{open: "`", close: "`", long: true, raw: true}
	template               = quote{open: "`", close: "`", long: true, interpolation: "${"}
)

func (q quote) with(interpolation string) quote {
	q.interpolation = interpolation
	return q
}

var syntaxes = []syntax{
	{"c", ".c .h", slashes, stars, []quote{double}, characters | parenStrings},
	{"cpp", ".cc .cpp .cxx .hh .hpp", slashes, stars, []quote{double}, characters | parenStrings},
	{"csharp", ".cs", slashes, stars, []quote{rawTriple, {open: `@"`, close: `"`, raw: true, long: true}, {open: `@$"`, close: `"`, raw: true, long: true}, double}, characters},
	{"css", ".css .scss .less", slashes, stars, []quote{double, single}, spacedComments},
	{"dart", ".dart", slashes, stars, []quote{triple, tripleSingle, double.with("${"), single.with("${")}, nestedComments},
	{"go", ".go", slashes, stars, []quote{double, backticks}, characters},
	{"java", ".java", slashes, stars, []quote{triple, double}, characters},
	{"javascript", ".js .jsx .mjs .cjs", slashes, stars, []quote{double, single, template}, regexps},
	{"kotlin", ".kt .kts", slashes, stars, []quote{rawTriple, double.with("${")}, characters | nestedComments},
	{"lua", ".lua", []string{"--"}, [2]string{}, []quote{double, single}, longBrackets},
	{"php", ".php", []string{"//", "#"}, stars, []quote{longDouble, longSingle}, heredocs | embedded},
	{"python", ".py .pyi", hash, [2]string{}, []quote{triple, tripleSingle, double, single}, docstrings},
	{"r", ".r", hash, [2]string{}, []quote{longDouble, longSingle, backticks}, 0},
	{"ruby", ".rb", hash, [2]string{"=begin", "=end"}, []quote{longDouble.with("#{"), longSingle}, regexps | heredocs | percentStrings},
	{"rust", ".rs", slashes, stars, []quote{longDouble}, characters | nestedComments | hashStrings},
	{"scala", ".scala", slashes, stars, []quote{rawTriple, double}, characters | nestedComments},
	{"shell", ".sh .bash .zsh", hash, [2]string{}, []quote{longDouble.with("$("), {open: "$'", close: "'", long: true}, rawSingle}, heredocs | spacedComments},
	{"sql", ".sql", []string{"--"}, stars, []quote{rawSingle, double}, 0},
	{"swift", ".swift", slashes, stars, []quote{triple, double.with(`\(`)}, nestedComments | hashStrings},
	{"typescript", ".ts .tsx .mts .cts", slashes, stars, []quote{double, single, template}, regexps},
}

// Formats returns a format for each language.
var Formats = sync.OnceValue(func() (formats []*format.Format) {
	// A fix may write nothing that could end a comment or a docstring, or continue its line.
	escapes := scan.Unwritable(`*/\"'?=]`)
	for i := range syntaxes {
		s := &syntaxes[i]
		stops := s.stops()
		formats = append(formats, &format.Format{
			Name:       s.name,
			Extensions: strings.Fields(s.extensions),
			Read:       func(r *scan.Reader) { read(r, s, &stops) },
			Escapes:    escapes,
			Encoding:   encoding,
			Lenient:    true,
		})
	}
	return formats
})

// encoding finds the comment that Python, Ruby and editors go by.
func encoding(head string) string {
	second := scan.LineAt(head, scan.LineAt(head, 0).Next)
	return scan.EncodingAfter(head[:second.End], "coding")
}

func (s *syntax) has(t trait) bool { return s.traits&t != 0 }

// stops returns the bytes at which something other than plain code may begin.
func (s *syntax) stops() scan.ByteSet {
	chars := "(){}[]\\\n\r'/<%?"
	for _, opener := range append([]string{s.block[0]}, s.lines...) {
		chars += opener[:min(len(opener), 1)]
	}
	for _, q := range s.quotes {
		chars += q.open[:1]
	}
	return scan.BytesOf(chars)
}
