package ebitenfx

import (
	"fmt"
	"image"
	"weak"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/internal/picture/quad"
)

// texture is a sheet on the GPU. All its levels lie on one image, so that
// sprites of any size share a draw call.
type texture struct {
	image   *ebiten.Image
	owned   bool
	regions [][quad.MaxLevel + 1]region // for each frame
}

// region is where a frame lies on a texture's image, from the image's top left.
type region struct {
	corners       [4][2]float32 // clockwise from the top left
	width, height float32
	limits        limits
}

// limits is the centres of a frame's outermost texels: left, top, right and bottom.
// The shader samples nothing beyond them.
type limits [4]float32

func regionOf(r quad.Region) region {
	low, high := r.Texels.Min, r.Texels.Max
	return region{
		[4][2]float32{{r.X, r.Y}, {r.X + r.Width, r.Y}, {r.X + r.Width, r.Y + r.Height}, {r.X, r.Y + r.Height}},
		r.Width, r.Height,
		limits{float32(low.X) + 0.5, float32(low.Y) + 0.5, float32(high.X) - 0.5, float32(high.Y) - 0.5},
	}
}

// noTexture is the texture of what is drawn in plain colours.
var noTexture = texture{regions: make([][quad.MaxLevel + 1]region, 1)}

// texture returns the texture of a sheet, which may be nil, or notes why there is none.
func (r *Renderer) texture(sheet *atlas.Sheet) (t *texture, ok bool) {
	if sheet == nil {
		return &noTexture, true
	}
	key := weak.Make(sheet)
	if t = r.textures[key]; t == nil {
		r.releaseUnloaded()
		t = &texture{regions: make([][quad.MaxLevel + 1]region, len(sheet.Frames))}
		if sheet.Name == "" {
			t.upload(sheet)
		}
		if r.textures == nil {
			r.textures = map[weak.Pointer[atlas.Sheet]]*texture{}
		}
		r.textures[key] = t
	}
	if sheet.Name != "" {
		t.useGameImage(sheet, r.Sprites[sheet.Name])
	}
	if t.image == nil {
		if r.err == nil {
			r.err = unusable(sheet)
		}
		return nil, false
	}
	return t, true
}

func unusable(sheet *atlas.Sheet) error {
	if sheet.Name != "" {
		return fmt.Errorf("the effect draws a sprite named %q, and the renderer's Sprites has no image for it", sheet.Name)
	}
	size := sheet.Image(0).Rect.Size()
	return fmt.Errorf("a sprite sheet of %d by %d pixels is too large for this GPU, whose limit is %d", size.X, size.Y, ebiten.MaxImageSize())
}

// releaseUnloaded frees the textures of sheets that have been collected, so
// that they do not pile up as a game loads and drops effects.
func (r *Renderer) releaseUnloaded() {
	for key, t := range r.textures {
		if key.Value() == nil {
			t.release()
			delete(r.textures, key)
		}
	}
}

// upload copies a sheet's levels to the GPU, unless they are too large for it.
func (t *texture) upload(sheet *atlas.Sheet) {
	places, size := arrange(sheet)
	if limit := ebiten.MaxImageSize(); limit > 0 && max(size.X, size.Y) >= limit {
		return
	}
	t.image, t.owned = ebiten.NewImage(size.X, size.Y), true
	for level, place := range places {
		if level == 0 || place != places[level-1] {
			t.image.SubImage(place).(*ebiten.Image).WritePixels(sheet.Image(level).Pix)
		}
		for frame := range t.regions {
			t.regions[frame][level] = regionOf(quad.RegionOf(sheet, frame, place))
		}
	}
}

// arrange lines the smaller levels up along the longer side of the first.
func arrange(sheet *atlas.Sheet) (places [quad.MaxLevel + 1]image.Rectangle, size image.Point) {
	full := image.Rectangle{Max: sheet.Image(0).Rect.Size()}
	places[0] = full
	at, along := image.Pt(0, full.Dy()), image.Pt(1, 0)
	if full.Dy() > full.Dx() {
		at, along = image.Pt(full.Dx(), 0), image.Pt(0, 1)
	}
	for level := 1; level < len(places); level++ {
		places[level] = places[level-1]
		if picture := sheet.Image(level); picture != sheet.Image(level-1) {
			extent := picture.Rect.Size()
			places[level] = image.Rectangle{Min: at, Max: at.Add(extent)}
			at = at.Add(image.Pt(along.X*extent.X, along.Y*extent.Y))
			full = full.Union(places[level])
		}
	}
	return places, full.Size()
}

// useGameImage points the texture at one of the game's images.
func (t *texture) useGameImage(sheet *atlas.Sheet, picture *ebiten.Image) {
	if picture == nil || picture.Bounds().Empty() {
		t.image = nil
	} else if picture != t.image {
		t.image = picture
		bounds := image.Rectangle{Max: picture.Bounds().Size()}
		for frame := range t.regions {
			t.regions[frame][0] = regionOf(quad.RegionOf(sheet, frame, bounds))
		}
	}
}

func (t *texture) release() {
	if t.owned {
		t.image.Deallocate()
	}
}
