package effecttest

import "github.com/motefx/mote/effect"

// materials gives some emitters a material, where one can show.
func (m *maker) materials(e *effect.Emitter, rarity int) {
	hidden := e.Trail != nil && (e.Trail.HideParticle || e.Trail.Follow != effect.FollowParticle)
	if !hidden && e.Mesh != effect.MeshCube && e.Mesh != effect.MeshShard && m.oneIn(2*rarity) {
		e.Material = m.material()
	}
	if e.Trail != nil && m.oneIn(4) {
		e.Trail.Material = m.material()
	}
}

func (m *maker) material() *effect.Material {
	material := &effect.Material{Mapping: m.mapping()}
	m.sometimes(2,
		func() { material.Mask = new(m.sprite()) },
		func() { material.Gradient, material.Gradient.Or = m.gradient(), nil },
		func() { material.Dissolve = m.dissolve() },
		func() { material.Shader, material.Custom = "unknown", m.curve(m.number, -2, 2) },
	)
	return material
}

func (m *maker) mapping() effect.Mapping {
	mapping := effect.DefaultMaterial().Mapping
	m.sometimes(2,
		func() { mapping.Tiles = [2]float64{m.number(0.5, 4), m.number(0.5, 4)} },
		func() { mapping.Scroll = [2]float64{m.number(-2, 2), m.number(-2, 2)} },
		func() { mapping.RandomOffset = [2]float64{m.number(0, 1), m.number(0, 1)} },
	)
	return mapping
}

func (m *maker) dissolve() *effect.Dissolve {
	d := effect.DefaultDissolve()
	if m.oneIn(4) {
		d.By = effect.DissolveByBrightness
	} else {
		d.Mapping, d.Mask = m.mapping(), pick(m, nil, new(m.sprite()))
	}
	m.sometimes(2,
		func() { d.Amount = m.curve(m.number, 0, 1) },
		func() { d.Softness = m.number(0, 0.5) },
		func() { d.EdgeWidth = m.number(0, 0.3) },
		func() { d.EdgeColor = m.color() },
	)
	return &d
}
