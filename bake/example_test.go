package bake_test

import (
	"fmt"
	"log"

	"github.com/motefx/mote/bake"
	"github.com/motefx/mote/presets"
)

func ExampleBake() {
	fx, err := presets.Load("fire")
	if err != nil {
		log.Fatal(err)
	}
	sheet, err := bake.Bake(fx, bake.Options{FPS: 12, Seconds: 1, MaxSize: 512})
	if err != nil {
		log.Fatal(err)
	}
	// Save sheet.Image with image/png, and sheet.JSON("fire", "fire.png") beside it.
	fmt.Println(len(sheet.Frames), sheet.Loop)
	// Output: 12 true
}
