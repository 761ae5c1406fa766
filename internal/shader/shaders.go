package shader

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/shader/glsl"
)

// firstRequest is the first vector of the step's V that holds a request, and requestSize the vectors in one.
const firstRequest, requestSize = 3, 3

// minPalette is the fewest colours that play's options have room for.
const minPalette = 32

// shaders is an effect's GLSL, and the values of V for each row.
type shaders struct {
	step, history, vertex, fragment string
	features                        map[string]bool
	columns                         columnSet

	stepRows, lookRows [][]float32
	// These count vectors of V: where V[launch] is and where the palette starts, and the whole arrays.
	launch, palette, stepSize, lookSize int
}

func (c *compiler) anyLook(holds func(*look) bool) bool { return slices.ContainsFunc(c.looks, holds) }

// features returns which parts of the templates the effect needs.
func (c *compiler) features() map[string]bool {
	root := func(holds func(*pool) bool) bool { return c.any(func(p *pool) bool { return !isChild(p) && holds(p) }) }
	f := map[string]bool{
		"is3D": c.is3D, "effect3D": c.source.Is3D(), "screen": c.pools[0].Screen,

		"bursts": root(func(p *pool) bool { return len(p.Bursts) > 0 }),
		"repeats": root(func(p *pool) bool {
			return p.Loop || slices.ContainsFunc(p.Bursts, func(b effect.Burst) bool { return b.Repeat != 0 })
		}),
		"rates":         root(func(p *pool) bool { return p.Rate > 0 }),
		"distances":     root(func(p *pool) bool { return p.RatePerDistance > 0 }),
		"topUps":        root(func(p *pool) bool { return p.MinParticles > 0 }),
		"caps":          root(func(p *pool) bool { return p.MinParticles > 0 || p.Forever && p.MaxParticles > 0 }),
		"lifetimes":     root(func(p *pool) bool { return len(p.LifetimeOverTime.Keys) > 0 }),
		"scaledRates":   root(func(p *pool) bool { return p.RateParameter >= 0 }),
		"pointerRates":  root(func(p *pool) bool { return p.pointing() < 3 && p.Pointer.Rate > 0 }),
		"pointerBursts": root(func(p *pool) bool { return p.pointing() < 3 && p.Pointer.Burst > 0 }),
		"views":         root(func(p *pool) bool { return p.FollowsView() && (p.stretches() || p.PerView != effect.Vec3{}) }),
		"stretches":     root((*pool).stretches),
		"even":          c.any(func(p *pool) bool { return p.EvenSpread }),
		"noise":         c.any(func(p *pool) bool { return p.Noise != nil }),
		"groups":        c.any(func(p *pool) bool { return p.Groups != nil || p.HasPoints() }),
		"children":      c.any(isChild),
		"inheritsColor": c.any(func(p *pool) bool { return p.trigger().InheritColor }),
		"deflected":     c.any(func(p *pool) bool { return p.trigger().On == effect.OnDeath && p.parent.Deflected }),
		"local":         c.any(func(p *pool) bool { return p.Local }),
		"still":         !c.any(func(p *pool) bool { return p.calm && !p.standsStill() }),

		"trails":     c.anyLook(func(l *look) bool { return l.kind == trails }),
		"links":      c.anyLook(func(l *look) bool { return l.kind == links }),
		"linkColors": c.anyLook((*look).hasLinkColor),
		"frames":     c.anyLook(func(l *look) bool { return len(l.picture.frames) > 1 }),
		"turns":      c.anyLook(func(l *look) bool { return l.faces(effect.FacingAxis) || l.faces(effect.FacingPlane) }),
		"nearest":    c.anyLook((*look).isNearest),
		"bright":     c.anyLook(func(l *look) bool { return l.material.Brightness != 1 }),
	}
	for name, on := range triggers {
		f[name] = c.any(func(p *pool) bool { return p.trigger().On == on })
	}
	f["still"] = f["still"] && c.any(func(p *pool) bool { return p.calm })
	f["streams"] = f["rates"] || f["distances"] || f["pointerRates"]
	f["spans"], f["ribbons"], f["materials"] = f["streams"] || f["topUps"], f["trails"] || f["links"], f["nearest"] || f["bright"]
	f["levels"] = f["frames"] || f["nearest"]
	return f
}

// standsStill reports whether the pool looks the same after every step as after its first.
func (p *pool) standsStill() bool {
	book := &p.Draw.Flipbook
	return p.IsStill() && p.Forever && p.Rate == 0 && p.RatePerDistance == 0 && len(p.Bursts) == 0 && p.Delay == 0 && book.PerStep == 0 && !isChild(p)
}

// shaderTemplate returns a template whose values are printed, and so put in the table, as it uses them.
func (c *compiler) shaderTemplate(s *shaders, printer *glsl.Printer, values map[string]*glsl.Node, blocks map[string][]glsl.Assignment) *template {
	return &template{
		features: s.features,
		values:   map[string]string{"vec": c.vectorType(), "depth": pick(c.is3D, "", "0,"), "launch": strconv.Itoa(s.launch)},
		late: func(name string) (string, bool) {
			if block, ok := blocks[name]; ok {
				return printer.Block(block), true
			} else if n := values[name]; n != nil {
				return printer.Value(n), true
			}
			return "", false
		},
	}
}

