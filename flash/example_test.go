package flash_test

import (
	"fmt"
	"log"

	"github.com/motefx/mote/flash"
	"github.com/motefx/mote/presets"
)

func ExampleCheck() {
	fx, err := presets.Load("hit-spark")
	if err != nil {
		log.Fatal(err)
	}
	report, err := flash.Check(fx, flash.Options{Replays: 8, Seeds: 1}) // a machine gun
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Passed)
	// Output: true
}
