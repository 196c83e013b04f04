package project

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"svlint/checker/finding"
)

// A node is a TOML value that knows its place in the text, for error messages and for edits.
type node struct {
	// kind is Table, however the table is written, or Array, or the kind of a single value.
	kind     unstable.Kind
	key      string
	text     string
	children []*node
	// span is a string's literal, an inline table's opening brace, and otherwise the key.
	span finding.Span
	form tableForm
}

type tableForm uint8

const (
	dottedKeys tableForm = iota // rules.dom = "on"
	header                      // [rules]
	inline                      // rules = { dom = "on" }
)

func readTOML(text string) (*node, error) {
	// The parser below knows only the grammar, and would let a key stand twice.
	if err := toml.Unmarshal([]byte(text), new(map[string]any)); err != nil {
		return nil, syntaxError(text, err)
	}
	root := &node{kind: unstable.Table}
	table := root
	var parser unstable.Parser
	for parser.Reset([]byte(text)); parser.NextExpression(); {
		switch expression := parser.Expression(); expression.Kind {
		case unstable.KeyValue:
			table.descend(expression.Key()).set(expression.Value())
		case unstable.Table:
			table = root.descend(expression.Key())
			table.form = header
		case unstable.ArrayTable:
			array := root.descend(expression.Key())
			array.kind = unstable.Array
			key := expression.Child()
			table = &node{kind: unstable.Table, key: array.key, span: spanOf(key), form: header}
			array.children = append(array.children, table)
		}
	}
	return root, parser.Error()
}

func syntaxError(text string, err error) error {
	fault := &ConfigError{Line: 1, Message: "not valid TOML: " + strings.TrimPrefix(err.Error(), "toml: ")}
	if at, ok := errors.AsType[*toml.DecodeError](err); ok {
		var column int
		fault.Line, column = at.Position()
		lines := strings.Split(text, "\n")
		line := strings.TrimSuffix(lines[min(fault.Line, len(lines))-1], "\r")
		if cause := mistyped(line, column-1); cause != "" {
			fault.Message = "not valid TOML: " + cause
		}
	}
	return fault
}

// mistyped names what a keyboard or a word processor has put at the fault in a line, where it is hard to see.
func mistyped(line string, at int) string {
	r, _ := utf8.DecodeRuneInString(line[min(at, len(line)):])
	// A string that ends in a curly quote runs on to the next straight one, or to the end of the line.
	if i := strings.IndexAny(line, curlyQuotes); i >= 0 && i < at && !unicode.Is(unicode.Zs, r) {
		r, _ = utf8.DecodeRuneInString(line[i:])
	}
	switch {
	case strings.ContainsRune(curlyQuotes, r):
		return fmt.Sprintf(`write a straight quote (") in place of the curly quote %c`, r)
	case r != ' ' && unicode.Is(unicode.Zs, r):
		return fmt.Sprintf("write a plain space in place of the no-break or wide space %U", r)
	case strings.Contains(line, "\r"):
		return "a line ends in CR alone: save the file with LF or CRLF"
	}
	return ""
}

const curlyQuotes = "“”„‘’"

// descend returns the node that a dotted key names, making what is missing.
func (n *node) descend(keys unstable.Iterator) *node {
	for keys.Next() {
		if n.kind == unstable.Array {
			n = n.children[len(n.children)-1]
		}
		key := string(keys.Node().Data)
		child := n.child(key)
		if child == nil {
			child = &node{kind: unstable.Table, key: key, span: spanOf(keys.Node())}
			n.children = append(n.children, child)
		}
		n = child
	}
	return n
}

func (n *node) set(value *unstable.Node) {
	n.kind = value.Kind
	switch value.Kind {
	case unstable.String:
		n.text, n.span = string(value.Data), spanOf(value)
	case unstable.Bool:
		n.text = string(value.Data)
	case unstable.Array:
		for items := value.Children(); items.Next(); {
			item := &node{key: n.key, span: n.span}
			item.set(items.Node())
			n.children = append(n.children, item)
		}
	case unstable.InlineTable:
		n.kind, n.form, n.span = unstable.Table, inline, spanOf(value)
		for pairs := value.Children(); pairs.Next(); {
			n.descend(pairs.Node().Key()).set(pairs.Node().Value())
		}
	}
}

// child returns the value of a key, or nil. A nil node has no keys.
func (n *node) child(key string) *node {
	if n != nil {
		if i := slices.IndexFunc(n.children, func(child *node) bool { return child.key == key }); i >= 0 {
			return n.children[i]
		}
	}
	return nil
}

func spanOf(n *unstable.Node) finding.Span {
	return finding.Span{Start: int(n.Raw.Offset), End: int(n.Raw.Offset + n.Raw.Length)}
}
