// Command bench times the engine beside hand-written scalar Go, and writes the
// figures into the manual. docs/performance.md gives the method.
//
//	go run ./bench --rows fountain-100k --quick
package main

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"time"

	"github.com/alecthomas/kong"

	"github.com/motefx/mote/bench/internal/machine"
)

type options struct {
	Rows    *regexp.Regexp `placeholder:"REGEXP" help:"Run only the rows whose names match."`
	List    bool           `help:"Print the rows' names, and run nothing."`
	Quick   bool           `help:"Run few, short rounds."`
	JSON    bool           `help:"Print JSON, not a table."`
	Profile string         `placeholder:"FILE" help:"Write a CPU profile."`
	Docs    string         `placeholder:"PAGE.md" help:"Write the tables and a plot into this page, between its markers."`
	From    string         `placeholder:"FILE.json" help:"Take the results from a file like the one --json prints, and run nothing."`
}

func main() {
	var opts options
	ctx := kong.Parse(&opts, kong.Name("bench"))
	ctx.FatalIfErrorf(opts.run())
}

func (o options) run() error {
	if o.List {
		for _, r := range rows {
			fmt.Println(r.name)
		}
		return nil
	}
	results, err := o.results()
	if err != nil {
		return err
	}
	if o.Docs != "" {
		if err := publish(o.Docs, results); err != nil {
			return err
		}
	}
	if o.JSON {
		return json.NewEncoder(os.Stdout).Encode(results)
	}
	fmt.Print(results.markdown())
	return nil
}

func (o options) results() (all results, err error) {
	if o.From != "" {
		data, err := os.ReadFile(o.From)
		if err != nil {
			return all, err
		}
		err = json.Unmarshal(data, &all)
		return all, err
	}
	if o.Profile != "" {
		stop, err := profile(o.Profile)
		if err != nil {
			return all, err
		}
		defer stop()
	}
	s := schedule{rounds: 31, turn: 40 * time.Millisecond}
	if o.Quick {
		s = schedule{rounds: 9, turn: 15 * time.Millisecond}
	}
	all = results{Section: "native", Machine: machine.Describe()}
	for _, r := range rows {
		if o.Rows != nil && !o.Rows.MatchString(r.name) {
			continue
		}
		fmt.Fprintln(os.Stderr, "timing", r.name)
		measured, err := s.run(r)
		if err != nil {
			return all, fmt.Errorf("%s: %w", r.name, err)
		}
		all.Rows = append(all.Rows, measured)
	}
	if len(all.Rows) == 0 {
		return all, fmt.Errorf("no row matches %q; --list prints their names", o.Rows)
	}
	return all, nil
}
