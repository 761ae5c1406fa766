package godot

import (
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/importtest"
)

var importer = importtest.Converter(Convert)

const (
	godot3 = "[gd_scene format=2]\n"
	godot4 = "[gd_scene format=3]\n"
)

// section returns a heading and its properties, which are given with "; " between them.
func section(heading, properties string) string {
	return "[" + heading + "]\n" + strings.ReplaceAll(properties, "; ", "\n") + "\n"
}

func sub(class, id, properties string) string {
	return section(`sub_resource type="`+class+`" id="`+id+`"`, properties)
}

func ext(path, id string) string { return section(`ext_resource path="`+path+`" id="`+id+`"`, "") }

func root(class, properties string) string {
	return section(`node name="Root" type="`+class+`"`, properties)
}

func child(name, class, parent, properties string) string {
	return section(`node name="`+name+`" type="`+class+`" parent="`+parent+`"`, properties)
}

// gpu returns a GPU node as a scene's root, after its process material.
func gpu(class, material, properties string) string {
	return sub("ParticleProcessMaterial", "m", material) + root(class, `process_material = SubResource("m"); `+properties)
}

func emitter(t *testing.T, text string) effect.Emitter {
	t.Helper()
	return importer.Import(t, text, Options{}).Definition.Emitters[0]
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func span(low, high float64) effect.Range { return effect.Range{Min: low, Max: high} }

func files(texts map[string]string) Options {
	folder := fstest.MapFS{}
	for name, text := range texts {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return Options{Project: folder}
}

func TestEachVersionHasItsDefaults(t *testing.T) {
	for _, c := range []struct {
		text    string
		gravity float64
		space   effect.Space
	}{
		{godot3 + root("CPUParticles2D", ""), 98, effect.SpaceLocal},
		{godot4 + root("CPUParticles2D", ""), 980, effect.SpaceWorld},
		{godot3 + root("CPUParticles", ""), -9.8, effect.SpaceLocal},
		{godot4 + root("CPUParticles3D", ""), -9.8, effect.SpaceWorld},
		{godot4 + gpu("GPUParticles3D", "", ""), -9.8, effect.SpaceWorld},
		{godot4 + gpu("GPUParticles2D", "", ""), 98, effect.SpaceWorld},
		{godot4 + gpu("GPUParticles2D", "particle_flag_disable_z = true", ""), -9.8, effect.SpaceWorld},
	} {
		e := emitter(t, c.text)
		if e.Gravity.Y != c.gravity || e.Space != c.space || e.Rate != 8 || e.Lifetime != span(1, 1) {
			t.Errorf("%s: got the gravity %v, the space %q, the rate %v and the lifetime %v", c.text, e.Gravity, e.Space, e.Rate, e.Lifetime)
		}
	}
}

func TestRangesAreReadInEitherStyle(t *testing.T) {
	old := "initial_velocity = 100.0; initial_velocity_random = 0.25; angular_velocity = 40.0; angular_velocity_random = 1.0; scale = 5.0; scale_random = 0.5"
	modern := "initial_velocity_min = 75.0; initial_velocity_max = 100.0; angular_velocity_min = -40.0; angular_velocity_max = 40.0; scale_min = 3.0; scale_max = 5.0"
	for _, version := range []string{godot3, godot4} {
		for _, style := range []string{old, modern} {
			e := emitter(t, version+gpu("GPUParticles2D", style, ""))
			equal(t, "speed, spin and size", [3]effect.Range{e.Speed, e.Spin, e.Size}, [3]effect.Range{span(75, 100), span(-40, 40), span(3, 5)})
		}
	}
	equal(t, "a minimum alone", emitter(t, godot4+root("CPUParticles2D", "scale_amount_min = 4.0")).Size, span(4, 4))
	equal(t, "a maximum alone", emitter(t, godot4+root("CPUParticles2D", "scale_amount_max = 0.5")).Size, span(0.5, 0.5))
}

func TestACycleHasItsAmountAtGodotsTimes(t *testing.T) {
	for properties, want := range map[string][3]int{ // alive after 0.1, 0.9 and 2.4 seconds
		"amount = 3; lifetime = 2.0":      {1, 2, 3},
		"amount = 1":                      {1, 1, 1},
		"amount = 7; explosiveness = 1.0": {7, 7, 7},
		"amount = 7; explosiveness = 0.5; one_shot = true; emitting = false":  {2, 7, 0},
		"amount = 1999; explosiveness = 0.95; one_shot = true":                {1999, 1999, 0},
		"amount = 20; amount_ratio = 0.5; one_shot = true; speed_scale = 0.4": {1, 4, 10},
		"amount = 10; preprocess = 0.55":                                      {7, 10, 10},
	} {
		world := importtest.Start(t, importer.Import(t, godot4+root("CPUParticles2D", properties), Options{}), 1)
		var got [3]int
		for i, steps := range []int{6, 48, 91} {
			for range steps {
				world.Update(world.StepDuration())
			}
			got[i] = int(world.Stats().Active)
		}
		equal(t, properties, got, want)
	}
}

func TestNodesKeepTheirOwnPreprocessAndAnimatedStart(t *testing.T) {
	keys := `{"times": PackedFloat32Array(0, 0.4), "values": [false, true]}`
	def := importer.Import(t, godot4+
		sub("Animation", "a", `tracks/0/path = NodePath("Late:emitting"); tracks/0/keys = `+keys)+
		sub("AnimationLibrary", "l", `_data = {&"RESET": null, &"go": SubResource("a")}`)+root("Node2D", "")+
		child("Warm", "CPUParticles2D", ".", "preprocess = 2.0")+child("Late", "CPUParticles2D", ".", "one_shot = true")+
		child("Player", "AnimationPlayer", ".", `libraries = {"": SubResource("l")}`), Options{}).Definition
	equal(t, "prewarm and delays", [3]float64{def.Prewarm, def.Emitters[0].Delay, def.Emitters[1].Delay}, [3]float64{2, 0, 2.4})
}

func TestGodot4sCurvesMultiply(t *testing.T) {
	half := sub("Curve", "c", "_data = [Vector2(0, 0.5), 0.0, 0.0, 0, 0]")
	result := importer.Import(t, godot4+half+root("CPUParticles2D", `radial_accel_min = 10.0; radial_accel_max = 20.0; radial_accel_curve = SubResource("c"); damping_curve = SubResource("c")`), Options{})
	e := result.Definition.Emitters[0]
	equal(t, "radial acceleration and damping", [2]effect.Range{e.RadialAcceleration, e.Damping}, [2]effect.Range{span(5, 10), {}})
	importtest.Warns(t, result)
}

func TestGodot4sAddedVelocities(t *testing.T) {
	const still = "particle_flag_disable_z = true; gravity = Vector3(0, 0, 0); "
	ramp := sub("Curve", "c", "_data = [Vector2(0, 0), 0.0, 2.0, 0, 0, Vector2(1, 2), 2.0, 0.0, 0, 0]") +
		sub("CurveTexture", "t", `curve = SubResource("c")`) + sub("CurveXYZTexture", "y", `curve_y = SubResource("c")`)
	radial := importer.Import(t, godot4+ramp+gpu("GPUParticles2D", still+`radial_velocity_min = 80.0; radial_velocity_curve = SubResource("t")`, ""), Options{})
	for _, p := range importtest.Play(t, radial, 0.9) {
		importtest.Near(t, "distance", math.Hypot(p.X, p.Y), 80*p.Age*p.Age, 0.1)
	}
	down := importer.Import(t, godot4+ramp+gpu("GPUParticles2D", still+`directional_velocity_min = 50.0; directional_velocity_curve = SubResource("y")`, ""), Options{})
	importtest.Follows(t, importtest.Play(t, down, 0.9), 0.1, func(age float64) importtest.State {
		return importtest.State{Y: 50 * age * age, Size: 1, Color: white}
	})
}

func TestShapesSpreadAsInGodot4(t *testing.T) {
	distance := func(p importtest.Particle) float64 { return math.Hypot(p.X, p.Y) }
	for _, c := range []struct {
		node       string
		mean, most float64
	}{
		{root("CPUParticles2D", "amount = 500; gravity = Vector2(0, 0); emission_shape = 1; emission_sphere_radius = 100.0"), 50, 100},
		{root("CPUParticles2D", "amount = 500; gravity = Vector2(0, 0); emission_shape = 2; emission_sphere_radius = 100.0"), 100 * math.Pi / 4, 100},
		{gpu("GPUParticles2D", "gravity = Vector3(0, 0, 0); emission_shape = 1; emission_sphere_radius = 50.0; emission_shape_scale = Vector3(2, 2, 1)", "amount = 500"), 50 * math.Pi / 4, 100},
		{gpu("GPUParticles2D", "gravity = Vector3(0, 0, 0); emission_shape = 6; emission_ring_radius = 100.0; emission_ring_inner_radius = 50.0", "amount = 500"), 700.0 / 9, 100},
		{root("CPUParticles2D", "amount = 500; gravity = Vector2(0, 0); emission_shape = 4; emission_points = PackedVector2Array(30, 40, 0, -100)"), 75, 100},
		// The texture holds the two float32 numbers 60 and 80, and then bytes that are no numbers.
		{sub("Image", "i", `data = {"data": PackedByteArray("AABwQgAAoEL//////////w=="), "format": "RGFloat", "height": 1, "width": 2}`) + sub("ImageTexture", "t", `image = SubResource("i")`) +
			gpu("GPUParticles2D", `gravity = Vector3(0, 0, 0); emission_shape = 4; emission_point_texture = SubResource("t")`, ""), 100, 100},
	} {
		var distances []float64
		for _, p := range importtest.Play(t, importer.Import(t, godot4+c.node, Options{}), 1) {
			distances = append(distances, distance(p))
		}
		mean, _ := moments(distances)
		importtest.Near(t, c.node+"mean distance", mean, c.mean, 3)
		importtest.Near(t, c.node+"greatest distance", slices.Max(distances), c.most, 4)
	}
}

func TestAFlatFanIn3DStaysInItsPlane(t *testing.T) {
	result := importer.Import(t, godot4+gpu("GPUParticles3D", "gravity = Vector3(0, 0, 0); spread = 180.0; flatness = 1.0; initial_velocity_min = 2.0", "amount = 300; explosiveness = 1.0"), Options{})
	particles := importtest.Play(t, result, 0.5)
	importtest.Spans(t, "x", particles, -1, 1, func(p importtest.Particle) float64 { return p.X })
	importtest.Spans(t, "y", particles, 0, 0, func(p importtest.Particle) float64 { return p.Y })
}

func TestMeshesAndTheirMaterials(t *testing.T) {
	convertMesh := func(class, mesh, material string) effect.Emitter {
		return emitter(t, godot4+sub("GradientTexture2D", "t", "")+sub("StandardMaterial3D", "s", material)+sub(class, "q", `material = SubResource("s"); `+mesh)+
			gpu("GPUParticles3D", "scale_min = 2.0; color = Color(1, 0, 0, 0.4)", `draw_pass_1 = SubResource("q")`))
	}
	e := convertMesh("QuadMesh", "size = Vector2(0.5, 1)", "billboard_mode = 3; billboard_keep_scale = true; blend_mode = 1; vertex_color_use_as_albedo = true")
	if e.Size != span(1, 1) || e.HeightOverLife.Keys[0].Value != 2 || e.Blend != effect.BlendAdd || e.Color.From != (effect.Color{R: 255, A: 102}) {
		t.Errorf("a billboard: got %+v", e)
	}
	e = convertMesh("QuadMesh", "", "billboard_mode = 3; albedo_color = Color(0, 2, 0, 1)")
	if e.Size != span(1, 1) || e.Color.From != (effect.Color{G: 255, A: 255}) || e.Brightness != 2 {
		t.Errorf("a material that takes neither the scale nor the colour: got %+v", e)
	}
	equal(t, "a plane", convertMesh("PlaneMesh", "", "").Facing, effect.FacingPlane)
	equal(t, "a box", convertMesh("BoxMesh", "", "").Mesh, effect.MeshCube)
	equal(t, "a textured sphere", convertMesh("SphereMesh", "", `albedo_texture = SubResource("t")`).Mesh, effect.MeshSphere)
	equal(t, "a cone's tip", convertMesh("CylinderMesh", "top_radius = 0.0", "").MeshShape.Profile.Keys[1], effect.Key{T: 1})
	equal(t, "another mesh", convertMesh("ArrayMesh", `_surfaces = [{"aabb": AABB(0, 0, 0, 1, 3, 2)}]`, "").Size, span(6, 6))
	for _, class := range []string{"CapsuleMesh", "TorusMesh", "RibbonTrailMesh", "PointMesh", "PrismMesh", "SphereMesh"} {
		if convertMesh(class, "", "").Size.Min <= 0 {
			t.Errorf("a %s has no size", class)
		}
	}
}

func TestSubEmittersBecomeChildren(t *testing.T) {
	sparks := importtest.Read(t, "testdata/sparks.tscn")
	result := importer.Import(t, sparks, Options{})
	importtest.Warns(t, result)
	equal(t, "shells", len(importtest.Play(t, result, 0.9)), 12)
	embers := importtest.Play(t, result, 1.2)
	equal(t, "embers", len(embers), 60)
	if slices.ContainsFunc(embers, func(p importtest.Particle) bool { return p.Y > 0 || math.Abs(p.X) > 120 }) {
		t.Error("an ember did not start where a shell died")
	}

	constant := importer.Import(t, importtest.Replace(t, sparks, "sub_emitter_mode = 2", "sub_emitter_mode = 1", "lifetime = 0.5", "lifetime = 9.0"), Options{})
	importtest.Near(t, "embers at 4 a second", float64(len(importtest.Play(t, constant, 1.2))), 48, 10)
	importtest.Warns(t, importer.Import(t, importtest.Replace(t, sparks, "../Embers", "."), Options{}), "leads back")
}

func TestCollisionBoxesBecomeColliders(t *testing.T) {
	result := importer.Import(t, godot4+gpu("GPUParticles3D", "collision_mode = 1", "lifetime = 5.0; explosiveness = 1.0")+
		child("Floor", "GPUParticlesCollisionBox3D", ".", "transform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, -3, 0); size = Vector3(9, 2, 9)"), Options{})
	importtest.Near(t, "height", importtest.Play(t, result, 2)[0].Y, -2, 0.01)
}

func TestInstancedAndInheritedScenes(t *testing.T) {
	options := files(map[string]string{
		"fx/fast.tres": "[gd_resource type=\"ParticleProcessMaterial\" format=3]\n" + section("resource", "initial_velocity_min = 50.0"),
		"fx/puff.tscn": godot4 + ext("fast.tres", "1") + root("Node2D", "position = Vector2(900, 900)") +
			child("Puff", "GPUParticles2D", ".", `position = Vector2(1, 0); amount = 5; process_material = ExtResource("1")`),
		"pair.tscn": godot4 + ext("res://fx/puff.tscn", "1") + root("Node2D", "") +
			section(`node name="A" parent="." instance=ExtResource("1")`, "position = Vector2(10, 0); z_index = 1") +
			section(`node name="B" parent="." instance=ExtResource("1")`, "position = Vector2(0, 20); rotation = 1.5707964"),
	})
	result := importer.Import(t, godot4+ext("res://pair.tscn", "1")+section(`node name="Mine" instance=ExtResource("1")`, "")+
		section(`node name="Puff" parent="B" index="0"`, "amount = 30"), options)
	importtest.Warns(t, result)
	b, a := result.Definition.Emitters[0], result.Definition.Emitters[1]
	equal(t, "offsets", [2]effect.Vec3{a.Offset, b.Offset}, [2]effect.Vec3{{X: 11}, {Y: 21}})
	equal(t, "rates, speed and direction", [4]float64{a.Rate, b.Rate, b.Speed.Min, b.Direction.Angle}, [4]float64{5, 30, 50, 90})
}

func TestTexturesAndFlipbooks(t *testing.T) {
	options := files(map[string]string{
		"art/sheet.png": string(importtest.PNG(t, importtest.Solid(64, 32, color.White))),
		"art/dot.svg":   `<svg width="10" height="10"><circle cx="5" cy="5" r="5"/></svg>`,
		"project.godot": "[rendering]\r\ntextures/canvas_textures/default_texture_filter=0\r\n",
	})
	resources := godot4 + ext("res://art/sheet.png", "1") + ext("res://art/dot.svg", "2") +
		sub("AtlasTexture", "a", `atlas = ExtResource("1"); region = Rect2(16, 8, 40, 20)`) + sub("GradientTexture2D", "g", "width = 1000; fill = 1") +
		sub("CanvasItemMaterial", "once", "particles_animation = true; particles_anim_h_frames = 4") +
		sub("CanvasItemMaterial", "loop", "particles_animation = true; particles_anim_h_frames = 4; particles_anim_loop = true")
	with := func(properties string) effect.Emitter {
		return importer.Import(t, resources+root("CPUParticles2D", properties), options).Definition.Emitters[0]
	}
	for texture, width := range map[string]float64{`ExtResource("1")`: 64, `ExtResource("2")`: 10, `SubResource("a")`: 40, `SubResource("g")`: 1000} {
		if e := with("texture = " + texture); e.Size != span(width, width) || e.Sprite.Image == "" || e.Sprite.Filter != effect.FilterNearest {
			t.Errorf("%s: got the size %v and %+v", texture, e.Size, e.Sprite)
		}
	}
	const once, loop = `texture = SubResource("a"); material = SubResource("once"); `, `texture = ExtResource("1"); material = SubResource("loop"); `
	equal(t, "the last frame", with(once).Sprite.Regions[3], effect.Region{X: 46, Y: 8, Width: 10, Height: 20})
	for properties, want := range map[string][]int{
		once: {0}, once + "anim_offset_min = 0.6": {2}, once + "anim_offset_max = 0.5": {0, 1}, once + "anim_speed_min = 1.0": nil,
		once + "anim_speed_min = 1.5": {0, 1, 2, 3, 3, 3}, loop + "anim_speed_min = 3.0; anim_offset_min = 0.5": {2, 3, 0, 1},
	} {
		if got := with(properties).Sprite.Frames; !slices.Equal(got, want) {
			t.Errorf("%s: got the frames %v, want %v", properties, got, want)
		}
	}
	equal(t, "cycles", with(loop+"anim_speed_min = 3.0").Sprite.Cycles, 3)

	kept := importer.Import(t, resources+root("CPUParticles2D", loop), Options{KeepNames: true}).Definition.Emitters[0]
	if kept.Sprite.Name != "res://art/sheet.png" || !kept.NativeSize || kept.Sprite.Grid != [2]int{4, 1} {
		t.Errorf("with kept names: got %+v", kept.Sprite)
	}
}

func TestNoPathLeadsOutOfTheProject(t *testing.T) {
	options := Options{Textures: importtest.Images{"res://../dot.png": importtest.Solid(1, 1, color.White)}}
	for _, path := range []string{"res://../dot.png", "res://a/../../dot.png", "../dot.png", `..\\dot.png`, "/dot.png", "res:///dot.png", "C:/dot.png", "user://dot.png"} {
		result := importer.Import(t, godot4+ext(path, "1")+root("CPUParticles2D", `texture = ExtResource("1")`), options)
		importtest.Warns(t, result, "outside the project's folder", "glow stands in")
		equal(t, path, len(result.Images), 0)
	}
}

func TestWhatIsLeftOutIsNamed(t *testing.T) {
	result := importer.Import(t, godot4+ext("res://boom.gd", "1")+ext("res://gone.tscn", "2")+
		sub("Shader", "s", `code = "shader_type canvas_item;render_mode blend_add;"`)+sub("ShaderMaterial", "d", `shader = SubResource("s")`)+
		gpu("GPUParticles2D", "scale_over_velocity_max = 3.0; turbulence_enabled = true", `script = ExtResource("1"); material = SubResource("d"); visible = false`)+
		child("Flash", "Sprite2D", ".", "")+child("Solid", "CPUParticles3D", ".", "")+section(`node name="More" parent="." instance=ExtResource("2")`, ""), Options{})
	importtest.Warns(t, result, `"res://boom.gd" is not run`, "shader is not run", "scale_over_velocity_max", "turbulence", "visible", `"Flash"`, `"Solid"`, `"res://gone.tscn" is missing`)
	equal(t, "blend", result.Definition.Emitters[0].Blend, effect.BlendAdd)
}

func TestAProcessMaterialPlaysAlone(t *testing.T) {
	const head = "[gd_resource type=\"ParticlesMaterial\" format=2]\n"
	for properties, dimensions := range map[string]int{"flag_disable_z = true": 2, "": 3} {
		result := importer.Import(t, head+section("resource", properties), Options{})
		equal(t, "dimensions", result.Definition.Dimensions, dimensions)
		equal(t, "particles", len(importtest.Play(t, result, 1.55)), 8)
	}
}

func TestAFileReadsAlikeHoweverItIsSaved(t *testing.T) {
	sparks := importtest.Read(t, "testdata/sparks.tscn")
	importer.ReadsAlike(t, sparks, map[string]string{
		"comments": "; by hand\n" + strings.ReplaceAll(sparks, "amount = 12", "amount=12 ; shells"),
		"spaces":   strings.NewReplacer("(0", "( 0", "1)", "1 )").Replace(sparks),
		"format 4": strings.Replace(sparks, "format=3", "format=4", 1),
	})
}

func TestBadFilesAreRefused(t *testing.T) {
	cpu := func(properties string) string { return godot4 + root("CPUParticles2D", properties) }
	for text, want := range map[string]string{
		"RSRC\x00\x00":                        "test: this is Godot's binary format",
		"[gd_scene\x00":                       "test: this is a binary file",
		"hello":                               "test:1:1: expected a heading",
		"[gd_scene format=1]":                 "test:1:1: format: must be 2",
		godot4:                                "the file may be cut short",
		godot4 + root("Node2D", ""):           "has no particle node",
		godot4 + `[node name="P`:              "test:2:1: a text has no closing",
		cpu("amount = many"):                  `test:3:1: expected a value, got "many"`,
		cpu("amount = 0"):                     "test:3:1: amount: must be from 1",
		cpu(`lifetime = "1"`):                 "test:3:1: lifetime: must be a number",
		cpu("lifetime = 0,5"):                 `test:3:1: expected a name and "="`,
		cpu("gravity = Vector2(1)"):           "gravity: must be a Vector of 2 numbers",
		cpu("gravity = Vector2(1 2)"):         `expected "," or ")"`,
		cpu("one_shot = 1.5"):                 "must be true or false",
		cpu("<<<<<<< HEAD"):                   `test:3:1: expected a name and "="`,
		cpu(`color_ramp = SubResource("x")`):  `SubResource("x") is not in the file`,
		cpu("") + root("Node2D", ""):          "every node but the first",
		cpu("x = " + strings.Repeat("[", 99)): "nested more than 64",
		cpu("") + strings.Repeat(child("P", "CPUParticles2D", ".", ""), 256): "has 257 particle nodes",
		cpu(strings.Repeat("a=1\n", 500_000)):                                "limit of 500,000",
		"[gd_resource type=\"Curve\" format=3]\n[resource]":                  `is a "Curve"`,
	} {
		importer.Refuses(t, text, want)
	}
}

func TestScenesThatInstanceWithoutEndAreStopped(t *testing.T) {
	twice := func(path string) string {
		return godot4 + ext(path, "1") + root("Node2D", "") +
			section(`node name="A" parent="." instance=ExtResource("1")`, "") + section(`node name="B" parent="." instance=ExtResource("1")`, "")
	}
	texts := map[string]string{"self.tscn": twice("self.tscn")}
	for i := range 40 {
		texts[strings.Repeat("a", i+1)+".tscn"] = twice(strings.Repeat("a", i+2) + ".tscn")
	}
	for path, want := range map[string]string{"self.tscn": "an instance of itself", "a.tscn": "limit of 500,000"} {
		if _, err := Convert("test", []byte(twice(path)), files(texts)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v, want one with %q", err, want)
		}
	}
}

func TestALargeResourceThatManyNodesShareIsRefused(t *testing.T) {
	material := sub("ParticleProcessMaterial", "m", `color_ramp = SubResource("g")`)
	gradient := sub("Gradient", "g", "offsets = PackedFloat32Array(0,"+strings.Repeat(" ", 1<<20)+"1)")
	nodes := strings.Repeat(child("P", "GPUParticles2D", ".", `process_material = SubResource("m")`), 200)
	importer.Refuses(t, godot4+gradient+material+root("Node2D", "")+nodes, "limit of 64 MiB")
}

func FuzzConvert(f *testing.F) {
	cases := strings.Split(importtest.Read(f, "testdata/godot3.txt"), "\n== ")
	seeds := []string{importtest.Read(f, "testdata/sparks.tscn"), godot4 + ext("dot.png", "1") + root("CPUParticles2D", `texture = ExtResource("1")`)}
	for _, text := range cases[1:] {
		_, body, _ := strings.Cut(text, "\n")
		seeds = append(seeds, cases[0]+"\n"+body)
	}
	importer.Fuzz(f, seeds...)
}
