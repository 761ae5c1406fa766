package godot

import (
	"cmp"
	"math"
	"strconv"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/internal/geom"
)

var surfaceClasses = []string{"StandardMaterial3D", "ORMMaterial3D", "SpatialMaterial"}

// The values of billboard_mode.
const (
	noBillboard = iota
	billboard
	uprightBillboard
	particleBillboard
)

// body is the mesh of a 3D particle, as mote can draw it.
type body struct {
	size      geom.Vec     // the width and the height
	sprite    string       // the built-in that a mesh without a texture looks like
	solid     effect.Mesh  // drawn in place of the sprite
	hollow    effect.Mesh  // shows the sprite
	profile   []effect.Key // of a hollow mesh
	normal    geom.Vec     // of a flat mesh
	isUpright bool         // it is round about its y axis, and longer or shorter along it
}

func (s *system) setLook3D() {
	e := &s.e
	mesh := s.node.resource("draw_pass_1|mesh")
	material := s.node.resource("material_override")
	if s.node.get("material_override") == nil {
		material = mesh.resource("material")
	}
	s.setBlend("material", material, surfaceClasses...)
	textureKey := "albedo_texture"
	if material.is("ShaderMaterial") { // one that was converted from a standard material has this
		textureKey = "shader_parameter/texture_albedo|shader_param/texture_albedo"
	}
	b, mode := s.readBody(mesh, material.get(textureKey) != nil), material.integer("billboard_mode|params_billboard_mode", noBillboard)
	book := oneFrame
	if mode == particleBillboard {
		book = readFlipbook(material)
	}
	size := s.setBuiltin(b.sprite)
	switch p := material.get(textureKey); {
	case p != nil && (b.normal != geom.Vec{} || b.hollow != effect.MeshNone):
		size = s.setSprite("albedo_texture", s.texture("albedo_texture", p.resource()), book)
		if filter := material.integer("texture_filter", 3); filter%2 == 0 {
			e.Sprite.Filter = effect.FilterNearest
		}
	case p != nil:
		s.Warn("albedo_texture", "is left out, since what stands in for the mesh cannot show it")
	case s.node.material != nil:
		size = s.setSprite("texture", texture{}, book)
	}
	if offset := mesh.vector("center_offset", geom.Vec{}); b.normal == zAxis && b.size.X > 0 && b.size.Y > 0 {
		e.Sprite.Anchor = [2]float64{convert.Round(0.5 - offset.X/b.size.X), convert.Round(0.5 + offset.Y/b.size.Y)}
	}
	e.Mesh = cmp.Or(b.solid, b.hollow)
	if b.hollow != effect.MeshNone {
		e.MeshShape.Profile.Keys, e.MeshShape.Segments = b.profile, int(clamp(mesh.number("radial_segments", 64), 3, 24))
	}

	low, high, curves := s.scale()
	scale, _ := s.space.scale(true)
	keepsScale := material.flag("billboard_keep_scale|params_billboard_keep_scale", false)
	if mode != noBillboard && !keepsScale && (mode != particleBillboard || !material.file.isGodot3) {
		if low != 1 || high != 1 || curves[0].at != nil {
			s.Warn("scale", "is left out, as in Godot, since the material does not have billboard_keep_scale")
		}
		low, high, curves, scale = 1, 1, [3]curve{}, 1
	}
	if b.solid != effect.MeshNone {
		curves[1] = curves[0]
	}
	s.setSize(b.size.X*scale, b.size.Y*scale, size.aspect, param{low, high, curves[0]}, curves[1])
	unknown := material.is("ShaderMaterial") || material == nil && (s.node.get("material_override") != nil || mesh.get("material") != nil)
	if unknown && b.normal == zAxis || s.node.material != nil { // most materials for particles turn a quad to the camera
		mode = particleBillboard
	}
	s.setFacing(b, mode)
	s.setColor(s.readSurface(material))
	s.setTrail()
	s.readDrawOrder()
	for pass := 2; pass <= 4; pass++ {
		if key := "draw_pass_" + strconv.Itoa(pass); s.node.get(key) != nil {
			s.Warn(key, "is left out: only the first pass is drawn")
		}
	}
	if material.is(surfaceClasses...) {
		s.surface = material
	}
}

