// Package svg paints the plain SVG files that serve as particle textures: shapes
// and paths, filled and stroked with colours and gradients. It reads no other file.
package svg

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/image/vector"
)

const (
	maxFileSize = 1 << 20
	maxSide     = 2048
	// maxWork bounds the pixels and the lengths of outline that a file may have painted.
	maxWork = 1 << 26
)

type element struct {
	XMLName    xml.Name
	Attributes []xml.Attr `xml:",any,attr"`
	Children   []*element `xml:",any"`
}

// get returns a property from the element's style, or else from its attributes.
func (e *element) get(name string) (value string) {
	for _, a := range e.Attributes {
		switch a.Name.Local {
		case name:
			value = cmp.Or(value, strings.TrimSpace(a.Value))
		case "style":
			for rule := range strings.SplitSeq(a.Value, ";") {
				if key, text, _ := strings.Cut(rule, ":"); strings.TrimSpace(key) == name {
					value = strings.TrimSpace(text)
				}
			}
		}
	}
	return value
}

// pixelsPer has the units of length, at 96 pixels an inch.
var pixelsPer = map[string]float64{"": 1, "px": 1, "pt": 96.0 / 72, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "%": 0.01}

// length reads a number with a unit. A percentage is a share of 1.
func length(text string, usual float64) float64 {
	digits := strings.TrimRight(text, "ptxcmin%")
	v, err := strconv.ParseFloat(digits, 64)
	if err != nil || !(math.Abs(v) < 1e9) {
		return usual
	}
	return v * pixelsPer[text[len(digits):]]
}

func (e *element) length(name string, usual float64) float64 { return length(e.get(name), usual) }

func (e *element) point(x, y string) point { return point{e.length(x, 0), e.length(y, 0)} }

// style is what an element inherits.
type style struct {
	place                                matrix
	fill, stroke                         string
	width, opacity, fillAlpha, lineAlpha float64
}

type painter struct {
	canvas  *image.RGBA
	raster  vector.Rasterizer
	byID    map[string]*element
	work    float64
	leftOut []string
}

// Paint returns an SVG file's picture at its own size, and the names of the features that it is drawn without.
func Paint(data []byte) (img image.Image, leftOut []string, err error) {
	if len(data) > maxFileSize {
		return nil, nil, errors.New("it is over the limit of 1 MiB for SVG")
	}
	root := &element{}
	if err := xml.NewDecoder(bytes.NewReader(data)).Decode(root); err != nil {
		return nil, nil, err
	}
	box := numbers(root.get("viewBox"))
	if len(box) != 4 || box[2] <= 0 || box[3] <= 0 {
		box = []float64{0, 0, root.length("width", 0), root.length("height", 0)}
	}
	side := func(name string, whole float64) float64 {
		if strings.HasSuffix(root.get(name), "%") {
			return whole
		}
		return root.length(name, whole)
	}
	width, height := side("width", box[2]), side("height", box[3])
	if root.XMLName.Local != "svg" || min(width, height) < 1 || max(width, height) > maxSide {
		return nil, nil, errors.New("it is not an SVG picture whose sides are from 1 to 2048 pixels")
	}
	p := &painter{canvas: image.NewRGBA(image.Rect(0, 0, int(math.Round(width)), int(math.Round(height)))), byID: map[string]*element{}}
	p.index(root)
	scale := min(width/box[2], height/box[3])
	view := matrix{scale, 0, 0, scale, width/2 - scale*(box[0]+box[2]/2), height/2 - scale*(box[1]+box[3]/2)}
	p.draw(root, style{place: view, fill: "black", stroke: "none", width: 1, opacity: 1, fillAlpha: 1, lineAlpha: 1})
	if !(p.work <= maxWork) {
		return nil, nil, errors.New("it has too much to paint")
	}
	return p.canvas, p.leftOut, nil
}

func (p *painter) index(e *element) {
	p.byID["#"+e.get("id")] = e
	if e.XMLName.Local == "style" {
		p.leaveOut("style sheets")
	}
	for _, child := range e.Children {
		p.index(child)
	}
}

func (p *painter) leaveOut(feature string) {
	if !slices.Contains(p.leftOut, feature) {
		p.leftOut = append(p.leftOut, feature)
	}
}

func (p *painter) draw(e *element, s style) {
	if e.get("display") == "none" || !(p.work <= maxWork) {
		return
	}
	s = style{
		place: s.place.times(readTransform(e.get("transform"))), fill: cmp.Or(e.get("fill"), s.fill), stroke: cmp.Or(e.get("stroke"), s.stroke),
		width: e.length("stroke-width", s.width), opacity: s.opacity * e.length("opacity", 1),
		fillAlpha: e.length("fill-opacity", s.fillAlpha), lineAlpha: e.length("stroke-opacity", s.lineAlpha),
	}
	for _, feature := range []string{"filter", "mask", "clip-path", "stroke-dasharray"} {
		if value := e.get(feature); value != "" && value != "none" {
			p.leaveOut(feature)
		}
	}
	switch name := e.XMLName.Local; name {
	case "svg", "g", "a":
		for _, child := range e.Children {
			p.draw(child, s)
		}
	case "text", "image", "use":
		p.leaveOut("<" + name + ">")
	default:
		lines := outline(e)
		if len(lines) == 0 {
			return
		}
		if len(lines) > 1 && e.get("fill-rule") == "evenodd" {
			p.leaveOut("fill-rule")
		}
		p.fill(lines, s.place, p.brush(s.fill, s.opacity*s.fillAlpha, lines, s.place))
		if brush := p.brush(s.stroke, s.opacity*s.lineAlpha, lines, s.place); brush != nil {
			p.fill(stroke(lines, s.width/2), s.place, brush)
		}
	}
}

// fill paints the inside of some closed lines.
func (p *painter) fill(lines [][]point, place matrix, brush image.Image) {
	if brush == nil {
		return
	}
	size := p.canvas.Rect.Size()
	p.work += float64(4 * size.X * size.Y)
	p.raster.Reset(size.X, size.Y)
	for _, line := range lines {
		last := place.apply(line[len(line)-1])
		p.raster.MoveTo(float32(last.x), float32(last.y))
		for _, corner := range line {
			at := place.apply(corner)
			p.work += 16 + math.Abs(at.x-last.x) + math.Abs(at.y-last.y)
			if !(p.work <= maxWork && math.Abs(at.x)+math.Abs(at.y) < 1e5) {
				p.work = math.Inf(1)
				return
			}
			p.raster.LineTo(float32(at.x), float32(at.y))
			last = at
		}
	}
	p.raster.Draw(p.canvas, p.canvas.Rect, brush, image.Point{})
}
