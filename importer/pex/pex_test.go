package pex

import (
	"encoding/base64"
	"image/color"
	"strings"
	"testing"

	"github.com/motefx/mote/importer/internal/importtest"
)

var converter = importtest.Converter(Convert)

// jet returns the fixture with each first text swapped for its second.
func jet(t testing.TB, pairs ...string) string {
	t.Helper()
	return importtest.Replace(t, importtest.Read(t, "testdata/jet.pex"), pairs...)
}

func TestEveryWayToSaveReadsAlike(t *testing.T) {
	converter.ReadsAlike(t, jet(t), map[string]string{
		"lower case":      strings.ToLower(jet(t)),
		"no duration":     jet(t, `<duration value="-1"/>`, ""),
		"end tags":        jet(t, `<speed value="120"/>`, "<speed value=' 120.00 '></speed>"),
		"attribute order": jet(t, `x="10" y="80"`, `y="80" x="10"`),
		"Latin-1":         jet(t, `"1.0"?>`, `"1.0" encoding="ISO-8859-1"?><!-- caf`+"\xe9 -->"),
	})
}

func TestTexturesKeepTheirShape(t *testing.T) {
	data := base64.StdEncoding.EncodeToString(importtest.PNG(t, importtest.Solid(8, 2, color.White)))
	result := converter.Import(t, jet(t, `name="dot.png"`, `name="C:\art\bar.png" data="`+data+`"`), Options{})
	importtest.Warns(t, result)
	if size := result.Images["bar.png"].Bounds().Size(); size.X != 8 || size.Y != 2 {
		t.Errorf("got a texture of %v, want 8 by 2", size)
	}
}

func TestWhatIsLostIsNamed(t *testing.T) {
	text := jet(t, "<speed ", `<spawnTime value="2"/><startColorVariance red="0.5"/><speed `)
	importtest.Warns(t, converter.Import(t, text, Options{}), `"spawnTime"`, "startColor: draws outside", `"dot.png" is missing`)
}

func TestBadFilesAreRefusedByPlace(t *testing.T) {
	converter.Refuses(t, jet(t, `y="80"`, `y="down"`), `test:13:1: gravityy: must be a number, got "down"`)
	converter.Refuses(t, jet(t, "</particleEmitterConfig>", ""), "the XML is damaged")
	converter.Refuses(t, "<svg/>", "the root element must be <particleEmitterConfig>")
}

func FuzzConvert(f *testing.F) {
	converter.Fuzz(f, jet(f), jet(f, `<emitterType value="0"`, `<yCoordFlipped value="1"/><emitterType value="1"`))
}
