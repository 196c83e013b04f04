package lsp

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"svlint/checker/finding"
	"svlint/checker/project"
	"svlint/checker/prose"
	"svlint/checker/walk"
	"svlint/lsp/workspace"
)

// A status tells whether a document is checked, and why not. It is sent as svlint/status.
type status struct {
	URI protocol.DocumentUri `json:"uri"`
	// State is "checked", "skipped" or "failed".
	State string `json:"state"`
	// Label is a few words for a status bar, and empty for a checked document. Message is a sentence or two.
	Label   string `json:"label"`
	Message string `json:"message"`
	// Config is the broken file that keeps the document from being checked.
	Config protocol.DocumentUri `json:"config,omitempty"`
}

type reason struct{ label, message finding.Text }

func because(label, swedishLabel, message, swedishMessage string) reason {
	return reason{finding.Text{English: label, Swedish: swedishLabel}, finding.Text{English: message, Swedish: swedishMessage}}
}

var skipReasons = map[walk.Skip]reason{
	walk.Excluded: because("excluded", "undantagen",
		"svlint does not check this file, because svlint.toml excludes it.",
		"svlint granskar inte den här filen, eftersom svlint.toml undantar den."),
	walk.NotIncluded: because("not included", "inte medtagen",
		"svlint does not check this file, because no pattern under “include” in svlint.toml matches it.",
		"svlint granskar inte den här filen, eftersom inget mönster under ”include” i svlint.toml stämmer med den."),
	walk.Ignored: because("ignored", "ignorerad",
		"svlint does not check this file, because Git ignores it or it belongs to a tool, as those in node_modules do.",
		"svlint granskar inte den här filen, eftersom Git ignorerar den eller den hör till ett verktyg, som filerna i node_modules."),
	walk.Symlink: because("symbolic link", "symbolisk länk",
		"svlint does not follow symbolic links. Open the file itself to have it checked.",
		"svlint följer inte symboliska länkar. Öppna själva filen för att få den granskad."),
	walk.UnknownFormat: because("unknown format", "okänt format",
		"svlint does not check files of this kind. An override in svlint.toml can give it a format.",
		"svlint granskar inte filer av det här slaget. Du kan ange ett format under ”overrides” i svlint.toml."),
	walk.NotMarkedSwedish: because("not marked as Swedish", "inte märkt som svensk",
		"svlint checks a file of this kind only if its path or its first lines say that it is Swedish, as sv.json does.",
		"svlint granskar en fil av det här slaget bara om sökvägen eller de första raderna anger svenska, som i sv.json."),
}

var (
	allChecked    = because("", "", "svlint checks this file.", "svlint granskar den här filen.")
	partlyChecked = because("", "",
		"svlint checks this file, except for the paragraphs in another language.",
		"svlint granskar den här filen, utom styckena på andra språk.")
	noSwedish = because("no Swedish", "ingen svenska",
		"svlint has nothing to check here: the text reads as another language, or is marked as one.",
		"svlint har inget att granska här: texten verkar vara på ett annat språk, eller är märkt så.")
	malformed = because("syntax error", "syntaxfel",
		"svlint cannot check this file until its syntax error is fixed.",
		"svlint kan inte granska den här filen förrän syntaxfelet i den är rättat.")

	failedLabel = finding.Text{English: "cannot check", Swedish: "kan inte granska"}
	brokenLabel = finding.Text{English: "error in %s", Swedish: "fel i %s"}
)

func (s *server) statusOf(d *openDocument, file walk.File, err error) status {
	st := status{URI: d.URI, State: "checked"}
	why := allChecked
	broken, isConfig := errors.AsType[*project.ConfigError](err)
	_, isSyntax := errors.AsType[*prose.SyntaxError](err)
	switch paragraphs, skipped := d.Paragraphs(); {
	case isConfig:
		st.State, why = "failed", reason{brokenLabel.With(filepath.Base(broken.Path)), s.cannotRead(broken)}
		st.Config = workspace.URIOf(broken.Path)
	case isSyntax:
		st.State, why = "skipped", malformed
	case err != nil:
		st.State, why = "failed", reason{failedLabel, cannotCheck(s.nameOf(d), err)}
	case !file.Wanted():
		st.State, why = "skipped", skipReasons[file.Skip]
	case skipped > 0 && skipped == paragraphs:
		st.State, why = "skipped", noSwedish
	case skipped > 0:
		why = partlyChecked
	}
	language := s.client.languageFor(file.Settings)
	st.Label, st.Message = why.label.In(language), why.message.In(language)
	return st
}

func (s *server) nameOf(d *openDocument) string { return cmp.Or(s.workspace.Name(d.Path), d.URI) }

// cannotRead begins with the reason, since VS Code cuts a message to one line. The reason has no Swedish, so that is left to the diagnostic.
func (s *server) cannotRead(broken *project.ConfigError) finding.Text {
	short := *broken
	short.Path = s.workspace.Name(broken.Path)
	line := ""
	if broken.Line > 0 {
		line = fmt.Sprint(" på rad ", broken.Line)
	}
	return finding.Text{
		English: fmt.Sprintf("%v. Until that is fixed, svlint does not check the files that it applies to.", &short),
		Swedish: fmt.Sprintf("%s har ett fel%s. Tills det är rättat granskar svlint inte filerna som den gäller. Orsaken står i problemlistan.", short.Path, line),
	}
}

var notChecked = finding.Text{English: "svlint cannot check %s: %s.", Swedish: "svlint kan inte granska %s: %s."}

// cannotCheck words the whole message in English if the reason has no Swedish.
func cannotCheck(name string, err error) finding.Text {
	why := finding.Explain(err)
	message := notChecked.With(name, why)
	if why.Swedish == why.English {
		message.Swedish = message.English
	}
	return message
}
