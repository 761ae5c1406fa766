package godot

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/importtest"
)

// settings lists properties by the values that they are tried with, which are all ones that Godot's editor can save.
var settings = []struct{ keys, values string }{
	{
		`spread flatness lifetime_randomness explosiveness speed_scale preprocess amount_ratio rotation skew trail_lifetime trail_divisor fixed_fps
		emission_sphere_radius emission_ring_radius emission_ring_inner_radius emission_ring_height emission_ring_cone_angle sub_emitter_frequency
		turbulence_noise_scale initial_velocity_min initial_velocity_max damping_max linear_accel_min radial_accel_max tangential_accel_min
		orbit_velocity_max radial_velocity_max angle_max angular_velocity_min scale_min scale_amount_max hue_variation_max anim_speed_max
		anim_offset_max radius height top_radius bottom_radius`, "0 0.001 0.5 1 9 -1",
	},
	{
		`emission_shape blend_mode billboard_mode transform_align draw_order collision_mode sub_emitter_mode transparency orientation
		particles_anim_h_frames particles_anim_v_frames`, "0 1 2 3 4 5 6",
	},
	{"amount", "1 2 5000"},
	{"lifetime", "0.01 1 600"},
	{
		`one_shot local_coords particle_flag_disable_z particle_flag_align_y particle_flag_rotate_y particle_flag_damping_as_friction turbulence_enabled
		trail_enabled particles_animation particles_anim_loop vertex_color_use_as_albedo billboard_keep_scale sub_emitter_keep_velocity`, "true false",
	},
	{"direction gravity emission_shape_scale emission_shape_offset emission_ring_axis emission_box_extents size center_offset", "Vector3(0,0,0) Vector3(0,1,0) Vector3(0,0,-2) Vector3(3,-4,5)"},
	{"transform", "Transform3D(0,0,0,0,0,0,0,0,0,0,0,0) Transform3D(0,-2,0,1,0,0,0,0,-1,1,2,3) Transform2D(-1,0,1,2,3,4) Transform2D(0,0,0,0,0,0)"},
	{
		`scale_curve scale_amount_curve damping_curve linear_accel_curve angle_curve orbit_velocity_curve radial_velocity_curve directional_velocity_curve
		velocity_limit_curve alpha_curve emission_curve anim_speed_curve anim_offset_curve hue_variation_curve`, `SubResource("wave") SubResource("empty") SubResource("xyz")`,
	},
	{"texture albedo_texture color_ramp color_initial_ramp", `SubResource("picture")`},
	{"color modulate albedo_color", "Color(0,0,0,0) Color(9,2,0,1)"},
}

func TestAnyMixOfSettingsGivesAnEffectThatPlays(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(words string) string {
		list := strings.Fields(words)
		return list[random.IntN(len(list))]
	}
	some := func() string {
		var lines []string
		for _, group := range settings {
			for key := range strings.FieldsSeq(group.keys) {
				if random.IntN(3) == 0 {
					lines = append(lines, key+" = "+pick(group.values))
				}
			}
		}
		return strings.Join(lines, "; ")
	}
	shared := sub("Curve", "wave", "_data = [Vector2(0, -1), 0, 9, 0, 0, Vector2(1, 2), 0, 0, 0, 0]") + sub("Curve", "empty", "") +
		sub("CurveXYZTexture", "xyz", `curve_y = SubResource("wave")`) + sub("GradientTexture2D", "picture", "width = 5; height = 3")
	for range 100 {
		class := pick("CPUParticles2D GPUParticles2D CPUParticles3D GPUParticles3D")
		material := map[bool]string{false: "CanvasItemMaterial", true: "StandardMaterial3D"}[particleClasses[class].is3D]
		mesh := pick("QuadMesh PlaneMesh SphereMesh BoxMesh CylinderMesh CapsuleMesh TorusMesh TubeTrailMesh ArrayMesh")
		const links = `; process_material = SubResource("m"); material = SubResource("s"); mesh = SubResource("q"); sub_emitter = NodePath("B")`
		text := []string{godot3, godot4}[random.IntN(2)] + shared + sub(material, "s", some()) + sub(mesh, "q", some()+links) +
			sub("ParticleProcessMaterial", "m", some()) + root(class, some()+links) + child("B", class, ".", some()+links)
		result, err := Convert("test", []byte(text), Options{})
		if err == nil {
			result.Definition, err = effect.Parse("test", []byte(importtest.Text(t, result)))
		}
		if err != nil {
			t.Errorf("%v, in\n%s", err, text)
			continue
		}
		result.Definition.Prewarm = 0
		importtest.Start(t, result, 1)
	}
}
