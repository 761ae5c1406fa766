package godot

import (
	"math"
	"testing"

	"github.com/motefx/mote/importer/internal/importtest"
)

// In Godot 3's shader, a particle's seed is its number divided by trail_divisor.
func TestTrailDivisorMakesParticlesFollowOneAnother(t *testing.T) {
	const still = "trail_divisor = 10; flag_disable_z = true; gravity = Vector3(0, 0, 0); initial_velocity = 200.0; "
	for name, c := range map[string]struct {
		material string
		path     func(importtest.Particle) float64
	}{
		"sparks": {"spread = 180.0; initial_velocity_random = 0.5", func(p importtest.Particle) float64 { return math.Atan2(p.Y, p.X) * 10 }},
		"rain": {
			"spread = 0.0; direction = Vector3(0, 1, 0); emission_shape = 2; emission_box_extents = Vector3(300, 1, 1)",
			func(p importtest.Particle) float64 { return p.X },
		},
	} {
		scene := godot3 + gpu("Particles2D", still+c.material, "amount = 40; one_shot = true; explosiveness = 0.5")
		result := importer.Import(t, scene, Options{})
		importtest.Warns(t, result, "trail_divisor")
		onPath := map[float64]int{}
		for _, p := range importtest.Play(t, result, 0.75) {
			onPath[math.Round(c.path(p))]++
		}
		equal(t, name+": paths", len(onPath), 4)
		for _, count := range onPath {
			equal(t, name+": particles on a path", count, 10)
		}
	}
}

func TestNodesThatShareATrailMaterialTakeDifferentPaths(t *testing.T) {
	const node = `process_material = SubResource("m")`
	scene := godot3 + gpu("Particles2D", "trail_divisor = 8; initial_velocity = 200.0", "") + child("Second", "Particles2D", ".", node)
	emitters := importer.Import(t, scene, Options{}).Definition.Emitters
	if first := emitters[0].Shape.Points.List[0]; first == emitters[1].Shape.Points.List[0] {
		t.Errorf("both start with %v", first)
	}
}
