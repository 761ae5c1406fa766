// Package enginetest holds the tests of the whole engine, which use it as a game does.
package enginetest
