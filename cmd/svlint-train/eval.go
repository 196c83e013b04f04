package main

import (
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"svlint/checker"
	"svlint/training/evaluate"
)

func evalCommand() *cobra.Command {
	command := &cobra.Command{Use: "eval --data DIR", Short: "Print every accuracy, recall and alarm figure", Args: cobra.NoArgs}
	data := dataFlag(command)
	flags := command.Flags()
	models := flags.String("models", "models", "the `folder` of the models to measure")
	only := flags.StringSlice("only", nil, "measure only these `parts`: gender, tagger, rules, spelling, hunspell, held-out")
	misses := flags.Bool("misses", false, "list the errors that were missed or wrongly fixed")
	alarms := flags.Bool("alarms", false, "list the real slips too, beside the false and the unlabelled alarms")
	floors := flags.String("floors", "", "fail unless the figures reach the limits in this `file`")
	command.RunE = func(*cobra.Command, []string) error {
		set, err := checker.LoadModels(*models)
		if err != nil {
			return err
		}
		report, err := evaluate.Measure(*data, set, *only)
		if err != nil {
			return err
		}
		if !*misses {
			report.Misses = nil
		}
		if !*alarms {
			report.Alarms = slices.DeleteFunc(report.Alarms, func(alarm evaluate.Alarm) bool { return alarm.Label == "real" })
		}
		if err := report.Print(command.OutOrStdout()); err != nil || *floors == "" {
			return err
		}
		limits, err := os.ReadFile(*floors)
		if err != nil {
			return err
		}
		if err := report.CheckFloors(string(limits)); err != nil {
			return fmt.Errorf("%s: %w", *floors, err)
		}
		return nil
	}
	return command
}
