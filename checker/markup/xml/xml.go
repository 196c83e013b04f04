// Package xml reads the interface strings that are kept in XML: Android's, XLIFF, .NET's and Qt's.
package xml

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"svlint/checker/language"
	"svlint/checker/markup/message"
	"svlint/checker/markup/scan"
)

// An element is an open element.
type element struct {
	name       string // without its prefix
	attributes []xml.Attr
	start      int
	role       role
	// language is declared for the element or one around it. So is untranslated.
	language     string
	untranslated bool
}

func (e *element) attribute(name string) string {
	for _, a := range e.attributes {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// A role is what an element's content is.
type role uint8

const (
	other       role = iota
	original         // the text that was translated
	translation      // a message
	inline           // a part of the message around it
	placeholder      // one word of the message around it
	boundary         // a message within a message
	markup           // a tag within a message, written as an element
)

// A dialect tells the roles of a format's elements.
type dialect struct {
	// outside is asked about the elements outside any message, and inside about the others.
	outside func(e, parent *element) role
	inside  func(e *element) role
	// language is the attributes that declare the language of the translations.
	language []string
	// backslashes are escapes, quotes are markup and line ends are spaces.
	backslashes bool
}

type catalogue struct {
	message.Reader
	*dialect
	open     []element
	original string
	// sourceIsSwedish tells that a translation that equals its original is Swedish all the same.
	sourceIsSwedish bool
}

func (d *dialect) read(r *scan.Reader) {
	c := catalogue{Reader: message.Reader{Reader: r}, dialect: d, open: []element{{}}}
	decoder := xml.NewDecoder(strings.NewReader(r.Src))
	// A file's own entities are unknown to the library, and the text is decoded already.
	decoder.Strict, decoder.CharsetReader = false, func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	for r.OK() {
		start := int(decoder.InputOffset())
		token, err := decoder.RawToken()
		end := int(decoder.InputOffset())
		if err != nil {
			c.finish(err, end)
			return
		}
		switch token := token.(type) {
		case xml.StartElement:
			c.enter(element{name: token.Name.Local, attributes: token.Attr, start: start}, end)
		case xml.EndElement:
			c.leave(token.Name.Local, start, end)
		case xml.CharData:
			c.characters(token, start, end)
		case xml.Comment:
			r.Comment(start, end, len("<!--"), len("-->"))
		}
	}
}

func (c *catalogue) innermost() *element { return &c.open[len(c.open)-1] }

func (c *catalogue) finish(err error, at int) {
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		c.Refuse(at, "not valid XML: "+syntax.Msg)
	} else if !errors.Is(err, io.EOF) {
		c.Refuse(at, "not valid XML: "+strings.TrimPrefix(err.Error(), "xml: "))
	} else if e := c.innermost(); len(c.open) > 1 {
		c.Refuse(e.start, "not valid XML: <"+e.name+"> is never closed")
	}
}

func (c *catalogue) enter(e element, end int) {
	parent := c.innermost()
	e.language = parent.language
	for _, name := range c.language {
		e.language = cmp.Or(language.Tag(e.attribute(name)), e.language)
	}
	if source := cmp.Or(e.attribute("source-language"), e.attribute("srcLang"), e.attribute("sourcelanguage")); source != "" {
		c.sourceIsSwedish = language.Tag(source) == "" || language.IsSwedish(source)
	}
	e.untranslated = parent.untranslated || e.attribute("translatable") == "false" || e.attribute("translate") == "no"
	switch parent.role {
	case other:
		if e.role = c.outside(&e, parent); e.role == original {
			c.original = ""
		} else if e.untranslated {
			e.role = other
		}
		if e.role == translation && scan.BeginsLine(c.Src, e.start) {
			c.CommentSlot(e.start, "<!-- %s -->\n")
		}
	case original:
		e.role = original
	case placeholder, markup:
		e.role = markup
	default:
		e.role = c.inside(&e)
		if e.untranslated {
			e.role = placeholder
		}
	}
	if e.role == boundary {
		c.endMessage()
	}
	c.Count()
	if c.Allows(len(c.open), end) {
		c.open = append(c.open, e)
	}
}

func (c *catalogue) leave(name string, start, end int) {
	e := c.innermost()
	if len(c.open) == 1 || e.name != name {
		c.Refuse(start, "not valid XML: unexpected </"+name+">")
		return
	}
	switch e.role {
	case placeholder:
		c.Opaque(e.start, end)
	case boundary:
		c.endMessage()
	case translation:
		c.endMessage()
		c.Cover(e.start, end)
		c.original = ""
	}
	c.open = c.open[:len(c.open)-1]
}

func (c *catalogue) endMessage() {
	if string(c.Draft()) == c.original && !c.sourceIsSwedish {
		c.Discard()
	}
	c.Language = c.innermost().language
	c.EndMessage(c.original)
}

func (c *catalogue) characters(data xml.CharData, start, end int) {
	switch c.innermost().role {
	case original:
		if len(c.original) < longestOriginal {
			c.original += string(data)
		}
	case translation, inline, boundary:
		if strings.HasPrefix(c.Src[start:end], "<![CDATA[") {
			c.text(start+len("<![CDATA["), end-len("]]>"), true)
		} else {
			c.text(start, end, false)
		}
	}
}

// longestOriginal keeps an original of very many parts from being copied for each.
const longestOriginal = 1 << 10

var textStops = scan.BytesOf("&\\\"\n\r")

// text adds character data to the message.
func (c *catalogue) text(at, limit int, isLiteral bool) {
	src := c.Src[:limit]
	for at < limit && c.OK() {
		stop := textStops.Next(src, at)
		if stop < limit && scan.IsNewline(src[stop]) {
			end := scan.TrimEnd(src, at, stop)
			c.Prose(at, end)
			at = scan.SkipSpace(src, stop)
			if c.backslashes {
				c.Space(end, at)
			} else if c.InBlock() {
				c.Wrap(end, at)
			}
			continue
		}
		c.Prose(at, stop)
		switch {
		case stop == limit:
			return
		case src[stop] == '&' && !isLiteral:
			at = c.Entity(stop, limit)
		case src[stop] == '\\' && c.backslashes && scan.ByteAt(src, stop+1) != '&':
			at = c.Unescape(stop, limit, message.LineBreak)
		case src[stop] != '&' && c.backslashes:
			at = stop + 1
		default:
			at = stop + 1
			c.Prose(stop, at)
		}
	}
}
