// Package saldo reads SALDO's morphology and builds the lexicon from it.
package saldo

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"svlint/models/lexicon"
	"svlint/training/corpus"
)

// An Entry is a word with its inflection table, in SALDO's own terms.
type Entry struct {
	Lemma        string
	PartOfSpeech string
	// Inherent is a noun's gender: u, n, v (either) or p (plural only).
	Inherent string
	Paradigm string
	Forms    []Form

	// The rest is not in SALDO's file. Weight estimates how often the word is used.
	Source lexicon.Source
	Marks  lexicon.Mark
	Weight float64
}

// A Form is a cell of an inflection table, such as {"huset", "sg def nom"}.
type Form struct{ Written, MSD string }

// Load reads the LMF file in the data's saldo folder.
func Load(data string) ([]Entry, error) {
	paths, err := corpus.Find(data, "saldo", "saldom.xml*")
	if err != nil {
		return nil, err
	}
	var entries []Entry
	err = corpus.Read(paths[0], func(r io.Reader) error {
		entries, err = ReadLMF(r)
		return err
	})
	return entries, err
}

// ReadLMF reads entries in the Lexical Markup Framework's XML.
func ReadLMF(r io.Reader) ([]Entry, error) {
	decoder := xml.NewDecoder(r)
	var entries []Entry
	var entry Entry
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			if len(entries) == 0 {
				return nil, errors.New("there is no LexicalEntry in the file")
			}
			return entries, nil
		}
		if err != nil {
			return nil, err
		}
		switch element := token.(type) {
		case xml.StartElement:
			entry.read(element)
		case xml.EndElement:
			if element.Name.Local != "LexicalEntry" {
				continue
			}
			if entry.Lemma == "" || entry.PartOfSpeech == "" {
				line, _ := decoder.InputPos()
				return nil, fmt.Errorf("line %d: the entry lacks a writtenForm or a partOfSpeech", line)
			}
			if entry.Inherent == "" && strings.HasPrefix(entry.Paradigm, "nn_") && len(entry.Paradigm) > 4 {
				entry.Inherent = entry.Paradigm[4:5] // nn_6n_system
			}
			entries = append(entries, entry)
		}
	}
}

func (e *Entry) read(element xml.StartElement) {
	switch element.Name.Local {
	case "LexicalEntry":
		*e = Entry{}
	case "WordForm":
		e.Forms = append(e.Forms, Form{})
	case "feat":
		if field := e.field(attribute(element, "att")); field != nil && *field == "" {
			*field = attribute(element, "val")
		}
	}
}

func (e *Entry) field(name string) *string {
	last := len(e.Forms) - 1
	switch {
	case name == "writtenForm" && last >= 0:
		return &e.Forms[last].Written
	case name == "msd" && last >= 0:
		return &e.Forms[last].MSD
	case name == "writtenForm":
		return &e.Lemma
	case name == "partOfSpeech":
		return &e.PartOfSpeech
	case name == "paradigm":
		return &e.Paradigm
	case name == "inherent":
		return &e.Inherent
	}
	return nil
}

func attribute(element xml.StartElement, name string) string {
	for _, attr := range element.Attr {
		if attr.Name.Local == name {
			return attr.Value
		}
	}
	return ""
}
