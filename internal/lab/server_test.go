package lab

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

const (
	slow = `{"version": 1, "emitters": [{"rate": 5}]}`
	fast = `{"version": 1, "emitters": [{"rate": 500}]}`
)

var web = fstest.MapFS{
	"lab/index.html":   {Data: []byte("the page")},
	"lab/main.js":      {Data: []byte("the script")},
	"mote.wasm":        {Data: []byte("the core")},
	"types/index.d.ts": {Data: []byte("for npm only")},
}

// fixture is a server for game/fx.mote.json in a new folder. It is called with no socket.
type fixture struct {
	*Server
	t      *testing.T
	path   string
	drafts string
}

func newFixture(t *testing.T, text string) fixture {
	t.Helper()
	f := fixture{t: t, path: filepath.Join(t.TempDir(), "game", "fx.mote.json"), drafts: t.TempDir()}
	must(t, os.Mkdir(filepath.Dir(f.path), 0o777))
	if text != "" {
		f.put("fx.mote.json", text)
	}
	server, err := New(web, f.path, f.drafts)
	must(t, err)
	f.Server = server
	return f
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (f fixture) beside(name string) string { return filepath.Join(filepath.Dir(f.path), name) }

func (f fixture) put(name, text string) {
	f.t.Helper()
	must(f.t, os.WriteFile(f.beside(name), []byte(text), 0o666))
}

func (f fixture) wantFile(name, want string) {
	f.t.Helper()
	if got, err := os.ReadFile(f.beside(name)); err != nil || string(got) != want {
		f.t.Errorf("%s holds %q (%v), want %q", name, got, err, want)
	}
}

// ask makes a request such as "GET /", with headers as names and values, and checks its status.
func (f fixture) ask(request, body string, status int, headers ...string) *httptest.ResponseRecorder {
	f.t.Helper()
	method, path, _ := strings.Cut(request, " ")
	r := httptest.NewRequest(method, "http://127.0.0.1:6683"+path, strings.NewReader(body))
	for i := 0; i < len(headers); i += 2 {
		if r.Header.Set(headers[i], headers[i+1]); headers[i] == "Host" {
			r.Host = headers[i+1]
		}
	}
	w := httptest.NewRecorder()
	f.ServeHTTP(w, r)
	if w.Code != status {
		f.t.Errorf("%s %q: got %d %.200q, want %d", request, headers, w.Code, w.Body, status)
	}
	return w
}

func (f fixture) version() string {
	f.t.Helper()
	return f.ask("GET /api/file", "", http.StatusOK).Header().Get("ETag")
}

func TestOnlyTheLabsOwnPageIsAnswered(t *testing.T) {
	f := newFixture(t, slow)
	version := f.version()
	for _, headers := range [][]string{
		{"Host", "other.example"},
		{"Host", "localhost.other.example:6683"},
		{"Host", "other.example:6683", "Origin", "http://other.example:6683"},
		{"Origin", "http://other.example"},
		{"Origin", "http://127.0.0.1:8080"},
		{"Origin", "null"},
		{"Sec-Fetch-Site", "cross-site"},
		{"Sec-Fetch-Site", "same-site"},
	} {
		for _, request := range []string{"GET /api/file", "PUT /api/file", "POST /api/backup", "POST /api/gif", "GET /lab.json"} {
			f.ask(request, fast, http.StatusForbidden, append(headers, "If-Match", version)...)
		}
	}
	f.wantFile("fx.mote.json", slow)

	f.ask("GET /api/file", "", http.StatusOK, "Host", "localhost:9000", "Origin", "http://localhost:9000", "Sec-Fetch-Site", "same-origin")
	f.ask("GET /api/file", "", http.StatusOK, "Host", "[::1]:6683")
	linked := f.ask("GET /", "", http.StatusOK, "Sec-Fetch-Site", "cross-site")
	if got := linked.Header().Get("Content-Security-Policy"); !strings.Contains(got, "frame-ancestors 'none'") {
		t.Errorf("the page can be framed: its policy is %q", got)
	}
}

func TestOnlyImagesAndFontsInTheFolderAreServed(t *testing.T) {
	f := newFixture(t, slow)
	must(t, os.MkdirAll(f.beside("art/folder.png"), 0o777))
	f.put("art/a b.PNG", "inside")
	f.put("notes.txt", "private")
	f.put("../outside.png", "private")
	if os.Symlink(f.beside("../outside.png"), f.beside("link.png")) != nil {
		t.Log("this system makes no symbolic links")
	}
	if got := f.ask("GET /files/art/a%20b.PNG", "", http.StatusOK); got.Body.String() != "inside" || got.Header().Get("Content-Type") != "image/png" {
		t.Errorf("got %q as %q", got.Body, got.Header().Get("Content-Type"))
	}
	for _, name := range []string{"notes.txt", "fx.mote.json", "link.png", "..%2Foutside.png", "%2E%2E/outside.png", "art/", "art/folder.png", "none.png"} {
		f.ask("GET /files/"+name, "", http.StatusNotFound)
	}
}

// endless counts what is read from a body with no end.
type endless struct{ read int }

func (e *endless) Read(p []byte) (int, error) {
	e.read += len(p)
	return len(p), nil
}

func TestLargeRequestsAreRefused(t *testing.T) {
	f := newFixture(t, slow)
	for _, request := range []string{"PUT /api/file", "POST /api/backup", "POST /api/flash"} {
		for length, mostRead := range map[int64]int{-1: maxRequest + 1, maxRequest + 1: 0} {
			method, path, _ := strings.Cut(request, " ")
			body, w := &endless{}, httptest.NewRecorder()
			r := httptest.NewRequest(method, "http://localhost"+path, io.Reader(body))
			r.ContentLength = length
			f.ServeHTTP(w, r)
			if w.Code != http.StatusRequestEntityTooLarge || !strings.Contains(w.Body.String(), "32 MiB") || body.read > mostRead {
				t.Errorf("%s of length %d: got %d %q after %d bytes", request, length, w.Code, w.Body, body.read)
			}
		}
	}
}

func TestWithNoFileNothingIsReadOrWritten(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("a.png", []byte("private"), 0o666))
	server, err := New(web, "", "")
	must(t, err)
	f := fixture{Server: server, t: t}
	f.ask("GET /files/a.png", "", http.StatusNotFound)
	f.ask("GET /api/file", "", http.StatusNotFound)
	f.ask("PUT /api/file", slow, http.StatusMethodNotAllowed)
	f.ask("POST /api/backup", slow, http.StatusMethodNotAllowed)
	f.ask("PUT /api/drafts/a", slow, http.StatusMethodNotAllowed)
}
