// Rig sizes a pool before an effect goes into a game. It shows the presets, or
// effect files, which it reloads when they are saved:
//
//	go run ./examples/rig [FILE...]
package main

import (
	"flag"
	"log"
	"os"
	"path/filepath"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/motefx/mote"
	"github.com/motefx/mote/presets"
	"github.com/motefx/mote/render/ebitenfx"
)

const width, height = 960, 600

type app struct {
	*rig
	names                     []string // of the presets, or the files
	isFile                    bool
	name, region, pool, crowd int // indices
	frozen, outlined          bool
	watcher                   *ebitenfx.Watcher
	renderer                  ebitenfx.Renderer
	lines                     []mote.Line
}

// rebuild starts again with what is chosen, in a new world: a pool's size is fixed.
func (a *app) rebuild() error {
	name := a.names[a.name]
	files, base := os.DirFS(filepath.Dir(name)), filepath.Base(name)
	load := presets.Load
	if a.isFile {
		load = func(string) (*mote.Effect, error) { return mote.Load(files, base) }
	}
	fx, err := load(name)
	if err == nil && a.region > 0 {
		fx, err = withRegion(fx, regions[a.region])
	}
	if err != nil {
		return err
	}
	r, err := newRig(fx, pools[a.pool], crowds[a.crowd])
	if err != nil {
		return err
	}
	var watcher *ebitenfx.Watcher
	if a.isFile && a.region == 0 {
		if watcher, err = ebitenfx.Watch(r.world, files, base); err != nil {
			return err
		}
	}
	a.rig, a.watcher = r, watcher
	return nil
}

// choose moves an index round a list, and takes the move back if the result cannot play.
func (a *app) choose(index *int, by, length int) {
	before := *index
	*index = (before + by + length) % length
	if err := a.rebuild(); err != nil {
		log.Print(err)
		*index = before
	}
}

func (a *app) Update() error {
	switch pressed := inpututil.IsKeyJustPressed; {
	case pressed(ebiten.KeyRight):
		a.choose(&a.name, 1, len(a.names))
	case pressed(ebiten.KeyLeft):
		a.choose(&a.name, -1, len(a.names))
	case pressed(ebiten.KeyUp):
		a.choose(&a.pool, 1, len(pools))
	case pressed(ebiten.KeyDown):
		a.choose(&a.pool, -1, len(pools))
	case pressed(ebiten.KeyR):
		a.choose(&a.region, 1, len(regions))
	case pressed(ebiten.KeyN):
		a.choose(&a.crowd, 1, len(crowds))
	case pressed(ebiten.KeyD):
		a.outlined = !a.outlined
	case pressed(ebiten.KeySpace):
		a.frozen = !a.frozen
	case pressed(ebiten.KeyS):
		a.frozen = true
		a.step()
	}
	if a.watcher != nil {
		if err := a.watcher.Poll(); err != nil {
			log.Print(err) // the last good version plays on
		}
		a.effect = a.watcher.Effect()
	}
	if !a.frozen {
		a.step()
	}
	return a.renderer.Err()
}

func (a *app) Layout(int, int) (int, int) { return width, height }

func main() {
	log.SetFlags(0)
	flag.Parse()
	a := &app{names: presets.Names(), pool: slices.Index(pools, 512)}
	a.name = slices.Index(a.names, "fire")
	if flag.NArg() > 0 {
		a.names, a.name, a.isFile = flag.Args(), 0, true
	}
	a.renderer.Sprites = map[string]*ebiten.Image{"sheet": newSheet()}
	if err := a.rebuild(); err != nil {
		log.Fatal(err)
	}
	ebiten.SetWindowTitle("mote: rig")
	ebiten.SetWindowSize(width, height)
	if err := ebiten.RunGame(a); err != nil {
		log.Fatal(err)
	}
}
