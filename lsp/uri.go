package lsp

import (
	"net/url"
	"path/filepath"
	"runtime"
	"strings"

	protocol "github.com/tliron/glsp/protocol_3_16"
)

const onWindows = runtime.GOOS == "windows"

// pathOf returns the file that a URI names, or "" for a buffer that has none.
func pathOf(uri protocol.DocumentUri) string {
	if path := slashPath(uri, onWindows); path != "" {
		return filepath.Clean(filepath.FromSlash(path))
	}
	return ""
}

func slashPath(uri protocol.DocumentUri, windows bool) string {
	u, err := url.Parse(uri)
	switch {
	case err != nil || u.Scheme != "file":
		return ""
	case u.Host != "" && u.Host != "localhost":
		if !windows {
			return ""
		}
		return "//" + u.Host + u.Path
	case windows && len(u.Path) >= 3 && u.Path[2] == ':':
		// VS Code writes the drive as "c%3A" and Neovim as "C:".
		return strings.ToUpper(u.Path[1:2]) + u.Path[2:]
	}
	return u.Path
}

// uriOf returns the URI of an absolute path.
func uriOf(path string) protocol.DocumentUri { return slashURI(filepath.ToSlash(path)) }

func slashURI(path string) protocol.DocumentUri {
	u := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(path, "/")}
	if share, ok := strings.CutPrefix(path, "//"); ok {
		u.Host, u.Path, _ = strings.Cut(share, "/")
	}
	return u.String()
}

// repositoryOf returns the folder that VS Code's commit box belongs to, or "" for any other URI.
func repositoryOf(uri protocol.DocumentUri) string {
	u, err := url.Parse(uri)
	if err != nil || u.Scheme != "vscode-scm" {
		return ""
	}
	// VS Code escapes the query as a whole, "=" and all.
	query, _ := url.PathUnescape(u.RawQuery)
	values, _ := url.ParseQuery(query)
	return pathOf(values.Get("rootUri"))
}
