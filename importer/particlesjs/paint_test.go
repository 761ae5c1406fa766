package particlesjs

import (
	"reflect"
	"testing"

	"github.com/motefx/mote/importer/internal/importtest"
)

func TestPaintMeansWhatColorAndStrokeDid(t *testing.T) {
	const number = `"number": {"value": 9}, `
	for paint, before := range map[string]string{
		`{"color": "#f00"}`: `"color": "#f00"`,
		`{"color": "#00f", "fill": {"enable": true, "opacity": 1, "color": {"value": ["#f00", "#0f0"]}}}`: `"color": {"value": ["#f00", "#0f0"]}`,
		`[{"fill": {"color": "#f00"}, "stroke": {"width": 2, "color": "#00f"}}]`:                          `"color": "#f00", "stroke": {"width": 2, "color": "#00f"}`,
	} {
		got, want := under(t, "tsparticles3", number+`"paint": `+paint), under(t, "tsparticles3", number+before)
		importtest.Warns(t, got)
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, want %+v", paint, got.Definition, want.Definition)
		}
	}
	result := under(t, "", number+`"paint": [{"fill": {"enable": false, "opacity": 0.5}}, {}]`)
	importtest.Warns(t, result, "tsParticles 3 was assumed", "only the first", "always filled", "fill.opacity")
}