// readBody reads a mesh. Godot 3's default sizes are twice those of Godot 4, but for a quad's.
func (s *system) readBody(mesh *object, textured bool) body {
	const field = "mesh"
	if mesh == nil {
		low, high, _ := s.scale()
		side := 0.2 / max(math.Abs(low), math.Abs(high), 0.2)
		if s.node.material == nil {
			s.Warn(field, "there is none that can be read; balls of up to 20 cm stand in")
		}
		return body{size: ones.Scale(side), sprite: "circle"}
	}
	unit := 1.0
	if mesh.file.isGodot3 {
		unit = 2
	}
	standIn := func(what string) { s.Warn(field, what+" stands in for the "+convert.Quote(mesh.class)) }
	switch mesh.class {
	case "QuadMesh", "PlaneMesh":
		size, facing := ones, 2
		if mesh.is("PlaneMesh") {
			size, facing = ones.Scale(2), 1
		}
		normal := []geom.Vec{xAxis, yAxis, zAxis}[int(clamp(mesh.number("orientation", float64(facing)), 0, 2))]
		return body{size: absolute(mesh.vector("size", size)), sprite: "square", normal: normal}
	case "SphereMesh":
		const solidShare = 0.95 // of the built-in circle's frame
		size := geom.Vec{X: 2 * mesh.number("radius", unit/2), Y: mesh.number("height", unit)}
		if textured {
			return body{size: absolute(size), hollow: effect.MeshSphere}
		}
		// Unlit, a plain sphere looks like a circle, which costs far less.
		return body{size: absolute(size).Scale(1 / solidShare), sprite: "circle", isUpright: math.Abs(size.X-size.Y) > 0.1*size.X}
	case "CylinderMesh":
		bottom, top := math.Abs(mesh.number("bottom_radius", unit/2)), math.Abs(mesh.number("top_radius", unit/2))
		widest := max(bottom, top)
		b := body{size: absolute(geom.Vec{X: 2 * widest, Y: mesh.number("height", 2)}), sprite: "square", hollow: effect.MeshCylinder}
		if bottom != top {
			b.profile = []effect.Key{{T: 0, Value: convert.Round(bottom / widest)}, {T: 1, Value: convert.Round(top / widest)}}
		}
		if mesh.flag("cap_top", true) || mesh.flag("cap_bottom", true) {
			standIn("a tube with open ends")
		}
		return b
	case "CapsuleMesh":
		standIn("an oval")
		width := 2 * mesh.number("radius", unit/2)
		return body{size: absolute(geom.Vec{X: width, Y: mesh.number("height", width+mesh.number("mid_height", 1))}), sprite: "circle", isUpright: true}
	case "TorusMesh":
		standIn("a flat ring")
		return body{size: ones.Scale(2 * math.Abs(mesh.number("outer_radius", 1))), sprite: "ring", normal: yAxis}
	case "RibbonTrailMesh", "TubeTrailMesh":
		standIn("a rectangle")
		width, length := 2*mesh.number("radius", 0.5), mesh.number("section_length", 0.2)*mesh.number("sections", 5)
		if mesh.is("RibbonTrailMesh") {
			width = mesh.number("size", 1)
		}
		return body{size: absolute(geom.Vec{X: width, Y: length}), sprite: "square", isUpright: true}
	case "PointMesh":
		standIn("a square of 2 cm")
		return body{size: ones.Scale(0.02), sprite: "square"}
	case "BoxMesh", "CubeMesh":
		size := absolute(mesh.vector("size", ones.Scale(unit)))
		if width := (size.X + size.Z) / 2; size.Y > 3*width {
			standIn("a rectangle")
			return body{size: geom.Vec{X: width, Y: size.Y}, sprite: "square", isUpright: true}
		}
		if max(size.X, size.Y, size.Z) > 1.1*min(size.X, size.Y, size.Z) {
			standIn("a cube")
		}
		return body{size: ones.Scale((size.X + size.Y + size.Z) / 3), sprite: "glow", solid: effect.MeshCube}
	}
	standIn("a shard")
	size := absolute(mesh.vector("size", ones.Scale(unit)))
	if !mesh.is("PrismMesh") {
		size = readBounds(mesh)
	}
	return body{size: ones.Scale(max(size.X, size.Y, size.Z)), sprite: "glow", solid: effect.MeshShard}
}

