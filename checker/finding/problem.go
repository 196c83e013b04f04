package finding

import (
	"errors"
	"io/fs"
	"syscall"
)

// A Problem is an error that is worded in both languages.
type Problem Text

func (p Problem) Error() string { return p.English }

// Text returns the problem's words.
func (p Problem) Text() Text { return Text(p) }

// systemErrors are the Swedish words for what the system most often says about a file.
var systemErrors = map[error]string{
	fs.ErrNotExist:   "filen eller mappen finns inte",
	fs.ErrPermission: "åtkomst nekas",
	syscall.ENOTDIR:  "en del av sökvägen är ingen mapp",
	syscall.ELOOP:    "för många symboliska länkar i följd",
	syscall.EROFS:    "filsystemet är skrivskyddat",
	syscall.ENOSPC:   "disken är full",
	syscall.EFBIG:    "filen är för stor",
	syscall.EPIPE:    "mottagaren har slutat läsa",
}

// Explain words an error in both languages, or twice in English if it has no Swedish.
func Explain(err error) Text {
	if worded, ok := err.(interface{ Text() Text }); ok {
		return worded.Text()
	}
	for kind, swedish := range systemErrors {
		if errors.Is(err, kind) {
			return Text{err.Error(), swedish}
		}
	}
	return Text{err.Error(), err.Error()}
}
