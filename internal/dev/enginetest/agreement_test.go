package enginetest

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/motefx/mote"
	"github.com/motefx/mote/internal/dev/effecttest"
)

// eachEffect runs a test on random effects. Each call of start gives a new world that has just begun to play one.
func eachEffect(t *testing.T, test func(t *testing.T, start func() (*mote.World, mote.Instance))) {
	eachGame(t, func(t *testing.T, config mote.Config) {
		fx, err := mote.Compile(effecttest.Random(config.Seed, 2+int(config.Seed%2)))
		must(t, err)
		test(t, func() (*mote.World, mote.Instance) {
			w := newWorld(t, mote.Config{Dimensions: max(config.Dimensions, fx.Dimensions()), StepRate: config.StepRate, MaxInstances: 4, MaxTargets: 4, Capacity: 20_000})
			return w, w.Play(fx, mote.PlayOptions{Seed: 9})
		})
	})
}

func TestAnyEffectPlaysAlikeHoweverTimeIsCut(t *testing.T) {
	eachEffect(t, func(t *testing.T, start func() (*mote.World, mote.Instance)) {
		stepped, _ := start()
		steps(stepped, 90)
		cut, _ := start()
		jitter := rand.New(rand.NewPCG(3, 4))
		for left := 90 * cut.StepDuration(); left > 0; {
			dt := min(time.Duration(jitter.Int64N(int64(time.Second/10))), left)
			cut.Update(dt)
			left -= dt
		}
		equal(t, "hash", cut.Hash(), stepped.Hash())
	})
}

func TestAnyEffectSeeksToWhatPlayingGives(t *testing.T) {
	eachEffect(t, func(t *testing.T, start func() (*mote.World, mote.Instance)) {
		played, _ := start()
		steps(played, 300)
		sought, instance := start()
		instance.Seek(300 * sought.StepDuration())
		steps(played, 3)
		steps(sought, 3)
		equal(t, "particles", sought.Stats().Active, played.Stats().Active)
		equal(t, "hash", sought.Hash(), played.Hash())
	})
}

// A neighbour that is scaled, tinted and slowed takes the effect off all of its fast paths.
func TestAnyEffectPlaysAndDrawsAlikeBesideANeighbour(t *testing.T) {
	eachEffect(t, func(t *testing.T, start func() (*mote.World, mote.Instance)) {
		alone, want := start()
		crowded, got := start()
		meddle(crowded.Play(got.Effect(), mote.PlayOptions{}))
		sums := func(w *mote.World, instance mote.Instance) (sum [5]float64) {
			for _, b := range w.Select(mote.Camera{}, mote.Selection{Instance: instance}) {
				for i := range b.Len() {
					c := unpacked(b.Color()[i])
					sum[0], sum[1], sum[2] = sum[0]+1, sum[1]+length(drawnAt(b, i)), sum[2]+math.Abs(float64(b.Width()[i]))
					sum[3] += float64(c.R) + float64(c.G) + float64(c.B) + float64(c.A)
					if b.Rotation() != nil {
						sum[4] += math.Abs(float64(b.Rotation()[i]))
					}
				}
			}
			return sum
		}
		for round := range 4 {
			for range 20 {
				alone.Update(frame * 11 / 10)
				crowded.Update(frame * 11 / 10)
			}
			left, right := ownParticles(crowded, got), ownParticles(alone, want)
			for _, list := range [][]mote.Particle{left, right} {
				slices.SortStableFunc(list, compareParticles)
			}
			equal(t, fmt.Sprint("the same particles in round ", round), slices.Equal(left, right), true)
			drawn := sums(crowded, got)
			for i, v := range sums(alone, want) {
				near(t, fmt.Sprint("sum ", i, " of what is drawn"), drawn[i], v, 1e-3*v+1e-3)
			}
		}
	})
}

// compareParticles orders particles by what their keys decide.
func compareParticles(p, q mote.Particle) int {
	key := func(p mote.Particle) []float64 {
		return []float64{p.Age, p.Lifetime, p.Position.X, p.Position.Y, p.Position.Z, p.Velocity.X, p.Velocity.Y, p.Size, p.Rotation,
			float64(p.Color.R), float64(p.Color.G), float64(p.Color.B), float64(p.Color.A), float64(p.Group)}
	}
	return slices.Compare(key(p), key(q))
}
