package godot

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/motefx/mote/importer/internal/convert"
)

// quietKeys are how the names of some properties start. These are about the editor, the game or the
// renderer, or only matter with a setting that is read where it is on.
var quietKeys = strings.Fields(`__meta__ metadata/ editor_ resource_ unique_name_in_owner process_mode process_priority process_thread
	pause_mode physics_interpolation auto_translate script emitting visib interpolate fract_delta seed use_fixed_seed
	light_mask layers cast_shadow gi_ use_in_baked_light extra_cull_margin lod_ ignore_occlusion sorting_ portal_mode draw_passes y_sort show_behind
	texture_repeat texture_filter trail_lifetime trail_section sub_emitter_ collision_ attractor_interaction turbulence_ anim_ angle angular_velocity
	emission_sphere emission_box emission_rect emission_ring emission_point emission_normal scale_curve_ flag_rotate_y particle_flag_rotate_y
	particles_anim vertex_color_is_srgb cull_mode params_cull_mode depth_draw params_depth_draw no_depth_test flags_no_depth_test render_priority
	disable_ flags_do_not flags_disable flags_vertex_lighting diffuse_mode specular_mode params_diffuse params_specular metallic roughness
	proximity_fade_distance grow_amount backlight emission_energy emission_operator emission_on_uv2 alpha_antialiasing`)

func (o *object) sortedProperties() []*property {
	const costOfEach = 256
	o.c.spend(costOfEach * len(o.properties))
	if o.c.err != nil {
		return nil
	}
	return slices.SortedFunc(maps.Values(o.properties), func(a, b *property) int {
		return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Key, b.Key))
	})
}

// warnOfUnread warns of each property of the node and its materials that nothing here has read.
func (s *system) warnOfUnread() {
	for n := s.node; n != nil; n = n.parent {
		if !n.flag("visible", true) {
			s.Warn("visible", "is off, as if for a script to turn on; it plays")
		}
	}
	for _, o := range []*object{s.node.object, s.process, s.surface} {
		if o == nil {
			continue
		}
		for _, p := range o.sortedProperties() {
			quiet := slices.ContainsFunc(quietKeys, func(start string) bool { return strings.HasPrefix(p.Key, start) })
			if !p.read && !quiet && !p.IsNull() && !isIdle(p) {
				s.Warn(convert.Quote(p.Key), "has no counterpart in mote, and is left out")
			}
		}
	}
}

// isIdle reports whether a property is off, 0 or an empty list.
func isIdle(p *property) bool {
	if p.Type() != "" {
		return strings.HasSuffix(p.Type(), "Array") && p.Name() == ""
	}
	return p.Text == "false" || p.Text == "0" || p.Text == "0.0"
}

// warnOfOtherNodes warns of scripts, and of the nodes that are not particles, by class.
func (c *converter) warnOfOtherNodes(nodes []*node) {
	byClass := map[string][]*node{}
	for _, n := range nodes {
		if p := n.get("script"); p != nil {
			script := "its script"
			if o := p.resource(); o != nil && o.path != "" {
				script = convert.Quote(o.path)
			}
			c.Warn(convert.Quote(n.name)+": script", script+" is not run")
		}
		_, isParticles := particleClasses[n.class]
		if !isParticles && !n.is("", "Node", "Node2D", "Node3D", "Spatial", "Control", "CanvasLayer") && !n.is(colliderClasses...) {
			byClass[n.class] = append(byClass[n.class], n)
		}
	}
	for _, class := range slices.Sorted(maps.Keys(byClass)) {
		cause := "the class " + convert.Quote(class) + " is not particles, and is left out"
		if class == "AnimationPlayer" {
			cause = "an AnimationPlayer is left out, except that it starts one-shot nodes; give the other emitters a delay and a duration"
		}
		c.Warn(listNames(byClass[class]), cause)
	}
}

// listNames names the first few of some nodes.
func listNames(nodes []*node) string {
	const most = 8
	var names []string
	for _, n := range nodes[:min(len(nodes), most)] {
		names = append(names, convert.Quote(n.name))
	}
	if len(nodes) > most {
		names = append(names, "and "+strconv.Itoa(len(nodes)-most)+" more")
	}
	return strings.Join(names, ", ")
}
