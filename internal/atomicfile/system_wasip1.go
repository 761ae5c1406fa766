package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/motefx/mote/internal/node"
)

// copyPermissions asks Node, since WASI has no permissions.
func copyPermissions(draft *os.File, target string, _ fs.FileInfo) error {
	path, err := filepath.Abs(target)
	if err != nil {
		return err
	}
	return node.CopyPermissions(draft, path)
}

// isInUse knows Node's names for Windows's errors: EPERM for denied access,
// and EBUSY for a sharing or lock violation.
func isInUse(err error) bool {
	return node.OnWindows() && (errors.Is(err, syscall.EPERM) || errors.Is(err, syscall.EBUSY))
}
