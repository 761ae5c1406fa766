package ebitenfx

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/picture/quad"
)

// program names a shader: one way of sampling, plus additive if the blend only adds light.
type program uint8

const (
	additive program = 1

	untextured program = 0
	nearest    program = 2
	linear     program = 4
	overlaid   program = 6

	programs = 8
)

func programOf(m *mote.Material) program {
	p := linear
	if m.Sheet == nil {
		p = untextured
	} else if m.Filter == effect.FilterNearest {
		p = nearest
	}
	if quad.IsAdditive(m) {
		p += additive
	}
	return p
}

// samplers give the colour s. The vector frame holds the centres of the
// outermost texels that may be read.
var samplers = map[program]string{
	untextured: `s := color`,
	nearest: `
	origin := imageSrc0Origin()
	s := imageSrc0UnsafeAt(origin+floor(clamp(src-origin+1.0/1024, frame.xy, frame.zw))+0.5) * color`,
	linear: `
	origin := imageSrc0Origin()
	p := clamp(src-origin, frame.xy, frame.zw) - 0.5
	a, b, t := origin+floor(p)+0.5, origin+min(floor(p)+1.5, frame.zw), fract(p)
	upper := mix(imageSrc0UnsafeAt(a), imageSrc0UnsafeAt(vec2(b.x, a.y)), t.x)
	lower := mix(imageSrc0UnsafeAt(vec2(a.x, b.y)), imageSrc0UnsafeAt(b), t.x)
	s := mix(upper, lower, t.y) * color`,
	overlaid: `
	s, d := imageSrc0UnsafeAt(src), imageSrc1UnsafeAt(src)
	mixed := mix(s.a*d.a-2*(s.a-s.rgb)*(d.a-d.rgb), 2*s.rgb*d.rgb, step(2*d.rgb, vec3(d.a)))
	s.rgb = s.rgb*(1-d.a) + mixed`,
}

func (p program) compile() *ebiten.Shader {
	result := `vec4(min(s.rgb, vec3(s.a)), s.a)`
	if p&additive != 0 {
		result = `min(vec4(s.rgb, max(max(s.r, s.g), max(s.b, s.a))), vec4(1))`
	}
	shader, err := ebiten.NewShader([]byte(`//kage:unit pixels
package main

func Fragment(dst vec4, src vec2, color vec4, frame vec4) vec4 {
	` + samplers[p&^additive] + `
	return ` + result + `
}`))
	if err != nil {
		panic("mote: ebitenfx's own shader does not compile: " + err.Error())
	}
	return shader
}
