package text

import (
	"bytes"
	"encoding/json"

	"svlint/checker/disk"
)

// Content is text that the editor sends. One past the limit on a document is never copied out of its message.
type Content struct {
	Text     string
	TooLarge bool
}

// UnmarshalJSON counts an escape as the one byte that most stand for.
func (c *Content) UnmarshalJSON(quoted []byte) error {
	if c.TooLarge = len(quoted)-len(`""`)-bytes.Count(quoted, []byte{'\\'}) > disk.MaxFileSize; c.TooLarge {
		return nil
	}
	return json.Unmarshal(quoted, &c.Text)
}
