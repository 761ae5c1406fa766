//go:build wasip1

package main

import "github.com/motefx/mote"

// The helpers for cameras and rotations, here so that they give the same bits as in Go.

func giveVec(v mote.Vec3) { give(v.X, v.Y, v.Z) }

func giveQuat(q mote.Quat) { give(q.X, q.Y, q.Z, q.W) }

//go:wasmexport toScreen
func toScreen() { giveVec(camera().ToScreen(vec(14))) }

//go:wasmexport toWorld
func toWorld() { giveVec(camera().ToWorld(vec(14))) }

//go:wasmexport lookAt
func lookAt() { giveQuat(camera().LookAt(vec(14)).Orientation) }

//go:wasmexport axisAngle
func axisAngle() { giveQuat(mote.AxisAngle(vec(0), args[3])) }

//go:wasmexport toNormal
func toNormal() { giveQuat(mote.ToNormal(vec(0))) }
