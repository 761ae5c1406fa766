package main

import (
	"fmt"
	"text/tabwriter"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/presets"
)

type presetsCmd struct {
	Name string `arg:"" optional:"" help:"A preset whose file to print, as a start for your own."`
}

func (c *presetsCmd) Run(con *console) error {
	if c.Name != "" {
		source, ok := presets.Source(c.Name)
		if !ok {
			return fmt.Errorf("%s: no such preset (\"%s presets\" lists them)", c.Name, commandName())
		}
		_, err := con.out.Write(source)
		return err
	}
	table := tabwriter.NewWriter(con.out, 0, 0, 2, ' ', 0)
	for _, name := range presets.Names() {
		source, _ := presets.Source(name)
		def, err := effect.Parse(name, source)
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintf(table, "%s\t%dD\t%s\n", name, max(def.Dimensions, 2), def.Description); err != nil {
			return err
		}
	}
	return table.Flush()
}
