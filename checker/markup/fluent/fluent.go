// Package fluent reads the translations of Project Fluent.
package fluent

import (
	"strings"

	"svlint/checker/markup/format"
	"svlint/checker/markup/message"
	"svlint/checker/markup/scan"
	"svlint/checker/source"
)

// Format is a Fluent resource. FreeMarker's templates have the same extension.
var Format = &format.Format{
	Name:       "fluent",
	Extensions: []string{".ftl"},
	Read:       read,
	Recognizes: func(head string) bool {
		return !scan.ContainsAny(head, "<#", "[#ftl", "</#", "<@") && !strings.HasPrefix(head, "<")
	},
	Localized: true,
	Lenient:   true,
}

type resource struct{ message.Reader }

func read(r *scan.Reader) {
	f := resource{message.Reader{Reader: r}}
	for at := scan.SkipSpace(r.Src, 0); at < len(r.Src) && r.OK(); at = scan.SkipSpace(r.Src, at) {
		start := at
		if r.Src[at] == '#' {
			at = r.LineComment(start, scan.SkipRun(r.Src, start)-start)
			continue
		}
		r.CommentSlot(start, "# %s\n")
		at = f.entry(at)
		r.Cover(start, at)
	}
}

// entry reads a message or a term with its attributes, and returns its end.
func (f *resource) entry(at int) int {
	isTerm := f.Src[at] == '-'
	at = f.field(at)
	for next := scan.SkipSpace(f.Src, at); scan.ByteAt(f.Src, next) == '.' && f.OK(); next = scan.SkipSpace(f.Src, at) {
		// A term's attributes are grammar for selectors, and these others are for the program.
		f.Muted = isTerm || scan.HasAnyPrefix(f.Src[next:], ".style", ".accesskey", ".key")
		at = f.field(next + 1)
	}
	f.Muted = false
	return at
}

func (f *resource) field(at int) int {
	name := scan.SkipWhile(f.Src, at, scan.IsNameByte)
	sign := scan.SkipBlanks(f.Src, name)
	if name == at || scan.ByteAt(f.Src, sign) != '=' {
		f.Refuse(at, "expected name = text")
		return at
	}
	return f.pattern(sign + 1)
}

var patternStops = scan.BytesOf("{}\n\r")

// pattern reads a text, which goes on as long as its lines are indented, and returns its end.
func (f *resource) pattern(at int) int {
	for f.OK() {
		stop := patternStops.Next(f.Src, at)
		if scan.ByteAt(f.Src, stop) == '{' {
			f.Prose(at, stop)
			at = f.OpaqueUpTo(stop, f.placeable(stop))
			continue
		}
		end := scan.TrimEnd(f.Src, at, stop)
		f.Prose(at, end)
		next := scan.SkipSpace(f.Src, stop)
		if next == len(f.Src) || scan.IsOneOf(f.Src[next], ".[*}") || f.Src[next-1] != ' ' && f.Src[next] != '{' {
			f.EndMessage("")
			return end
		}
		if _, below := source.LineEnd(f.Src, stop); scan.EndsLine(f.Src, below) {
			f.EndMessage("")
		}
		// At the start of a line a fix could make a word into syntax, so the lines stay as they are.
		f.FixedSpace(end, next)
		at = next
	}
	return at
}

var placeableStops = scan.BytesOf(`{}"[`)

// placeable reads the variants within braces, and returns the end of these.
func (f *resource) placeable(start int) (end int) {
	end = len(f.Src)
	f.Nested(start, func() {
		for at := placeableStops.Next(f.Src, start+1); at < len(f.Src) && f.OK(); at = placeableStops.Next(f.Src, at) {
			switch f.Src[at] {
			case '}':
				end = at + 1
				return
			case '{':
				at = f.placeable(at)
			case '"':
				at = literalEnd(f.Src, at)
			default:
				key := scan.SkipWhile(f.Src, at, func(c byte) bool { return c != ']' && !scan.IsNewline(c) })
				f.Aside(at, f.Kind, func() { at = f.pattern(min(key+1, len(f.Src))) })
			}
		}
		f.Refuse(start, "the brace is never closed")
	})
	return end
}

func literalEnd(src string, at int) int {
	for at++; !scan.IsOneOf(scan.ByteAt(src, at), "\"\n\r"); at++ {
		if src[at] == '\\' {
			at++
		}
	}
	return min(at+1, len(src))
}