func (c *compiler) shaders() *shaders {
	s := &shaders{features: c.features(), columns: columnSet{}, launch: firstRequest}
	for _, p := range c.pools {
		s.launch = max(s.launch, firstRequest+requestSize*p.requests())
	}
	c.printLooks(s)
	c.printSteps(s)

	texels, layers := s.columns.shape()
	sizes := &template{values: map[string]string{
		"texels": strconv.Itoa(texels), "layers": strconv.Itoa(layers), "vectors": strconv.Itoa(texels * layers),
		"wordColumns": s.columns.wordSwizzle(), "palette": strconv.Itoa(s.palette),
	}}
	for i := range layers {
		sizes.values["write"] += fmt.Sprintf("result[%d]=floatBitsToUint(next[%s%[1]d]);", i, pick(texels > 1, "texel+", ""))
	}
	finish := func(text string, size int) string {
		sizes.values["size"] = strconv.Itoa(size)
		return s.columns.layOut(sizes.fill(text))
	}
	s.step, s.history = finish(s.step, s.stepSize), finish(s.history, s.stepSize)
	s.vertex, s.fragment = finish(s.vertex, s.lookSize), finish(s.fragment, s.lookSize)
	minifyShaders(&s.step, &s.history, &s.vertex, &s.fragment)
	return s
}

func (c *compiler) printLooks(s *shaders) {
	b := &builder{glsl.NewGraph(len(c.looks)), c, func(row int) *pool { return c.looks[row].pool }}
	printer := b.NewPrinter(1)
	t := c.shaderTemplate(s, printer, b.lookValues(), map[string][]glsl.Assignment{"look": b.lookAssignments(s.features)})
	s.vertex, s.fragment = t.expand("vertex.glsl"), t.expand("fragment.glsl")
	s.columns.addFrom(s.vertex)
	colors := minPalette
	for row, l := range c.looks {
		values := printer.Row(row)
		for i := range values {
			roundOff(&values[i])
		}
		s.lookRows = append(s.lookRows, values)
		s.palette, colors = max(s.palette, 1+len(s.lookRows[row])/4), max(colors, len(l.palette))
	}
	s.lookSize = s.palette + colors
	if longest := c.looks[longestRow(s.lookRows)]; s.lookSize > maxVectors {
		c.refuseSize(longest.pool, pick(colors > s.palette, "colors", longest.largestLookField()))
	}
}

// printSteps prints the step with the columns that drawing reads, and then with those that it turns out to read itself.
func (c *compiler) printSteps(s *shaders) {
	b := &builder{glsl.NewGraph(len(c.pools)), c, func(row int) *pool { return c.pools[row] }}
	birth, step, values := b.birth(s.launch), b.step(), b.stepValues()
	var printer *glsl.Printer
	for known := -1; known < len(s.columns); {
		known, printer = len(s.columns), b.NewPrinter(s.launch+1)
		texels, _ := s.columns.shape()
		s.features["parts"] = texels > 1
		blocks := map[string][]glsl.Assignment{"birth": {{To: "share", Value: birth.Get("share")}}, "step": nil}
		for _, name := range slices.Sorted(maps.Keys(s.columns)) {
			if value := birth.Get(name); value != nil {
				blocks["birth"] = append(blocks["birth"], glsl.Assignment{To: "@" + name, Value: value})
			}
			value := step.Get(name)
			if c.any(func(p *pool) bool { return p.HasColumn(name) }) { // what the others hold there does not matter
				b.Where(func(row int) bool { return c.pools[row].HasColumn(name) }, func() { value = b.Narrow(value) })
			}
			if value != storedColumn(b.Graph, name) {
				blocks["step"] = append(blocks["step"], glsl.Assignment{To: "next@" + name, Value: value})
			}
		}
		t := c.shaderTemplate(s, printer, values, blocks)
		s.step = c.spellVectors(t.expand("step.glsl"))
		if s.features["trails"] {
			s.history = c.spellVectors(t.expand("history.glsl"))
		}
		s.columns.addFrom(s.step + s.history)
	}
	for row, p := range c.pools {
		s.stepRows = append(s.stepRows, append(p.launchValues(), printer.Row(row)...))
	}
	longest := longestRow(s.stepRows)
	s.stepSize = s.launch + len(s.stepRows[longest])/4
	if s.stepSize > maxVectors {
		c.refuseSize(c.pools[longest], c.pools[longest].largestStepField())
	}
}

func longestRow(rows [][]float32) (longest int) {
	for i, row := range rows {
		if len(row) > len(rows[longest]) {
			longest = i
		}
	}
	return longest
}

// roundOff leaves out the digits of a fraction that no picture shows, as each costs a byte.
func roundOff(numbers ...*float32) {
	for _, x := range numbers {
		if float64(*x) != math.Trunc(float64(*x)) {
			short, _ := strconv.ParseFloat(strconv.FormatFloat(float64(*x), 'e', 4, 32), 32)
			*x = float32(short)
		}
	}
}
