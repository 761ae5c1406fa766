package effect_test

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/motefx/mote/effect"
)

// repeat returns n items with commas between, each with its index in place of a @.
func repeat(item string, n int) string {
	items := make([]string, n)
	for i := range items {
		items[i] = strings.ReplaceAll(item, "@", fmt.Sprint(i))
	}
	return strings.Join(items, ",")
}

func TestLimitsOnCounts(t *testing.T) {
	for _, test := range []struct {
		file, item string
		most       int
		noun       string
	}{
		{withEmitters(`%s`), `{}`, 256, "emitters"},
		{in2D(`"sizeOverLife": [%s]`), `[0, 1]`, 256, "keys"},
		{in2D(`"colorOverLife": {"keys": [[0, "#fff"]], "or": [%s]}`), `[0, "#fff"]`, 256, "keys"},
		{in2D(`"bursts": [%s]`), `{"count": 1}`, 256, "bursts"},
		{in2D(`"forces": [%s]`), `{"type": "wind", "strength": 1}`, 16, "forces"},
		{in2D(`"colliders": [%s]`), `{"type": "box"}`, 64, "colliders"},
		{in2D(`"collidesWith": [%s]`), `"t@"`, 16, "tags"},
		{in2D(`"targets": {"points": [%s]}`), `[0, 0]`, 65536, "points"},
		{in2D(`"sprite": {"name": "a", "frames": [%s]}`), `0`, 4096, "frames"},
		{in2D(`"sprite": {"name": "a", "regions": [%s]}`), `{"width": 1, "height": 1}`, 4096, "regions"},
		{withEmitters(`{"children": [%s]}, {}`), `{"on": "death", "emitter": "1"}`, 16, "children"},
		{`{"version": 1, "emitters": [{}], "tags": [%s]}`, `"t@"`, 16, "tags"},
		{`{"version": 1, "emitters": [{}], "parameters": {%s}}`, `"p@": 1`, 8, "parameters"},
	} {
		parse(t, fmt.Sprintf(test.file, repeat(test.item, test.most)))
		refused(t, fmt.Sprintf(test.file, repeat(test.item, test.most+1)), fmt.Sprint("limit of ", test.most, " ", test.noun))
	}
}

func refused(t *testing.T, file, cause string) {
	t.Helper()
	if _, err := effect.Parse("f", []byte(file)); err == nil || !strings.Contains(err.Error(), cause) || strings.Contains(err.Error(), "\n") {
		t.Errorf("%.100s\ngot %v, want one error with %q", file, err, cause)
	}
}

func TestLimitsOnNumbers(t *testing.T) {
	for _, test := range []struct{ file, last, beyond, cause string }{
		{in2D(`"rate": %s`), "10000000", "10000000.01", "limit of 10 million"},
		{in2D(`"ratePerDistance": %s`), "10000000", "10000001", "limit of 10 million"},
		{in2D(`"bursts": [{"count": %s}]`), "10000000", "10000001", "limit of 10 million"},
		{withEmitters(`{"children": [{"on": "death", "emitter": "1", "count": %s}]}, {}`), "10000000", "10000001", "limit of 10 million"},
		{in2D(`"bursts": [{"count": 1, "repeat": 1, "interval": %s}]`), "0.001", "0.00099", "at least 0.001"},
		{in2D(`"duration": 2, "bursts": [{"count": 1, "time": %s}]`), "2", "2.001", "no later than"},
		{in2D(`"speed": %s`), "-1e6", "-1000001", "at least -1000000"},
		{in2D(`"noise": {"strength": %s}`), "1e9", "1.1e9", "at most 1000000000"},
		{in2D(`"drag": %s`), "1000", "1000.5", "at most 1000"},
		{in2D(`"lifetime": %s`), "1e-9", "0", "above 0"},
		{in2D(`"spread": %s`), "360", "361", "at most 360"},
		{in2D(`"calm": {"speed": %s}`), "1", "1.01", "at most 1"},
		{in2D(`"groups": {"count": %s}`), "64", "65", "at most 64"},
		{in2D(`"groups": {"count": %s}`), "1", "0", "at least 1"},
		{in2D(`"trail": {"points": %s}`), "64", "65", "at most 64"},
		{in2D(`"trail": {"points": %s}`), "2", "1", "at least 2"},
		{in2D(`"targets": {"sources": {"strength": 1, "max": %s}}`), "1024", "1025", "at most 1024"},
		{in2D(`"sprite": {"name": "a", "grid": [64, %s]}`), "64", "65", "limit of 4096 frames"},
		{in2D(`"sprite": {"name": "a", "regions": [{"x": 1, "width": %s, "height": 1}]}`), "8191", "8192", "limit of 8192 pixels"},
		{`{"version": 1, "emitters": [{}], "prewarm": %s}`, "600", "600.1", "at most 600"},
	} {
		parse(t, fmt.Sprintf(test.file, test.last))
		refused(t, fmt.Sprintf(test.file, test.beyond), test.cause)
	}
}

