package shader

import (
	"fmt"
	"strings"

	"github.com/motefx/mote/internal/engine/kernel/lane"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/shader/glsl"
)

// The vectors of the array I, which describes the instance. web/src/gpu/layout.ts fills it.
const (
	instanceShown      = 0 // and the scale
	instanceTurn       = 1
	instanceLook       = 2 // the angle, the opacity, and how far back the moment drawn is
	instanceOrigin     = 4
	instanceMoved      = 5
	instanceViewCenter = 7 // and 1 if there is a view
	instanceViewHalf   = 8
	instancePointer    = 9 // and 1 if there is a pointer, or 2 if it is down
	instanceParameters = 10
)

// builder makes the nodes of a shader whose rows are pools, or stand for them.
type builder struct {
	*glsl.Graph
	*compiler
	pool func(row int) *pool
}

func (b *builder) floats(of func(*pool) float64) *glsl.Node {
	return b.Floats(func(row int) float32 { return float32(of(b.pool(row))) })
}

func (b *builder) flag(of func(*pool) bool) *glsl.Node {
	return b.Flag(func(row int) bool { return of(b.pool(row)) })
}

func (b *builder) add(x, y *glsl.Node) *glsl.Node   { return b.Op("+", glsl.Float, x, y) }
func (b *builder) times(x, y *glsl.Node) *glsl.Node { return b.Op("*", glsl.Float, x, y) }
func (b *builder) less(x, y *glsl.Node) *glsl.Node  { return b.Op("<", glsl.Bool, x, y) }
func (b *builder) both(x, y *glsl.Node) *glsl.Node  { return b.Op("&&", glsl.Bool, x, y) }
func (b *builder) float(text string) *glsl.Node     { return b.Text(glsl.Float, text) }

// instance returns a component of a vector of I.
func (b *builder) instance(vector, component int) *glsl.Node {
	return b.float(fmt.Sprintf("I[%d].%c", vector, "xyzw"[component]))
}

func (b *builder) hasView() *glsl.Node { return b.less(b.Number(0), b.instance(instanceViewCenter, 3)) }

// parameter returns the value of the parameter with an index that depends on the pool, or 1 where that is -1.
func (b *builder) parameter(index func(*pool) int) *glsl.Node {
	value := b.Number(1)
	for i := range b.source.Def.Parameters {
		value = b.Pick(b.flag(func(p *pool) bool { return index(p) == i }), b.instance(instanceParameters+i/4, i%4), value)
	}
	return value
}

// inputs are the nodes that take the place of fields of a kernel's arguments.
type inputs map[string]*glsl.Node

// setVector sets the X, Y and so on of a field.
func (in inputs) setVector(path string, components int, of func(axis int) *glsl.Node) {
	for axis := range components {
		in[path+"."+strings.ToUpper("xyzw"[axis:axis+1])] = of(axis)
	}
}

// ownerInputs returns what every kernel reads of the instance, except its tint.
func (b *builder) ownerInputs() inputs {
	in := inputs{"c.Owners.Scale": b.times(b.instance(instanceShown, 3), b.Number(float32(b.unit())))}
	if !b.source.Is3D() {
		in["c.Owners.Angle"] = b.instance(instanceLook, 0)
	}
	for field, vector := range map[string]int{"Shown": instanceShown, "Origin": instanceOrigin, "Moved": instanceMoved} {
		in.setVector("c.Owners."+field, 3, func(axis int) *glsl.Node { return b.instance(vector, axis) })
	}
	in.setVector("c.Owners.Turn", 4, func(axis int) *glsl.Node { return b.instance(instanceTurn, axis) })
	return in
}

// describe returns how every call describes a pool's particles. Any instance may be turned, scaled or tinted.
func (p *pool) describe() lane.Pool {
	d := p.Pool
	d.Owners, d.Posed, d.Tinted, d.Moves = []lane.Instance{{Tint: program.White, TimeScale: 1}}, true, true, p.Deflected
	return d
}
