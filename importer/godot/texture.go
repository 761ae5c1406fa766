package godot

import (
	"errors"
	"image"
	"io/fs"
	"path"
	"strconv"
	"strings"

	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/importer/internal/picture"
	"github.com/motefx/mote/importer/internal/svg"
	"github.com/motefx/mote/internal/geom"
)

// maxPixels bounds all the textures of one import.
const maxPixels = 1 << 27

// texture is a part of a picture. If the picture cannot be had, it has only a
// name, where Textures or the game may know that, and perhaps a part and a size.
type texture struct {
	convert.Picture
	part    image.Rectangle
	size    geom.Vec // in Godot
	nearest bool
}

func wholeTexture(name string, img image.Image) texture {
	part := img.Bounds()
	return texture{Picture: convert.Picture{Name: name, Image: img}, part: part, size: geom.Vec{X: float64(part.Dx()), Y: float64(part.Dy())}}
}

// texture reads a resource as a texture, once. Whatever it cannot read but for a missing file, it warns of.
func (c *converter) texture(field string, o *object) texture {
	t, known := c.textures[o]
	if known || o == nil {
		return t
	}
	c.textures[o] = texture{} // one that leads back to itself is empty
	if c.pixels > maxPixels || len(c.textures) > 4*maxEmitters {
		c.Warn(field, "is left out, since the scene's textures are too many or too large")
		return t
	}
	inner := func(key string) texture {
		if p := o.get(key); p != nil {
			return c.texture(field, p.resource())
		}
		return texture{}
	}
	// The number keeps apart pictures that have no path.
	ownName := strconv.Itoa(len(c.textures)) + "/" + convert.Stem(o.file.path)
	switch {
	case isText(o.path):
		if f, err := c.load(o.file, o.path); err != nil {
			c.Warn(field, "texture "+unreadable(o.path, err))
		} else {
			t = c.texture(field, f.main)
		}
	case o.path != "":
		t = c.textureFile(field, o)
	case o.is("AtlasTexture"):
		t = cropped(inner("atlas"), o)
	case o.is("CanvasTexture"):
		t = inner("diffuse_texture")
		t.nearest = t.nearest || isNearest(o.integer("texture_filter", 0))
	case o.is("AnimatedTexture"):
		t = inner("frame_0/texture")
		c.Warn(field, "only the first frame of an AnimatedTexture is shown")
	case o.is(gradientTextures...):
		img, size := paintGradient(o)
		t = wholeTexture(ownName+"-gradient.png", img)
		t.size = size
		c.spend(t.part.Dx() * t.part.Dy())
	default:
		if img := readPixels(o.resource("image")); img != nil {
			t = wholeTexture(ownName+"-image.png", img)
			const filters = 4 // one of Godot 3's flags
			t.nearest = o.integer("flags", filters)&filters == 0
			break
		}
		if strings.HasPrefix(o.class, "NoiseTexture") {
			t.size = geom.Vec{X: o.number("width", 512), Y: o.number("height", 512)}
		}
		c.Warn(field, "the picture of a "+convert.Quote(o.class)+" cannot be read")
	}
	c.textures[o] = t
	return t
}

// textureFile reads a picture from the project, or else asks Textures for it.
func (c *converter) textureFile(field string, o *object) texture {
	place, err := resolve(o.file, o.path)
	if err != nil {
		c.Warn(field, "texture "+unreadable(o.path, err))
		return texture{}
	}
	var img image.Image
	data, err := c.project.find(place)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		img = c.Find(field, o.path)
		if img == nil {
			return texture{Picture: convert.Picture{Name: o.path}}
		}
		err = nil
	case err != nil:
	case strings.EqualFold(path.Ext(place), ".svg"):
		var leftOut []string
		img, leftOut, err = svg.Paint(convert.Text(data))
		if len(leftOut) > 0 {
			c.Warn(field, "texture "+convert.Quote(o.path)+" is drawn without its "+convert.Shorten(strings.Join(leftOut, ", ")))
		}
	default:
		img, err = picture.Decode(data)
	}
	if err != nil {
		c.Warn(field, "texture "+unreadable(o.path, err))
		return texture{}
	}
	t := wholeTexture("res://"+place, img)
	t.nearest = c.project.hasSetting(place+".import", "flags/filter=false")
	c.pixels += t.part.Dx() * t.part.Dy()
	return t
}

// cropped returns the region of an AtlasTexture.
func cropped(t texture, atlas *object) texture {
	p := atlas.get("region")
	if p == nil {
		return t
	}
	v := p.tuple("Rect2", 4, 4)
	part := image.Rect(int(v[0]), int(v[1]), int(v[0]+v[2]), int(v[1]+v[3])).Add(t.part.Min)
	if t.Image != nil {
		part = part.Intersect(t.part)
	} else {
		part = part.Intersect(image.Rect(0, 0, convert.MaxImageSide, convert.MaxImageSide))
	}
	if !part.Empty() {
		t.part, t.size = part, geom.Vec{X: float64(part.Dx()), Y: float64(part.Dy())}
	}
	return t
}

// isNearest reads a 2D texture_filter, in which 0 is that of the parent.
func isNearest(filter int) bool { return filter%2 == 1 }
