// Package shader compiles an effect into an ES module that plays it on the GPU, for motefx/gpu.
//
// The module holds the effect's shaders, its sprites, and a script that numbers its
// births. The shaders' physics, curves and random numbers are the kernels of package
// lane, which package glsl specialises. The templates hold what goes round them.
// web/src/gpu/format.ts describes what the module asks of the runtime.
package shader

import (
	"encoding/json"
	"math"
	"strings"

	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/schedule"
)

//go:generate go run ./gen

// stepRate is the steps in a second of every compiled effect.
const stepRate = 60

// Options say what an effect is compiled for.
type Options struct {
	// Is3D compiles a 2D effect for a 3D world. A 3D effect is always compiled for one.
	Is3D bool
}

// Compile returns the module of an effect, whose images and fonts come from assets.
// The error is an [effect.Errors], which names each field that the GPU cannot play.
func Compile(def effect.Definition, assets atlas.Assets, options Options) ([]byte, error) {
	text, err := effect.Marshal(def) // which also checks it
	if err != nil {
		return nil, err
	}
	if faults := checkFields(text); len(faults) > 0 {
		return nil, faults
	}
	c := &compiler{source: &program.Source{Def: def.Clone()}}
	if faults := c.source.Load(assets); len(faults) > 0 {
		return nil, faults
	}
	c.is3D = options.Is3D || c.source.Is3D()
	c.listPools()
	c.checkPools()
	var module string
	if len(c.faults) == 0 {
		module = c.module()
	}
	if len(c.faults) > 0 {
		return nil, c.faults
	}
	return []byte(module), nil
}

// compiler holds what is known of the effect that is being compiled.
type compiler struct {
	source *program.Source
	is3D   bool
	faults effect.Errors

	// pools are the rows of the step's shader, and looks those of the drawing shaders.
	pools    []*pool
	looks    []*look
	pictures []*picture
}

// any reports whether something holds for one of the pools.
func (c *compiler) any(holds func(*pool) bool) bool {
	for _, p := range c.pools {
		if holds(p) {
			return true
		}
	}
	return false
}

// unit returns the world's length of one of the effect's units.
func (c *compiler) unit() float64 { return c.pools[0].Unit() }

func (c *compiler) module() string {
	for _, p := range c.pools {
		p.keepNewestPlace()
		p.keepFirstContact()
	}
	c.listLooks()
	s := c.shaders()
	t := c.scriptTemplate(s)
	t.values["name"], t.values["parameters"] = quote(c.source.Def.Name), c.parameters()
	t.values["prewarm"] = number(math.Floor(schedule.Steps(c.source.Def.Prewarm, stepRate)))
	t.values["is3D"], t.values["endless"] = boolean(c.is3D), boolean(math.IsInf(c.source.Last, 1))
	return minifyScript(t.expand("player.js")) + "\n"
}

func (c *compiler) parameters() string {
	var members []string
	for _, p := range c.source.Def.Parameters {
		members = append(members, "["+quote(p.Name)+"]:"+number(p.Default)) // in brackets, even __proto__ is only a name
	}
	return "{" + strings.Join(members, ",") + "}"
}

// quote returns a user's text as a string of JavaScript.
func quote(text string) string {
	quoted, _ := json.Marshal(text)
	return string(quoted)
}
