package libgdx

import (
	"fmt"
	"image/color"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/importtest"
)

var (
	converter = importtest.Converter(Convert)
	textures  = Options{Textures: importtest.Images{
		"dot.png":  importtest.Solid(4, 4, color.White),
		"bar.png":  importtest.Solid(8, 2, color.White),
		"mist.png": importtest.Solid(4, 4, color.NRGBA{R: 51, G: 102, B: 0, A: 102}),
	}}
)

// value is a scaled value: the ends of its two ranges, and its curve's times and scalings.
type value struct {
	low, high [2]float64
	relative  bool
	curve     [][2]float64
}

func fixed(v float64) value    { return value{high: [2]float64{v, v}} }
func drawn(a, b float64) value { return value{high: [2]float64{a, b}} }
func (v value) points() [][2]float64 {
	if v.curve == nil {
		return [][2]float64{{0, 1}}
	}
	return v.curve
}

func ramp(low, high float64, curve ...[2]float64) value {
	if curve == nil {
		curve = [][2]float64{{0, 0}, {1, 1}}
	}
	return value{low: [2]float64{low, low}, high: [2]float64{high, high}, curve: curve}
}

func (v value) String() string {
	text := fmt.Sprintf("active: true\nlowMin: %v\nlowMax: %v\nhighMin: %v\nhighMax: %v\nrelative: %v\nscalingCount: %d\ntimelineCount: %[6]d",
		v.low[0], v.low[1], v.high[0], v.high[1], v.relative, len(v.points()))
	for i, p := range v.points() {
		text += fmt.Sprintf("\ntimeline%d: %v\nscaling%[1]d: %[3]v", i, p[0], p[1])
	}
	return text
}

func plain(v float64) string { return fmt.Sprintf("lowMin: %v\nlowMax: %[1]v", v) }

type sections = map[string]any

// jet returns the fixture with the lines of some sections replaced.
func jet(t testing.TB, changes sections) string {
	t.Helper()
	text := importtest.Read(t, "testdata/jet.p")
	for title, lines := range changes {
		old := regexp.MustCompile(`- ` + title + ` -\n([^-].*\n)*`).FindString(text)
		if old == "" {
			t.Fatalf("the fixture has no section %q", title)
		}
		text = strings.Replace(text, old, fmt.Sprintf("- %s -\n%v\n", title, lines), 1)
	}
	return text
}

func importJet(t testing.TB, changes sections) Result {
	t.Helper()
	return converter.Import(t, jet(t, changes), textures)
}

func TestEveryWayToSaveReadsAlike(t *testing.T) {
	text := jet(t, nil)
	converter.ReadsAlike(t, text, map[string]string{
		"trailing spaces": strings.ReplaceAll(text, "\n", " \n"),
		"blank lines":     "\n" + strings.ReplaceAll(text, "\n", "\n\n"),
		"exponents":       importtest.Replace(t, text, "lowMin: 1000.0", "lowMin: 1.0E3", "lowMin: 0.0", "lowMin: -0.0"),
		"decimal commas":  strings.ReplaceAll(text, ".0", ",0"),
		"upper case":      "Jet" + strings.ToUpper(text[len("Jet"):]),
		"an old editor": importtest.Replace(t, strings.ReplaceAll(text, "independent: false\n", ""),
			"X Scale", "Scale", "- Y Scale -\nactive: false\n", "", "premultipliedAlpha: false\nspriteMode: single\n", "", "Paths", "Path"),
	})
}

func TestEmittersKeepTheirOrderAndGetTheirOwnNames(t *testing.T) {
	first := jet(t, nil)
	text := first + "\n\n" + first + "\n" + strings.Replace(first, "Jet", "- Smoke: 2 -", 1) + "\n" + strings.TrimPrefix(first, "Jet")
	result := converter.Import(t, text, textures)
	importtest.Warns(t, result)
	var names []string
	for _, e := range result.Definition.Emitters {
		names = append(names, e.Name+" "+e.Sprite.Image)
	}
	if want := []string{"Jet dot.png", "Jet 2 dot.png", "- Smoke: 2 - dot.png", "particles dot.png"}; !slices.Equal(names, want) {
		t.Errorf("got %q, want %q", names, want)
	}
}

