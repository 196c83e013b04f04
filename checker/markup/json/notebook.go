package json

import (
	"cmp"

	"svlint/checker/markup/format"
	"svlint/checker/markup/markdown"
	"svlint/checker/markup/scan"
)

// Notebook is a Jupyter notebook, of which the Markdown cells are prose.
var Notebook = &format.Format{
	Name:       "ipynb",
	Extensions: []string{".ipynb"},
	Read:       readNotebook,
	Escapes:    escapes,
	Lenient:    true,
}

func readNotebook(r *scan.Reader) {
	followEscapes(r)
	var cell scan.Reader
	for _, root := range parse(r) {
		for _, c := range root.member("cells").members {
			if kind := c.member("cell_type"); r.Src[kind.Start:kind.End] != "markdown" || !r.OK() {
				continue
			}
			// The source is one string, or a list of them.
			source := c.member("source")
			r.Unquote(source.Start, source.End, "\n")
			for _, line := range source.members {
				r.Unquote(line.Start, line.End, "\n")
			}
			r.Reread(&cell, func() {
				cell.Escapes = markdown.Format.Escapes
				markdown.Format.Read(&cell)
			})
			r.DocumentLanguage = cmp.Or(r.DocumentLanguage, cell.DocumentLanguage)
		}
	}
}
