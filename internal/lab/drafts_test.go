package lab

import (
	"net/http"
	"testing"
)

func TestDraftsOutlastTheServerAndBelongToOneFile(t *testing.T) {
	first := newFixture(t, slow)
	first.ask("PUT /api/drafts/a-1?file=x", `{"text":"one"}`, http.StatusOK)
	first.ask("PUT /api/drafts/b-1?file=x", `{"text":"two"}`, http.StatusOK)
	first.ask("PUT /api/drafts/c-1?file=x", `{"damaged`, http.StatusOK)
	first.ask("PUT /api/drafts/a-1?file=y", `{"text":"other"}`, http.StatusOK)
	first.ask("PUT /api/drafts/..%2Fout?file=x", `{}`, http.StatusUnprocessableEntity)

	server, err := New(web, "", first.drafts)
	must(t, err)
	second := fixture{Server: server, t: t}
	want := func(file, drafts string) {
		t.Helper()
		if got := second.ask("GET /api/drafts?file="+file, "", http.StatusOK).Body.String(); got != drafts {
			t.Errorf("%s has the drafts %s, want %s", file, got, drafts)
		}
	}
	want("x", `[{"text":"one"},{"text":"two"}]`)
	want("z", `[]`)
	for range 2 {
		second.ask("DELETE /api/drafts/a-1?file=x", "", http.StatusOK)
	}
	want("x", `[{"text":"two"}]`)
	want("y", `[{"text":"other"}]`)
}
