//go:build !wasip1

package main

// What the command needs of an operating system, beyond files. The npm
// package gets the same from Node, in host_wasip1.go.

import (
	"context"
	"io/fs"
	"net"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strconv"
	"syscall"

	"github.com/pkg/browser"
	"golang.org/x/term"

	"github.com/motefx/mote/web"
)

// commandName returns what the user types to run this command.
func commandName() string { return "mote" }

func version() string {
	if build, ok := debug.ReadBuildInfo(); ok {
		return "mote " + build.Main.Version
	}
	return "mote"
}

func onWindows() bool { return runtime.GOOS == "windows" }

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// webFiles returns web/dist, which has the editor.
func webFiles() (fs.FS, error) { return fs.Sub(web.Dist, "dist") }

// untilInterrupted returns a context that Ctrl+C or SIGTERM ends, in place of the process.
func untilInterrupted() (context.Context, context.CancelFunc) {
	return signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
}

// listen opens a port of 127.0.0.1, or any free one for 0.
func listen(port uint16) (net.Listener, error) {
	return net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(int(port))))
}

func openBrowser(url string) error { return browser.OpenURL(url) }
