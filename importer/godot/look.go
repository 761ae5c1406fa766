package godot

import (
	"math"
	"strings"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/internal/geom"
)

func (s *system) setLook2D() {
	n, e := s.node, &s.e
	material, book := s.canvasMaterial(), oneFrame
	s.setBlend("material", material, "CanvasItemMaterial")
	if material.flag("particles_animation", false) {
		book = readFlipbook(material)
	}
	// Without a texture a particle is one pixel, before its scale.
	size := s.setBuiltin("square")
	if p := n.get("texture"); p != nil {
		size = s.setSprite("texture", s.texture("texture", p.resource()), book)
	} else if n.material != nil {
		size = s.setSprite("texture", texture{size: geom.Vec{X: e.Size.Max, Y: e.Size.Max}}, book)
	}
	if e.Sprite.Builtin == "" && s.filtersNearest() {
		e.Sprite.Filter = effect.FilterNearest
	}
	low, high, curves := s.scale()
	if size.frame.X == 0 {
		s.setNativeSize(low, high, curves[0])
	} else {
		s.setSize(size.frame.X*s.space.x.Len(), size.frame.Y*s.space.y.Len(), size.aspect, param{low, high, curves[0]}, curves[1])
	}

	// The node's y axis is the sprite's way down, so a node that is mirrored from left to right stays upright.
	upright := math.Atan2(-s.space.y.X, s.space.y.Y) * degrees
	switch {
	case s.alignsToVelocity():
		e.Align, e.Rotation = effect.AlignVelocity, convert.Between(-90, -90)
	case s.flat:
		s.setRotation(upright, -s.space.handedness())
	default: // Godot turns sprites only in a plane
		upright = convert.Angle(math.Atan2(-s.place.y.X, s.place.y.Y) * degrees)
		e.Rotation = convert.Between(upright, upright)
	}
	if s.space.handedness() < 0 && e.Sprite.Builtin == "" {
		s.Warn("scale", "a negative one does not mirror the texture")
	}
	paint := surface{tint: n.color("self_modulate", white)}
	for above := n; above != nil; above = above.spatialParent() {
		paint.tint = multiply(paint.tint, above.color("modulate", white))
	}
	if paint.tint[3] <= 0 {
		s.Warn("modulate", "is transparent, as if for an animation to fade in; it plays opaque")
		paint.tint[3] = 1
	}
	s.setColor(paint)
	s.setTrail()
	s.readDrawOrder()
}

func (s *system) canvasMaterial() *object {
	n := s.node
	for n.flag("use_parent_material", false) && n.spatialParent() != nil {
		n = n.spatialParent()
	}
	return n.resource("material")
}

func (s *system) filtersNearest() bool {
	for n := s.node; n != nil; n = n.spatialParent() {
		if filter := n.integer("texture_filter", 0); filter != 0 {
			return isNearest(filter)
		}
	}
	return s.project.hasSetting("project.godot", "textures/canvas_textures/default_texture_filter=0")
}

// alignsToVelocity reports whether particles have align_y, and a velocity for it to follow.
func (s *system) alignsToVelocity() bool {
	moves := s.gravity != (geom.Vec{}) || !s.param("initial_velocity").isZero() || !s.param("radial_accel").isZero() ||
		!s.param("tangential_accel").isZero() || !s.param("radial_velocity").isZero()
	return s.process.flag(alignY, false) && moves
}

// The values of blend_mode, in 2D and 3D.
var blendModes = []string{"mix", "add", "sub", "mul", "premul_alpha"}

// setBlend reads the blend of a material of one of the classes. Of a shader it reads only the render_mode line.
func (s *system) setBlend(field string, material *object, classes ...string) {
	mode := material.integer("blend_mode|params_blend_mode", 0)
	if material != nil && !material.is(classes...) {
		s.Warn(field, describe(material)+"; the particles are drawn plainly")
		mode = s.shaderBlend(material)
	}
	switch mode {
	case 0:
	case 1:
		s.e.Blend = effect.BlendAdd
	case 2:
		s.e.BlendFactors = &effect.BlendFactors{Source: "zero", Destination: "one-minus-src-color"}
		s.Warn("blend_mode", "a blend that darkens stands in for subtraction")
	case 3:
		s.e.Blend = effect.BlendMultiply
	default:
		s.Warn("blend_mode", "textures are taken to have straight alpha, and are mixed")
	}
}

