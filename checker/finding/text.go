package finding

import "fmt"

// Language is a language that svlint writes its messages in.
type Language uint8

// The message languages.
const (
	English Language = iota
	Swedish
)

// Text is a message in both languages.
type Text struct{ English, Swedish string }

// In returns the message in one language.
func (t Text) In(language Language) string {
	if language == Swedish {
		return t.Swedish
	}
	return t.English
}

// With treats the text as a format and fills it in. A Text among the arguments is put in the same language.
func (t Text) With(args ...any) Text {
	in := func(language Language) string {
		worded := append(make([]any, 0, 4), args...)
		for i, arg := range args {
			if text, ok := arg.(Text); ok {
				worded[i] = text.In(language)
			}
		}
		return fmt.Sprintf(t.In(language), worded...)
	}
	return Text{in(English), in(Swedish)}
}
