// Package lab serves the editor of web/lab, and does for it what a browser
// cannot: it reads and saves one effect file, keeps unsaved work, films
// effects and checks flashes. [Export] writes the editor alone, as a static site.
package lab

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
)

// maxRequest is the most bytes in a request, which is also the most in an effect file.
const maxRequest = 32 << 20

// Server is the lab's HTTP handler.
type Server struct {
	handler http.Handler
	site    site
	file    *effectFile // nil if the lab was given none
	working sync.Mutex  // exports take turns, since each can hold many frames
}

// New returns a server for the editor's built files and an effect file, which
// need not exist yet. With an empty path it edits no file. It keeps unsaved
// work in the folder drafts, or nowhere if that is empty.
func New(web fs.FS, path, drafts string) (*Server, error) {
	s := &Server{}
	info := siteInfo{Server: true}
	mux := http.NewServeMux()
	if path != "" {
		file, err := openEffectFile(path)
		if err != nil {
			return nil, err
		}
		s.file, info.Path, info.Name = file, file.path, filepath.Base(file.path)
		mux.Handle("GET /api/file", route(file.get))
		mux.Handle("PUT /api/file", route(file.put))
		mux.Handle("POST /api/backup", route(file.backup))
	}
	if store := draftStore(drafts); store != "" {
		mux.Handle("GET /api/drafts", route(store.list))
		mux.Handle("PUT /api/drafts/{id}", route(store.put))
		mux.Handle("DELETE /api/drafts/{id}", route(store.remove))
	}
	s.site = newSite(web, info)
	mux.Handle("GET /files/{path...}", route(s.asset))
	mux.Handle("POST /api/gif", s.job(gif))
	mux.Handle("POST /api/sheet", s.job(sheet))
	mux.Handle("POST /api/flash", s.job(flashes))
	mux.Handle("GET /", route(s.site.serve))
	s.handler = guard(sameFile(info.Path, http.MaxBytesHandler(mux, maxRequest)))
	return s, nil
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.handler.ServeHTTP(w, r) }

// sameFile refuses a page that shows another file than path, as one does that
// stayed open while the lab was restarted. Such a page may still keep its drafts.
func sameFile(path string, next http.Handler) http.Handler {
	told := string([]rune(path)) // as lab.json has it, where it is not UTF-8
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		query := r.URL.Query()
		if query.Has("file") && query.Get("file") != told && !strings.HasPrefix(r.URL.Path, "/api/drafts") {
			http.Error(w, fmt.Sprintf("The lab at this address has been restarted on %s. This page's work is kept: "+
				"start the lab as it was before, or download the effect from Export.", cmp.Or(told, "no file")), http.StatusConflict)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// folder returns the effect's folder, which nothing leads out of, or nil if there is none.
func (s *Server) folder() fs.FS {
	if s.file == nil {
		return nil
	}
	return folder(filepath.Dir(s.file.path))
}

// assetTypes are the kinds of file that an effect can name.
var assetTypes = map[string]string{
	".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".gif": "image/gif", ".webp": "image/webp",
	".ttf": "font/ttf", ".otf": "font/otf",
}

// asset sends an image or a font from the effect's folder.
func (s *Server) asset(w http.ResponseWriter, r *http.Request) error {
	name := r.PathValue("path")
	kind, known := assetTypes[strings.ToLower(filepath.Ext(name))]
	if !known || s.file == nil {
		return os.ErrNotExist
	}
	if info, err := fs.Stat(s.folder(), name); err != nil || !info.Mode().IsRegular() {
		return os.ErrNotExist
	}
	w.Header().Set("Content-Type", kind)
	http.ServeFileFS(w, r, s.folder(), name)
	return nil
}

// route is a handler whose error goes to the user, as plain text.
type route func(http.ResponseWriter, *http.Request) error

func (handle route) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	err := handle(w, r)
	_, tooLarge := errors.AsType[*http.MaxBytesError](err)
	switch {
	case err == nil:
	case tooLarge:
		http.Error(w, fmt.Sprintf("that is over the limit of %d MiB", maxRequest>>20), http.StatusRequestEntityTooLarge)
	case errors.Is(err, errChanged):
		http.Error(w, err.Error(), http.StatusPreconditionFailed)
	case errors.Is(err, os.ErrNotExist) && r.Method == http.MethodGet:
		http.NotFound(w, r)
	default:
		http.Error(w, err.Error(), http.StatusUnprocessableEntity)
	}
}

// send writes a whole response. A client that has gone is not worth an error.
func send(w http.ResponseWriter, contentType string, body []byte) {
	w.Header().Set("Content-Type", contentType)
	_, _ = w.Write(body)
}

func readBody(r *http.Request) ([]byte, error) {
	if r.ContentLength > maxRequest {
		return nil, &http.MaxBytesError{Limit: maxRequest}
	}
	return io.ReadAll(r.Body)
}
