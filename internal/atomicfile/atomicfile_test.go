package atomicfile

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestOneFailureLeavesEveryFileAsItWas(t *testing.T) {
	for _, bad := range []string{"missing/b", "folder"} {
		dir := t.TempDir()
		kept, bad := filepath.Join(dir, "a"), filepath.Join(dir, bad)
		must(t, os.WriteFile(kept, []byte("old"), 0o666))
		must(t, os.Mkdir(filepath.Join(dir, "folder"), 0o777))

		err := Write(File{kept, []byte("new")}, File{bad, []byte("new")})
		if err == nil || !strings.Contains(err.Error(), bad) || strings.Contains(err.Error(), ".mote-") {
			t.Errorf("error = %v, want one that names %s alone", err, bad)
		}
		if got, _ := os.ReadFile(kept); string(got) != "old" {
			t.Errorf("the first file holds %q, want it untouched", got)
		}
		if entries, _ := os.ReadDir(dir); len(entries) != 2 {
			t.Errorf("the folder holds %v, want no drafts", entries)
		}
	}
}

func TestReplacingKeepsLinksAndPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs Unix permissions")
	}
	dir := t.TempDir()
	file, link := filepath.Join(dir, "file"), filepath.Join(dir, "link")
	must(t, os.WriteFile(file, []byte("old"), 0o600))
	must(t, os.Symlink(file, link))

	must(t, Write(File{link, []byte("new")}))
	if got, _ := os.ReadFile(file); string(got) != "new" {
		t.Errorf("the link's target holds %q, want new", got)
	}
	if info, _ := os.Stat(file); info.Mode().Perm() != 0o600 {
		t.Errorf("mode = %v, want 0600", info.Mode())
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
