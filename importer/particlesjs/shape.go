package particlesjs

import (
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/importer/internal/jsondoc"
	"github.com/motefx/mote/importer/internal/picture"
	"github.com/motefx/mote/internal/characters"
)

// mostShapes bounds the frames that one emitter's sprite is given.
const mostShapes = 64

// drawing is how a particle is drawn.
type drawing struct {
	sprite    effect.Sprite
	reach     float64        // half the sprite's width, in the particle's radii
	thickness float64        // of a line, in pixels
	colors    []effect.Color // if set, they take the place of the particles' colours
}

// shapes is what particles pick among, by how mote draws it.
type shapes struct {
	figures []figure
	images  []*jsondoc.Node
	glyphs  string
	lines   bool
}

func builtin(name string) effect.Sprite {
	sprite := effect.DefaultSprite()
	sprite.Builtin = name
	return sprite
}

// readShapes returns the drawing of particles that have some colours and a typical radius.
func (c *converter) readShapes(particles settings, colors []effect.Color, radius float64) drawing {
	shape := particles.get("shape")
	shape.skip() // it has settings for every type, of which only the chosen ones act
	types := shape.short("type")
	all := c.gatherShapes(shape.objects(), types)
	pen := c.readPen(particles, colors, radius)
	if len(all.figures)+len(all.images) > 0 && (all.glyphs != "" || all.lines) || all.glyphs != "" && all.lines {
		c.warn(types, "lines and characters are left out where they are mixed with other shapes")
	}
	switch {
	case len(all.images) > 0 || len(all.figures) > 0:
		return c.drawPictures(all, types, pen)
	case all.glyphs != "":
		// The font's size is twice the radius. These are the widths of a typical letter and emoji, in that size.
		const letterWidth, emojiWidth = 0.7, 1.25
		d := drawing{sprite: builtin(""), reach: letterWidth}
		d.sprite.Glyphs, d.sprite.Play = all.glyphs, effect.PlayRandom
		if strings.ContainsFunc(all.glyphs, func(r rune) bool { return r > unicode.MaxLatin1 }) {
			d.sprite.DotIfMissing = true
			c.warn(types, "outside a browser, a character that the built-in font lacks is a dot")
		}
		d.sprite.FontSize = math.Round(min(max(4*radius, 32), 256))
		if strings.ContainsFunc(all.glyphs, func(r rune) bool { return r > 0xffff || r == 0xfe0f }) {
			d.reach, d.colors = emojiWidth, []effect.Color{effect.White}
		}
		return d
	case all.lines:
		return drawing{sprite: builtin("square"), reach: 1, thickness: convert.Round(max(pen.pixels, 1)), colors: pen.colors}
	}
	return c.drawPictures(shapes{figures: []figure{circle}}, types, pen)
}

func (c *converter) gatherShapes(shape, types settings) shapes {
	var all shapes
	list := types.list()
	if len(list) > mostShapes {
		c.warn(types, "only the first 64 are used")
	}
	for _, n := range list[:min(len(list), mostShapes)] {
		// Older files have a type's settings beside it, and newer ones under "options".
		choices := func(keys ...string) []*jsondoc.Node {
			list := shape.get(keys...).with(shape.get("options", "custom").get(keys...)).list()
			list = list[:min(len(list), mostShapes)]
			if fill := settings(list).objects().get("fill"); !fill.flag(true) {
				c.warn(fill, "is left out, and the shape is filled")
			}
			return list
		}
		name := n.String()
		choices(name)
		switch name {
		case "circle":
			all.figures = append(all.figures, circle)
		case "edge", "square":
			all.figures = append(all.figures, c.square())
		case "triangle":
			all.figures = append(all.figures, triangle)
		case "polygon", "star":
			list := choices(name)
			if list == nil && c.runtime != tsParticles3 {
				list = choices("polygon")
			}
			if list == nil {
				all.figures = append(all.figures, c.polygon(name, nil))
			}
			for _, choice := range list {
				all.figures = append(all.figures, c.polygon(name, settings{choice}))
			}
		case "line":
			all.lines = true
		case "image", "images":
			all.images = append(all.images, choices("image", "images")...)
		case "char", "character", "text", "emoji":
			for _, choice := range choices("character", "char", name) {
				all.glyphs += c.readGlyphs(settings{choice})
			}
		default:
			c.warn(settings{n}, "the shape "+convert.Quote(name)+" has no counterpart in mote, and becomes a circle")
			all.figures = append(all.figures, circle)
		}
	}
	if len(all.figures) > mostShapes || len(all.images) > mostShapes {
		c.warn(types, "only the first 64 are used")
		all.figures, all.images = all.figures[:min(len(all.figures), mostShapes)], all.images[:min(len(all.images), mostShapes)]
	}
	return all
}