func (s *system) shaderBlend(material *object) int {
	p := material.get("shader")
	if p == nil {
		return 0
	}
	shader := p.resource()
	code := ""
	switch {
	case shader == nil:
	case isText(shader.path):
		shader = p.loadedResource()
	case shader.path != "":
		if place, err := resolve(shader.file, shader.path); err == nil {
			data, _ := s.project.find(place) // the shader already has its warning
			code = string(data)
		}
	}
	_, modes, _ := strings.Cut(code+shader.text("code"), "render_mode")
	modes, _, _ = strings.Cut(modes, ";")
	for mode, name := range blendModes {
		if strings.Contains(modes, "blend_"+name) {
			return mode
		}
	}
	return shader.integer("modes/blend", 0)
}

// setSize sizes particles that are width by height at a scale of 1, whose sprite has its own aspect.
func (s *system) setSize(width, height, aspect float64, scale param, heightCurve curve) {
	e := &s.e
	low, high := math.Abs(scale.low), math.Abs(scale.high)
	if scale.low*scale.high < 0 {
		low, high = 0, max(low, high)
	}
	e.Size = convert.Between(width*low, width*high)
	times := sampleTimes(scale.corners, heightCurve.corners)
	across := func(t float64) float64 { return math.Abs(scale.factor(t)) }
	e.SizeOverLife = convert.Curve(times, 1, across)
	s.width = convert.Middle(e.Size) * convert.Peak(times, across)

	// A height of its own would be drawn apart from the width, so the proportion goes into the height's curve.
	stretch := height / max(width*aspect, 1e-9)
	down := func(t float64) float64 { return math.Abs(heightCurve.factor(t)) * stretch }
	if math.Abs(convert.Peak(times, func(t float64) float64 { return down(t) - across(t) })) > 0.005 && e.Size.Max > 0 {
		e.HeightOverLife = convert.Curve(times, math.NaN(), down)
	}
}

// setNativeSize sizes particles whose texture only the game has.
func (s *system) setNativeSize(low, high float64, c curve) {
	scale, _ := s.space.scale(false)
	at := func(draw float64) func(float64) float64 {
		return func(t float64) float64 { return math.Abs(scale * draw * c.factor(t)) }
	}
	s.e.NativeSize, s.e.SizeOverLife = true, convert.Mix(sampleTimes(c.corners), 1, at(low), at(high))
}

// setRotation turns particles by base, and by sign times Godot's angle. That is angle plus
// the age times the angular velocity of the moment, so a curve there is not summed over time.
func (s *system) setRotation(base, sign float64) {
	e := &s.e
	angle, spin := s.param("angle"), s.param("angular_velocity")
	var curvedAngle, curvedSpin param
	if angle.at != nil {
		angle, curvedAngle = param{}, angle
	}
	if spin.at != nil {
		spin, curvedSpin = param{}, spin
	}
	e.Rotation, e.Spin = convert.Between(base+sign*angle.low, base+sign*angle.high), spin.span(sign*s.tempo)
	at := func(draw float64) func(float64) float64 {
		return func(t float64) float64 {
			return sign * (curvedAngle.value(draw, t) + t*s.meanLife()*s.tempo*curvedSpin.value(draw, t))
		}
	}
	e.RotationOverLife = convert.Mix(sampleTimes(curvedAngle.corners, curvedSpin.corners), 0, at(0), at(1))
}

// setTrail turns Godot 4's trails into ribbons.
func (s *system) setTrail() {
	if !s.node.flag("trail_enabled", false) {
		return
	}
	ribbon := effect.DefaultSprite()
	ribbon.Builtin = "ribbon"
	length := max(convert.Round(s.node.number("trail_lifetime", 0.3)/s.tempo), minInterval)
	s.e.Trail = &effect.Trail{Follow: effect.FollowParticle, Length: length, Points: 12, Width: 1, Sprite: ribbon, HideParticle: true}
	s.e.Mesh, s.e.MeshShape = effect.MeshNone, effect.DefaultEmitter().MeshShape
	s.Warn("trail_enabled", "a plain ribbon stands in for the trail")
}

// readDrawOrder reads draw_order, whose numbers differ between the nodes.
func (s *system) readDrawOrder() {
	reverse, byDepth := 2, 3
	if s.isCPU || s.node.file.isGodot3 {
		reverse, byDepth = -1, 2
	}
	switch s.node.integer("draw_order", 0) {
	case reverse:
		s.Warn("draw_order", "is left out: new particles are drawn on top")
	case byDepth:
		s.e.SortByDepth = s.is3D
	}
}
