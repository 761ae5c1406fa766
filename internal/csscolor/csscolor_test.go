package csscolor

import (
	"fmt"
	"image/color"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/image/colornames"
)

// The values follow from the formulas of CSS Color 4. The web package's tests
// compare many more with a browser's.
var good = map[string]string{
	"#1a9": "11aa99ff", "#1A9c": "11aa99cc", "#010203": "010203ff", "#01020304": "01020304",
	"Orange": "ffa500ff", " rebeccapurple\n": "663399ff", "transparent": "00000000",
	"rgb(255, 0, 0)": "ff0000ff", "RGBA( 1,2 , 3,.5 )": "01020380", "rgb(100%, 50%, 0%, 20%)": "ff800033",
	"rgb(1 2 3)": "010203ff", "rgb(1 20% none/0.2)": "01330033", "rgba(300 -5 1e2 / 200%)": "ff0064ff",
	"rgb(0.4 0.5 +127.5)": "000180ff", "hsl(120, 100%, 25%)": "008000ff", "hsla(-120, 100%, 50%, 0)": "0000ff00",
	"hsl(30deg 100 50)": "ff8000ff", "hsl(0.5turn 100% 75% / 40%)": "80ffff66", "hsl(400grad 50% 50%)": "bf4040ff",
	"hsl(3.14159265rad 100% 50%)": "00ffffff", "hsl(none 0% 100%)": "ffffffff",
	"hwb(60 20% 40%)": "999933ff", "hwb(0 60% 90%)": "666666ff",
}

var bad = []string{
	"", "#", "#12", "#12345", "#+12", "#1_2", "fff", "oragne", "light blue", "red#f00", "currentcolor",
	"rgb()", "rgb(1, 2)", "rgb(1, 2, 3", "rgb(1, 2, 3,)", "rgb(1, 2 3)", "rgb(1 2 3 4)", "rgb(1, 2, 3 / 1)", "rgb(1 2 3 /)",
	"rgb(1, 2, 3, 4, 5)", "rgb (1 2 3)", "rgb(1, 2%, 3)", "rgb(none, 2, 3)", "rgb(1deg 2 3)", "rgb(1 2 3))", "rgb(nan 2 3)",
	"rgb(inf 2 3)", "rgb(0x1p2 2 3)", "rgb(1_0 2 3)", "rgb(1. 2 3)", "rgb(1.e1 2 3)", "hsl(0, 100, 50)", "hsl(10% 1% 1%)",
	"hsl(1px 1% 1%)", "hwb(0, 1%, 1%)", "oklch(0.5 0.1 20)",
}

func TestEachFormGivesItsValue(t *testing.T) {
	for text, want := range good {
		c, ok := Parse(text)
		if got := fmt.Sprintf("%x", []byte{c.R, c.G, c.B, c.A}); !ok || got != want {
			t.Errorf("%q: got %s, %v, want %s", text, got, ok, want)
		}
	}
	for _, text := range bad {
		if c, ok := Parse(text); ok {
			t.Errorf("%q: got %v, want it refused", text, c)
		}
	}
}

func TestNamesAreThoseOfSVG(t *testing.T) {
	for name, want := range colornames.Map {
		if got, ok := Parse(name); !ok || got != color.NRGBA(want) {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
	if got, want := len(Names()), len(colornames.Map)+2; got != want { // CSS adds rebeccapurple and transparent
		t.Errorf("got %d names, want %d", got, want)
	}
}

func TestPatternsMatchWhatIsRead(t *testing.T) {
	texts := append(Names(), bad...)
	for text := range good {
		texts = append(texts, text)
	}
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(choices string) string {
		all := strings.Split(choices, "|")
		return all[random.IntN(len(all))]
	}
	for range 20_000 {
		text, separators := pick("rgb|RGBa|hsl|hsla|hwb")+"(", pick(",; ,| ; ;\t;/;,")
		for i := range 3 + random.IntN(2) {
			if i > 0 {
				text += pick(strings.ReplaceAll(separators, ";", "|"))
			}
			text += pick("1|20|-.5|+3e1|4%|5.5%|60%|7%|none|8deg|9Turn|1.|")
		}
		texts = append(texts, text+")")
	}
	all, withAlpha := regexp.MustCompile(Pattern(false)), regexp.MustCompile(Pattern(true))
	for _, text := range texts {
		_, ok := Parse(text)
		if all.MatchString(text) != ok || withAlpha.MatchString(text) != (ok && HasAlpha(text)) {
			t.Errorf("%q: Parse gives %v and HasAlpha %v, and a pattern disagrees", text, ok, HasAlpha(text))
		}
	}
}

func TestParseDoesNotAllocate(t *testing.T) {
	read := func() {
		for _, text := range []string{"#ff8000", "yellow", "rgba(1, 2, 3, 0.5)", "hsl(1turn 2% 3%)"} {
			Parse(text)
		}
	}
	if n := testing.AllocsPerRun(10, read); n != 0 {
		t.Errorf("allocated %v times, want 0", n)
	}
}
