//go:build wasip1

package main

import (
	"github.com/motefx/mote"
	"github.com/motefx/mote/cmd/mote-wasm/internal/host"
)

func replyShading(s *mote.Shading) {
	host.Object("shading")
	replyLayer(&s.Mapping, &s.Mask)
	host.Text("shader", s.Shader)
	if s.Gradient != nil {
		host.List("gradient")
		for i := range 4 * len(s.Gradient) {
			host.Number("", s.Gradient[i/4][i%4])
		}
		host.End()
	}
	if d := s.Dissolve; d != nil {
		host.Object("dissolve")
		replyLayer(&d.Mapping, &d.Mask)
		host.Number("softness", d.Softness)
		host.Number("edgeWidth", d.EdgeWidth)
		replyFloats("edgeColor", d.EdgeColor[:])
		host.End()
	}
	host.End()
}

func replyLayer(m *mote.Mapping, mask *mote.Mask) {
	host.Object("mapping")
	replyFloats("tiles", m.Tiles[:])
	replyFloats("scroll", m.Scroll[:])
	replyFloats("randomOffset", m.RandomOffset[:])
	host.List("repeat")
	host.Bool("", m.Repeat[0])
	host.Bool("", m.Repeat[1])
	host.End()
	host.End()
	if mask.Sheet != nil {
		host.Object("mask")
		host.Number("sheet", sheetID(mask.Sheet))
		host.Number("frame", mask.Frame)
		host.Text("filter", string(mask.Filter))
		host.End()
	}
}

func replyFloats(name string, list []float32) {
	host.List(name)
	for _, v := range list {
		host.Number("", v)
	}
	host.End()
}
