// Command bench times the engine beside an earlier commit and hand-written scalar
// Go, and writes the figures into the manual.
// docs/performance.md gives the method.
//
//	go run ./bench --rows release/game --quick
package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"time"

	"github.com/alecthomas/kong"

	"github.com/motefx/mote/bench/internal/machine"
)

type options struct {
	Rows  *regexp.Regexp `placeholder:"REGEXP" help:"Run only the rows whose names match, such as release/ or /rich."`
	List  bool           `help:"Print the rows' names, and run nothing."`
	Quick bool           `help:"Run few, short rounds."`
	JSON  bool           `help:"Print JSON, not a table."`
	Docs  string         `placeholder:"PAGE.md" help:"Write each table that is run into this page, between its markers."`
	From  string         `placeholder:"FILE.json" help:"Take the results from a file like the one --json prints, and run nothing."`
}

func main() {
	var opts options
	ctx := kong.Parse(&opts, kong.Name("bench"))
	ctx.FatalIfErrorf(opts.run())
}

func (o options) run() error {
	if o.List {
		for _, t := range tables {
			for _, r := range t.rows {
				fmt.Println(t.name + "/" + r.name)
			}
		}
		return nil
	}
	if o.From != "" {
		return o.read()
	}
	return o.measure()
}

// read reports the tables of a file.
func (o options) read() error {
	data, err := os.ReadFile(o.From)
	if err != nil {
		return err
	}
	for decoder := json.NewDecoder(bytes.NewReader(data)); ; {
		var r results
		if err := decoder.Decode(&r); err != nil {
			return fmt.Errorf("%s: %w", o.From, err)
		}
		if err := o.report(r); err != nil || !decoder.More() {
			return err
		}
	}
}

// measure times the chosen rows, and reports each table as soon as it is done.
func (o options) measure() error {
	s := schedule{rounds: 31, turn: 40 * time.Millisecond, limit: 4 * time.Second}
	if o.Quick {
		s = schedule{rounds: 9, turn: 15 * time.Millisecond, limit: time.Second}
	}
	var w workers
	defer w.remove()
	found := false
	for _, t := range tables {
		r := results{Section: t.name, Machine: machine.Describe()}
		for _, row := range t.rows {
			name := t.name + "/" + row.name
			if o.Rows != nil && !o.Rows.MatchString(name) {
				r.Partial = true
				continue
			}
			fmt.Fprintln(os.Stderr, "timing", name)
			measured, err := s.run(row, t.cost, &w)
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			r.Rows = append(r.Rows, measured)
		}
		if len(r.Rows) == 0 {
			continue
		}
		found = true
		if err := o.report(r); err != nil {
			return err
		}
	}
	if !found {
		return fmt.Errorf("no row matches %q; --list prints their names", o.Rows)
	}
	return nil
}

// report prints a table, and writes it into the manual if that was asked for.
func (o options) report(r results) error {
	if !o.JSON {
		fmt.Printf("## %s\n\n%s\n", r.Section, r.markdown())
	} else if err := json.NewEncoder(os.Stdout).Encode(r); err != nil {
		return err
	}
	if o.Docs == "" {
		return nil
	}
	return publish(o.Docs, r)
}
