package node

import (
	"os"
	"syscall"
)

// PackageVersion returns the version in package.json.
func PackageVersion() string { return os.Getenv("MOTE_VERSION") }

// WebFolder returns the path of the package's web/dist.
func WebFolder() string { return os.Getenv("MOTE_WEB") }

// OnWindows reports whether Node runs on Windows.
func OnWindows() bool { return os.Getenv("MOTE_PLATFORM") == "win32" }

//go:wasmimport node isTerminal
func isTerminal(fd int32) bool

// IsTerminal reports whether a file is a terminal.
func IsTerminal(file *os.File) bool { return isTerminal(int32(file.Fd())) }

//go:wasmimport node copyPermissions
func copyPermissions(to int32, from string) syscall.Errno

// CopyPermissions gives an open file the permissions of the file at an absolute path.
func CopyPermissions(to *os.File, from string) error {
	if errno := copyPermissions(int32(to.Fd()), from); errno != 0 {
		return os.NewSyscallError("chmod", errno)
	}
	return nil
}

//go:wasmimport node interrupts
func interrupts() int32

// Interrupts returns a stream that ends at Ctrl+C or SIGTERM, which then no longer end the process.
func Interrupts() *os.File { return os.NewFile(uintptr(interrupts()), "interrupts") }

//go:wasmimport node listen
func listen(port uint32, fd, chosen *uint32) syscall.Errno

// Listen returns a socket that listens on a port of 127.0.0.1, and that port's number.
func Listen(port uint16) (*os.File, uint16, error) {
	var fd, chosen uint32
	if errno := listen(uint32(port), &fd, &chosen); errno != 0 {
		return nil, 0, os.NewSyscallError("bind", errno)
	}
	return os.NewFile(uintptr(fd), "listener"), uint16(chosen), nil
}

//go:wasmimport node openBrowser
func openBrowser(url string) int32

// OpenBrowser returns a stream that has the reason if no browser opened, and is otherwise empty.
func OpenBrowser(url string) *os.File { return os.NewFile(uintptr(openBrowser(url)), "browser") }
