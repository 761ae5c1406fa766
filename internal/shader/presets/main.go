// Command presets writes the module of each preset that compiles, as NAME.js in the folder that it is given.
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/shader"
	"github.com/motefx/mote/presets"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: presets DIR")
	}
	if err := os.MkdirAll(os.Args[1], 0o755); err != nil {
		log.Fatal(err)
	}
	for _, name := range presets.Names() {
		text, _ := presets.Source(name)
		def, err := effect.Parse(name, text)
		if err != nil {
			log.Fatal(err)
		}
		module, err := shader.Compile(def, atlas.Files(nil, ""), shader.Options{})
		if err != nil {
			fmt.Printf("%s has no module:\n%v\n", name, err)
			continue
		}
		if err := os.WriteFile(filepath.Join(os.Args[1], name+".js"), module, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
