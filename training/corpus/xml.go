package corpus

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"iter"
	"path/filepath"
	"strings"
)

// An annotated word is one that a file gives a tag, which is not yet parsed.
type annotated struct {
	line      int
	word, tag string
}

func isXML(path string) bool { return strings.Contains(filepath.Base(path), ".xml") }

// readXML yields the sentences of Språkbanken's corpus XML. A word is a w or a
// token element at any depth in a sentence, and its tag the attribute msd. The
// sequence ends at the first error, which names its line.
func readXML(r io.Reader) iter.Seq2[[]annotated, error] {
	return func(yield func([]annotated, error) bool) {
		decoder := xml.NewDecoder(r)
		for {
			sentence, err := nextSentence(decoder)
			if errors.Is(err, io.EOF) {
				return
			}
			if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
				err = errors.New(syntax.Msg)
			}
			if err != nil {
				line, _ := decoder.InputPos()
				yield(nil, fmt.Errorf("line %d: %w", line, err))
				return
			}
			if !yield(sentence, nil) {
				return
			}
		}
	}
}

func nextSentence(decoder *xml.Decoder) ([]annotated, error) {
	var sentence []annotated
	inSentence := false
	for {
		token, err := decoder.Token()
		if err != nil {
			return nil, err
		}
		switch element := token.(type) {
		case xml.EndElement:
			if element.Name.Local == "sentence" {
				if inSentence = false; len(sentence) > 0 {
					return sentence, nil
				}
			}
		case xml.StartElement:
			switch element.Name.Local {
			case "sentence":
				inSentence = true
			case "w", "token":
				if !inSentence {
					return nil, errors.New("the word is outside every sentence")
				}
				word, err := readWord(decoder, element)
				if err != nil {
					return nil, err
				}
				if word.word != "" {
					sentence = append(sentence, word)
				}
			}
		}
	}
}

func readWord(decoder *xml.Decoder, start xml.StartElement) (annotated, error) {
	var element struct {
		Text string `xml:",chardata"`
		Tag  string `xml:"msd,attr"`
	}
	line, _ := decoder.InputPos()
	err := decoder.DecodeElement(&element, &start)
	return annotated{line, strings.TrimSpace(element.Text), element.Tag}, err
}
