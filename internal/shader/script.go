package shader

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/spawn"
	"github.com/motefx/mote/internal/shader/glsl"
)

// scriptTemplate returns the values of player.js that describe the effect's pools and looks.
func (c *compiler) scriptTemplate(s *shaders) *template {
	texels, layers := s.columns.shape()
	t := &template{features: s.features, values: map[string]string{
		"stepShader": `"` + s.step + `"`, "historyShader": `"` + s.history + `"`, "vertexShader": `"` + s.vertex + `"`, "fragmentShader": `"` + s.fragment + `"`,
		"pictures": list(c.pictures, (*picture).literal), "ownCount": number(c.ownCount()), "unit": number(c.unit()),
	}}
	for name, n := range map[string]int{
		"texels": texels, "layers": layers, "pixelZero": pixelZero, "mostColors": s.lookSize - s.palette, "mostLinked": maxLinked,
		"stepSize": 4 * s.stepSize, "launch": 4 * s.launch, "drawSize": 4 * s.lookSize, "palette": 4 * s.palette,
		"streamRate": spawn.StreamRate, "streamDistance": spawn.StreamDistance, "streamTopUp": spawn.StreamTopUp,
		"streamBursts": spawn.StreamBursts, "streamPointer": spawn.StreamPointer,
	} {
		t.values[name] = strconv.Itoa(n)
	}
	w := &dataWriter{read: token.FindAllString(t.expand("player.js"), -1)}
	t.values["usual"], t.values["calm"] = c.mode(w, s, false), c.mode(w, s, true)
	return t
}

// ownCount returns the count that play's option of that name is measured against.
func (c *compiler) ownCount() float64 {
	var atOnce, rate, perDistance float64
	for i := range c.source.Emitters {
		if e := &c.source.Emitters[i]; !e.IsChild && !e.IsCalm {
			atOnce, rate, perDistance = atOnce+float64(e.MinParticles), rate+e.Rate, perDistance+e.RatePerDistance
			for _, burst := range e.Bursts {
				atOnce += float64(burst.Count)
			}
		}
	}
	return pick(atOnce > 0, atOnce, pick(rate > 0, rate, pick(perDistance > 0, perDistance, 1)))
}

// mode returns what plays with or without reduced motion: the time of the last birth, the pools and the draw calls.
func (c *compiler) mode(w *dataWriter, s *shaders, calm bool) string {
	pools := slices.DeleteFunc(slices.Clone(c.pools), func(p *pool) bool { return p.calm != calm })
	looks := slices.DeleteFunc(slices.Clone(c.looks), func(l *look) bool { return l.calm != calm })
	last := 0.0
	for _, p := range pools {
		last = max(last, p.Schedule.Last)
	}
	return "[" + number(last) + "," + list(pools, func(p *pool) string {
		members := p.members(w)
		members["values"] = floats(s.stepRows[slices.Index(c.pools, p)])
		members["parent"] = strconv.Itoa(max(slices.Index(pools, p.parent), 0))
		return w.object(members)
	}) + "," + list(looks, func(l *look) string {
		source, destination := l.factors()
		return w.object(map[string]string{
			"values": floats(s.lookRows[slices.Index(c.looks, l)]), "pool": strconv.Itoa(slices.Index(pools, l.pool)),
			"picture": strconv.Itoa(slices.Index(c.pictures, l.picture)), "quads": strconv.Itoa(l.quads()),
			"source": strconv.Itoa(source), "destination": strconv.Itoa(destination), "isLink": pick(l.kind == links, "1", "0"),
			"palette": list(l.palette, func(c effect.Color) string { return fmt.Sprintf("[%d,%d,%d,%d]", c.R, c.G, c.B, c.A) }),
		})
	}) + "]"
}

