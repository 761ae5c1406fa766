package lab

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/png"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestSavingWritesTheTextAsItIs(t *testing.T) {
	f := newFixture(t, slow)
	text := "{\"$schema\": \"s.json\",\n\t\"emitters\": [{\"drag\": 0.0}], \"version\": 1}"
	saved := f.ask("PUT /api/file", text, http.StatusNoContent, "If-Match", f.version())
	f.wantFile("fx.mote.json", text)
	f.ask("GET /api/file", "", http.StatusNotModified, "If-None-Match", saved.Header().Get("ETag"))
}

func TestAFileIsCreatedByItsFirstSave(t *testing.T) {
	f := newFixture(t, "")
	version := f.version()
	if _, err := os.Stat(f.path); err == nil {
		t.Error("opening made the file")
	}
	f.ask("PUT /api/file", slow, http.StatusNoContent, "If-Match", version)
	f.wantFile("fx.mote.json", slow)
}

func TestAnotherEditorsChangeIsSeenAndNotReplaced(t *testing.T) {
	f := newFixture(t, slow)
	version := f.version()
	theirs := strings.Replace(slow, "5", "7", 1) // of the same length
	f.put("fx.mote.json", theirs)
	if got := f.ask("GET /api/file", "", http.StatusOK, "If-None-Match", version).Body.String(); got != theirs {
		t.Errorf("read %q, want %q", got, theirs)
	}
	f.ask("PUT /api/file", fast, http.StatusPreconditionFailed, "If-Match", version)
	f.ask("PUT /api/file", fast, http.StatusPreconditionFailed)
	f.wantFile("fx.mote.json", theirs)
}

func TestABrokenEffectIsNotSaved(t *testing.T) {
	f := newFixture(t, slow)
	got := f.ask("PUT /api/file", strings.Replace(slow, "rate", "rat", 1), http.StatusUnprocessableEntity, "If-Match", f.version())
	if want := "fx.mote.json:1:30: emitters[0].rat: unknown field"; !strings.Contains(got.Body.String(), want) {
		t.Errorf("got %q, want %q", got.Body, want)
	}
	f.wantFile("fx.mote.json", slow)
}

func TestAGameNeverReadsHalfASave(t *testing.T) {
	f := newFixture(t, slow)
	long := fast + strings.Repeat(" ", 1<<18)
	var done atomic.Bool
	var game sync.WaitGroup
	game.Go(func() {
		for !done.Load() {
			if data, err := os.ReadFile(f.path); err != nil || string(data) != slow && string(data) != long {
				t.Errorf("the game read %d bytes (%v)", len(data), err)
				return
			}
		}
	})
	for i := range 20 {
		f.ask("PUT /api/file", []string{long, slow}[i%2], http.StatusNoContent, "If-Match", f.version())
	}
	done.Store(true)
	game.Wait()
}

func TestBackupsReplaceNothing(t *testing.T) {
	f := newFixture(t, slow)
	f.put("fx.mote.json.1.bak", "earlier")
	name := f.ask("POST /api/backup", "{ not even JSON", http.StatusOK).Body.String()
	f.wantFile("fx.mote.json.1.bak", "earlier")
	f.wantFile(name, "{ not even JSON")
	if again := f.ask("POST /api/backup", "{ not even JSON", http.StatusOK).Body.String(); again != name {
		t.Errorf("the same text is in both %s and %s", name, again)
	}
}

func TestAPageThatShowsAnotherFileIsRefused(t *testing.T) {
	f := newFixture(t, slow)
	for _, shown := range []string{f.beside("other.mote.json"), ""} {
		for _, request := range []string{"GET /api/file", "PUT /api/file", "POST /api/backup", "POST /api/gif"} {
			f.ask(request+"?file="+url.QueryEscape(shown), fast, http.StatusConflict, "If-Match", f.version())
		}
	}
	f.wantFile("fx.mote.json", slow)
	f.ask("PUT /api/file?file="+url.QueryEscape(f.path), fast, http.StatusNoContent, "If-Match", f.version())
}

func TestTheFolderMayBeReplacedOrRemoved(t *testing.T) {
	f := newFixture(t, slow)
	dir := filepath.Dir(f.path)
	must(t, os.RemoveAll(dir))
	f.ask("PUT /api/file", fast, http.StatusNoContent, "If-Match", f.version())
	f.wantFile("fx.mote.json", fast)

	must(t, os.Rename(dir, dir+"-old"))
	f.wantFile(f.ask("POST /api/backup", slow, http.StatusOK).Body.String(), slow)
	f.put("new.png", "picture")
	f.ask("GET /files/new.png", "", http.StatusOK)
}

func TestAnEffectWithAnUnreadableImageInsideIsNotSaved(t *testing.T) {
	f := newFixture(t, slow)
	withImages := func(width int) string {
		var data bytes.Buffer
		must(t, png.Encode(&data, image.NewGray(image.Rect(0, 0, width, 1))))
		return `{"version": 1, "emitters": [{"sprite": {"image": "missing.png"}}, {"sprite": {"image": "data:image/png;base64,` +
			base64.StdEncoding.EncodeToString(data.Bytes()) + `"}}]}`
	}
	got := f.ask("PUT /api/file", withImages(9000), http.StatusUnprocessableEntity, "If-Match", f.version()).Body.String()
	if !strings.Contains(got, "emitters[1]") || !strings.Contains(got, "9000x1") {
		t.Errorf("got %q, want the emitter and the size", got)
	}
	f.wantFile("fx.mote.json", slow)
	f.ask("PUT /api/file", withImages(8192), http.StatusNoContent, "If-Match", f.version())
}

func TestFilesThatCannotBeEditedAreRefusedByName(t *testing.T) {
	f := newFixture(t, slow)
	f.put("latin.json", "{\"name\": \"caf\xe9\"}")
	f.put("huge.json", "")
	must(t, os.Truncate(f.beside("huge.json"), maxRequest+1))
	must(t, os.Mkdir(f.beside("folder.json"), 0o777))
	for name, cause := range map[string]string{
		"latin.json": "not UTF-8", "huge.json": "32 MiB", "folder.json": "not a file",
		"fire.plist": "*.mote.json", "nowhere/new.json": "nowhere",
	} {
		_, err := New(web, f.beside(name), "")
		if err == nil || !strings.Contains(err.Error(), f.beside(name)) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want its name and %q", name, err, cause)
		}
	}
}

func TestAUTF16FileIsSentAndSavedAsUTF8(t *testing.T) {
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(slow)
	must(t, err)
	f := newFixture(t, wide)
	if got := f.ask("GET /api/file", "", http.StatusOK).Body.String(); got != slow {
		t.Errorf("read %q, want %q", got, slow)
	}
	f.ask("PUT /api/file", fast, http.StatusNoContent, "If-Match", f.version())
	f.wantFile("fx.mote.json", fast)
}
