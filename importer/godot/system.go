package godot

import (
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/internal/geom"
)

type particleClass struct{ is3D, isCPU bool }

var particleClasses = map[string]particleClass{
	"Particles2D": {}, "GPUParticles2D": {}, "CPUParticles2D": {isCPU: true},
	"Particles": {is3D: true}, "GPUParticles3D": {is3D: true}, "CPUParticles": {true, true}, "CPUParticles3D": {true, true},
}

var processClasses = []string{"ParticleProcessMaterial", "ParticlesMaterial"}

// These properties have one name in Godot 4, and another in Godot 3.
const (
	disableZ = "particle_flag_disable_z|flag_disable_z"
	alignY   = "particle_flag_align_y|flag_align_y"
	rotateY  = "particle_flag_rotate_y|flag_rotate_y"
)

// system is a particle node on its way to an emitter.
type system struct {
	*converter
	particleClass
	node *node
	// process has the particles' settings: a GPU node's material, or a CPU node itself.
	process  *object
	isGodot3 bool
	flat     bool // the particles keep to the plane of x and y
	gravity  geom.Vec

	// Births happen at place. Motion and sizes are in the frame of space, which is place only with local_coords.
	place, space transform
	order        int
	// birthplace returns a place in the emitter's shape, for three draws from 0 up to 1.
	birthplace func(u, v, w float64) geom.Vec

	amount     int
	tempo      float64 // speed_scale
	period     float64 // the node's lifetime, in real seconds
	preprocess float64
	width      float64 // of a typical particle
	surface    *object // a 3D node's material
	e          effect.Emitter
}

func (c *converter) newSystem(n *node) *system {
	s := &system{converter: c, particleClass: particleClasses[n.class], node: n, e: effect.DefaultEmitter(), space: identity}
	if s.is3D {
		s.e = effect.DefaultEmitter3D()
	} else {
		s.order = n.zIndex()
	}
	s.place = n.placeInScene(s.is3D)
	if n.flag("local_coords", n.file.isGodot3) {
		s.space, s.e.Space = s.place, effect.SpaceLocal
	}
	return s
}

func (s *system) scope() string { return convert.Quote(s.e.Name) + ": " }

func (s *system) convert(scene []*node) {
	s.readProcess()
	s.setTiming()
	if s.is3D {
		s.setLook3D()
	} else {
		s.setLook2D()
	}
	s.setMotion()
	s.setShape()
	s.setLaunch()
	s.setTrailDivisor()
	s.setAddedVelocities()
	s.setTurbulence()
	s.setColliders(scene)
}

func (s *system) readProcess() {
	switch {
	case s.isCPU:
		s.process = s.node.object
	case s.node.material != nil:
		s.process = s.node.material
	default:
		s.process = s.node.resource("process_material")
		if !s.process.is(processClasses...) {
			s.Warn("process_material", describe(s.process)+"; the particles move as with a new process material")
			s.process = s.newObject(s.node.file, "", nil)
		}
	}
	s.isGodot3 = s.process.file.isGodot3
	earth := geom.Vec{Y: -9.8}
	s.flat, s.gravity = s.process.flag(disableZ, false), s.process.vector("gravity", earth)
	switch {
	case s.is3D:
	case s.isCPU && s.isGodot3:
		s.flat, s.gravity = true, s.process.vector("gravity", geom.Vec{Y: 98})
	case s.isCPU:
		s.flat, s.gravity = true, s.process.vector("gravity", geom.Vec{Y: 980})
	case !s.flat && s.gravity == earth: // a 2D node changes a material that looks new
		s.flat, s.gravity = true, geom.Vec{Y: 98}
	}
}

// describe says why a material cannot be used.
func describe(material *object) string {
	switch {
	case material == nil:
		return "there is none"
	case !material.is("ShaderMaterial"):
		return "a " + convert.Quote(material.class) + " is not a known material"
	}
	if p := material.get("shader"); p != nil && p.resource() != nil && p.resource().path != "" {
		return "the shader " + convert.Quote(p.resource().path) + " is not run"
	}
	return "its shader is not run"
}
