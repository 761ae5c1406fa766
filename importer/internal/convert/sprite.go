package convert

import (
	"errors"
	"image"
	"image/draw"
	"io/fs"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/motefx/mote/effect"
)

// MaxImageSide is the most pixels along one side of a picture.
const MaxImageSide = 8192

// Picture is a texture that a file uses.
type Picture struct {
	Name  string
	Image image.Image // nil when the host supplies it
}

// Size returns the picture's size in pixels, or 0 where only the host knows it.
func (p Picture) Size() image.Point {
	if p.Image == nil {
		return image.Point{}
	}
	return p.Image.Bounds().Size()
}

// Find returns the picture of a name, or nil. One that is there but cannot be
// read is a warning.
func (j *Job) Find(field, name string) image.Image {
	if name == "" || j.options.Textures == nil {
		return nil
	}
	img, known := j.found[name]
	if !known {
		var err error
		img, err = j.options.Textures.Texture(name)
		if err != nil {
			img = nil
			if !errors.Is(err, fs.ErrNotExist) {
				j.Warn(field, "texture "+Quote(name)+" cannot be read: "+err.Error())
			}
		}
		j.found[name] = img
	}
	return img
}

// Pictures returns the pictures of the names that can be had, or else those of
// the fallback. It warns of each that is missing, unless the fallback stands in.
func (j *Job) Pictures(field string, names ...string) []Picture {
	pictures, missing := j.gather(field, names)
	outcome := "it is left out"
	if len(pictures) == 0 {
		var lost []string
		pictures, lost = j.gather(field, j.options.Fallback)
		if len(pictures) > 0 {
			missing = nil
		} else {
			outcome = "the built-in glow stands in"
		}
		missing = append(missing, lost...)
	}
	for _, name := range missing {
		j.Warn(field, "texture "+Quote(name)+" is missing; "+outcome)
	}
	if len(pictures) == 0 && len(missing) == 0 {
		j.Warn(field, "the file names no texture; "+outcome)
	}
	return pictures
}

func (j *Job) gather(field string, names []string) (pictures []Picture, missing []string) {
	for _, name := range names {
		switch img := j.Find(field, name); {
		case name == "":
		case img != nil || j.options.KeepNames:
			pictures = append(pictures, Picture{name, img})
		default:
			missing = append(missing, name)
		}
	}
	return pictures, missing
}

// Layout is how pictures of several sizes become frames.
type Layout int

// The layouts.
const (
	// Padded centres each picture in a frame of one size, so that all keep one scale.
	Padded Layout = iota
	// Tight makes each picture a frame of its own size, so that all get one width.
	Tight
)

// Sprite returns the sprite whose frames are the pictures, in order, and the
// size that holds any one of them. With no pictures it is the built-in glow.
// The size is 0 unless the sprite is one of the result's images.
func (j *Job) Sprite(field string, layout Layout, pictures []Picture) (effect.Sprite, image.Point) {
	sprite := effect.DefaultSprite()
	if len(pictures) == 0 {
		return sprite, image.Point{}
	}
	sprite.Builtin = ""
	distinct, frames := index(pictures)
	if len(distinct) > 1 {
		sheet, cell, err := pack(&sprite, layout, distinct)
		if err == nil {
			if len(frames) != len(distinct) || sprite.Grid[0]*sprite.Grid[1] > len(frames) {
				sprite.Frames = frames
			}
			sprite.Image = j.save(Stem(j.file)+"-frames", distinct, sheet)
			return sprite, cell
		}
		j.Warn(field, err.Error()+"; only "+Quote(distinct[0].Name)+" is shown")
	}
	if first := distinct[0]; first.Image == nil {
		sprite.Name = first.Name
	} else {
		sprite.Image = j.save(Stem(first.Name), distinct[:1], first.Image)
	}
	return sprite, distinct[0].Size()
}

// index returns each picture once, and the place among those of each that was given.
func index(pictures []Picture) (distinct []Picture, frames []int) {
	places := map[string]int{}
	for _, p := range pictures {
		if _, seen := places[p.Name]; !seen {
			places[p.Name] = len(distinct)
			distinct = append(distinct, p)
		}
		frames = append(frames, places[p.Name])
	}
	return distinct, frames
}

// pack draws the pictures into the cells of one sheet, and tells the sprite where they are.
func pack(sprite *effect.Sprite, layout Layout, pictures []Picture) (sheet *image.NRGBA, cell image.Point, err error) {
	for _, p := range pictures {
		if p.Image == nil {
			return nil, cell, errors.New("a sprite's frames must be on one texture, and the host's cannot be joined")
		}
		cell = image.Pt(max(cell.X, p.Size().X), max(cell.Y, p.Size().Y))
	}
	columns := int(math.Ceil(math.Sqrt(float64(len(pictures)))))
	rows := (len(pictures) + columns - 1) / columns
	if columns*cell.X > MaxImageSide || rows*cell.Y > MaxImageSide {
		return nil, cell, errors.New("the textures do not fit on one sheet of 8192 pixels a side")
	}
	sheet = image.NewNRGBA(image.Rect(0, 0, columns*cell.X, rows*cell.Y))
	for i, p := range pictures {
		size := p.Size()
		at := image.Pt(i%columns*cell.X, i/columns*cell.Y).Add(cell.Sub(size).Div(2))
		draw.Draw(sheet, image.Rectangle{at, at.Add(size)}, p.Image, p.Image.Bounds().Min, draw.Src)
		if layout == Tight {
			sprite.Regions = append(sprite.Regions, effect.Region{X: at.X, Y: at.Y, Width: size.X, Height: size.Y})
		}
	}
	if layout == Padded {
		sprite.Grid = [2]int{columns, rows}
	}
	return sheet, cell, nil
}

// save adds the image made of parts to the result, once, and returns its name.
func (j *Job) save(stem string, parts []Picture, img image.Image) string {
	var key strings.Builder
	for _, p := range parts {
		key.WriteString(strconv.Quote(p.Name))
	}
	if name, ok := j.saved[key.String()]; ok {
		return name
	}
	stem = fileName(stem)
	if stem == "" {
		stem = fileName(Stem(j.file) + "-texture")
	}
	name := stem + ".png"
	for n := 2; j.taken(name); n++ {
		name = stem + "-" + strconv.Itoa(n) + ".png"
	}
	j.saved[key.String()], j.result.Images[name] = name, img
	return name
}

// taken ignores letter case, as many file systems do.
func (j *Job) taken(name string) bool {
	for other := range j.result.Images {
		if strings.EqualFold(other, name) {
			return true
		}
	}
	return false
}

// fileName keeps of a name only what is harmless in a path or a URL on any system.
func fileName(name string) string {
	const most = 60
	runes := slices.DeleteFunc([]rune(name), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_. ", r)
	})
	return strings.Trim(string(runes[:min(len(runes), most)]), ". ")
}
