// Package node has what the command needs and WASI lacks, for the build that
// runs in Node. The other side is web/src/command. It is empty in other builds.
package node
