package effect_test

import (
	"errors"
	"reflect"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/motefx/mote/effect"
)

func TestUTF16ReadsAsUTF8Does(t *testing.T) {
	const good = "{\"version\": 1, \"name\": \"é🔥\",\r\n\"emitters\": [{\"name\": \"🔥\", \"rate\": 5}]}\r\n"
	const bad = "{\"version\": 1,\r\n\"name\": \"é🔥\", \"emitters\": 5}"
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		encode := func(text string) []byte {
			data, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().Bytes([]byte(text))
			if err != nil {
				t.Fatal(err)
			}
			return data
		}
		if got, err := effect.Parse("f", encode(good)); err != nil || !reflect.DeepEqual(got, parse(t, good)) {
			t.Errorf("got %+v, %v", got, err)
		}
		_, err := effect.Parse("f", encode(bad))
		faults, _ := errors.AsType[effect.Errors](err)
		located := effect.Errors{{Path: "emitters"}}.Locate("f", encode(bad))
		for _, list := range []effect.Errors{faults, located} {
			if len(list) != 1 || list[0].Line != 2 || list[0].Column != 27 {
				t.Errorf("got %v, want one error at 2:27", list)
			}
		}
	}
}

func TestEveryColourFieldTakesCSS(t *testing.T) {
	css := in2D(`"color": ["orange", "rgb(255, 0, 0)"], "colors": ["hsl(120 100% 25%)"], "endColor": "transparent",
		"colorVariance": "rgba(16, 32, 48, 0)", "endColorVariance": "#1230", "colorOverLife": [[0, "White"], [1, "rgb(0 0 0 / 20%)"]],
		"groups": {"count": 1, "colors": ["teal"]}, "trail": {"colorOverLength": [[0, "hsla(240, 100%, 50%, 0.4)"]]}`)
	hex := in2D(`"color": ["#ffa500", "#ff0000"], "colors": ["#008000"], "endColor": "#00000000",
		"colorVariance": "#10203000", "endColorVariance": "#11223300", "colorOverLife": [[0, "#fff"], [1, "#00000033"]],
		"groups": {"count": 1, "colors": ["#008080"]}, "trail": {"colorOverLength": [[0, "#0000ff66"]]}`)
	if got, want := marshal(t, parse(t, css)), marshal(t, parse(t, hex)); string(got) != string(want) {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if err := validate(t, css); err != nil {
		t.Error(err)
	}
}
