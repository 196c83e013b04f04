package main

import (
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"svlint/training/fetch"
)

func fetchCommand() *cobra.Command {
	command := &cobra.Command{Use: "fetch --data DIR", Short: "Download the open data that the models are built from", Args: cobra.NoArgs}
	data := dataFlag(command)
	command.RunE = func(*cobra.Command, []string) error {
		ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		display := newDisplay()
		defer display.Close()
		return fetch.Fetcher{Data: *data, Display: display, Patience: time.Minute}.Fetch(ctx, fetch.Official)
	}
	return command
}
