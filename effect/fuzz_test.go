package effect_test

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"github.com/motefx/mote/effect"
)

// FuzzParse holds that a file is either refused with places inside it, or is
// valid by the schema's measure too, and is written and read back unchanged.
func FuzzParse(f *testing.F) {
	f.Add([]byte(campfire))
	for _, test := range badFiles {
		f.Add([]byte(strings.Replace(test.file, "^", "", 1)))
	}
	randomEffects(4, func(def effect.Definition) { f.Add(marshal(f, def)) })
	f.Fuzz(func(t *testing.T, data []byte) {
		def, err := effect.Parse("f", data)
		if err == nil {
			roundTrip(t, def)
			if err := validate(t, string(marshal(t, def))); err != nil {
				t.Fatal(err)
			}
			return
		}
		list, _ := errors.AsType[effect.Errors](err)
		if len(list) == 0 || len(list) > 101 {
			t.Fatalf("got %d errors: %v", len(list), err)
		}
		lines := 1 + bytes.Count(data, []byte("\n")) + bytes.Count(data, []byte("\r"))
		for _, e := range list[:min(len(list), 100)] {
			if e.Line < 1 || e.Line > lines || e.Column < 1 || e.Cause == "" || strings.ContainsAny(e.Error(), "\n\r\x1b") {
				t.Fatalf("got %#v", e)
			}
		}
		_ = list.Locate("f", data) // it must cope with any text
	})
}
