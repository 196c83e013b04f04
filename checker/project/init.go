package project

import (
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"svlint/checker/disk"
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
	for _, rule := range rules.All {
		level := "on"
		if rule.OffByDefault {
			level = "off"
		}
		lines = append(lines, fmt.Sprintf("# %-24s # %s", fmt.Sprintf("%s = %q", rule.Name, level), rule.Summary.English))
	}
	return strings.Replace(initTemplate, "# RULES", strings.Join(lines, "\n"), 1)
}
