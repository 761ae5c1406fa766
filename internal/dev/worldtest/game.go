// Package worldtest drives a world through random calls, for property tests and soaks.
package worldtest

import (
	"fmt"
	"image/color"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/dev/effecttest"
)

// Layers are those of a [RandomConfig].
var Layers = []string{"back", mote.DefaultLayer, "front"}

// RandomConfig returns a small world, with a random policy and limits.
func RandomConfig(seed uint64) mote.Config {
	r := rand.New(rand.NewPCG(seed, 0))
	return mote.Config{
		Seed: seed, Dimensions: 2 + r.IntN(2), StepRate: pick(r, 30, 60, 60, 120),
		Capacity: pick(r, 1, 40, 300, 1500), MaxInstances: pick(r, 2, 8, 64), MaxEvents: pick(r, 4, 1024),
		Policy: pick(r, mote.Drop, mote.Replace, mote.Grow), CatchUp: pick(r, mote.Skip, mote.FastForward, mote.Restart),
		Layers: []mote.Layer{
			{Name: Layers[0], Capacity: pick(r, 0, 25), Projection: 0.5},
			{Name: Layers[1], Capacity: pick(r, 0, 0, 200)},
			{Name: Layers[2], Capacity: pick(r, 0, 100), Overlay: true},
		},
	}
}

// Game makes random calls. They depend only on its dice and on the world's state.
type Game struct {
	World   *mote.World
	Effects []*mote.Effect
	// Dice can be saved and put back, to make the same calls again.
	Dice rand.PCG
	// Settings are the player's, which a snapshot does not bring back.
	Settings Settings

	config mote.Config
	rand   *rand.Rand
	alive  []mote.Instance
}

// Settings are what the game's player has chosen.
type Settings struct {
	Quality       mote.Quality
	ReducedMotion bool
	Off           uint // a bit for each of [effecttest.Tags]
}

// Apply gives the world some settings.
func (g *Game) Apply(s Settings) {
	g.Settings = s
	g.World.SetQuality(s.Quality)
	g.World.SetReducedMotion(s.ReducedMotion)
	for i, tag := range effecttest.Tags {
		g.World.SetEnabled(tag, s.Off>>i&1 == 0)
	}
}

// New returns a game with four random effects preloaded. The config needs [Layers].
func New(config mote.Config) (*Game, error) {
	world, err := mote.NewWorld(config)
	if err != nil {
		return nil, err
	}
	g := &Game{World: world, config: config, Dice: *rand.NewPCG(config.Seed, 1)}
	g.rand = rand.New(&g.Dice)
	for range 4 {
		fx, err := g.effect()
		if err == nil {
			err = world.Preload(fx)
		}
		if err != nil {
			return nil, err
		}
		g.Effects = append(g.Effects, fx)
	}
	return g, nil
}

func (g *Game) effect() (*mote.Effect, error) {
	seed := g.rand.Uint64()
	fx, err := mote.Compile(effecttest.Random(seed, 2+g.rand.IntN(g.World.Dimensions()-1)))
	if err != nil {
		return nil, fmt.Errorf("random effect %d: %w", seed, err)
	}
	return fx, nil
}

// Reload puts a new random effect in the place of one, with its emitters' names where it can.
func (g *Game) Reload() error {
	i := g.rand.IntN(len(g.Effects))
	fx, err := g.effect()
	if err == nil {
		err = g.World.Reload(g.Effects[i], fx)
	}
	if err == nil {
		g.Effects[i] = fx
	}
	return err
}

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func (g *Game) oneIn(n int) bool { return g.rand.IntN(n) == 0 }

// length returns a distance of up to some pixels, or as many centimetres.
func (g *Game) length(pixels int) float64 {
	if g.World.Dimensions() == 3 {
		return float64(1+g.rand.IntN(pixels)) / 100
	}
	return float64(1 + g.rand.IntN(pixels))
}

func (g *Game) point() mote.Vec3 {
	p := mote.Vec3{X: g.length(400) - g.length(400), Y: g.length(400) - g.length(400)}
	if g.World.Dimensions() == 3 {
		p.Z = g.length(400) - g.length(400)
	}
	return p
}

// Camera returns a random camera, which may cull nothing.
func (g *Game) Camera() mote.Camera {
	c := mote.Camera{Position: g.point(), Width: pick(g.rand, 0.0, 320, 800), Height: 240, Zoom: pick(g.rand, 0.25, 1, 3), Rotation: pick(g.rand, 0.0, 30)}
	return c.LookAt(g.point())
}

