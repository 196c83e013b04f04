package element

import (
	"cmp"

	"svlint/checker/prose"
)

// An openElement is a block element, with the settings outside it and within.
type openElement struct {
	name         string
	outer, inner prose.Setting
}

func (r *Reader) enter(t Tag, a attributes) {
	r.EndBlock()
	for n := len(r.open); n > 0 && roleOf(t.name) == blockElement && isEndedBy(r.open[n-1].name, t.name); n-- {
		r.closeTo(n - 1)
	}
	if t.selfClosing {
		return
	}
	outer := r.Setting
	if t.name == "html" || t.name == "body" {
		// Here translate="no" only keeps a browser from offering a translation.
		r.DocumentLanguage = cmp.Or(a.language, r.DocumentLanguage)
	} else {
		r.Language, r.Muted = cmp.Or(a.language, r.Language), a.mutes(r.Muted)
	}
	r.Kind, r.Cautious = kindOf(t.name, r.Kind), r.Cautious || t.name == "blockquote"
	r.Count()
	r.open = append(r.open, openElement{t.name, outer, r.Setting})
}

// leave closes an element, and with it those left open within it.
func (r *Reader) leave(name string) {
	for i := len(r.open) - 1; i >= max(0, len(r.open)-prose.MaxNesting); i-- {
		if r.open[i].name == name {
			r.closeTo(i)
			return
		}
	}
}

func (r *Reader) closeTo(n int) {
	r.EndBlock()
	r.Setting, r.open = r.open[n].outer, r.open[:n]
}

// NewParagraph returns the setting that the open elements give to a paragraph of Markdown at an offset.
func (r *Reader) NewParagraph(at int, outside prose.Setting) prose.Setting {
	if n := len(r.open) - 1; n >= 0 && r.open[n].name == "p" && r.Src[at] != '<' {
		r.open = r.open[:n]
	}
	if len(r.open) == 0 {
		return outside
	}
	return r.open[len(r.open)-1].inner
}
