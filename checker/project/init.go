package project

import (
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"svlint/checker/disk"
	"svlint/checker/ignore"
	"svlint/checker/rules"
)

//go:embed init.toml
var initTemplate string

// Init writes an svlint.toml that changes nothing and explains every setting. It never overwrites a file.
func Init(path string) error {
	switch err := disk.CreateFile(path, initialConfig()); {
	case errors.Is(err, fs.ErrExist):
		return fmt.Errorf("%s exists already, and was left as it is", path)
	case err != nil:
		return fmt.Errorf("%s cannot be written: %w", path, err)
	}
	return nil
}

func initialConfig() string {
	var lines []string
	add := func(name, level, summary string) {
		lines = append(lines, fmt.Sprintf("# %-22s # %s", fmt.Sprintf("%s = %q", name, level), summary))
	}
	for _, rule := range rules.All {
		level := "on"
		if rule.OffByDefault {
			level = "off"
		}
		add(rule.Name, level, rule.Summary.English)
	}
	if rules.Named(ignore.Rule) == nil {
		add(ignore.Rule, "on", ignore.Summary.English)
	}
	return strings.Replace(initTemplate, "# RULES", strings.Join(lines, "\n"), 1)
}
