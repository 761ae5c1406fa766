// Package web holds the built files of the npm package and of the editor.
package web

import "embed"

// Dist has what `make web` builds, under "dist".
//
//go:embed dist
var Dist embed.FS
