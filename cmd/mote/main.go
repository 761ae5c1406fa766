// Command mote checks, simulates, renders, bakes, imports and edits particle
// effects. Run "mote --help" for its commands, which docs/cli.md describes.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/alecthomas/kong"
)

// commands has a field for each subcommand, whose Run method takes a *console.
type commands struct {
	Import importCmd `cmd:"" help:"Convert the particle files of Cocos2d, Starling, libGDX and PixiJS."`
}

// console is where a command writes: results to out, and messages and progress to log.
type console struct{ out, log io.Writer }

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
	helped := false
	parser := kong.Must(&commands{},
		kong.Name("mote"),
		kong.Description("Check, simulate, render, bake, import and edit particle effects."),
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
		con.logf("mote: %v\nSee \"mote --help\", or \"mote COMMAND --help\".", err)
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

// logf writes a line for the user. If that fails, there is nowhere left to say so.
func (c *console) logf(format string, args ...any) {
	_, _ = fmt.Fprintf(c.log, format+"\n", args...)
}
