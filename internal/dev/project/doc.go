// Package project holds the tests of the repository as a whole: that the
// manual's samples and links are right, and that imports flow one way.
package project
