package main

import (
	"os"
	"path/filepath"
)

// openGodotProject returns the nearest folder with a project.godot that holds
// a file, and the file's path in it. It returns nil if there is none.
func openGodotProject(source string) (project *os.Root, path string) {
	folder, err := filepath.Abs(filepath.Dir(source))
	if err == nil {
		folder, err = filepath.EvalSymlinks(folder)
	}
	if err != nil {
		return nil, ""
	}
	path = filepath.Base(source)
	for {
		if _, err := os.Stat(filepath.Join(folder, "project.godot")); err == nil {
			project, _ = os.OpenRoot(folder) // one that cannot be opened is as none
			return project, path
		}
		if filepath.Dir(folder) == folder {
			return nil, ""
		}
		folder, path = filepath.Dir(folder), filepath.Base(folder)+"/"+path
	}
}
