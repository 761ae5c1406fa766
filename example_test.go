package mote_test

import (
	"fmt"
	"log"
	"testing/fstest"
	"time"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
)

// A game loads its effects once, and in each frame updates the world and draws its batches.
func Example() {
	assets := fstest.MapFS{"embers.mote.json": {Data: []byte(`{
		"version": 1,
		"emitters": [{"rate": 120, "spread": 30, "speed": [40, 120], "lifetime": 0.5, "blend": "add"}]
	}`)}} // or os.DirFS, or an embed.FS
	fx, err := mote.Load(assets, "embers.mote.json")
	if err != nil {
		log.Fatal(err)
	}
	world, err := mote.NewWorld(mote.Config{Capacity: 1000})
	if err != nil {
		log.Fatal(err)
	}

	embers := world.Play(fx, mote.PlayOptions{Position: mote.Vec3{X: 400, Y: 300}})
	for range 60 {
		world.Update(time.Second / 60)
	}
	for _, batch := range world.Batches(mote.Camera{}) {
		fmt.Println(batch.Len(), "sprites, blended by", batch.Material().Blend)
	}

	embers.Stop()
	for embers.Alive() {
		world.Update(time.Second / 60)
	}
	fmt.Println(world.Stats().Emitted, "were born")
	// Output:
	// 60 sprites, blended by add
	// 120 were born
}

func ExampleCompile() {
	sparks := effect.DefaultEmitter()
	sparks.Bursts = []effect.Burst{{Count: 40}}
	sparks.Spread = 360
	sparks.Speed = effect.Range{Min: 100, Max: 300}
	sparks.Lifetime = effect.Range{Min: 0.2, Max: 0.5}

	fx, err := mote.Compile(effect.Definition{Name: "hit", Emitters: []effect.Emitter{sparks}})
	if err != nil {
		log.Fatal(err)
	}
	lasts, _ := fx.Duration()
	fmt.Println(fx.Name(), "lasts", lasts)
	// Output: hit lasts 500ms
}

// Births spread along the way, however far an instance moves in a frame.
func ExampleInstance_MoveTo() {
	dust := effect.DefaultEmitter()
	dust.RatePerDistance = 0.04
	fx, err := mote.Compile(effect.Definition{Emitters: []effect.Emitter{dust}})
	if err != nil {
		log.Fatal(err)
	}
	world, err := mote.NewWorld(mote.Config{})
	if err != nil {
		log.Fatal(err)
	}

	world.Play(fx, mote.PlayOptions{}).MoveTo(mote.Vec3{X: 110})
	world.Update(time.Second / 60)
	for p := range world.Particles() {
		fmt.Printf("x = %.0f\n", p.Position.X)
	}
	// Output:
	// x = 25
	// x = 50
	// x = 75
	// x = 100
}

// Coins fly to a counter, and the game scores each as it arrives.
func ExampleInstance_SetTargets() {
	fx, err := mote.Load(fstest.MapFS{"coins.mote.json": {Data: []byte(`{
		"version": 1,
		"emitters": [{"bursts": [{"count": 5}], "spread": 90, "speed": 200, "targets": {"delay": [0.1, 0.4], "duration": 0.6}}]
	}`)}}, "coins.mote.json")
	if err != nil {
		log.Fatal(err)
	}
	world, err := mote.NewWorld(mote.Config{})
	if err != nil {
		log.Fatal(err)
	}

	coins := world.Play(fx, mote.PlayOptions{Position: mote.Vec3{X: 300, Y: 400}})
	coins.SetTargets([]mote.Target{{Position: mote.Vec3{X: 760, Y: 20}}})
	score := 0
	for coins.Alive() {
		world.Update(time.Second / 60)
		for _, event := range world.Events() {
			if event.Kind == mote.Arrival {
				score++
			}
		}
	}
	fmt.Println("score:", score)
	// Output: score: 5
}

// A drop hits the game's roof, and the game hears where.
func ExampleWorld_SetCollider() {
	drop := effect.DefaultEmitter()
	drop.Bursts = []effect.Burst{{Count: 1}}
	drop.Gravity = mote.Vec3{Y: 900}
	drop.CollidesWith = []string{"solid"}
	drop.Events = []effect.Trigger{effect.OnCollision}
	fx, err := mote.Compile(effect.Definition{Emitters: []effect.Emitter{drop}})
	if err != nil {
		log.Fatal(err)
	}
	world, err := mote.NewWorld(mote.Config{})
	if err != nil {
		log.Fatal(err)
	}

	roof := effect.Collider{Type: effect.ColliderBox, Center: mote.Vec3{X: 50, Y: 210}, Size: mote.Vec3{X: 100, Y: 20}, Response: effect.ResponseDie}
	if err := world.SetCollider("roof", roof, "solid"); err != nil {
		log.Fatal(err)
	}
	for rain := world.Play(fx, mote.PlayOptions{Position: mote.Vec3{X: 30}}); rain.Alive(); {
		world.Update(time.Second / 60)
		for _, event := range world.Events() {
			if event.Kind == mote.Collision {
				fmt.Printf("splash at %.0f, %.0f\n", event.Position.X, event.Position.Y)
			}
		}
	}
	// Output: splash at 30, 200
}

// A game can roll back to a snapshot, and the same calls then give the same state.
func ExampleWorld_Snapshot() {
	spray := effect.DefaultEmitter()
	spray.Rate, spray.Spread, spray.Speed = 500, 360, effect.Range{Min: 10, Max: 90}
	fx, err := mote.Compile(effect.Definition{Emitters: []effect.Emitter{spray}})
	if err != nil {
		log.Fatal(err)
	}
	world, err := mote.NewWorld(mote.Config{Seed: 7})
	if err != nil {
		log.Fatal(err)
	}
	world.Play(fx, mote.PlayOptions{})
	world.Update(100 * time.Millisecond)

	saved := world.Snapshot(nil)
	world.Update(200 * time.Millisecond)
	first := world.Hash()
	if err := world.Restore(saved); err != nil {
		log.Fatal(err)
	}
	world.Update(200 * time.Millisecond)
	fmt.Println("the same again:", world.Hash() == first)
	// Output: the same again: true
}

func ExampleCamera_ToWorld() {
	camera := mote.Camera{Position: mote.Vec3{X: 1000, Y: 500}, Width: 800, Height: 600, Zoom: 2}
	pointer := camera.ToWorld(mote.Vec3{X: 600, Y: 300})
	fmt.Printf("%.0f, %.0f\n", pointer.X, pointer.Y)
	// Output: 1100, 500
}
