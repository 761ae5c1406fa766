//go:build !wasip1

package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"runtime"
	"syscall"
)

// copyPermissions gives a draft the permissions of the file that it will replace.
func copyPermissions(draft *os.File, _ string, old fs.FileInfo) error {
	return draft.Chmod(old.Mode().Perm())
}

func isInUse(err error) bool {
	const accessDenied, sharingViolation, lockViolation = 5, 32, 33
	code, _ := errors.AsType[syscall.Errno](err)
	return runtime.GOOS == "windows" && (code == accessDenied || code == sharingViolation || code == lockViolation)
}
