package project

import (
	"errors"
	"regexp"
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

// parseTOML also returns the text that the nodes point into, which it may have had to straighten.
func parseTOML(text string) (*node, string, error) {
	// The parser below knows only the grammar, and would let a key stand twice.
	err := toml.Unmarshal([]byte(text), new(map[string]any))
	if err != nil {
		text = straighten(text)
		err = toml.Unmarshal([]byte(text), new(map[string]any))
	}
	if err != nil {
		line := 1
		if at, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ = at.Position()
		}
		return nil, "", &ConfigError{Line: line, Message: "not valid TOML: " + strings.TrimPrefix(err.Error(), "toml: ")}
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
	return root, text, parser.Error()
}

// straighten undoes what a keyboard or a word processor does to TOML: curly quotes around strings,
// no-break spaces between them, and CR for a line end. Strings and comments keep what is in them.
func straighten(text string) string {
	tokens := regexp.MustCompile(`#[^\r\n]*|"(?:[^"\\\r\n]|\\.)*"|'[^'\r\n]*'|[“”„][^“”"\r\n]*[“”"]|[‘’][^‘’'\r\n]*[‘’']|\p{Zs}|\r\n?`)
	return tokens.ReplaceAllStringFunc(text, func(token string) string {
		switch first, _ := utf8.DecodeRuneInString(token); {
		case strings.ContainsRune("“”„", first):
			return `"` + strings.Trim(token, `“”„"`) + `"`
		case strings.ContainsRune("‘’", first):
			return "'" + strings.Trim(token, "‘’'") + "'"
		case unicode.Is(unicode.Zs, first):
			return " "
		case token == "\r":
			return "\n"
		}
		return token
	})
}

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
