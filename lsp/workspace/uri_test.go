package workspace

import (
	"path/filepath"
	"testing"
)

func TestPathsOfURIs(t *testing.T) {
	for _, c := range []struct {
		uri     string
		windows bool
		want    string
	}{
		{"file:///hem/min%20bok/%C3%A5%C3%A4%C3%B6.md", false, "/hem/min bok/åäö.md"},
		{"file:///hem/min bok/åäö.md", false, "/hem/min bok/åäö.md"},
		{"file:/hem/c++%23%3F%25.md", false, "/hem/c++#?%.md"},
		{"file://localhost/hem/a.md", false, "/hem/a.md"},
		{"file:///c:/a.md", false, "/c:/a.md"},
		{"file:///c%3A/Min%20bok/a.md", true, "C:/Min bok/a.md"},
		{"file:///C:/Min%20bok/a.md", true, "C:/Min bok/a.md"},
		{"file://server/delad/a.md", true, "//server/delad/a.md"},
		{"file://server/delad/a.md", false, ""},
		{"file://", false, ""},
		{"untitled:Untitled-1", false, ""},
		{"untitled:/hem/a.md", false, "/hem/a.md"},
		{"file://wsl%24/Debian/hem/a.md", true, "//wsl$/Debian/hem/a.md"},
		{"git:/hem/a.md", false, ""},
		{"%", false, ""},
	} {
		got := slashPath(c.uri, c.windows)
		if got != c.want {
			t.Errorf("%s is %q, want %q", c.uri, got, c.want)
		}
		if back := slashPath(slashURI(got), c.windows); got != "" && back != got {
			t.Errorf("%q came back from its URI as %q", got, back)
		}
	}
}

func TestTheCommitBoxKnowsItsRepository(t *testing.T) {
	const uri = "vscode-scm:git/scm0/input?rootUri%3Dfile%253A%252F%252F%252Fhem%252Fmin%252520bok"
	if got, want := repositoryOf(uri), filepath.FromSlash("/hem/min bok"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
