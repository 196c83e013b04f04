package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"svlint/checker/project"
)

func initCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "init",
		Short:             "Write a commented " + project.ConfigName + " in this folder",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error {
			if err := project.Init(project.ConfigName); err != nil {
				return err
			}
			_, err := fmt.Printf("Wrote %s. Next: svlint check\n", project.ConfigName)
			return err
		},
	}
}