// members returns what player.js knows of a pool, apart from its row and its parent.
// Every pool has them all, so that the script meets objects of one shape.
func (p *pool) members(w *dataWriter) map[string]string {
	pointer := cmp.Or(p.Pointer, &effect.Pointer{})
	m := map[string]string{
		"schedule": pick(isChild(p), "0", w.value(reflect.ValueOf(&p.Schedule))),
		"perView":  "[" + number(p.PerView.X) + "," + number(p.PerView.Y) + "]",
		"view":     pick(p.stretches(), "["+number(p.Shape.Size.X/2)+","+number(p.Shape.Size.Y/2)+"]", "0"),

		"noisePerStep": glsl.Decimal(float64(p.Step.Forces.Noise.PerStep), 32),
	}
	for name, value := range map[string]float64{
		"past": pick(math.IsInf(p.occupancy(), 1), 0, p.occupancy()), "places": float64(len(p.History)), "groups": float64(p.GroupCount() * p.pointCount()),
		"slotsEach": p.slotsEach(), "onPath": pick(p.trigger().On == effect.OnPath, 1.0, 0),
		"density": p.Density, "perDistance": p.RatePerDistance, "margin": p.Shape.Margin,
		"least": float64(p.MinParticles), "most": pick(p.Forever && p.MaxParticles > 0, float64(p.MaxParticles), math.Inf(1)),
		"parameter": pick(p.RateParameter >= 0, float64(4*instanceParameters+p.RateParameter), 0),
		"pointing":  p.pointing(), "pointerRate": pointer.Rate / stepRate, "pointerBurst": pick(p.pointing() < 3, float64(pointer.Burst), 0),

		"base": 0, "due": 0, "lastDensity": 0, "distance": 0, "asked": 0, "viewFactor": 0,
	} {
		m[name] = number(value)
	}
	return m
}

// glFactors are WebGL's numbers for the blend factors.
var glFactors = map[effect.Factor]int{
	effect.FactorZero: 0, effect.FactorOne: 1, effect.FactorSourceColor: 0x300, effect.FactorOneMinusSourceColor: 0x301,
	effect.FactorSourceAlpha: 0x302, effect.FactorOneMinusSourceAlpha: 0x303, effect.FactorDestinationAlpha: 0x304,
	effect.FactorOneMinusDestinationAlpha: 0x305, effect.FactorDestinationColor: 0x306, effect.FactorOneMinusDestinationColor: 0x307,
}

func (l *look) factors() (source, destination int) {
	f := effect.BlendFactors{Source: effect.FactorOne, Destination: effect.FactorOneMinusSourceAlpha}
	switch {
	case l.BlendFactors != nil:
		f = *l.BlendFactors
	case l.Blend == effect.BlendAdd:
		f.Destination = effect.FactorOne
	case l.Blend == effect.BlendScreen:
		f.Destination = effect.FactorOneMinusSourceColor
	case l.Blend == effect.BlendMultiply:
		f.Source = effect.FactorDestinationColor
	}
	return glFactors[f.Source], glFactors[f.Destination]
}

// dataWriter writes values as JavaScript, and leaves out the members that the script does not read.
type dataWriter struct {
	read []string // the script's tokens
}

func (w *dataWriter) reads(member string) bool {
	for i := 1; i < len(w.read); i++ {
		if w.read[i] == member && w.read[i-1] == "." {
			return true
		}
	}
	return false
}

func (w *dataWriter) object(members map[string]string) string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(members)) {
		if w.reads(name) {
			parts = append(parts, name+":"+members[name])
		}
	}
	return "{" + strings.Join(parts, ",") + "}"
}

func (w *dataWriter) value(v reflect.Value) string {
	v = reflect.Indirect(v)
	switch v.Kind() {
	case reflect.Invalid: // a child's schedule has no curves
		return "0"
	case reflect.Struct:
		members := map[string]string{}
		for i := range v.NumField() {
			members[v.Type().Field(i).Name] = w.value(v.Field(i))
		}
		return w.object(members)
	case reflect.Slice:
		var items []string
		for i := range v.Len() {
			items = append(items, w.value(v.Index(i)))
		}
		return "[" + strings.Join(items, ",") + "]"
	case reflect.String:
		return quote(v.String())
	case reflect.Bool:
		return boolean(v.Bool())
	case reflect.Int:
		return number(float64(v.Int()))
	}
	return number(v.Float())
}

func list[T any](items []T, literal func(T) string) string {
	var parts []string
	for _, item := range items {
		parts = append(parts, literal(item))
	}
	return "[" + strings.Join(parts, ",") + "]"
}

// floats writes a row, without the zeros at its end.
func floats(row []float32) string {
	for len(row) > 0 && row[len(row)-1] == 0 {
		row = row[:len(row)-1]
	}
	return list(row, func(x float32) string { return glsl.Decimal(float64(x), 32) })
}

func number(x float64) string {
	if math.IsInf(x, 1) {
		return "1/0"
	}
	return glsl.Decimal(x, 64)
}

func boolean(b bool) string { return strconv.FormatBool(b) }
