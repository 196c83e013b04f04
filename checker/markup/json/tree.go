package json

import (
	"errors"
	"io"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"svlint/checker/markup/scan"
)

// A value is a JSON value and its place in the source.
type value struct {
	// key is as it is written, and empty in an array.
	key  string
	kind jsontext.Kind
	// Span is a string's content, within its quotes.
	scan.Span
	members []value
}

// member returns the value of a key, or an empty one.
func (v *value) member(key string) *value {
	for i := range v.members {
		if v.members[i].key == key {
			return &v.members[i]
		}
	}
	return new(value)
}

type parser struct {
	*scan.Reader
	decoder *jsontext.Decoder
}

// parse returns the values of a source: one, or several if it has one a line.
func parse(r *scan.Reader) (values []value) {
	p := parser{r, jsontext.NewDecoder(strings.NewReader(r.Src), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))}
	for scan.SkipSpace(r.Src, p.offset()) < len(r.Src) && r.OK() {
		values = append(values, p.value())
	}
	return values
}

func (p *parser) offset() int { return int(p.decoder.InputOffset()) }

func (p *parser) value() value {
	p.Count()
	v := value{kind: p.decoder.PeekKind()}
	if v.kind != '{' && v.kind != '[' {
		raw, err := p.decoder.ReadValue()
		p.check(err)
		if v.kind == '"' && err == nil {
			v.Span = scan.Span{Start: p.offset() - len(raw) + 1, End: p.offset() - 1}
		}
		return v
	}
	p.bracket()
	p.Nested(p.offset(), func() {
		for next := p.decoder.PeekKind(); next != '}' && next != ']' && p.OK(); next = p.decoder.PeekKind() {
			var key value
			if v.kind == '{' {
				key = p.value()
			}
			member := p.value()
			member.key = p.Src[key.Start:key.End]
			v.members = append(v.members, member)
		}
	})
	p.bracket()
	return v
}

func (p *parser) bracket() {
	_, err := p.decoder.ReadToken()
	p.check(err)
}

func (p *parser) check(err error) {
	if err == nil || !p.OK() {
		return
	}
	at := p.offset()
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		at, err = int(syntax.ByteOffset), syntax.Err
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		at = scan.TrimEnd(p.Src, 0, len(p.Src))
	}
	p.Refuse(at, "not valid JSON: "+err.Error())
}
