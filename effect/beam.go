package effect

// BirthPlace is where an emitter's shape is put.
type BirthPlace string

// The places. The zero value is written "instance" in a file.
const (
	BornAtInstance BirthPlace = ""
	BornAtEnd      BirthPlace = "end"  // of the instance
	BornAtBeam     BirthPlace = "beam" // anywhere from the emitter to the end, along the curve of the effect's first beam
)

// beamRules refuses the fields that would place or draw a beam's particles, since a beam starts at the emitter and has its own sprite.
func beamRules(c *checker, e *Emitter) {
	const cause = `has no effect on a beam, which runs from "offset" to the instance's end`
	if e.Trail == nil || e.Trail.Follow != FollowBeam {
		return
	}
	if e.Shape.Type != ShapePoint {
		c.conflict("shape", cause)
	}
	if e.BornAt != BornAtInstance {
		c.conflict("bornAt", cause)
	}
	if e.Sprite.Builtin != "glow" {
		c.conflict("sprite", moveIntoTrail)
	}
}
