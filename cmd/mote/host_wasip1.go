//go:build motedecoders

package main

// Built for WASI, the command is the npm package's tools.wasm, which
// web/src/command runs in Node. host.go documents these functions.

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"net"
	"os"
	"syscall"
	_ "unsafe" // for go:linkname

	_ "github.com/motefx/mote/cmd/mote-wasm/tools" // the functions that a page calls in the same file
	"github.com/motefx/mote/internal/node"
)

// command is what Node calls. The file is a library, so nothing else runs main.
//
//go:wasmexport command
func command() {
	useLinuxErrorTexts()
	main()
}

//go:linkname errorTexts syscall.errorstr
var errorTexts [syscall.EBADFD + 1]string

// useLinuxErrorTexts makes errors read as the native command's do. Go's
// texts for WASI have capitals, and a few have other words.
func useLinuxErrorTexts() {
	for i, text := range errorTexts {
		if text != "" && 'A' <= text[0] && text[0] <= 'Z' {
			errorTexts[i] = string(text[0]-'A'+'a') + text[1:]
		}
	}
	errorTexts[syscall.EBADF] = "bad file descriptor"
	errorTexts[syscall.EDQUOT] = "disk quota exceeded"
	errorTexts[syscall.EIO] = "input/output error"
	errorTexts[syscall.ELOOP] = "too many levels of symbolic links"
	errorTexts[syscall.EXDEV] = "invalid cross-device link"
}

func commandName() string { return os.Args[0] }

func version() string { return "mote v" + node.PackageVersion() }

func onWindows() bool { return node.OnWindows() }

func isTerminal(file *os.File) bool { return node.IsTerminal(file) }

func webFiles() (fs.FS, error) { return os.DirFS(node.WebFolder()), nil }

func untilInterrupted() (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(context.Background())
	interrupts := node.Interrupts()
	go func() {
		_, _ = interrupts.Read(make([]byte, 1))
		cancel()
	}()
	return ctx, cancel
}

func listen(port uint16) (net.Listener, error) {
	address := &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: int(port)}
	socket, chosen, err := node.Listen(port)
	if err != nil {
		return nil, &net.OpError{Op: "listen", Net: "tcp", Addr: address, Err: err}
	}
	address.Port = int(chosen)
	listener, err := net.FileListener(socket)
	return &socketListener{listener, socket, address}, err
}

// socketListener adds the address, which WASI has no call for.
type socketListener struct {
	net.Listener
	socket  *os.File // shares the listener's descriptor, and would close it if it were collected
	address net.Addr
}

func (l *socketListener) Addr() net.Addr { return l.address }

func openBrowser(url string) error {
	failure, err := io.ReadAll(node.OpenBrowser(url))
	if len(failure) > 0 {
		return errors.New(string(failure))
	}
	return err
}
