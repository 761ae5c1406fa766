package lab

import (
	"io/fs"
	"os"
)

// folder is a folder that no name or link leads out of. It is opened at each
// use, because a switch of branches may replace it with another of the same path.
type folder string

func (f folder) Open(name string) (fs.File, error) {
	root, err := os.OpenRoot(string(f))
	if err != nil {
		return nil, err
	}
	defer root.Close()
	return root.FS().Open(name)
}

// Stat does not open the file, which would wait forever if it were a pipe.
func (f folder) Stat(name string) (fs.FileInfo, error) {
	root, err := os.OpenRoot(string(f))
	if err != nil {
		return nil, err
	}
	defer root.Close()
	return fs.Stat(root.FS(), name)
}
