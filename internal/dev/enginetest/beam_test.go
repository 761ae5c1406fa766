package enginetest

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
)

// beamWith returns the fields of an emitter with one lasting beam.
func beamWith(fields string) string {
	return single + `"lifetime": "forever", "size": 8, "trail": {"follow": "beam"` + fields + `}`
}

// checkEnds checks where the world's first beam runs. Its head is its end.
func checkEnds(t *testing.T, what string, w *mote.World, start, end mote.Vec3) {
	t.Helper()
	r := ribbons(w, mote.Camera{})[0]
	nearVec(t, what+": start", r[len(r)-1].at, start, 1e-3)
	nearVec(t, what+": end", r[0].at, end, 1e-3)
}

func TestBeamRunsBetweenThePointsThatTheGameMoves(t *testing.T) {
	for _, space := range []string{"world", "local"} {
		fx := fx2D(t, `"space": "`+space+`", "offset": [10, 0], `+beamWith(`, "end": [50, 0], "jitter": 9`))
		w, instance := play(t, fx, mote.PlayOptions{Position: xy(5, 5), Rotation: 90, Scale: 2})
		steps(w, 2)
		checkEnds(t, "the file's end", w, xy(5, 25), xy(5, 105))
		nearVec(t, "End", instance.End(), xy(5, 105), 1e-3)
		instance.SetEnd(xy(300, 40))
		instance.MoveTo(xy(-20, 0))
		steps(w, 1)
		checkEnds(t, "the game's end", w, xy(-20, 20), xy(300, 40))
		w.ShiftOrigin(xy(1, 2))
		checkEnds(t, "shifted", w, xy(-19, 22), xy(301, 42))
		instance.SetEnd(xy(math.NaN(), 0))
		equal(t, "a bad end is refused", w.Err() != nil, true)

		restored := newWorld(t, mote.Config{Seed: 1}, fx)
		must(t, restored.Restore(w.Snapshot(nil)))
		equal(t, "restored", slices.Equal(ribbons(restored, mote.Camera{})[0], ribbons(w, mote.Camera{})[0]), true)
		must(t, w.Reload(fx, fx2D(t, `"space": "`+space+`", `+beamWith(""))))
		checkEnds(t, "reloaded", w, xy(-19, 2), xy(301, 42))
	}
	checkEnds(t, "2D default", after(t, fx2D(t, beamWith("")), 0.1), xy(0, 0), xy(200, 0))
	checkEnds(t, "another beam's end", after(t, fx2D(t, beamWith(""), beamWith(`, "end": [3, 4]`)), 0.1), xy(0, 0), xy(3, 4))
	checkEnds(t, "3D default", after(t, fx3D(t, beamWith("")), 0.1), xy(0, 0), xy(2, 0))
	w, _ := play(t, fx3D(t, beamWith("")), mote.PlayOptions{End: &mote.Vec3{Y: 3, Z: -4}})
	steps(w, 2)
	checkEnds(t, "played with an end", w, xy(0, 0), xyz(0, 3, -4))
}

func TestBeamHasItsCurveWidthColourAndTexture(t *testing.T) {
	w := after(t, fx2D(t, beamWith(`, "segments": 10, "curve": [0, -40], "widthOverLength": [[0, 1], [1, 0.5]],
		"colorOverLength": [[0, "#f00"], [1, "#00f"]], "textureLength": 50`)), 0.1)
	b := soleBatch(t, w)
	equal(t, "points", b.Len(), 11)
	for i, p := range ribbons(w, mote.Camera{})[0] {
		s := 1 - float64(i)/10
		nearVec(t, "place", p.at, xy(200*s, -160*s*(1-s)), 1e-3)
		near(t, "width", p.width, 8-4*s, 1e-4)
		nearColor(t, "colour", p.color, 255*(1-s), 0, 255*s, 255)
		near(t, "texture", float64(b.TextureU()[i]), 4*s, 1e-4)
	}
}

func TestLightningStrikesAtItsRateAndMoreSlowlyWhenCalm(t *testing.T) {
	for calm, want := range map[bool]int{false: 30, true: 6} {
		const fields = `, "jitter": 25, "branches": 3, "strikeRate": 10`
		fx := fx2D(t, beamWith(fields), `"blend": "add", `+beamWith(fields))
		w := newWorld(t, mote.Config{ReducedMotion: calm}, fx)
		w.Play(fx, mote.PlayOptions{})
		paths := map[string]bool{}
		for range 180 {
			w.Update(frame)
			list, farthest := ribbons(w, mote.Camera{}), 0.0
			equal(t, "two beams and their branches", len(list), 8)
			equal(t, "both emitters take one path", slices.EqualFunc(list[:4], list[4:], slices.Equal), true)
			for _, p := range list[0] {
				farthest = max(farthest, math.Abs(p.at.Y))
			}
			near(t, "jitter", farthest, 14, 11)
			for _, branch := range list[1:4] {
				equal(t, "a branch starts on the beam", slices.ContainsFunc(list[0], func(p ribbonPoint) bool { return length(sub(p.at, branch[len(branch)-1].at)) < 1e-3 }), true)
			}
			paths[fmt.Sprint(list[0])] = true
		}
		equal(t, fmt.Sprint("paths in three seconds, calm ", calm), len(paths), want)
	}
}

