package main

import (
	"bytes"
	"image"
	"reflect"
	"strings"
	"testing"

	"github.com/motefx/mote/effect"
)

func lessons(t *testing.T) []lesson {
	t.Helper()
	all, err := followTutorial(docs)
	if err != nil {
		t.Fatal(err)
	}
	if steps := strings.Count(read(t, "guides/tutorial.md"), "\n## ") - 1; len(all) != steps {
		t.Fatalf("found %d pictures for %d steps", len(all), steps)
	}
	return all
}

func TestEachTutorialStepCompilesAndChangesWhatIsSeen(t *testing.T) {
	var before []byte
	for _, l := range lessons(t) {
		picture, err := l.draw(dark, calm)
		if err != nil {
			t.Fatal(err)
		}
		rgba, ok := picture.(*image.RGBA)
		if !ok || bytes.Equal(rgba.Pix, before) {
			t.Fatalf("%s shows nothing new", l.picture)
		}
		before = rgba.Pix
	}
}

func TestTheTutorialEndsWithItsFinishedFile(t *testing.T) {
	all := lessons(t)
	got, err := effect.Parse("tutorial.md", all[len(all)-1].file)
	if err != nil {
		t.Fatal(err)
	}
	const name = "tutorial/fountain.mote.json"
	want, err := effect.Parse(name, []byte(read(t, name)))
	if err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("the steps do not add up to %s, but to %s", name, all[len(all)-1].file)
	}
}
