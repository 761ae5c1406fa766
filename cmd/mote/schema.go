package main

import "github.com/motefx/mote/effect"

type schemaCmd struct{}

func (schemaCmd) Run(con *console) error {
	_, err := con.out.Write(effect.Schema())
	return err
}
