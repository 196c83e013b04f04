package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"svlint/checker"
	"svlint/checker/report"
)

func rulesCommand() *cobra.Command {
	command := &cobra.Command{
		Use:       "rules [NAME]",
		Short:     "List the rules, or explain one",
		Args:      cobra.MaximumNArgs(1),
		ValidArgs: checker.RuleNames(),
	}
	flags := addProjectFlags(command)
	command.RunE = func(_ *cobra.Command, names []string) error {
		settings, err := flags.finder().SettingsHere()
		if err != nil {
			return err
		}
		text := report.RuleList(settings)
		if len(names) > 0 {
			if text, err = report.RuleHelp(names[0], settings.Language); err != nil {
				return err
			}
		}
		_, err = fmt.Print(text)
		return err
	}
	return command
}
