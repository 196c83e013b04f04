package spelling

import (
	"bytes"
	"math"
	"strings"

	"svlint/models/speller"
)

const letters = speller.Letters

// The kinds of slip, as speller.Edits has them.
const (
	replace = iota
	swap
	drop
	addAfter
	addBefore
	slipKinds
)

// slips has a number for each slip, by its kind and its two letters.
type slips [slipKinds][letters][letters]float64

var (
	alphabet = []rune(speller.Alphabet)
	keyboard = [][]rune{[]rune("qwertyuiopå"), []rune("asdfghjklöä"), []rune("zxcvbnm")}
	// alike are letters that stand for the same sound, or nearly.
	alike = strings.Fields("eä oå ck cs sz vw gj iy ij eé uü yü kq dt bp gk fv mn ae ei ou öu öe uy åä")
	// dotted are letters, and what a keyboard without them leaves.
	dotted = strings.Fields("åa äa öo ée üu")
)

func adjacent(a, b rune) bool {
	place := func(key rune) (row, column int) {
		for row, keys := range keyboard {
			for column, k := range keys {
				if k == key {
					return row, 2*column + row
				}
			}
		}
		return 9 * int(key), 0
	}
	rowA, columnA := place(a)
	rowB, columnB := place(b)
	return max(rowA-rowB, rowB-rowA) <= 1 && max(columnA-columnB, columnB-columnA) <= 2
}

func among(pairs []string, a, b rune) bool {
	return strings.Contains(" "+strings.Join(pairs, " ")+" ", " "+string([]rune{a, b})+" ")
}

func isVowel(r rune) bool { return strings.ContainsRune("aeiouyåäöé", r) }

// priorBits is what a slip costs by the keyboard and the sounds alone, where about one word in three hundred has one.
func priorBits(kind int, a, b rune) float64 {
	switch {
	case kind == replace && among(dotted, a, b):
		return 10.5
	case kind == replace && (among(alike, a, b) || among(alike, b, a) || among(dotted, b, a)):
		return 14
	case kind == replace && adjacent(a, b):
		return 15
	case kind == replace && isVowel(a) && isVowel(b):
		return 16.5
	case kind == replace:
		return 19.5
	case kind == swap:
		return 13.5
	case kind == drop && a == b:
		return 9.5
	case kind == drop:
		return 12.5
	case a == b:
		return 13.5
	case adjacent(a, b):
		return 16.5
	}
	return 18
}

func priorRates() *slips {
	var rates slips
	for kind := range rates {
		for a := range letters {
			for b := range letters {
				rates[kind][a][b] = math.Exp2(-priorBits(kind, alphabet[a], alphabet[b]))
			}
		}
	}
	return &rates
}

// A tally counts the slips in misspelt words, and the chances that those words gave for each.
type tally struct{ made, chances slips }

// add counts a pair of words that are one slip apart, and passes over any other.
func (t *tally) add(meant, typed []byte, weight float64) {
	at := 0
	for at < min(len(meant), len(typed)) && meant[at] == typed[at] {
		at++
	}
	letter := func(word []byte, i int) byte {
		if i < 0 || i >= len(word) {
			return 0
		}
		return word[i]
	}
	same := func(i, j int) bool { return i <= len(meant) && j <= len(typed) && bytes.Equal(meant[i:], typed[j:]) }
	switch m, x := letter(meant, at), letter(typed, at); {
	case same(at+1, at+1):
		t.made[replace][m][x] += weight
	case same(at+1, at):
		t.made[drop][letter(meant, at-1)][m] += weight
	case same(at, at+1):
		t.made[addAfter][letter(typed, at-1)][x] += weight
		t.made[addBefore][m][x] += weight
	case same(at+2, at+2) && m == typed[at+1] && x == meant[at+1]:
		t.made[swap][m][x] += weight
	default:
		return
	}
	for i := range len(meant) + 1 {
		before, m := letter(meant, i-1), letter(meant, i)
		t.chances[drop][before][m] += weight
		t.chances[swap][before][m] += weight
		for x := range letters {
			t.chances[replace][m][x] += weight
			t.chances[addAfter][before][x] += weight
			t.chances[addBefore][m][x] += weight
		}
	}
}

// rates mixes what has been counted with the prior. Published text has lost most of its
// slips of the finger and kept those of the mind, so the counts alone would mislead.
func (t *tally) rates() *slips {
	rates := priorRates()
	var made, expected float64
	for kind := range addBefore {
		for a := range letters {
			for b := 1; b < letters; b++ {
				made, expected = made+t.made[kind][a][b], expected+t.chances[kind][a][b]*rates[kind][a][b]
			}
		}
	}
	if made == 0 {
		return rates
	}
	const priorSlips, learntShare = 3, 0.6
	for kind := range rates {
		for a := range letters {
			for b := range letters {
				foreseen := t.chances[kind][a][b] * rates[kind][a][b] * made / expected
				rates[kind][a][b] *= 1 - learntShare + learntShare*(t.made[kind][a][b]+priorSlips)/(foreseen+priorSlips)
			}
		}
	}
	return rates
}

func (s *slips) edits() (edits speller.Edits) {
	for kind, table := range [slipKinds]*[letters][letters]uint8{&edits.Replace, &edits.Swap, &edits.Drop, &edits.AddAfter, &edits.AddBefore} {
		for a := range letters {
			for b := range letters {
				table[a][b] = cost(s[kind][a][b])
			}
		}
	}
	return edits
}

func cost(probability float64) uint8 {
	return uint8(min(math.Round(-math.Log2(probability)*float64(speller.Bit)), math.MaxUint8))
}

// trigrams learns from each word once, since an unknown word is like the rare ones.
func trigrams(forms []string) (table speller.Trigrams) {
	var three [letters][letters][letters]float64
	var two [letters][letters]float64
	for _, form := range forms {
		if word, ok := speller.Encode(nil, form); ok {
			var a, b byte
			for _, c := range append(word, 0) {
				three[a][b][c]++
				two[b][c]++
				a, b = b, c
			}
		}
	}
	sum := func(counts *[letters]float64) (total float64) {
		for _, count := range counts {
			total += count
		}
		return total
	}
	const backOff = 20
	for a := range letters {
		for b := range letters {
			for c := range letters {
				bigram := (two[b][c] + 1) / (sum(&two[b]) + letters)
				table[a][b][c] = cost((three[a][b][c] + backOff*bigram) / (sum(&three[a][b]) + backOff))
			}
		}
	}
	return table
}
