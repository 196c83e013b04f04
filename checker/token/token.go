// Package token divides prose into sentences and words.
package token

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Opaque stands in a text for code, maths or a placeholder: one word that svlint cannot see into.
const Opaque = '\ufffc'

// A sentence that has not ended after this many tokens is cut, so that the work on each stays bounded.
const longestSentence = 250

// A Token is the byte range of a word or a punctuation mark.
type Token struct{ Start, End int }

// Sentences yields the tokens of each sentence. It reuses the buffer, so each
// slice is valid until the next.
func Sentences(text string, buffer *[]Token) iter.Seq[[]Token] { return SentencesFrom(text, 0, buffer) }

// SentencesFrom is Sentences from an offset at which one begins.
func SentencesFrom(text string, start int, buffer *[]Token) iter.Seq[[]Token] {
	return func(yield func([]Token) bool) {
		tokens := (*buffer)[:0]
		ended := false
		for at := skipSpace(text, start); at < len(text); {
			end := tokenEnd(text, at)
			closes := ended && tokens[len(tokens)-1].End == at && isCloser(text[at:end])
			// A lower-case word after a quotation goes on with the sentence: ”Nej!” sa hon.
			goesOn := ended && isLower(text[at]) && text[tokens[len(tokens)-1].Start] != '.'
			if ended && !closes && !goesOn || len(tokens) == longestSentence {
				if !yield(tokens) {
					return
				}
				tokens = tokens[:0]
			}
			tokens = append(tokens, Token{at, end})
			ended = closes || isStop(text[at:end])
			at = skipSpace(text, end)
		}
		*buffer = tokens
		if len(tokens) > 0 {
			yield(tokens)
		}
	}
}

// Words returns the text of each sentence's tokens.
func Words(text string) [][]string {
	var sentences [][]string
	var buffer []Token
	for tokens := range Sentences(text, &buffer) {
		words := make([]string, len(tokens))
		for i, token := range tokens {
			words[i] = text[token.Start:token.End]
		}
		sentences = append(sentences, words)
	}
	return sentences
}

func isStop(token string) bool {
	switch token[0] {
	case '.', '!', '?':
		return len(token) == 1 || strings.Trim(token, ".!?") == ""
	}
	return token == "…"
}

func isCloser(token string) bool {
	return len(token) <= 3 && strings.Contains(`"')]”’»`, token)
}

func skipSpace(text string, at int) int {
	for at < len(text) {
		if text[at] <= ' ' {
			at++
			continue
		}
		if text[at] < utf8.RuneSelf {
			break
		}
		r, size := utf8.DecodeRuneInString(text[at:])
		if !unicode.IsSpace(r) && !unicode.Is(unicode.Cf, r) {
			break
		}
		at += size
	}
	return at
}

func tokenEnd(text string, start int) int {
	if end := wordEnd(text, start); end > start {
		if end-start <= 2 {
			return max(end, spacedAbbreviationEnd(text, start, end))
		}
		return end
	}
	rest := text[start:]
	if beginsCode(text, start) {
		return codeEnd(text, start)
	}
	if isStop(rest[:1]) {
		return len(text) - len(strings.TrimLeft(rest, ".!?"))
	}
	_, size := utf8.DecodeRuneInString(rest)
	return start + size
}
