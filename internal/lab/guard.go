package lab

import (
	"net/http"
	"net/url"
	"strings"
)

// policy lets the page run its own code only, reach no other site, and sit in no frame.
// The page imports the module that it compiles for the GPU as a blob.
const policy = "default-src 'self' data: blob:; script-src 'self' blob: 'wasm-unsafe-eval'; " +
	"style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'none'; frame-ancestors 'none'"

// guard keeps other web pages from using the server.
func guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", policy)
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-store")
		switch {
		case !local(r.Host):
			http.Error(w, "the lab answers only at localhost", http.StatusForbidden)
		case foreign(r):
			http.Error(w, "the lab answers only its own page", http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// local refuses a site whose name has been pointed at this machine. Any port
// will do, so that the lab works through a forwarded one.
func local(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	return strings.EqualFold(name, "localhost") || name == "127.0.0.1" || name == "::1"
}

// foreign reports whether another page made the request. One may link to the editor.
func foreign(r *http.Request) bool {
	if origin := r.Header.Get("Origin"); origin != "" && origin != "http://"+r.Host {
		return true
	}
	site := r.Header.Get("Sec-Fetch-Site")
	return site != "" && site != "none" && site != "same-origin" && r.URL.Path != "/"
}
