package main

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/motefx/mote/internal/dev/workload"
)

// release is the commit that speeds are multiples of. bench/web/release.ts names it too.
const release = "715db50"

// The source that is built with both engines.
const workerFolder, workloadFolder = "bench/internal/worker", "internal/dev/workload"

// workers builds the worker with the release's engine and with this one, in a temporary folder.
type workers struct{ folder string }

// programs returns the paths of the two workers. The first call builds them.
func (w *workers) programs() (old, current string, err error) {
	if w.folder == "" {
		err = w.build()
	}
	return w.path("old"), w.path("current"), err
}

func (w *workers) path(name string) string { return filepath.Join(w.folder, name+".exe") }

func (w *workers) build() error {
	module, err := output("", "go", "list", "-m", "-f", "{{.Dir}}")
	if err != nil {
		return err
	}
	root := strings.TrimSpace(string(module))
	w.folder, err = os.MkdirTemp("", "mote-bench")
	if err != nil {
		return err
	}
	source := filepath.Join(w.folder, "source")
	if err := extractRelease(root, source); err != nil {
		return err
	}
	for _, folder := range []string{workerFolder, workloadFolder} {
		if err := os.CopyFS(filepath.Join(source, folder), os.DirFS(filepath.Join(root, folder))); err != nil {
			return err
		}
	}
	for name, from := range map[string]string{"old": source, "current": root} {
		if _, err := output(from, "go", "build", "-buildvcs=false", "-o", w.path(name), "./"+workerFolder); err != nil {
			return err
		}
	}
	return nil
}

func (w *workers) remove() {
	if w.folder != "" {
		os.RemoveAll(w.folder)
	}
}

func extractRelease(repository, to string) error {
	archive, err := output(repository, "git", "archive", "--format=zip", "-0", release)
	if err != nil {
		return err
	}
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return err
	}
	return os.CopyFS(to, files)
}

// output runs a command in a folder, and returns what it printed.
func output(folder, name string, args ...string) ([]byte, error) {
	var stderr bytes.Buffer
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Stderr = folder, &stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", cmd, err, &stderr)
	}
	return out, nil
}

// againstRelease plays a standard workload with both engines, each in a process of its own.
func againstRelease(name string, threads int) func(*contest) {
	return func(c *contest) {
		if old, current, err := c.workers.programs(); c.ok(err) {
			args := []string{"-threads", strconv.Itoa(threads), name}
			c.worker(release, exec.Command(old, args...))
			c.worker("mote", exec.Command(current, args...))
		}
	}
}

// worker starts a worker, and enters it once its workload is steady.
func (c *contest) worker(name string, cmd *exec.Cmd) {
	cmd.Stderr = os.Stderr
	stdin, inErr := cmd.StdinPipe()
	stdout, outErr := cmd.StdoutPipe()
	if !c.ok(errors.Join(inErr, outErr)) || !c.ok(cmd.Start()) {
		return
	}
	c.finish = append(c.finish, func() error { return errors.Join(stdin.Close(), cmd.Wait()) })
	requests, replies := json.NewEncoder(stdin), json.NewDecoder(stdout)
	var memory workload.Memory
	c.ok(replies.Decode(&memory))
	turn := func(length time.Duration) (t workload.Timing) {
		c.ok(requests.Encode(length))
		c.ok(replies.Decode(&t))
		return t
	}
	c.contestants = append(c.contestants, contestant{name: name, turn: turn, memory: memory})
}
