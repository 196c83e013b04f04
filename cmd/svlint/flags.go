package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"svlint/checker"
	"svlint/checker/console"
	"svlint/checker/finding"
	"svlint/checker/project"
	"svlint/models"
	"svlint/models/modelset"
)

// globals are the flags that every command takes.
type globals struct {
	modelDir string
	colour   choice
}

func newGlobals() *globals {
	return &globals{colour: choice{kind: "mode", valid: console.ColourModes, value: "auto"}}
}

func (g *globals) addFlags(root *cobra.Command) {
	flags := root.PersistentFlags()
	flags.StringVar(&g.modelDir, "models", "", "use the models that svlint-train built in `DIR`")
	_ = root.MarkPersistentFlagDirname("models")
	g.colour.addTo(root, flags, "color", "when to use colour")
}

func (g *globals) models() (*modelset.Set, error) {
	if g.modelDir == "" {
		return models.Embedded(), nil
	}
	return checker.LoadModels(g.modelDir)
}

func (g *globals) console() console.Console { return console.New(g.colour.value) }

// projectFlags are the flags of the commands that read svlint.toml.
type projectFlags struct {
	project.Options
	language choice
}

func addProjectFlags(command *cobra.Command) *projectFlags {
	p := &projectFlags{language: choice{kind: "language", valid: project.LanguageCodes}}
	command.Flags().StringVar(&p.Config, "config", "", "use `FILE` instead of the nearest "+project.ConfigName)
	_ = command.MarkFlagFilename("config", "toml")
	p.language.addTo(command, command.Flags(), "message-language", "the language of the messages")
	return p
}

func (p *projectFlags) finder() *project.Finder {
	if i := p.language.index(); i >= 0 {
		p.Language = new(finding.Language(i))
	}
	return project.NewFinder(p.Options)
}

// A choice is a flag that takes one of a few names.
type choice struct {
	kind  string
	valid []string
	value string
}

func (c *choice) addTo(command *cobra.Command, flags *pflag.FlagSet, name, usage string) {
	flags.Var(c, name, usage+": "+strings.Join(c.valid, ", "))
	complete(command, name, c.valid)
}

func (c *choice) Set(value string) error {
	if err := project.CheckName(c.kind, value, c.valid); err != nil {
		return err
	}
	c.value = value
	return nil
}

func (c *choice) String() string { return c.value }
func (c *choice) Type() string   { return strings.ToUpper(c.kind) }
func (c *choice) index() int     { return slices.Index(c.valid, c.value) }

func complete(command *cobra.Command, flag string, names []string) {
	_ = command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp))
}
