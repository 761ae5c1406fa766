// Package points takes the points for [mote.Instance.SetPoints] from a game's own sprites and meshes.
// Take them once, when the game loads, and use them for many instances.
package points

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/motefx/mote"
	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/effect"
)

// ImageOptions say how to sample an image. The zero value gives a point for each pixel, one unit apart.
type ImageOptions struct {
	// Size is the image's height in the effect's units. 0 means its height in pixels.
	Size float64
	// Spacing is the distance between points, in those units. 0 means one of the image's pixels.
	Spacing float64
	// YUp stands the image upright for a 3D effect.
	YUp bool
}

// FromImage returns coloured points where an image is at least half opaque, row by row from its top left.
// They are centred on the origin, and are those that a file would take from the same image.
// For one frame of a sheet, pass its SubImage.
func FromImage(img image.Image, options ImageOptions) ([]mote.BirthPoint, error) {
	if img == nil {
		return nil, errors.New("points: the image is nil")
	}
	height := float64(max(img.Bounds().Dy(), 1))
	size := cmp.Or(options.Size, height)
	places, colors, err := atlas.NewLoader(oneImage{img: img}).ColoredPoints(effect.Points{Image: "the image", Size: size, Spacing: cmp.Or(options.Spacing, size/height)})
	if err != nil {
		return nil, fmt.Errorf("points: %w", err)
	}
	points := make([]mote.BirthPoint, len(places))
	for i := range points {
		points[i] = mote.BirthPoint{Position: places[i], Color: colors[i]}
	}
	slices.SortFunc(points, func(a, b mote.BirthPoint) int {
		return cmp.Or(cmp.Compare(a.Position.Y, b.Position.Y), cmp.Compare(a.Position.X, b.Position.X))
	})
	for i := 0; i < len(points) && options.YUp; i++ {
		points[i].Position.Y = -points[i].Position.Y
	}
	return points, nil
}

// oneImage is assets that are never asked for text.
type oneImage struct {
	atlas.Assets
	img image.Image
}

func (a oneImage) Image(string) (image.Image, error) { return a.img, nil }
