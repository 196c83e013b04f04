package speller

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"svlint/models/lexicon"
)

// A Piece is a written word, or a stretch of one between hyphens.
type Piece struct {
	// Start and End are offsets into the written word.
	Start, End int
	Form       string
	Setting    Setting
	// Capitals tells that it has only capitals.
	Capitals bool
}

// Pieces yields those pieces of a written word that are made of letters. A number, an initialism
// with an ending, a file name and the like are no matter of spelling.
func Pieces(written string) iter.Seq[Piece] {
	return func(yield func(Piece) bool) {
		for start := 0; start < len(written); {
			end, hyphen := len(written), 0
			if at := strings.IndexAny(written[start:], "-‐‑"); at >= 0 {
				end = start + at
				_, hyphen = utf8.DecodeRuneInString(written[end:])
			}
			if piece, ok := pieceOf(written[start:end]); ok {
				if piece.Start, piece.End = start, end; hyphen > 0 {
					piece.Setting |= BeforeHyphen
				}
				if start > 0 {
					piece.Setting |= MidSentence
				}
				if !yield(piece) {
					return
				}
			}
			start = end + hyphen
		}
	}
}

func pieceOf(written string) (piece Piece, ok bool) {
	const longestInitialism = 6
	letters, capitals := 0, 0
	for _, r := range written {
		switch {
		case unicode.IsUpper(r):
			if letters == 0 {
				piece.Setting = Capitalised
			} else {
				piece.Setting |= Coded
			}
			letters, capitals = letters+1, capitals+1
		case unicode.IsLetter(r):
			letters++
		case !unicode.In(r, unicode.Mn, unicode.Cf):
			return piece, false
		}
	}
	piece.Form, piece.Capitals = lexicon.Normalize(written), letters == capitals
	if piece.Capitals && letters > longestInitialism {
		piece.Setting &^= Coded
	}
	return piece, letters > 1
}

// Write returns a suggestion in the piece's letter case.
func (p Piece) Write(s Suggestion) string {
	switch {
	case p.Capitals:
		return strings.ToUpper(s.Form)
	case p.Setting&Capitalised != 0 || s.Name:
		return lexicon.Capitalise(s.Form)
	}
	return s.Form
}