// Frame makes a few random calls, and lets a frame pass.
func (g *Game) Frame() error {
	if g.oneIn(4) {
		g.play()
	}
	g.alive = slices.AppendSeq(g.alive[:0], g.World.Instances())
	if len(g.alive) > 0 && g.oneIn(2) {
		g.change(pick(g.rand, g.alive...))
	}
	if g.oneIn(5) {
		if err := g.changeWorld(); err != nil {
			return err
		}
	}
	if g.oneIn(150) {
		g.World.Update(pick(g.rand, time.Second, time.Minute, 9000*time.Hour))
	} else {
		g.World.Update(time.Duration(g.rand.IntN(50)) * time.Millisecond)
	}
	return nil
}

func (g *Game) play() {
	r, options := g.rand, mote.PlayOptions{Position: g.point()}
	if g.oneIn(2) {
		options.Layer, options.SortKey, options.Apart = pick(r, "", Layers[0], Layers[2]), pick(r, 0.0, 0, 1, -1), g.oneIn(6)
		options.Scale, options.Rotation, options.Mirror = pick(r, 0.0, 0.5, 2), pick(r, 0.0, 45), g.oneIn(4)
	}
	g.World.Play(pick(r, g.Effects...), options)
}

func (g *Game) change(in mote.Instance) {
	switch r := g.rand; r.IntN(22) {
	case 0:
		in.Teleport(g.point())
	case 1:
		in.Stop()
	case 2:
		in.Kill()
	case 3:
		in.Pause()
	case 4, 5:
		in.Resume()
	case 6:
		in.SetTimeScale(pick(r, 0, 0.5, 1, 1, 3))
	case 7:
		in.Burst("", pick(r, 1, 30, 10_000_000))
	case 8:
		in.Seek(time.Duration(r.IntN(1000)) * time.Millisecond)
	case 9:
		in.SetParameter(pick(r, effecttest.Parameters...), pick(r, 0, 0.5, 4))
	case 10:
		in.SetTargets([]mote.Target{{Position: g.point()}, {Position: g.point(), Group: r.IntN(3)}}[:r.IntN(3)])
		at := in.Position()
		in.SetPoints([]mote.BirthPoint{{Normal: at, Color: color.NRGBA{G: 200, A: 255}}, {Position: mote.Vec3{X: at.Y / 4}}}[:in.Active()%3])
	case 11:
		in.SetScale(pick(r, 0.5, 1, 2))
		in.SetTint(color.NRGBA{R: 255, G: pick[uint8](r, 40, 255), B: 255, A: 255})
	case 12:
		in.SetOrientation(mote.ToNormal(g.point()))
		in.SetRotation(pick(r, 0.0, 90, 200))
	case 13:
		in.SetSortKey(pick(r, 0.0, 2))
		in.SetApart(g.oneIn(3))
	case 14:
		in.SetOpacity(pick(r, 0, 0.5, 1))
	case 15:
		in.FadeOut(time.Duration(r.IntN(500)) * time.Millisecond)
	default:
		in.MoveTo(g.point())
	}
}

func (g *Game) changeWorld() error {
	switch r, w, s := g.rand, g.World, g.Settings; r.IntN(16) {
	case 0:
		s.Quality = pick(r, mote.High, mote.Medium, mote.Low)
		g.Apply(s)
	case 1:
		s.ReducedMotion = g.oneIn(2)
		g.Apply(s)
	case 2:
		tag := uint(1) << r.IntN(len(effecttest.Tags))
		s.Off &^= tag
		if g.oneIn(3) {
			s.Off |= tag
		}
		g.Apply(s)
	case 3:
		w.ClearLayer(pick(r, Layers...))
	case 4:
		w.SetLayerVisible(pick(r, Layers...), !g.oneIn(3))
	case 5:
		w.SetFrozen(g.oneIn(8))
	case 6:
		w.SetTimeScale(pick(r, 0.3, 1, 1, 2))
	case 7:
		w.ShiftOrigin(g.point())
	case 8:
		w.Step()
	case 9:
		return w.SetForce("pull", effect.Force{Type: effect.ForceAttractor, Position: g.point(), Strength: g.length(2000), Radius: g.length(50)})
	case 10:
		return w.SetCollider("ball", effect.Collider{Type: effect.ColliderSphere, Center: g.point(), Radius: g.length(100), Bounce: 0.5}, effecttest.Tags[0])
	case 11:
		err := w.SetTiles("map", mote.Tiles{Origin: g.point(), CellSize: g.length(80), Columns: 3, Rows: 3, Depth: 3}, effecttest.Tags[1])
		w.SetTile("map", r.IntN(3), r.IntN(3), 0, true)
		return err
	case 12, 13:
		w.SetPointer(mote.Pointer{X: float64(r.IntN(600)), Y: float64(r.IntN(400)), Down: g.oneIn(2)})
		if g.oneIn(4) {
			w.ClearPointer()
		}
	default:
		w.SetView(g.Camera())
	}
	return nil
}
