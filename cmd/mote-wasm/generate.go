//go:build generate

package main

//go:generate go run ./gen
