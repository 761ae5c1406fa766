package ebitenfx

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/motefx/mote"
)

// lockable is a folder whose files can be refused, as Windows refuses one that an editor is saving.
type lockable struct {
	fstest.MapFS
	locked *bool
}

func (l lockable) Open(name string) (fs.File, error) {
	if *l.locked {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrPermission}
	}
	return l.MapFS.Open(name)
}

func TestWatcherFollowsEdits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		files, locked := fstest.MapFS{}, false
		save := func(name string, data []byte) { files[name] = &fstest.MapFile{Data: data, ModTime: time.Now()} }
		saveEffect := func(size string) {
			save("fx/puff.mote.json", []byte(`{"version": 1, "emitters": [{"rate": 60, "lifetime": 0.1,
				"sprite": {"image": "puff.png"}, "size": `+size+`}]}`))
		}
		saveImage := func(width int) {
			var b bytes.Buffer
			if err := png.Encode(&b, image.NewGray(image.Rect(0, 0, width, 4))); err != nil {
				t.Fatal(err)
			}
			save("fx/puff.png", b.Bytes())
		}
		saveEffect("10")
		saveImage(4)
		world := newWorld(2)
		watcher := must(Watch(world, lockable{files, &locked}, "fx/puff.mote.json"))
		instance := world.Play(watcher.Effect(), mote.PlayOptions{})

		expect := func(after, failure string, size, imageWidth float32) {
			t.Helper()
			time.Sleep(pollInterval)
			if err := watcher.Poll(); (err == nil) != (failure == "") || err != nil && !strings.Contains(err.Error(), failure) {
				t.Fatalf("after %s: got the error %v, want %q", after, err, failure)
			}
			advance(world, 20)
			b := world.Batches(mote.Camera{})[0]
			frame := b.Material().Sheet.Frames[0]
			if !instance.Alive() || b.Width()[0] != size || frame.Width != imageWidth {
				t.Fatalf("after %s: size %v from an image %v wide, want %v from %v", after, b.Width()[0], frame.Width, size, imageWidth)
			}
		}
		expect("no edit", "", 10, 4)
		saveEffect("20")
		expect("an edit", "", 20, 4)
		saveEffect("-1")
		expect("a broken edit", "puff.mote.json:2:", 20, 4)
		expect("no further edit", "", 20, 4)
		delete(files, "fx/puff.mote.json")
		expect("deleting it", "puff.mote.json", 20, 4)
		saveEffect("25")
		expect("a repair", "", 25, 4)
		saveEffect("30")
		locked = true
		expect("a save that holds the file", "permission denied", 25, 4)
		expect("more of that save", "", 25, 4)
		locked = false
		expect("the end of the save", "", 30, 4)
		saveImage(8)
		expect("a new image", "", 30, 8)
		if got := watcher.Effect().Definition().Emitters[0].Size.Min; got != 30 {
			t.Errorf("Effect has size %v, want 30", got)
		}
	})
}
