package enginetest

import (
	"testing"
	"time"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
)

func TestTheYoungestOfAGroupAreRecruited(t *testing.T) {
	def, err := effect.Parse("test", []byte(`{"version": 1, "emitters": [{"rate": 10, "duration": 1.05, "lifetime": 9,
		"groups": {"count": 2}, "targets": {"recruit": true, "duration": 0.1, "arrive": "hold"}}]}`))
	if err != nil {
		t.Fatal(err)
	}
	fx, err := mote.Compile(def)
	if err != nil {
		t.Fatal(err)
	}
	w, err := mote.NewWorld(mote.Config{MaxCatchUp: time.Minute})
	if err != nil {
		t.Fatal(err)
	}
	crowd := w.Play(fx, mote.PlayOptions{})
	w.Update(2 * time.Second)
	crowd.SetTargets([]mote.Target{{Position: mote.Vec3{X: 50}}, {Position: mote.Vec3{X: 60}}})
	w.Update(time.Second)
	for p := range w.Particles() { // group 0 was born at 0.1, 0.3 ... 0.9 s
		if want := p.Group == 0 && 3-p.Age > 0.6; (p.Position.X > 0) != want {
			t.Errorf("the particle of group %d born at %.1f s is at %v", p.Group, 3-p.Age, p.Position)
		}
	}
}
