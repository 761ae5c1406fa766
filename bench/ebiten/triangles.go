package main

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/motefx/mote"
	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/internal/dev/workload"
	"github.com/motefx/mote/internal/picture/quad"
	"github.com/motefx/mote/render/ebitenfx"
)

// againstTriangles times the handing of a workload's batches to Ebitengine,
// beside one DrawTriangles32 for each batch on vertices that were made beforehand.
func againstTriangles(w workload.Workload) (*contest, error) {
	// Only a part of the screen is kept, because a software GPU would take seconds to fill all of it.
	kept := image.Rect(0, 0, 128, 128)
	if w.Camera == (mote.Camera{}) {
		w.Camera.Position = mote.Vec3{X: -200, Y: -100}
	}
	run, err := w.Settle()
	if err != nil {
		return nil, err
	}
	var (
		renderer ebitenfx.Renderer
		ready    = readyMeshes{pictures: map[*atlas.Sheet]*ebiten.Image{}}
		live     int
	)
	return &contest{
		prepare: func() {
			live = run.Frame()
			ready.fill(run.Batches)
		},
		contestants: []contestant{
			{name: "DrawTriangles32", frame: func(dst *ebiten.Image) int { ready.draw(dst); return live }},
			{name: "mote", frame: func(dst *ebiten.Image) int { renderer.Draw(dst, run.Batches); return live }},
		},
		cost:   true,
		target: ebiten.NewImage(kept.Dx(), kept.Dy()),
	}, nil
}

// readyMeshes is a frame's batches as the arguments of DrawTriangles32.
type readyMeshes struct {
	meshes   []mesh
	pictures map[*atlas.Sheet]*ebiten.Image
}

type mesh struct {
	vertices []ebiten.Vertex
	indices  []uint32
	picture  *ebiten.Image
	options  ebiten.DrawTrianglesOptions
}

func (r *readyMeshes) draw(dst *ebiten.Image) {
	for i := range r.meshes {
		m := &r.meshes[i]
		dst.DrawTriangles32(m.vertices, m.indices, m.picture, &m.options)
	}
}

func (r *readyMeshes) fill(batches []mote.Batch) {
	r.meshes = slices.Grow(r.meshes[:0], len(batches))[:len(batches)]
	var t quad.Tessellator
	for i, b := range batches {
		m, material := &r.meshes[i], b.Material()
		if r.pictures[material.Sheet] == nil {
			r.pictures[material.Sheet] = ebiten.NewImageFromImage(material.Sheet.Image(2))
		}
		m.vertices, m.indices, m.picture = m.vertices[:0], m.indices[:0], r.pictures[material.Sheet]
		m.options = ebiten.DrawTrianglesOptions{
			ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, Filter: ebiten.FilterLinear, DisableMipmaps: true,
		}
		if quad.IsAdditive(material) {
			m.options.Blend = ebiten.BlendLighter
		}
		t.Batch = quad.BatchOf(b)
		t.Polygons(func(p *quad.Polygon) { m.add(p, material) })
	}
}

// add appends a polygon. It shares vertices with the polygons just before it, as a ribbon's can.
func (m *mesh) add(p *quad.Polygon, material *mote.Material) {
	region, k := quad.RegionOf(material.Sheet, p.Frame, m.picture.Bounds()), material.Brightness
	var corners [6]uint32
	for i, v := range p.Vertices() {
		vertex := ebiten.Vertex{
			DstX: v.X, DstY: v.Y, SrcX: region.X + v.U*region.Width, SrcY: region.Y + v.V*region.Height,
			ColorR: k * v.Color.R, ColorG: k * v.Color.G, ColorB: k * v.Color.B, ColorA: v.Color.A,
		}
		recent := max(len(m.vertices)-4, 0)
		if at := slices.Index(m.vertices[recent:], vertex); at >= 0 {
			corners[i] = uint32(recent + at)
		} else {
			corners[i] = uint32(len(m.vertices))
			m.vertices = append(m.vertices, vertex)
		}
		if i >= 2 {
			m.indices = append(m.indices, corners[0], corners[i-1], corners[i])
		}
	}
}
