// Package subtitle reads WebVTT and SubRip. A sentence may run through several cues.
package subtitle

import (
	"strings"
	"unicode"

	"svlint/checker/language"
	"svlint/checker/markup/format"
	"svlint/checker/markup/scan"
	"svlint/checker/prose"
)

// WebVTT is the web's format for subtitles.
var WebVTT = &format.Format{
	Name:        "vtt",
	Extensions:  []string{".vtt"},
	LanguageIDs: []string{"vtt", "webvtt"},
	Read:        func(r *scan.Reader) { read(r, true) },
	Escapes:     prose.Escapes{'&': "&amp;", '<': "&lt;", '>': "&gt;"},
	Lenient:     true,
}

// SubRip has neither escapes nor comments.
var SubRip = &format.Format{
	Name:        "srt",
	Extensions:  []string{".srt"},
	LanguageIDs: []string{"srt"},
	Read:        func(r *scan.Reader) { read(r, false) },
	Escapes:     scan.Unwritable("<>{"),
	Lenient:     true,
}

type track struct {
	*scan.Reader
	// lastEnd is where the last line of text ended, and endedInDash tells that a dash was left out there.
	lastEnd     int
	endedInDash bool
}

func read(r *scan.Reader, hasNotes bool) {
	t := track{Reader: r}
	for at := scan.SkipSpace(r.Src, 0); at < len(r.Src) && r.OK(); at = scan.SkipSpace(r.Src, at) {
		start := at
		l := scan.LineAt(r.Src, at)
		if next := scan.LineAt(r.Src, l.Next); !t.isTiming(l) && t.isTiming(next) {
			l = next // The first line names the cue.
		}
		if !t.isTiming(l) {
			at = t.header(l, hasNotes)
			continue
		}
		if hasNotes {
			r.CommentSlot(start, "NOTE %s\n\n")
		}
		at = t.cue(l.Next)
		r.Cover(start, scan.TrimEnd(r.Src, start, at))
	}
}

func (t *track) isTiming(l scan.Line) bool { return t.Find("-->", l.Start, l.End) > 0 }

// header passes over lines that are no cue, and returns their end.
func (t *track) header(l scan.Line, hasNotes bool) int {
	start, end := l.Start, max(l.End, l.Start+1)
	for ; !l.Blank() && !t.isTiming(l); l = scan.LineAt(t.Src, l.Next) {
		if name, ok := strings.CutPrefix(l.Text(t.Src), "Language:"); ok && strings.HasPrefix(t.Src[start:], "WEBVTT") {
			t.DocumentLanguage = language.Tag(strings.TrimSpace(name))
		}
		end = l.End
	}
	if hasNotes && strings.HasPrefix(t.Src[start:], "NOTE") {
		t.Comment(start, end, len("NOTE"), 0)
	}
	return end
}

// cue reads the lines of a cue, and returns their end.
func (t *track) cue(at int) int {
	l := scan.LineAt(t.Src, at)
	for first := true; !l.Blank() && !t.isTiming(l) && t.OK(); first = false {
		t.line(l, first)
		l = scan.LineAt(t.Src, l.Next)
	}
	return l.Begin
}

var stops = scan.BytesOf("<{&")

func (t *track) line(l scan.Line, beginsCue bool) {
	src := t.Src[:l.End]
	start, hasVoice := l.Start, false
	for end := t.tagEnd(start, l.End); end > 0 && !strings.HasPrefix(src[start:], "<lang"); end = t.tagEnd(start, l.End) {
		start, hasVoice = end, hasVoice || scan.HasAnyPrefix(src[start:], "<v ", "<v.")
	}
	// A dash begins another speaker's line, or takes up a sentence that the last cue left with one.
	words := l.End - len(strings.TrimLeft(src[start:], "-–— "))
	goesOn := unicode.IsLower(scan.RuneAt(src, words)) && (words == start || t.endedInDash)
	if goesOn || !beginsCue && words == start && !hasVoice {
		t.FixedSpace(t.lastEnd, words)
	} else {
		t.EndBlock()
	}
	end := max(words, len(strings.TrimRight(src, "-– ")))
	if end < l.End && !scan.EndsLine(t.Src, l.Next) {
		end = l.End // Within a cue it is a hyphen.
	}
	t.Inline(words, end, &stops, func(at int) int { return t.markup(at, end) })
	t.lastEnd, t.endedInDash = end, end < l.End
}

// tagEnd returns the end of the <tag> or the {\tag} at an offset, or 0.
func (t *track) tagEnd(at, limit int) int {
	switch rest := t.Src[at:limit]; {
	case strings.HasPrefix(rest, `{\`):
		return t.Find("}", at, limit)
	case len(rest) > 1 && rest[0] == '<' && !scan.IsBlank(rest[1]):
		return t.Find(">", at, limit)
	}
	return 0
}

// markup reads what begins at an offset and returns its end, or 0 if the character is prose.
func (t *track) markup(at, limit int) int {
	rest := t.Src[at:limit]
	switch {
	case rest[0] == '&':
		return t.Entity(at, limit)
	case strings.HasPrefix(rest, "<rt>"):
		return max(t.Find("</rt>", at, limit), at+len("<rt>"))
	case strings.HasPrefix(rest, "<lang ") && !strings.HasPrefix(rest, "<lang sv"):
		if end := t.Find("</lang>", at, limit); end > 0 {
			return t.OpaqueUpTo(at, end)
		}
		return t.OpaqueUpTo(at, limit)
	}
	return t.tagEnd(at, limit)
}
