//go:build wasip1

// Command mote-wasm is mote.wasm: one world, behind the exports that web/src/core
// calls. Each World in JavaScript runs its own copy.
//
// The exports and their callers are generated from the tables in ./gen. Numbers
// cross in args, an array that both sides read and write, so that a frame makes
// no garbage. The rest goes through package host.
package main

func main() {}
