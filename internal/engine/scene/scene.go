package scene

import (
	"cmp"

	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/geom"
)

// DefaultLayer is the layer of emitters that name none.
const DefaultLayer = "default"

// Layer is a named part of a world.
type Layer struct {
	Name       string
	Projection float64
	Hidden     bool
	// Watched is what the simulation's camera sees of it.
	Watched Frustums
}

// Scene is the layers, the simulation's camera, and the objects that act on particles.
type Scene struct {
	Is3D   bool
	Layers []Layer
	// Listed means that the game has listed layers. Otherwise every name that an effect or a play gives means the only one.
	Listed bool
	// Camera is what the player sees, for the emitters that follow the view.
	Camera  Camera
	Pointer Pointer
	Objects []Object
	// Changed means that the emitters' copies of the objects are out of date.
	Changed bool
}

// FindLayer returns the index of the layer with a name, or -1.
func (s *Scene) FindLayer(name string) int {
	name = cmp.Or(name, DefaultLayer)
	for i := range s.Layers {
		if s.Layers[i].Name == name {
			return i
		}
	}
	return -1
}

// LayerFor is [Scene.FindLayer] for a name that an effect or a play gives.
func (s *Scene) LayerFor(name string) int {
	if !s.Listed {
		return 0
	}
	return s.FindLayer(name)
}

// MissingLayer describes a layer that the world does not have, for an error.
func (s *Scene) MissingLayer(name string) string {
	text := `the layer "` + name + `", which the world does not have`
	if !s.Listed {
		return text + ": it was made with no list of layers"
	}
	separator := ": it has "
	for i := range s.Layers {
		text, separator = text+separator+`"`+s.Layers[i].Name+`"`, ", "
	}
	return text
}

// Watch brings the layers' frustums up to date with the camera.
func (s *Scene) Watch() {
	for i := range s.Layers {
		s.Layers[i].Watched.Set(&s.Layers[i], &s.Camera, s.Is3D, 0)
	}
}

// Point returns p as the world takes it, and reports whether it can.
func (s *Scene) Point(p geom.Vec) (geom.Vec, bool) {
	if !s.Is3D {
		p.Z = 0
	}
	return p, p.Within(MaxNumber)
}

// Shift moves the objects and the camera.
func (s *Scene) Shift(by geom.Vec) {
	for i := range s.Objects {
		o := &s.Objects[i]
		for _, p := range [...]*geom.Vec{(*geom.Vec)(&o.Force.Position), (*geom.Vec)(&o.Collider.Point), (*geom.Vec)(&o.Collider.Center)} {
			*p = p.Add(by)
		}
		o.Grid.Origin = program.Vec(program.Wide(o.Grid.Origin).Add(by))
	}
	s.Changed, s.Camera.Position = true, s.Camera.Position.Add(by)
	s.Watch()
}
