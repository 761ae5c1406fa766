package enginetest

import (
	"image/color"
	"os"
	"reflect"
	"testing"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
)

// fixture loads an effect from testdata.
func fixture(t testing.TB, name string) *mote.Effect {
	t.Helper()
	fx, err := mote.Load(os.DirFS("testdata"), name+".mote.json")
	must(t, err)
	return fx
}

// scene is a game that does to one effect, over sceneFrames, most of what a game can.
type scene struct {
	*mote.World
	fx      *mote.Effect
	unit    float64 // of the world, in a pixel
	a, b    mote.Instance
	targets []mote.Target
}

const sceneFrames = 80

func newScene(t testing.TB, config mote.Config, fx *mote.Effect) *scene {
	t.Helper()
	config.MaxInstances, config.MaxTargets, config.Layers = 8, 8, []mote.Layer{{Name: "front", Projection: 0.9}}
	s := &scene{World: newWorld(t, config, fx), fx: fx, unit: 1}
	if s.Dimensions() == 3 {
		s.unit = 0.01
	}
	s.targets = []mote.Target{{Position: s.at(100, -50, 20)}, {Position: s.at(-30, 70, 0), Group: 1}}
	must(t, s.SetForce("pointer", s.pointer(0)))
	must(t, s.SetCollider("rock", effect.Collider{Type: effect.ColliderSphere, Center: s.at(20, -60, 0), Radius: 25 * s.unit, Bounce: 0.7}, "stone"))
	must(t, s.SetTiles("map", mote.Tiles{Origin: s.at(-100, -100, -100), CellSize: 25 * s.unit, Columns: 8, Rows: 8, Depth: 8, Bounce: 0.4, Friction: 0.1}, "stone"))
	for i := 0; i < 8*8*8; i += 7 {
		s.SetTile("map", i%8, i/8%8, i/64, true)
	}
	return s
}

func (s *scene) at(x, y, z int) mote.Vec3 {
	return times(xyz(float64(x), float64(y), float64(z)), s.unit)
}

func (s *scene) pointer(n int) effect.Force {
	return effect.Force{Type: effect.ForceAttractor, Position: s.at(n, 40, -n), Strength: 600 * s.unit, Radius: 30 * s.unit}
}

// frame plays frame n, and returns what it draws.
func (s *scene) frame(n int) []mote.Batch {
	camera := mote.Camera{Position: s.at(n, 0, 500), Width: 640, Height: 480, Zoom: 1.5, Rotation: 10}.LookAt(s.at(0, 0, 0))
	switch n {
	case 0:
		s.a = s.Play(s.fx, mote.PlayOptions{})
	case 20:
		s.b = s.Play(s.fx, mote.PlayOptions{
			Position: s.at(-40, 10, 5), Rotation: 35, Orientation: mote.AxisAngle(xyz(1, 2, 3), 40), Scale: 1.3, Mirror: true,
			Tint: color.NRGBA{R: 250, G: 150, B: 100, A: 200}, SortKey: -1,
		})
	case 30:
		s.b.SetTimeScale(1.37)
		s.b.SetTargets(s.targets)
		s.b.SetEnd(s.at(90, 70, -20))
	case 40:
		s.a.SetParameter("intensity", 0.6)
		s.a.Burst("", 3)
		s.b.Teleport(s.at(60, 0, 0))
		s.SetTile("map", 4, 6, 0, true)
	case 50:
		s.b.Pause()
		s.ShiftOrigin(s.at(7, -3, 1))
	case 55:
		s.b.Resume()
		s.b.ReleaseTargets()
	case 65:
		s.b.Seek(20 * frame)
		s.a.Stop()
	case 75:
		s.b.Kill()
	}
	s.a.MoveTo(s.at(3*n, n%17, -n))
	_ = s.SetForce("pointer", s.pointer(n)) // newScene has shown it to be valid
	camera.Width += float64(100 * (n / 25 % 2))
	s.SetView(camera)
	s.SetPointer(mote.Pointer{X: float64(5 * n), Y: 200, Down: n%30 > 20})
	s.Update(frame * 4 / 3)
	return s.Batches(camera)
}

// eachColumn calls visit with each of a batch's columns of floats.
func eachColumn(b mote.Batch, visit func([]float32)) {
	x, y, z := b.Position()
	qx, qy, qz, qw := b.Orientation()
	along, _ := b.Ribbon()
	age, random, custom, dissolve := b.Shading()
	for _, column := range [...][]float32{age, random, custom, dissolve, x, y, z, b.Width(), b.Height(), b.Depth(), b.Rotation(), qx, qy, qz, qw, along, b.TextureU()} {
		visit(column)
	}
}

func TestFixturesUseEveryFieldOfAnEmitter(t *testing.T) {
	used := map[string]bool{}
	for _, fx := range []*mote.Effect{fixture(t, "flat"), fixture(t, "solid"), fixture(t, "ribbons"), meshZoo(t, 3), fixture(t, "births"), fixture(t, "damping")} {
		usual := reflect.ValueOf(fxIn(t, fx.Dimensions(), `"rate": 0`).Definition().Emitters[0])
		for _, e := range fx.Definition().Emitters {
			for field, value := range reflect.ValueOf(e).Fields() {
				used[field.Name] = used[field.Name] || !reflect.DeepEqual(value.Interface(), usual.FieldByName(field.Name).Interface())
			}
		}
	}
	for name, is := range used {
		equal(t, name+" is in a fixture", is, true)
	}
}
