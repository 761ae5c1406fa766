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
	shaded     program = 8 // for any batch with a material's shading

	programs = 9
)

func programOf(m *mote.Material) program {
	if m.Shading != nil {
		return shaded
	}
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

// The places of the shaders' images. Place 0 stays empty, because Ebitengine shifts
// every vertex by that image's origin, twice, on the CPU. The shaders add the origin instead.
const source, backdropSource = 1, 2

// samplers give the colour s. The vector frame holds the frame's [limits].
var samplers = map[program]string{
	untextured: `s := color`,
	nearest:    `s := texel(floor(clamp(src+1.0/1024, frame.xy, frame.zw))+0.5) * color`,
	linear: `
	p := clamp(src, frame.xy, frame.zw) - 0.5
	a, b, t := floor(p)+0.5, min(floor(p)+1.5, frame.zw), fract(p)
	upper := mix(texel(a), texel(vec2(b.x, a.y)), t.x)
	lower := mix(texel(vec2(a.x, b.y)), texel(b), t.x)
	s := mix(upper, lower, t.y) * color`,
	overlaid: `
	s, d := texel(src), imageSrc2UnsafeAtFromSrc0Pos(imageSrc0Origin()+src)
	mixed := mix(s.a*d.a-2*(s.a-s.rgb)*(d.a-d.rgb), 2*s.rgb*d.rgb, step(2*d.rgb, vec3(d.a)))
	s.rgb = s.rgb*(1-d.a) + mixed`,
}

func (p program) compile() *ebiten.Shader {
	if p == shaded {
		return compileMaterial()
	}
	result := `vec4(min(s.rgb, vec3(s.a)), s.a)`
	if p&additive != 0 {
		result = `min(vec4(s.rgb, max(max(s.r, s.g), max(s.b, s.a))), vec4(1))`
	}
	shader, err := ebiten.NewShader([]byte(`//kage:unit pixels
package main

// texel takes a point that is measured from the top left of the image.
func texel(at vec2) vec4 {
	return imageSrc1UnsafeAtFromSrc0Pos(imageSrc0Origin() + at)
}

func Fragment(dst vec4, src vec2, color vec4, frame vec4) vec4 {
	` + samplers[p&^additive] + `
	return ` + result + `
}`))
	if err != nil {
		panic("mote: ebitenfx's own shader does not compile: " + err.Error())
	}
	return shader
}