// readBounds returns the size of an ArrayMesh's first surface, or a metre.
func readBounds(mesh *object) geom.Vec {
	p := mesh.get("_surfaces|surfaces/0")
	if p == nil {
		return ones
	}
	if p.Key == "_surfaces" {
		for surface := range p.Items() {
			p = p.part(surface)
			break
		}
	}
	if box := p.Member("aabb"); !box.IsNull() {
		v := p.part(box).tuple("AABB", 6, 6)
		return absolute(geom.Vec{X: v[3], Y: v[4], Z: v[5]})
	}
	return ones
}

func absolute(v geom.Vec) geom.Vec {
	return geom.Vec{X: math.Abs(v.X), Y: math.Abs(v.Y), Z: math.Abs(v.Z)}
}

// The values of transform_align, after none.
const (
	alignToCamera = 1 + iota
	alignToVelocity
	alignToBoth
)

// setFacing says how a particle is turned.
func (s *system) setFacing(b body, mode int) {
	e := &s.e
	align := s.node.integer("transform_align", 0)
	normal := s.place.vector(b.normal).Unit()
	turnsAboutY := s.process.flag(rotateY, false) && !s.flat
	follows := s.alignsToVelocity() || align == alignToVelocity || align == alignToBoth
	standAlong := func(axis geom.Vec) {
		if up := s.vec3(axis.Unit()); up != (effect.Vec3{}) {
			e.Facing, e.Axis = effect.FacingAxis, up
		}
	}
	switch {
	case b.solid != effect.MeshNone:
		if s.flat || turnsAboutY {
			s.setRotation(0, 1)
		}
		if follows || e.Rotation != (effect.Range{}) || e.Spin != (effect.Range{}) {
			s.Warn("mesh", "it tumbles about a random axis, and does not turn with its velocity")
		}
	case b.hollow != effect.MeshNone && follows:
		e.Align = effect.AlignVelocity
	case b.hollow != effect.MeshNone:
		standAlong(s.place.y)
		e.Facing = effect.FacingCamera // such a mesh stands along the axis as it is
		if turnsAboutY {
			s.setRotation(0, -1)
		}
	case mode == particleBillboard:
		s.setRotation(0, 1)
	case mode == billboard, b.sprite == "circle" && !b.isUpright: // a ball looks the same however it is turned
	case follows:
		e.Align, e.Rotation = effect.AlignVelocity, convert.Between(90, 90)
	case mode == uprightBillboard:
		standAlong(yAxis)
	case align == alignToCamera:
	case b.isUpright:
		standAlong(s.place.y)
	case math.Abs(normal.Y) > 0.7:
		e.Facing = effect.FacingPlane
		if turnsAboutY {
			s.setRotation(0, -1)
		}
	case b.normal != (geom.Vec{}):
		standAlong(s.place.y)
		if s.flat {
			s.setRotation(0, 1)
		}
		s.Warn("billboard_mode", "a quad that stands still in Godot turns about its upright axis to face the camera")
	}
}

// readSurface reads what a 3D material does to a particle's colour.
func (s *system) readSurface(material *object) surface {
	if !material.is(surfaceClasses...) {
		return surface{tint: white}
	}
	paint := surface{tint: material.color("albedo_color", white), ignoresColor: !material.flag("vertex_color_use_as_albedo", false)}
	fades := material.integer("transparency", 0) != 0 || material.flag("flags_transparent", false) || material.flag("proximity_fade_enabled|proximity_fade_enable", false)
	paint.opaque = !fades && s.e.Blend == effect.BlendNormal
	if material.integer("shading_mode", 1) == 0 || material.flag("flags_unshaded", false) {
		return paint
	}
	s.Warn("material", "lights are left out: the particles have their own colours")
	if material.flag("emission_enabled", false) {
		paint.light = multiply(material.color("emission", black), grey(material.number("emission_energy_multiplier|emission_energy", 1)))
	}
	return paint
}