func TestSeveralImagesBecomeFrames(t *testing.T) {
	emitter := func(mode string) effect.Emitter {
		return importJet(t, sections{"Options": "spriteMode: " + mode, "Image Paths": `C:\art\dot.png` + "\n/home/art/bar.png"}).Definition.Emitters[0]
	}
	if e := emitter("single"); e.Sprite.Image != "dot.png" {
		t.Errorf("single: got %+v, want the first image", e.Sprite)
	}
	// Each is 20 wide when picked at random, but an animation keeps the first one's scale.
	want := []effect.Region{{X: 2, Width: 4, Height: 4}, {X: 8, Y: 1, Width: 8, Height: 2}}
	if e := emitter("random"); e.Sprite.Play != effect.PlayRandom || !slices.Equal(e.Sprite.Regions, want) || e.Size.Max != 20 {
		t.Errorf("random: got %+v of size %v", e.Sprite, e.Size)
	}
	if e := emitter("animated"); e.Sprite.Play != effect.PlayLife || e.Sprite.Grid != [2]int{2, 1} || e.Size.Max != 40 {
		t.Errorf("animated: got %+v of size %v", e.Sprite, e.Size)
	}
}

func TestAPremultipliedTextureKeepsItsLight(t *testing.T) {
	result := importJet(t, sections{"Options": "premultipliedAlpha: true\nattached: true", "Image Paths": "mist.png"})
	e := result.Definition.Emitters[0]
	if got := color.RGBAModel.Convert(result.Images[e.Sprite.Image].At(0, 0)); got != (color.RGBA{R: 51, G: 102, A: 102}) {
		t.Errorf("got %v premultiplied, want the file's own numbers", got)
	}
	if e.Blend != effect.BlendNormal || e.Space != effect.SpaceLocal {
		t.Errorf("got %q in %q space, want normal and local", e.Blend, e.Space)
	}
}

func TestAHeightWithNoCurveIgnoresTheWidths(t *testing.T) {
	e := importJet(t, sections{"X Scale": ramp(0, 20), "Y Scale": fixed(50)}).Definition.Emitters[0]
	if *e.Height != (effect.Range{Min: 50, Max: 50}) || !slices.Equal(e.HeightOverLife.Keys, []effect.Key{{Value: 1}}) {
		t.Errorf("got a height of %v times %v, want a level 50", *e.Height, e.HeightOverLife)
	}
}

func TestWhatIsLostIsNamed(t *testing.T) {
	importtest.Warns(t, importJet(t, sections{
		"Life":        drawn(500, 900),
		"Life Offset": fixed(100),
		"Duration":    "lowMin: 100\nlowMax: 200",
		"X Scale":     fixed(-20),
		"Options":     "behind: true\nglow: 2\n- Sound -\nfile: pop.wav",
		"Image Paths": "gone.png",
	}), `emitter "Jet": Life:`, "Life Offset", "Duration", "X Scale", "behind", `"Options glow"`, `"- Sound -"`, `"gone.png" is missing`)
	importtest.Warns(t, importJet(t, sections{"Count": "min: 5\nmax: 0"}), "shows nothing")
}

func TestBadFilesAreRefusedByPlace(t *testing.T) {
	text := jet(t, nil)
	converter.Refuses(t, importtest.Replace(t, text, "max: 2000", "max: many"), `test:9:1: Count max: must be a number, got "many"`)
	converter.Refuses(t, importtest.Replace(t, text, "max: 2000", "2000"), `test:9:1: expected "key: value"`)
	converter.Refuses(t, importtest.Replace(t, text, "scalingCount: 1", "scalingCount: 2"), "test:10:1: Emission: scaling1 is missing")
	converter.Refuses(t, importtest.Replace(t, text, "scalingCount: 1", "scalingCount: 2000000000"), "scalingCount must be from 1 to 1024")
	converter.Refuses(t, importtest.Replace(t, text, "shape: point", "shape: star"), "must be one of point, line, square, ellipse")
	converter.Refuses(t, text[:strings.Index(text, "- Tint")], `emitter "Jet" has no "- Tint -" section`)
	converter.Refuses(t, text[:strings.Index(text, "additive")], `has no "- Image Path -" section`)
	converter.Refuses(t, strings.Repeat(text, 257), "limit of 256 emitters")
	converter.Refuses(t, "{emitters:[]}", "not a 2D libGDX effect")
}

func FuzzConvert(f *testing.F) {
	converter.Fuzz(f, jet(f, nil), jet(f, sections{
		"Delay": plain(200), "Emission": ramp(0, 90), "Life Offset": drawn(10, 90), "Y Scale": ramp(4, 9), "Angle": ramp(0, 90),
		"Spawn Shape": "shape: ellipse\nedges: true\nside: top", "Spawn Width": fixed(9), "Spawn Height": fixed(5), "Wind": drawn(1, 9),
		"Options": "aligned: true\ncontinuous: true\nspriteMode: animated", "Image Paths": "dot.png\nbar.png",
	}))
}
