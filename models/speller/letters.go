package speller

import "strings"

// A Cost is the negative logarithm of a probability. It is a whole number, so that every processor agrees.
type Cost int32

// Bit is the cost of an event that happens one time in two.
const Bit Cost = 4

const impossible = 1000 * Bit

// Alphabet has the letters in the order of their codes.
const Alphabet = " abcdefghijklmnopqrstuvwxyzåäöéü-"

const vowels = "aeiouyåäöé"

// Letters is the number of codes.
const Letters = 33

// Space is the code that stands between words, and at the edges of one.
const Space = 0

// longest is the number of letters in the longest word that is judged.
const longest = 48

var letterOf = []rune(Alphabet)

var codeOf = func() (codes [256]byte) {
	for code, letter := range letterOf {
		codes[letter] = byte(code)
	}
	return codes
}()

var withoutDots = func() (codes [Letters]byte) {
	codes[codeOf['å']], codes[codeOf['ä']], codes[codeOf['ö']] = codeOf['a'], codeOf['a'], codeOf['o']
	return codes
}()

// Encode appends the codes of a form's letters. It fails on a form that is too long, or has other characters.
func Encode(codes []byte, form string) ([]byte, bool) {
	for _, r := range form {
		if r > 255 || codeOf[r] == 0 || len(codes) == longest {
			return nil, false
		}
		codes = append(codes, codeOf[r])
	}
	return codes, len(codes) > 0
}

// Decode is the inverse of Encode.
func Decode(codes []byte) string {
	var form strings.Builder
	form.Grow(len(codes) + 4)
	for _, code := range codes {
		form.WriteRune(letterOf[code])
	}
	return form.String()
}

func encoded(forms string) (all [][]byte) {
	for form := range strings.FieldsSeq(forms) {
		codes, _ := Encode(nil, form)
		all = append(all, codes)
	}
	return all
}

// Trigrams has the cost of each letter after two others.
type Trigrams [Letters][Letters][Letters]uint8

// end returns the cost of ending a word of two letters or more.
func (t *Trigrams) end(word []byte) Cost { return Cost(t[word[len(word)-2]][word[len(word)-1]][0]) }

// prefixes fills in what each beginning of the word costs as a whole string of letters.
func (t *Trigrams) prefixes(word []byte, costs []Cost) {
	var a, b byte
	var sum Cost
	for i, c := range word {
		sum += Cost(t[a][b][c])
		a, b = b, c
		costs[i+1] = sum + Cost(t[a][b][0])
	}
}
