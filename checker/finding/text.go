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

// With treats the text as a format and fills it in.
func (t Text) With(args ...any) Text {
	return Text{fmt.Sprintf(t.English, args...), fmt.Sprintf(t.Swedish, args...)}
}
