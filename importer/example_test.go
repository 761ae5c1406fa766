package importer_test

import (
	"fmt"
	"log"
	"os"

	"github.com/motefx/mote/importer"
)

func ExampleConvert() {
	data, err := os.ReadFile("pex/testdata/jet.pex")
	if err != nil {
		log.Fatal(err)
	}
	textures := importer.Folders(os.DirFS("pex/testdata"))
	result, err := importer.Convert("jet.pex", data, importer.Options{Textures: textures})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Definition.Emitters[0].Rate, result.Warnings)
	// Output: 40 [texture: texture "dot.png" is missing; the built-in glow stands in]
}
