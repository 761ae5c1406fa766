//go:build wasip1

package main

import (
	"cmp"
	"slices"

	"github.com/motefx/mote"
	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/cmd/mote-wasm/internal/host"
	"github.com/motefx/mote/effect"
)

// What has been drawn is numbered, so that JavaScript copies each thing once.
var (
	materials []mote.Material
	// lastIDs has each batch's material from the time before, which saves a search.
	lastIDs []uint32
	sheets  = []*atlas.Sheet{atlas.Default()}
)

func materialID(batch int, m *mote.Material) uint32 {
	if batch == len(lastIDs) {
		lastIDs = append(lastIDs, 0)
	}
	id := int(lastIDs[batch])
	for tried := 0; id < len(materials) && materials[id] != *m; tried++ {
		id = tried
	}
	if id == len(materials) {
		materials = append(materials, *m)
	}
	lastIDs[batch] = uint32(id)
	return uint32(id)
}

// forgetMaterials lets go of the sheets, some of which belong to an effect that has gone.
func forgetMaterials() {
	materials, lastIDs, sheets = nil, nil, []*atlas.Sheet{atlas.Default()}
}

// sheetID returns a sheet's number, or -1 for nil.
func sheetID(s *atlas.Sheet) int {
	if s != nil && !slices.Contains(sheets, s) {
		sheets = append(sheets, s)
	}
	return slices.Index(sheets, s)
}

func replyMaterial(id int) {
	m := &materials[id]
	if m.Shading != nil {
		replyShading(m.Shading)
	}
	host.Text("kind", [...]string{mote.Sprites: "sprites", mote.Ribbons: "ribbons", mote.Meshes: "meshes"}[m.Kind])
	host.Number("sheet", sheetID(m.Sheet))
	host.Text("filter", string(cmp.Or(m.Filter, effect.FilterLinear)))
	replyFloats("anchor", m.Anchor[:])
	host.Bool("native", m.Native)
	host.Text("blend", string(cmp.Or(m.Blend, effect.BlendNormal)))
	host.Number("brightness", m.Brightness)
	host.Text("facing", string(cmp.Or(m.Facing, effect.FacingCamera)))
	if m.Mesh != effect.MeshNone {
		host.Text("mesh", string(m.Mesh))
		host.Object("geometry")
		host.Numbers("vertices", m.Geometry.Vertices)
		host.Numbers("triangles", m.Geometry.Triangles)
		host.Number("outlineFade", m.Geometry.OutlineFade)
		host.End()
	}
	if m.Factors != (effect.BlendFactors{}) {
		host.Object("factors")
		host.Text("source", string(m.Factors.Source))
		host.Text("destination", string(m.Factors.Destination))
		host.End()
	}
}

func replySheet(id int) {
	s := sheets[id]
	host.Text("name", s.Name)
	host.Bool("inPixels", s.InPixels)
	host.List("frames")
	for _, f := range s.Frames {
		host.Object("")
		host.Number("u0", f.U0)
		host.Number("v0", f.V0)
		host.Number("u1", f.U1)
		host.Number("v1", f.V1)
		host.Number("width", f.Width)
		host.Number("height", f.Height)
		host.End()
	}
	host.End()
	if s == atlas.Default() {
		return // see replyBuiltinFrame
	}
	host.List("levels")
	for level := 0; s.Image(level) != nil && (level == 0 || s.Image(level) != s.Image(level-1)); level++ {
		host.Object("")
		host.Pixels(s.Image(level).Rect, s.Image(level).Pix)
		host.End()
	}
	host.End()
}
