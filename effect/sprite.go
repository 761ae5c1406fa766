package effect

import (
	"strconv"

	"github.com/motefx/mote/internal/characters"
)

// Sprite is the picture of a particle. Exactly one of Builtin, Image, Name and
// Glyphs is set. Its frames are the built-in's own, the Regions, the cells of
// the Grid, the Glyphs, or else the whole image.
type Sprite struct {
	Builtin string
	Image   string // a relative path or a data: URI
	Name    string // a texture that the host supplies
	Glyphs  string // a frame for each character, drawn from Font
	Font    string // a TrueType or OpenType file; empty means the built-in font
	// FontSize is the size in pixels at which Glyphs are drawn.
	FontSize float64
	// DotIfMissing draws a dot for a character that the built-in font lacks, which is otherwise an error.
	DotIfMissing bool

	Regions []Region
	Grid    [2]int // columns and rows, read across and then down; zero means none
	Frames  []int  // which frames play, in order; empty means all

	Play        Play
	FPS         float64 // with PlayLoop and PlayOnce
	Cycles      float64 // with PlayLife, how many times the frames run
	RandomStart bool    // each particle starts at a random frame

	Anchor [2]float64 // the point that sits on the particle, from 0,0 (top left) to 1,1
	Filter Filter
}

// DefaultSprite returns the built-in glow, with the file format's defaults.
func DefaultSprite() Sprite {
	return Sprite{
		Builtin: "glow", FontSize: 32, Play: PlayLife, FPS: 12, Cycles: 1,
		Anchor: [2]float64{0.5, 0.5}, Filter: FilterLinear,
	}
}

// Region is a rectangle of an image, in pixels.
type Region struct{ X, Y, Width, Height int }

// Play is how a particle's frame is chosen.
type Play string

// The ways to choose a frame.
const (
	PlayLife   Play = "life"   // the frames span the particle's life
	PlayLoop   Play = "loop"   // they repeat at FPS
	PlayOnce   Play = "once"   // they run at FPS, and the last one stays
	PlayRandom Play = "random" // one for each particle
	PlayGroup  Play = "group"  // the particle's group picks it
)

// Filter is how a sprite is sampled.
type Filter string

// The filters.
const (
	FilterLinear  Filter = "linear"
	FilterNearest Filter = "nearest"
)

var spriteTable = object{
	name: "sprite", short: "builtin", keepsDefaults: true, rules: spriteRules,
	variants: []string{"builtin", "image", "name", "glyphs"}, variant: spriteSource,
	fields: []field{
		{
			name: "builtin", kind: kindBuiltin,
			at:   func(p any) any { return &p.(*Sprite).Builtin },
			help: "One of mote's own sprites.",
		},
		{
			name: "image", kind: kindPath, refers: "image",
			at:   func(p any) any { return &p.(*Sprite).Image },
			help: "An image, of at most 8,192 pixels a side.",
		},
		{
			name: "name", kind: kindText, most: maxNameLength,
			at:   func(p any) any { return &p.(*Sprite).Name },
			help: "A texture that the host supplies.",
		},
		{
			name: "glyphs", kind: kindText, most: maxFrames,
			at:   func(p any) any { return &p.(*Sprite).Glyphs },
			help: "Characters, each of which becomes a frame.",
		},
		{
			name: "font", kind: kindPath, refers: "font", when: []string{"glyphs"},
			at:   func(p any) any { return &p.(*Sprite).Font },
			help: "A TrueType or OpenType file. Without one, the built-in font.",
		},
		{
			name: "fontSize", kind: kindNumber, unit: unitTexels, within: &limits{min: 1, max: 1024}, fallback: "32",
			when: []string{"glyphs"}, slider: 128,
			at:   func(p any) any { return &p.(*Sprite).FontSize },
			help: "The size at which the glyphs are drawn.",
		},
		{
			name: "dotIfMissing", kind: kindBoolean, when: []string{"glyphs"},
			at:   func(p any) any { return &p.(*Sprite).DotIfMissing },
			help: "Draws a dot for a character that the built-in font lacks, as it does emoji outside a browser. Otherwise that is an error.",
		},
		{
			name: "regions", kind: kindList, item: &field{kind: kindObject, object: &regionTable}, most: maxFrames,
			noun: "regions", when: []string{"image", "name"},
			at:   func(p any) any { return &p.(*Sprite).Regions },
			help: "The frames, as rectangles of the image.",
		},
		{
			name: "grid", kind: kindGrid, within: &limits{max: maxFrames}, when: []string{"image", "name"},
			slider: 16,
			at:     func(p any) any { return &p.(*Sprite).Grid },
			help:   "The frames, as equal cells read across and then down.",
		},
		{
			name: "frames", kind: kindList,
			item: &field{kind: kindInteger, within: &limits{max: maxFrames - 1}, slider: 64}, most: maxFrames,
			noun: "frames",
			at:   func(p any) any { return &p.(*Sprite).Frames },
			help: "Which frames play, in order, counted from 0. Without it, all of them.",
		},
		{
			name: "fps", kind: kindNumber, unit: unitPerSecond, within: &positive, fallback: "12", slider: 60,
			at:   func(p any) any { return &p.(*Sprite).FPS },
			help: `The frame rate, with play "loop" and "once". Giving it makes "loop" the default.`,
		},
		{
			name: "play", kind: kindChoice, fallback: `"life"`, impliedBy: "fps", implied: `"loop"`,
			choices: []string{"life", "loop", "once", "random", "group"},
			at:      func(p any) any { return (*string)(&p.(*Sprite).Play) },
			help:    "The frames can span the life, loop at fps, or run once at fps. Or each particle shows one frame, picked at random or by its group.",
		},
		{
			name: "cycles", kind: kindNumber, within: &positive, fallback: "1", slider: 10,
			at:   func(p any) any { return &p.(*Sprite).Cycles },
			help: `With play "life", how many times the frames run.`,
		},
		{
			name: "randomStart", kind: kindBoolean,
			at:   func(p any) any { return &p.(*Sprite).RandomStart },
			help: "Each particle starts at a random frame.",
		},
		{
			name: "anchor", kind: kindAnchor, fallback: "[0.5, 0.5]", slider: 1,
			at:   func(p any) any { return &p.(*Sprite).Anchor },
			help: "The point that sits on the particle, from [0, 0] at the top left to [1, 1].",
		},
		{
			name: "filter", kind: kindChoice, fallback: `"linear"`, choices: []string{"linear", "nearest"},
			at:   func(p any) any { return (*string)(&p.(*Sprite).Filter) },
			help: `How it is sampled; "nearest" is for pixel art.`,
		},
	},
}

