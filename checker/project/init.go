package project

import (
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"svlint/checker/rules"
)

//go:embed init.toml
var initTemplate string

// Init writes an svlint.toml that changes nothing and explains every setting. It never overwrites a file.
func Init(path string) error {
	var lines strings.Builder
	for _, rule := range rules.All {
		level := "on"
		if rule.OffByDefault {
			level = "off"
		}
		fmt.Fprintf(&lines, "# %-22s # %s\n", fmt.Sprintf("%s = %q", rule.Name, level), rule.Summary.English)
	}
	fmt.Fprintf(&lines, "# %-22s # %s", CommentRule+` = "on"`, CommentRuleSummary.English)
	switch err := createFile(path, strings.Replace(initTemplate, "# RULES", lines.String(), 1)); {
	case errors.Is(err, fs.ErrExist):
		return fmt.Errorf("%s exists already, and was left as it is", path)
	case err != nil:
		return fmt.Errorf("%s cannot be written: %w", path, err)
	}
	return nil
}
