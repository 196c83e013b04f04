// Package yaml reads interface strings in YAML, as Rails, Symfony and Hugo keep them.
package yaml

import (
	"errors"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"svlint/checker/language"
	"svlint/checker/markup/format"
	"svlint/checker/markup/message"
	"svlint/checker/markup/scan"
)

// Format is strings under keys.
var Format = &format.Format{
	Name:       "yaml",
	Extensions: []string{".yml", ".yaml"},
	Read:       read,
	Localized:  true,
	Language:   declaredLanguage,
	Lenient:    true,
}

// declaredLanguage finds a key such as "sv:" at the top level, with the strings below it.
func declaredLanguage(head string) string {
	for at := 0; at < len(head); {
		l := scan.LineAt(head, at)
		key, rest, isKey := strings.Cut(l.Text(head), ":")
		key = strings.Trim(key, `"'`)
		holdsBlock := scan.IsOneOf(scan.ByteAt(strings.TrimSpace(rest), 0), "\n#&")
		if isKey && holdsBlock && l.Indent == 0 && language.IsSwedishLocale(key) {
			return key
		}
		at = l.Next
	}
	return ""
}

// A catalogue goes through the source in step with the library's tree, which tells only where a scalar begins.
type catalogue struct {
	message.Reader
	// cursor is the offset of a line and a column, both from 1.
	cursor, line, column int
	// done is the end of the last scalar. Only there, between scalars, does a number sign begin a comment.
	done int
}

func read(r *scan.Reader) {
	c := catalogue{Reader: message.Reader{Reader: r}, line: 1, column: 1}
	for decoder := yaml.NewDecoder(strings.NewReader(r.Src)); r.OK(); {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			c.refuse(err)
			return
		}
		for _, root := range document.Content {
			c.node(root, place{isText: true, isRoot: true})
		}
	}
	c.comments(len(r.Src))
}

func (c *catalogue) refuse(err error) {
	line, reason := 1, strings.TrimPrefix(err.Error(), "yaml: ")
	if rest, ok := strings.CutPrefix(reason, "line "); ok {
		var number string
		number, reason, _ = strings.Cut(rest, ": ")
		line, _ = strconv.Atoi(number)
	}
	c.Refuse(c.offsetOf(line, 1), "not valid YAML: "+reason)
}

// offsetOf moves the cursor on to a position, counted as the library does.
func (c *catalogue) offsetOf(line, column int) int {
	for c.cursor < len(c.Src) && (c.line < line || c.line == line && c.column < column) {
		r, size := utf8.DecodeRuneInString(c.Src[c.cursor:])
		c.cursor, c.column = c.cursor+size, c.column+1
		if r == '\n' || r == '\r' && (c.cursor == len(c.Src) || c.Src[c.cursor] != '\n') || r == '\u0085' || r == '\u2028' || r == '\u2029' {
			c.line, c.column = c.line+1, 1
		}
	}
	return c.cursor
}

// A place is what a node's surroundings say about it.
type place struct {
	key                    string
	isText, isRoot, inFlow bool
}

func (c *catalogue) node(n *yaml.Node, p place) {
	c.Count()
	at := c.offsetOf(n.Line, n.Column)
	p.inFlow = p.inFlow || n.Style&yaml.FlowStyle != 0
	switch n.Kind {
	case yaml.ScalarNode:
		c.scalar(n, at, p)
	case yaml.MappingNode:
		c.Nested(at, func() { c.mapping(n.Content, p) })
	default:
		p.isRoot = false
		c.Nested(at, func() {
			for _, item := range n.Content {
				if at := c.offsetOf(item.Line, item.Column); item.Kind == yaml.ScalarNode {
					c.slotAbove(scan.TrimWhile(c.Src, at, func(c byte) bool { return c == ' ' || c == '-' }))
				}
				c.node(item, p)
			}
		})
	}
}

func (c *catalogue) mapping(pairs []*yaml.Node, p place) {
	keys, swedish := make([]string, len(pairs)/2), false
	for i := range keys {
		keys[i] = pairs[2*i].Value
		swedish = swedish || p.isRoot && pairs[2*i+1].Kind != yaml.ScalarNode && language.IsSwedishLocale(keys[i])
	}
	isText := message.TextKeys(keys)
	if swedish { // The other keys are other languages.
		isText = language.IsSwedishLocale
	}
	for i, key := range keys {
		c.slotAbove(c.offsetOf(pairs[2*i].Line, pairs[2*i].Column))
		c.node(pairs[2*i], place{inFlow: p.inFlow})
		c.node(pairs[2*i+1], place{key: key, isText: p.isText && isText(key), inFlow: p.inFlow})
	}
}

func (c *catalogue) slotAbove(at int) {
	if c.FindsSlots && scan.BeginsLine(c.Src, at) {
		c.CommentSlot(scan.SkipBlanks(c.Src, at), "# %s\n")
	}
}

// comments records those between the last scalar and an offset.
func (c *catalogue) comments(limit int) {
	for at := c.Find("#", c.done, limit); at > 0 && c.OK(); at = c.Find("#", at, limit) {
		if start := at - 1; scan.IsSpace(scan.ByteAt(c.Src, start-1)) {
			at = c.LineComment(start, 1)
		}
	}
	c.done = max(c.done, limit)
}