var regionTable = object{
	name: "region", rules: regionRules,
	fields: []field{
		{
			name: "x", kind: kindInteger, unit: unitTexels, within: &limits{max: maxImageSide - 1},
			at:   func(p any) any { return &p.(*Region).X },
			help: "Its left edge.",
		},
		{
			name: "y", kind: kindInteger, unit: unitTexels, within: &limits{max: maxImageSide - 1},
			at:   func(p any) any { return &p.(*Region).Y },
			help: "Its top edge.",
		},
		{
			name: "width", kind: kindInteger, unit: unitTexels, within: &limits{min: 1, max: maxImageSide},
			fallback: "16", required: true,
			at:   func(p any) any { return &p.(*Region).Width },
			help: "Its width.",
		},
		{
			name: "height", kind: kindInteger, unit: unitTexels, within: &limits{min: 1, max: maxImageSide},
			fallback: "16", required: true,
			at:   func(p any) any { return &p.(*Region).Height },
			help: "Its height.",
		},
	},
}

func spriteSource(p any) string {
	s := p.(*Sprite)
	return onlyOne([4]string{"builtin", "image", "name", "glyphs"}, [4]bool{s.Builtin != "", s.Image != "", s.Name != "", s.Glyphs != ""}, "")
}

func spriteRules(c *checker, p any) {
	s := p.(*Sprite)
	frames := 1
	switch source := spriteSource(p); {
	case source == "":
		if s.Builtin+s.Image+s.Name+s.Glyphs != "" || !c.failed("") {
			c.fail(`must have exactly one of "builtin", "image", "name" and "glyphs"`)
		}
		return
	case source == "builtin":
		frames = builtinFrames(s.Builtin)
	case source == "glyphs":
		frames = len(characters.Split(s.Glyphs))
	case s.Grid != [2]int{}:
		frames = s.Grid[0] * s.Grid[1]
		switch {
		case len(s.Regions) > 0:
			c.conflict("grid", `cannot be given together with "regions"`)
		case frames == 0:
			c.conflict("grid", "must have at least 1 column and 1 row")
		case frames > maxFrames:
			c.conflict("grid", "has more than the limit of "+strconv.Itoa(maxFrames)+" frames")
		}
	case len(s.Regions) > 0:
		frames = len(s.Regions)
	}
	for i, frame := range s.Frames {
		if frame >= frames {
			c.conflict(itemPath("frames", i), "must be below the sprite's frame count of "+strconv.Itoa(frames)+
				", got "+strconv.Itoa(frame), "builtin", "grid", "regions")
			return
		}
	}
}

func regionRules(c *checker, p any) {
	if r := p.(*Region); r.X+r.Width > maxImageSide || r.Y+r.Height > maxImageSide {
		c.conflict("", "reaches past the limit of "+strconv.Itoa(maxImageSide)+" pixels a side of an image")
	}
}
