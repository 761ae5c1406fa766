// Command mote checks, simulates, renders, bakes, imports and edits particle
// effects. Run "mote --help" for its commands, which docs/cli.md describes.
package main

import (
	"errors"
	"os"

	"github.com/alecthomas/kong"
)

// commands has a field for each subcommand, whose Run method takes a *console.
type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Presets presetsCmd `cmd:"" help:"List the presets, or print one's file."`
	Check   checkCmd   `cmd:"" help:"Check effect files, and screen them for flashes."`
	Schema  schemaCmd  `cmd:"" help:"Print the JSON Schema of effect files."`
	Sim     simCmd     `cmd:"" help:"Play an effect with no picture, and print what happened."`
	Render  renderCmd  `cmd:"" help:"Draw an effect as a PNG, a GIF or an animated WebP."`
	Bake    bakeCmd    `cmd:"" help:"Render an effect to a sprite sheet."`
	Compile compileCmd `cmd:"" help:"Compile an effect for the GPU, as a module for motefx/gpu."`
	Import  importCmd  `cmd:"" help:"Convert the particle files of Cocos2d, Starling, libGDX, PixiJS, particles.js, tsParticles and Godot."`
	Bench   benchCmd   `cmd:"" help:"Time an effect or a workload on this machine."`
	Lab     labCmd     `cmd:"" help:"Open the editor in a browser."`
}

// The exit statuses.
const (
	exitOK     = 0
	exitFailed = 1 // bad input, or a failed check
	exitUsage  = 2 // a flag or a Validate method refused the command line
)

// errReported fails a command that has already said why.
var errReported = errors.New("reported")

func main() {
	os.Exit(run(os.Args[1:], &console{out: os.Stdout, log: os.Stderr}))
}

func run(args []string, con *console) int {
	if len(args) == 0 {
		run([]string{"--help"}, &console{out: con.log, log: con.log})
		return exitUsage
	}
	if args[0] == "help" {
		args = append(args[1:], "--help")
	}
	helped := false
	parser := kong.Must(&commands{},
		kong.Name(commandName()),
		kong.Description("Check, simulate, render, bake, import and edit particle effects."),
		kong.Vars{"version": version()},
		kong.Writers(con.out, con.log),
		kong.Exit(func(int) { helped = true }),
		kong.WithHyphenPrefixedParameters(true), // for --move -200,0
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
	)
	command, err := parser.Parse(args)
	if helped {
		return exitOK
	}
	if err != nil {
		con.logf("mote: %v\nSee \"%[2]s --help\", or \"%[2]s COMMAND --help\".", err, commandName())
		return exitUsage
	}
	if err := command.Run(con); err != nil {
		if !errors.Is(err, errReported) {
			con.logf("%v", err)
		}
		return exitFailed
	}
	return exitOK
}