func (c *converter) readGlyphs(s settings) string {
	if font := s.objects().get("font"); font.text("") != "" {
		c.warn(font, "the built-in font stands in for "+convert.Quote(font.text("")))
	}
	var glyphs strings.Builder
	for _, n := range s.short("value").list() {
		if len(characters.Split(n.String())) > 1 {
			c.warn(settings{n}, "each particle shows one character of "+convert.Quote(n.Text()))
		}
		glyphs.WriteString(n.String())
	}
	return glyphs.String()
}

// readPen reads the outline, which is painted into the sprite with the fill.
func (c *converter) readPen(particles settings, colors []effect.Color, radius float64) pen {
	stroke := particles.get("shape").objects().get("stroke").with(particles.get("stroke")).with(paintOf(particles).get("stroke")).firstChoice()
	p := pen{pixels: stroke.get("width").amount(0), fill: effect.White}
	if p.pixels == 0 || radius == 0 {
		stroke.skip()
		return p
	}
	p.colors = colors
	if color := stroke.get("color"); color != nil {
		p.colors = c.readColors(color)
	}
	p.width, p.line = min(p.pixels/radius, 2), effect.White
	p.source, p.fills = stroke, colors
	return p
}

// drawPictures returns a sprite with a frame for each figure and image.
func (c *converter) drawPictures(all shapes, types settings, pen pen) drawing {
	d := drawing{reach: 1}
	if pen.width > 0 && len(all.figures) > 0 && !slices.Equal(pen.colors, pen.fills) {
		if len(pen.colors) == 1 && len(pen.fills) == 1 {
			pen.line, pen.fill, d.colors = pen.colors[0], pen.fills[0], []effect.Color{effect.White}
		} else {
			c.warn(pen.source, "the outline takes the particle's colour")
		}
	}
	if len(all.images) == 0 && pen.width == 0 && !slices.ContainsFunc(all.figures, func(f figure) bool { return f.corners != nil }) {
		const solidShare = 0.95 // of the built-in circle's frame
		return drawing{sprite: builtin("circle"), reach: 1 / solidShare}
	}
	var pictures []convert.Picture
	if len(all.figures) > 0 {
		d.reach = frameReach(all.figures, pen)
	}
	for _, f := range all.figures {
		pictures = append(pictures, c.picture(f, d.reach, pen))
	}
	field := "particles.shape"
	if len(all.images) > 0 {
		field = convert.Shorten(all.images[0].Path())
		pictures = append(pictures, c.readImages(field, all.images)...)
		if len(all.figures) == 0 && len(pictures) > 0 {
			d.colors = []effect.Color{effect.White}
		} else if len(all.figures) > 0 {
			c.warn(types, "images that are mixed with shapes take their colour and size")
		}
	}
	d.sprite, _ = c.Sprite(field, convert.Tight, pictures)
	if len(d.sprite.Regions) > 1 {
		d.sprite.Play = effect.PlayRandom
	}
	return d
}

// readImages returns the images that are in the file, or that the user has supplied.
func (c *converter) readImages(field string, images []*jsondoc.Node) []convert.Picture {
	var pictures []convert.Picture
	var names []string
	for i, n := range images {
		if tinted := (settings{n}).objects().get("replace_color", "replaceColor"); tinted.flag(false) {
			c.warn(tinted, "the image keeps its own colours")
		}
		src := settings{n}.short("src")
		name := src.text("")
		switch address, err := url.Parse(name); {
		case strings.HasPrefix(name, "data:"):
			header, data, _ := strings.Cut(name, ",")
			img, err := picture.Unpack(data)
			if err != nil {
				c.warn(src, "the image in "+convert.Quote(header)+" is left out, since it is not PNG, JPEG, GIF or WebP: "+err.Error())
				continue
			}
			pictures = append(pictures, convert.Picture{Name: "image-" + strconv.Itoa(i+1), Image: img})
		case err == nil && address.Host != "":
			if c.Find(field, address.Path) == nil {
				c.warn(src, convert.Quote(name)+" is on another site, and is not fetched; save it beside the file, and import again")
			}
			names = append(names, address.Path)
		default:
			names = append(names, name)
		}
	}
	if len(names) > 0 || len(pictures) == 0 {
		pictures = append(pictures, c.Pictures(field, names...)...)
	}
	return pictures
}
