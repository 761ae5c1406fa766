package effecttest

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/png"
	"sync"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/picture/builtin"
)

func (m *maker) look(e *effect.Emitter, rarity int) {
	e.NativeSize = m.oneIn(10)
	if !e.NativeSize {
		e.Size = m.span(m.length, 1, 32)
	}
	m.sometimes(2,
		func() { e.SizeOverLife = m.curve(m.number, 0, 2) },
		func() { e.Color = effect.ColorRange{From: m.color(), To: pick(m, effect.White, m.color())} },
		func() { e.ColorOverLife = m.gradient() },
		func() { e.Sprite = m.sprite() },
		func() {
			e.Blend = pick(m, effect.BlendAdd, effect.BlendAdd, effect.BlendScreen, effect.BlendMultiply, effect.BlendOverlay)
		},
	)
	m.sometimes(rarity,
		func() { e.EndSize = new(m.span(m.length, 0, 32)) },
		func() { e.Height = new(m.span(m.length, 1, 32)) },
		func() { e.HeightOverLife = m.curve(m.number, 0, 2) },
		func() { e.Align, e.Stretch = effect.AlignVelocity, pick(m, 0, m.number(0, 0.1)) },
		func() { e.Colors = several(m, 4, m.color) },
		func() { e.ColorVariance = m.color() },
		func() { e.EndColor, e.EndColorVariance = new(m.color()), pick(m, effect.Color{}, m.color()) },
		func() { e.Brightness = m.number(0, 3) },
		func() { e.Rotation = m.span(m.number, -360, 360) },
		func() { e.Spin = m.span(m.number, -720, 720) },
		func() { e.EndRotation = new(m.span(m.number, -360, 360)) },
		func() { e.RotationOverLife = m.curve(m.number, -180, 180) },
		func() { e.Trail = m.trail() },
	)
	if m.oneIn(3 * rarity) {
		e.BlendFactors = &effect.BlendFactors{Source: m.factor(), Destination: m.factor()}
	}
	if m.is3D {
		m.sometimes(rarity,
			func() { e.Facing = effect.FacingPlane },
			func() { e.Facing, e.Axis = effect.FacingAxis, m.axis() },
			func() { e.Mesh = pick(m, effect.MeshCube, effect.MeshShard) },
		)
	} else if m.oneIn(2 * rarity) {
		e.Align = effect.AlignLaunch
	}
	if e.Mesh == effect.MeshNone && (e.Trail == nil || e.Trail.Follow == effect.FollowParticle && !e.Trail.HideParticle) && m.oneIn(2*rarity) {
		m.texturedMesh(e)
	}
}

func (m *maker) factor() effect.Factor {
	return pick(m,
		effect.FactorZero, effect.FactorOne, effect.FactorSourceColor, effect.FactorOneMinusSourceColor,
		effect.FactorSourceAlpha, effect.FactorOneMinusSourceAlpha, effect.FactorDestinationColor,
		effect.FactorOneMinusDestinationColor, effect.FactorDestinationAlpha, effect.FactorOneMinusDestinationAlpha,
	)
}

func (m *maker) sprite() effect.Sprite {
	s := effect.DefaultSprite()
	frames := m.source(&s)
	m.sometimes(4,
		func() { s.Frames = several(m, 5, func() int { return m.IntN(frames) }) },
		func() { s.Play = pick(m, effect.PlayLoop, effect.PlayOnce, effect.PlayRandom, effect.PlayGroup) },
		func() { s.FPS = m.number(1, 30) },
		func() { s.Cycles = m.number(0.5, 4) },
		func() { s.RandomStart = true },
		func() { s.Anchor = [2]float64{m.number(0, 1), m.number(0, 1)} },
		func() { s.Filter = effect.FilterNearest },
	)
	return s
}

// source gives a sprite its picture, and returns how many frames that has.
func (m *maker) source(s *effect.Sprite) (frames int) {
	if !m.hosted || m.oneIn(2) {
		// The first few are the animated ones.
		chosen := pick(m, builtin.Sprites[:pick(m, 4, len(builtin.Sprites))]...)
		s.Builtin = chosen.Name
		return chosen.Count
	}
	s.Builtin = ""
	switch m.IntN(3) {
	case 0:
		s.Glyphs, s.FontSize = "0é?", m.number(8, 40)
		s.DotIfMissing = s.FontSize > 24
		return 3
	case 1:
		s.Name = Texture
	default:
		s.Image = picture()
	}
	switch m.IntN(3) {
	case 0:
		s.Grid = [2]int{pick(m, 1, 2, 4), pick(m, 1, 2)}
		return s.Grid[0] * s.Grid[1]
	case 1:
		s.Regions = several(m, 3, func() effect.Region {
			return effect.Region{X: m.IntN(8), Y: m.IntN(8), Width: m.integer(1, 8), Height: m.integer(1, 8)}
		})
		return len(s.Regions)
	}
	return 1
}

func (m *maker) trail() *effect.Trail {
	t := &effect.Trail{Follow: effect.FollowInstance, Length: 0.3, Points: 12, Segments: 24, Width: m.number(0.2, 2), Sprite: effect.DefaultSprite()}
	t.Sprite.Builtin = "ribbon"
	if !m.oneIn(3) {
		t.Follow, t.Length, t.Points, t.HideParticle = effect.FollowParticle, m.number(0.02, 0.5), m.integer(2, 16), m.oneIn(3)
	}
	m.sometimes(3,
		func() { t.WidthOverLength = m.curve(m.number, 0, 2) },
		func() { t.ColorOverLength = m.gradient() },
		func() { t.Sprite = m.sprite() },
	)
	return t
}

// shapeTrail sometimes makes an emitter's trail smooth, a blade's, textured by length, or a beam.
func (m *maker) shapeTrail(e *effect.Emitter) {
	t := e.Trail
	m.sometimes(4,
		func() { t.Smooth = true },
		func() { t.Facing = effect.TrailFacesPlane },
		func() { t.Facing, t.Axis = effect.TrailFacesAxis, pick(m, nil, new(m.axis())) },
		func() { t.TextureLength = m.length(5, 100) },
	)
	if t.Follow == effect.FollowInstance && m.oneIn(3) {
		e.Shape, e.LifetimeOverShape, e.Sprite, e.Mesh = effect.Shape{Type: effect.ShapePoint}, effect.Curve{}, effect.DefaultSprite(), effect.MeshNone
		t.Follow, t.Smooth, t.Segments, t.Branches = effect.FollowBeam, false, m.integer(1, 12), m.integer(0, 2)
		t.Curve.Y, t.Jitter, t.StrikeRate = m.length(-50, 50), m.length(1, 30), m.number(0, 20)
		t.End = pick(m, nil, new(m.place()))
	}
}

// picture returns a 16 x 16 PNG, with a clear corner, as a data: URI.
var picture = sync.OnceValue(func() string {
	img := image.NewNRGBA(image.Rect(0, 0, 16, 16))
	for i := range 16 * 16 {
		if x, y := i%16, i/16; x+y > 6 {
			img.SetNRGBA(x, y, color.NRGBA{R: uint8(16 * x), G: uint8(16 * y), B: 200, A: 255})
		}
	}
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		panic(err)
	}
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(file.Bytes())
})
