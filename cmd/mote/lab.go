package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"github.com/motefx/mote/internal/lab"
)

type labCmd struct {
	File   string `arg:"" optional:"" help:"The effect file to edit, or to create. Without one, Save downloads the effect."`
	Port   uint16 `default:"6683" help:"The port to listen on, at 127.0.0.1. 0 picks a free one."`
	NoOpen bool   `help:"Print the editor's address, and open no browser."`
	Export string `placeholder:"DIR" help:"Write the editor into a folder as a static site, and exit."`
}

func (c *labCmd) Validate() error {
	if c.Export != "" && c.File != "" {
		return errors.New("--export takes no FILE: a static site cannot save to one")
	}
	return nil
}

func (c *labCmd) Run(con *console) error {
	ctx, stop := untilInterrupted()
	defer stop()
	editor, err := webFiles()
	if err != nil {
		return err
	}
	if c.Export == "" {
		return c.serve(ctx, con, editor)
	}
	if err := lab.Export(editor, c.Export); err != nil {
		return err
	}
	con.logf("%s: the editor is ready for any web server", c.Export)
	return nil
}

// draftsFolder returns where unsaved work is kept. For a user with no home
// folder it is empty, and only the browser keeps the work.
func draftsFolder() string {
	config, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(config, "mote", "drafts")
}

// serve runs the editor until ctx ends.
func (c *labCmd) serve(ctx context.Context, con *console, editor fs.FS) error {
	handler, err := lab.New(editor, c.File, draftsFolder())
	if err != nil {
		return err
	}
	listener, err := listen(c.Port)
	if err != nil {
		return fmt.Errorf("port %d is busy or not allowed; choose another with --port, or any free one with --port 0 (%w)", c.Port, err)
	}
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 30 * time.Second}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()

	address := "http://" + listener.Addr().String() + "/"
	con.logf("The lab is at %s (Ctrl+C stops it)", address)
	if !c.NoOpen {
		go func() { // some browsers return only when they are closed
			if err := openBrowser(address); err != nil {
				con.logf("No browser opened (%v), so open that address yourself.", err)
			}
		}()
	}
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	// A save that is under way gets time to finish, and an export does not.
	grace, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	_ = server.Shutdown(grace)
	return nil
}