func TestBeamWithFewerSegmentsIsACoarserFormOfThePath(t *testing.T) {
	const fields = `, "jitter": 25, "branches": 2, "segments": `
	list := ribbons(after(t, fx2D(t, beamWith(fields+"8"), beamWith(fields+"32")), 0.1), mote.Camera{})
	coarse, fine := list[:3], list[3:]
	for i, p := range coarse[0] {
		nearVec(t, "point", p.at, fine[0][4*i].at, 1e-3)
	}
	for i := 1; i < 3; i++ {
		nearVec(t, "a branch's end", coarse[i][0].at, fine[i][0].at, 1e-3)
	}
}

func TestBeamIsCulledAndBoundedByAllOfItsPath(t *testing.T) {
	w, instance := play(t, fx2D(t, beamWith(`, "curve": [0, 300], "jitter": 20, "branches": 5, "strikeRate": 60`)), mote.PlayOptions{End: &mote.Vec3{X: 1000}})
	for range 50 {
		steps(w, 1)
		low, high := instance.Bounds()
		for _, p := range slices.Concat(ribbons(w, mote.Camera{})...) {
			equal(t, "within the bounds", p.at.X >= low.X && p.at.X <= high.X && p.at.Y >= low.Y && p.at.Y <= high.Y, true)
		}
	}
	equal(t, "seen in its middle", len(ribbons(w, mote.Camera{Position: xy(500, 300), Width: 80, Height: 80})) > 0, true)
	equal(t, "ribbons seen from afar", len(ribbons(w, mote.Camera{Position: xy(500, 2000), Width: 80, Height: 80})), 0)
}

func TestBeamsBeyondTheSpareRowsAreStraight(t *testing.T) {
	fx := fx2D(t, burstOf(400)+`"trail": {"follow": "beam", "segments": 256, "jitter": 20}`)
	w := newWorld(t, mote.Config{Capacity: 400}, fx)
	w.Play(fx, mote.PlayOptions{})
	steps(w, 2)
	list := ribbons(w, mote.Camera{})
	equal(t, "beams", len(list), 400)
	equal(t, "points of the first", len(list[0]), 257)
	equal(t, "points of the last", len(list[399]), 2)
	for _, r := range list {
		nearVec(t, "end", r[0].at, xy(200, 0), 1e-3)
		nearVec(t, "start", r[len(r)-1].at, xy(0, 0), 1e-3)
	}
}

func TestAChildsBeamStartsWhereItsParentWas(t *testing.T) {
	for _, space := range []string{`"space": "world", `, `"space": "local", `} {
		fx := fx2D(t, space+single+`"lifetime": 0.5, "speed": 600, "children": [{"on": "death", "emitter": "bolt"}]`,
			space+`"name": "bolt", "trail": {"follow": "beam", "end": [50, 0]}`)
		w, instance := play(t, fx, mote.PlayOptions{Position: xy(5, 5)})
		run(w, 0.6)
		checkEnds(t, space, w, only(t, w).Position, xy(55, 5))
		near(t, "the start's y", only(t, w).Position.Y, 5-300, 0.01)
		checkBounds(t, w, instance)
	}
}

func TestABeamRefusesWhatItWouldNotDraw(t *testing.T) {
	for field, want := range map[string]string{
		`"sprite": "energy"`:           `sprite: is for the particles' sprites, which this trail hides; move it into "trail"`,
		`"sprite": {"name": "hosted"}`: `sprite: is for the particles' sprites`,
		`"mesh": "cube"`:               `mesh: is drawn for each particle`,
	} {
		_, err := effect.Parse("beam", []byte(`{"version": 1, "dimensions": 3, "emitters": [{`+field+`, `+beamWith("")+`}]}`))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", field, err, want)
		}
	}
}

func TestParticlesAreBornAtTheEndOrAlongTheBeam(t *testing.T) {
	for _, space := range []string{`"space": "world", `, `"space": "local", `} {
		fx := fx2D(t, beamWith(`, "curve": [0, -20]`), space+`"name": "end", "bornAt": "end", "rate": 120`, space+burstOf(500)+`"name": "along", "bornAt": "beam"`)
		w, _ := play(t, fx, mote.PlayOptions{Position: xy(10, 10), Scale: 2, End: &mote.Vec3{X: 110, Y: 10}})
		steps(w, 5)
		near(t, "births at the end", float64(len(particlesOf(w, "end"))), 10, 1)
		for _, p := range particlesOf(w, "end") {
			nearVec(t, "at the end", p.Position, xy(110, 10), 1e-3)
		}
		mean := 0.0
		for _, p := range particlesOf(w, "along") {
			s := (p.Position.X - 10) / 100
			near(t, "on the curve", p.Position.Y, 10-160*s*(1-s), 1e-3)
			mean += s / 500
		}
		near(t, "mean place", mean, 0.5, 0.05)
	}
}