func TestLimitOnNesting(t *testing.T) {
	nested := func(levels int) string { // in the file, its emitters and an emitter
		return in2D(`"rate": ` + strings.Repeat("[", levels-3) + strings.Repeat("]", levels-3))
	}
	refused(t, nested(32), "rate: must be a number")
	refused(t, nested(33), "limit of 32 levels")
	refused(t, strings.Repeat("[", 1<<20), "f:1:33: is nested deeper than the limit of 32 levels")
}

// endless is a file system whose files claim to be small, and never end.
type endless struct{ fs.FS }

func (e endless) Open(name string) (fs.File, error) {
	file, err := e.FS.Open(name)
	return endlessFile{file}, err
}

type endlessFile struct{ fs.File }

func (endlessFile) Read(p []byte) (int, error) { return len(p), nil }

func TestLimitOnSize(t *testing.T) {
	const cause = "f: is larger than the limit of 32 MiB"
	full := campfire + strings.Repeat(" ", 32<<20-len(campfire))
	parse(t, full)
	refused(t, full+" ", cause)
	_, _, err := effect.Read(fstest.MapFS{"f": {Data: []byte(full + " ")}}, "f")
	wantError(t, err, cause)
	_, _, err = effect.Read(endless{fstest.MapFS{"f": {}}}, "f")
	wantError(t, err, cause)
}

// Many routes lead to the last of these emitters, and no check may follow each one.
func TestSharedChildrenAreNotACycle(t *testing.T) {
	var emitters []string
	for i := range 255 {
		emitters = append(emitters, `{"children": [`+repeat(fmt.Sprintf(`{"on": "death", "emitter": "%d"}`, i+1), 16)+`]}`)
	}
	parse(t, withEmitters(strings.Join(emitters, ",")+",{}"))
}

// BenchmarkParse has a usual file, and the slowest shapes of file at two sizes.
// Work is linear if both sizes go at the same speed.
func BenchmarkParse(b *testing.B) {
	run := func(name, file string) {
		b.Run(name, func(b *testing.B) {
			data := []byte(file)
			b.SetBytes(int64(len(data)))
			for b.Loop() {
				_, _ = effect.Parse("f", data)
			}
		})
	}
	run("campfire", campfire)
	for _, mebibytes := range []int{3, 30} {
		size := mebibytes << 20
		points := `{"targets": {"points": [` + repeat("[0,0]", 65536) + `]}}`
		run(fmt.Sprint("points/", mebibytes), withEmitters(repeat(points, size/len(points))))
		run(fmt.Sprint("too-many-keys/", mebibytes), in2D(`"sizeOverLife": [`+strings.Repeat("0,", size/2)+`0]`))
		run(fmt.Sprint("unknown-fields/", mebibytes), `{`+strings.Repeat(`"a":0,`, size/6)+`"version": 1}`)
		run(fmt.Sprint("image/", mebibytes), in2D(`"sprite": {"image": "data:`+strings.Repeat("A", size)+`"}`))
	}
}
