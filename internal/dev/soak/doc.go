// Package soak holds the tests that play for a long time. By default they play
// for two simulated minutes, and `make soak` plays for a day.
package soak
