package effecttest

import "github.com/motefx/mote/effect"

// view gives an emitter the features of backgrounds. Its space must be final.
func (m *maker) view(e *effect.Emitter) {
	const rarity = 12
	m.sometimes(rarity,
		func() { e.Links = m.links() },
		func() { e.Cycle = &effect.Cycle{Period: m.span(m.number, 0.1, 2), RandomStart: m.oneIn(2)} },
	)
	if m.is3D {
		return
	}
	m.sometimes(rarity,
		func() { e.PerView = effect.Vec3{X: m.length(400, 900), Y: pick(m, 0, m.length(400, 900))} },
		func() {
			e.Pointer = &effect.Pointer{
				Radius: m.length(20, 300), Repel: pick(m, 0, m.length(0, 2000)), Attract: pick(m, 0, m.length(0, 2000)),
				Rate: pick(m, 0, m.number(0, 60)), Burst: pick(m, 0, m.integer(1, 10)), When: pick(m, effect.WhenHover, effect.WhenPressed),
			}
		},
	)
	if e.Space == effect.SpaceLocal {
		return
	}
	m.sometimes(rarity,
		func() {
			if e.Trail != nil && e.Trail.Follow == effect.FollowBeam {
				return
			}
			e.Shape = effect.Shape{Type: effect.ShapeView, Size: m.vector(0, 400), Edge: pick(m, "", m.edge()), Margin: m.length(-20, 50)}
			if size := e.Shape.Size; size.X < size.Y { // about half of them
				share := size.X / size.Y
				e.Shape.Part = &effect.ViewPart{Center: [2]float64{share, 1 - share}, Size: [2]float64{share, share / 2}}
			}
		},
		func() { e.Edges = m.edges() },
	)
	for i := range e.Colliders {
		if c := &e.Colliders[i]; c.Type == effect.ColliderPlane && m.oneIn(3) {
			c.Edge = m.edge()
		}
	}
}

func (m *maker) edge() effect.Edge {
	return pick(m, effect.EdgeLeft, effect.EdgeRight, effect.EdgeTop, effect.EdgeBottom)
}

func (m *maker) edges() *effect.Edges {
	mode := func() effect.EdgeMode { return pick(m, effect.EdgeWrap, effect.EdgeBounce, effect.EdgeDie) }
	edges := &effect.Edges{All: mode(), Margin: pick(m, 0, m.length(-20, 50)), Bounce: pick(m, 1, m.number(0, 1))}
	m.sometimes(3,
		func() { edges.Left, edges.Right = mode(), mode() },
		func() { edges.Top, edges.Bottom = effect.EdgeNone, pick(m, effect.EdgeBounce, effect.EdgeDie) },
	)
	return edges
}

func (m *maker) links() *effect.Links {
	links := &effect.Links{
		Distance: m.length(0, 80), Width: m.length(1, 3), Color: pick(m, nil, new(m.color())),
		Opacity: m.number(0, 1), PointerOpacity: 1, Max: m.integer(1, 500),
	}
	if !m.is3D {
		links.PointerDistance, links.PointerOpacity = pick(m, 0, m.length(0, 300)), m.number(0, 1)
	}
	return links
}
