package suc

import (
	"strings"
	"testing"
)

func TestTagsAreWrittenAsTheyAreRead(t *testing.T) {
	for text := range strings.FieldsSeq(`NN|UTR|SIN|IND|NOM NN|NEU|-|-|SMS NN|-|-|-|- NN|AN HP|-|-|- AB AB|POS MAD
		JJ|KOM|UTR/NEU|SIN/PLU|IND/DEF|NOM JJ|POS|UTR|-|-|SMS PN|NEU|SIN|DEF|SUB/OBJ VB|KON|PRS|AKT PC|PRF|UTR|SIN|IND|NOM`) {
		if tag, err := Parse(text); err != nil || tag.String() != text {
			t.Errorf("%s became %s, %v", text, tag, err)
		}
	}
}

func TestParse(t *testing.T) {
	tag, err := Parse("PN.NEU.SIN.DEF.SUB+OBJ")
	if err != nil || !tag.Is(Pronoun|Neuter|Object) || tag.Is(Noun|Neuter) || tag.Is(Plural) {
		t.Errorf("got %v, %v", tag, err)
	}
	for _, text := range []string{"", "_", "NOUN", "NN|XYZ"} {
		if _, err := Parse(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestReadCoNLLU(t *testing.T) {
	const columns = "\t_\t_\tNN\t_\t_\t_\t_\t_\r\n"
	var words []string
	var last error
	for rows, err := range ReadCoNLLU(strings.NewReader("# a\n1-2\tx" + columns + "1\tt ex" + columns + "1.1\ty" + columns + "\n\n1 hus\n")) {
		last = err
		for _, row := range rows {
			if row.IsWord() {
				words = append(words, row.Columns[FormColumn])
			}
		}
	}
	if len(words) != 1 || words[0] != "t ex" || last == nil || !strings.HasPrefix(last.Error(), "line 7:") {
		t.Errorf("got %q, %v", words, last)
	}
}
