// Package reproduce reruns the experiments of the two papers that svlint
// builds on, and writes the results beside the published ones.
package reproduce

import (
	"embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/template"

	"svlint/training/progress"
)

const pageName = "papers.md"

//go:embed templates
var templates embed.FS

// Folders says where the experiments read and write.
type Folders struct {
	Data string
	// Models holds the tagger that gives Eukalyptus SUC's tags.
	Models string
	// Docs gets the page and its pictures.
	Docs string
}

// An experiment is one paper's half of the page.
type experiment struct {
	// name is also that of its template, whose first line is its heading.
	name string
	// run returns what the template is filled with.
	run func(Folders, *progress.Display) (any, error)
}

// experiments are in the order of the page.
var experiments = []experiment{{"gender", runGender}, {"hen", runHen}}

// Run reruns the experiments, or only the named one, and replaces their halves of the page.
func Run(folders Folders, only string, display *progress.Display) error {
	if only != "" && !slices.ContainsFunc(experiments, func(e experiment) bool { return e.name == only }) {
		return fmt.Errorf("there is no paper named %q: choose gender or hen", only)
	}
	if err := os.MkdirAll(folders.Docs, 0o755); err != nil {
		return err
	}
	for _, e := range experiments {
		if only != "" && only != e.name {
			continue
		}
		results, err := e.run(folders, display)
		if err != nil {
			return err
		}
		if err := e.write(folders.Docs, results); err != nil {
			return err
		}
	}
	return nil
}

func (e experiment) write(docs string, results any) error {
	path := filepath.Join(docs, pageName)
	old, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		return err
	}
	page, err := render("introduction", nil)
	if err != nil {
		return err
	}
	for _, other := range experiments {
		half := other.halfOf(string(old))
		if other.name == e.name {
			if half, err = render(e.name, results); err != nil {
				return err
			}
		}
		if half != "" {
			page += "\n" + half
		}
	}
	return os.WriteFile(path, []byte(page), 0o644)
}

// halfOf returns the experiment's section of a page, if it has one.
func (e experiment) halfOf(page string) string {
	source, _ := templates.ReadFile("templates/" + e.name + ".md") // render reports a missing one
	heading, _, _ := strings.Cut(string(source), "\n")
	_, rest, found := strings.Cut(page, "\n"+heading+"\n")
	if !found {
		return ""
	}
	body, _, _ := strings.Cut(rest, "\n## ")
	return heading + "\n" + body
}

func render(name string, results any) (string, error) {
	percent := func(share interface{ Percent() float64 }) string { return fmt.Sprintf("%.2f", share.Percent()) }
	t, err := template.New(name+".md").Funcs(template.FuncMap{"percent": percent}).ParseFS(templates, "templates/"+name+".md")
	if err != nil {
		return "", err
	}
	var text strings.Builder
	err = t.Execute(&text, results)
	return text.String(), err
}
