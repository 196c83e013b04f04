package workspace

import (
	"net/url"
	"path/filepath"
	"runtime"
	"strings"

	protocol "github.com/tliron/glsp/protocol_3_16"
)

const onWindows = runtime.GOOS == "windows"

// PathOf returns the file that a URI names, or "" for a buffer that has none.
func PathOf(uri protocol.DocumentUri) string {
	if path := slashPath(uri, onWindows); path != "" {
		return filepath.Clean(filepath.FromSlash(path))
	}
	return ""
}

func slashPath(uri protocol.DocumentUri, windows bool) string {
	scheme, rest, _ := strings.Cut(uri, ":")
	// The host is taken off first, since net/url refuses the escape in "wsl%24".
	host := ""
	if authority, found := strings.CutPrefix(rest, "//"); found {
		host, rest, _ = strings.Cut(authority, "/")
		rest = "/" + rest
	}
	host, badHost := url.PathUnescape(host)
	u, err := url.Parse("file://" + rest)
	switch {
	// VS Code's URI for a file that has a name, and has yet to be saved, is "untitled:" and the path.
	case badHost != nil || err != nil || scheme != "file" && scheme != "untitled" || u.Host != "" || host == "" && len(u.Path) <= 1:
		return ""
	case host != "" && host != "localhost":
		if !windows {
			return ""
		}
		return "//" + host + u.Path
	case windows && len(u.Path) >= 3 && u.Path[2] == ':':
		// VS Code writes the drive as "c%3A" and Neovim as "C:".
		return strings.ToUpper(u.Path[1:2]) + u.Path[2:]
	}
	return u.Path
}

// URIOf returns the URI of an absolute path.
func URIOf(path string) protocol.DocumentUri { return slashURI(filepath.ToSlash(path)) }

func slashURI(path string) protocol.DocumentUri {
	u := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(path, "/")}
	if share, ok := strings.CutPrefix(path, "//"); ok {
		u.Host, u.Path, _ = strings.Cut(share, "/")
	}
	return u.String()
}

// commitBoxScheme is that of the field in VS Code where a commit message is written.
const commitBoxScheme = "vscode-scm"

// repositoryOf returns the folder that VS Code's commit box belongs to, or "" for any other URI.
func repositoryOf(uri protocol.DocumentUri) string {
	u, err := url.Parse(uri)
	if err != nil || u.Scheme != commitBoxScheme {
		return ""
	}
	// VS Code escapes the query as a whole, "=" and all.
	query, _ := url.PathUnescape(u.RawQuery)
	values, _ := url.ParseQuery(query)
	return PathOf(values.Get("rootUri"))
}

// notebookOf returns the notebook that a cell in VS Code belongs to, or "" for any other URI.
func notebookOf(uri protocol.DocumentUri) string {
	if rest, ok := strings.CutPrefix(uri, "vscode-notebook-cell:"); ok {
		return PathOf("file:" + rest)
	}
	return ""
}
