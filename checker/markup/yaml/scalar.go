package yaml

import (
	"strings"

	"go.yaml.in/yaml/v3"

	"svlint/checker/markup/message"
	"svlint/checker/markup/scan"
	"svlint/checker/prose"
	"svlint/checker/source"
)

var (
	doubleQuoted = scan.Backslashed(`"\`)
	singleQuoted = prose.Escapes{'\'': "''"}
	plain        = scan.Unwritable(`:#"'!?`)
	plainInFlow  = scan.Unwritable(`:#"'!?,`)
)

// scalar finds the end of a scalar, and reads it if it is text.
func (c *catalogue) scalar(n *yaml.Node, at int, p place) {
	if n.Value == "" {
		return
	}
	for scan.IsOneOf(scan.ByteAt(c.Src, at), "&!") { // An anchor or a tag.
		at = scan.SkipSpace(c.Src, scan.SkipWhile(c.Src, at, func(c byte) bool { return !scan.IsSpace(c) }))
	}
	isBlock := n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0
	if isBlock {
		at, _ = source.LineEnd(c.Src, at)
	}
	c.comments(at)
	switch opener := scan.ByteAt(c.Src, at); {
	case isBlock:
		c.Escapes = nil
		c.done = c.align(n.Value, at, false)
	case n.Style&yaml.DoubleQuotedStyle != 0 && opener == '"':
		c.Escapes = doubleQuoted
		c.done = c.unescape(at + 1)
	case n.Style&yaml.SingleQuotedStyle != 0 && opener == '\'':
		c.Escapes = singleQuoted
		c.done = c.align(n.Value, at+1, true)
	default:
		c.Escapes = plain
		if p.inFlow {
			c.Escapes = plainInFlow
		}
		c.done = c.align(n.Value, at, false)
		c.cautionSigns(at, c.done)
	}
	if !p.isText || n.Tag != "!!str" {
		c.Discard()
		return
	}
	c.Cautious = message.IsTechnical(p.key)
	c.EndMessage("")
	c.Cover(at, c.done)
}

// cautionSigns keeps safe fixes away from the signs that a space would turn into a key or a comment.
func (c *catalogue) cautionSigns(start, end int) {
	for at := start; at < end; at++ {
		if c.Src[at] == ':' || c.Src[at] == '#' {
			c.Caution(at-1, at+2)
		}
	}
}

var wordStops, quotedWordStops = scan.BytesOf(" \t\n\r"), scan.BytesOf(" \t\n\r'")

// align adds a scalar that has no backslash escapes, and returns its end. Its words are the same in the
// value as in the source, and the value tells which line ends are kept.
func (c *catalogue) align(value string, at int, inQuotes bool) int {
	stops := &wordStops
	if inQuotes {
		stops = &quotedWordStops
	}
	for i := 0; c.OK(); {
		word, start := scan.SkipSpace(value, i), scan.SkipSpace(c.Src, at)
		switch {
		case word == len(value):
			return at
		case start == at || i == 0:
		case strings.Contains(value[i:word], "\n"):
			c.Wrap(at, start)
		case strings.ContainsAny(c.Src[at:start], "\r\n"):
			c.Space(at, start)
		default:
			c.Prose(at, start)
		}
		i = max(stops.Next(value, word), word+1)
		at = start + i - word
		switch {
		case inQuotes && value[word] == '\'' && strings.HasPrefix(c.Src[start:], "''"):
			at++
			c.Replace(start, at, "'")
		case strings.HasPrefix(c.Src[start:], value[word:i]):
			c.Prose(start, at)
		default: // It holds one of Unicode's rare line ends.
			c.Discard()
			return start
		}
	}
	return at
}

var escapeStops = scan.BytesOf("\"\\\n\r")

// unescape adds a scalar in double quotes, and returns its end.
func (c *catalogue) unescape(at int) int {
	for at < len(c.Src) && c.Src[at] != '"' && c.OK() {
		stop := escapeStops.Next(c.Src, at)
		switch next := scan.ByteAt(c.Src, at+1); {
		case scan.IsNewline(scan.ByteAt(c.Src, stop)):
			end := scan.TrimEnd(c.Src, at, stop)
			c.Prose(at, end)
			at = scan.SkipSpace(c.Src, stop)
			if scan.EndsLine(c.Src, scan.LineAt(c.Src[:at], stop).Next) {
				c.Wrap(end, at)
			} else {
				c.Space(end, at)
			}
		case stop > at:
			c.Quoted(at, stop)
			at = stop
		case scan.IsNewline(next):
			at = scan.SkipSpace(c.Src, at+1)
		case scan.IsOneOf(next, "_NLP0e"):
			c.FixedSpace(at, at+2)
			at += 2
		case next == 'x' || next == 'U':
			at = c.BackslashEscape(at, len(c.Src))
		default:
			at = c.Unescape(at, len(c.Src), message.LineBreak)
		}
	}
	return at
}
