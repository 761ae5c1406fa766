package main

// calls is every function that JavaScript calls in mote.wasm.
//
// A signature is written as in TypeScript, with the types of kinds.go and
// records.go. "World." or "Instance." makes it a public method of that class,
// with the row's documentation. The others are for web/src/core alone.
//
// The Go code sees each parameter by its name, and an instance's method sees it as i.
var calls = []call{
	{"create(config: Config): WorldFacts", "create(&config)", ""},
	{"forgetNames()", "names = nil", ""},

	// Effects
	{"check(file: Text, data: Bytes): Error", "check(file, data)", ""},
	{"compile(id: Int, file: Text, data: Bytes): EffectFacts", "compile(id, file, data)", ""},
	{"preload(fx: Effect): Error", "world.Preload(fx)", ""},
	{"unload(id: Int)", "unload(id)", ""},
	{"reload(old: Int, updated: Int): Error", "reload(old, updated)", ""},
	{"points(source: PointSource): Points", "points(&source)", ""},

	// Playing
	{"play(fx: Effect, options?: PlayOptions): Started", "world.Play(fx, options)", ""},
	{"instances(): Objects", "replyInstances()", ""},
	{"tokenOf(id: Number): Number", "world.Instance(uint64(max(id, 0))).Token()", ""},
	{"World.clear()", "world.Clear()", "Kills every instance."},
	{"World.clearLayer(name: Name): Refusal", "world.ClearLayer(name)", "Removes a layer's particles, and kills the instances that play on it alone."},
	{"World.setEnabled(nameOrTag: Name, enabled: Bool)", "world.SetEnabled(nameOrTag, enabled)", "Turns on or off the effects with a name or a tag, now and when they are loaded later."},

	// Time
	{"update(seconds: Number)", "update(seconds)", ""},
	{"step()", "world.Step()", ""},
	{"World.setFrozen(frozen: Bool)", "world.SetFrozen(frozen)", "Stops or restarts time. A frozen world is still drawn, from any camera."},
	{"World.setTimeScale(scale: Number)", "world.SetTimeScale(scale)", "Makes time run that many times as fast, up to 1,000."},

	// Drawing
	{"batches(camera?: Camera)", "giveBatches(world.Batches(camera))", ""},
	{"select(camera: Camera, selection: Selection): Refusal", "giveBatches(selectBatches(&camera, &selection))", ""},
	{"debugLines(camera?: Camera): Lines", "replyLines(&camera)", ""},
	{"material(id: Int): Object", "replyMaterial(id)", ""},
	{"sheet(id: Int): Object", "replySheet(id)", ""},
	{"usedFrames(): IDs", "replyUsedFrames()", ""},
	{"builtinFrame(frame: Int): Object", "replyBuiltinFrame(frame)", ""},
	{"forgetMaterials()", "forgetMaterials()", ""},
	{"World.setView(camera: Camera)", "world.SetView(camera)", "Tells the simulation what the player sees, for the emitters that fill the view, or pause, die, bounce or wrap by it."},
	{"World.setPointer(pointer: Pointer): Refusal", "world.SetPointer(pointer)", "Tells the simulation where the pointer is, for the emitters that react to it. A change of down to true is a press."},
	{"World.clearPointer()", "world.ClearPointer()", "Takes the pointer away, as when the mouse leaves or the finger lifts."},
	{"World.setLayerVisible(name: Name, visible: Bool): Refusal", "world.SetLayerVisible(name, visible)", "Shows or hides a layer. A hidden one is still simulated."},

	// Forces and obstacles
	{"World.setForce(name: Name, force: Force, ...tags: Tags): Error", "world.SetForce(name, force, tags...)", "Adds a force, or changes the one with that name. It acts on effects with any of the tags, or with none on all."},
	{"World.setCollider(name: Name, collider: Collider, ...tags: Tags): Error", "world.SetCollider(name, collider, tags...)", `Adds a collider, or changes the one with that name. An emitter hits it if "collidesWith" has the name or a tag.`},
	{"World.setTiles(name: Name, tiles: Tiles, ...tags: Tags): Error", "world.SetTiles(name, tiles, tags...)", "Adds a grid of open cells, or replaces the one with that name. Emitters hit it as they do a collider."},
	{"World.setTile(name: Name, x: Int, y: Int, z: Int, solid: Bool): Bool", "world.SetTile(name, x, y, z, solid)", "Makes a cell of a grid solid or open. In 2D, z is 0. It reports whether there is such a cell."},
	{"World.removeForce(name: Name)", "world.RemoveForce(name)", ""},
	{"World.removeCollider(name: Name)", "world.RemoveCollider(name)", ""},
	{"World.removeTiles(name: Name)", "world.RemoveTiles(name)", ""},
	{"World.shiftOrigin(offset: Point)", "world.ShiftOrigin(offset)", "Moves everything in the world by an offset, as if it had always been there."},

	// Quality and comfort
	{"World.quality(): Quality", "world.Quality()", "The tier, by which a host can also scale its own effects."},
	{"World.setQuality(quality: Quality)", "world.SetQuality(quality)", "Changes the tier. The governor never rises above it."},
	{"World.reportFrame(seconds: Seconds)", "world.ReportFrame(seconds)", "Tells the governor how long the host worked on a frame. It needs a frameBudget."},
	{"World.reducedMotion(): Bool", "world.ReducedMotion()", ""},
	{"setReducedMotion(on: Bool)", "world.SetReducedMotion(on)", ""},

	// Inspecting and saving
	{"countEvents(): Number", "len(world.Events())", ""},
	{"events(): Objects", "replyEvents()", ""},
	{"particles(): Objects", "replyParticles()", ""},
	{"World.stats(): Stats", "world.Stats()", ""},
	{"World.layerStats(name: Name): Stats", "world.LayerStats(name)", ""},
	{"effectStats(fx: Effect): Stats", "world.EffectStats(fx)", ""},
	{"World.resetStats()", "world.ResetStats()", "Starts a new window for the counts that add up."},
	{"World.setRandomness(randomness: Randomness)", "world.SetRandomness(randomness)", "Forces random values to their extremes, to see an effect's limits."},
	{"err(): Cause", "replyRefusal()", ""},
	{"hash(): Uint64", "world.Hash()", ""},
	{"snapshot(): Data", "replySnapshot()", ""},
	{"restore(snapshot: Bytes): Error", "restore(snapshot)", ""},
	{"World.lost(): Losses", "replyLost()", "Returns what the last restore or reload could not keep."},

	// Geometry, which is done in Go so that it gives the same bits as there
	{"World.toScreen(camera: Camera, point: Point): Vec3", "camera.ToScreen(point)", "Returns the pixel at which a 2D camera shows a point of the world."},
	{"World.toWorld(camera: Camera, pixel: Point): Vec3", "camera.ToWorld(pixel)", "Returns the point of the world that a 2D camera shows at a pixel."},
	{"lookAt(camera: Camera, target: Point): Quat", "camera.LookAt(target).Orientation", ""},
	{"World.axisAngle(axis: Point, degrees: Number): Quat", "mote.AxisAngle(axis, degrees)", "Returns a right-handed turn by degrees about an axis."},
	{"World.toNormal(normal: Point): Quat", "mote.ToNormal(normal)", "Returns the shortest turn that points an effect's up, +y, along a surface's normal."},

	// Instances
	{"Instance.alive(): Bool", "i.Alive()", "Whether it has particles or will emit more."},
	{"Instance.active(): Number", "i.Active()", "The number of its live particles."},
	{"Instance.position(): Vec3", "i.Position()", "Where it was last put."},
	{"Instance.bounds(): Bounds", "i.Bounds()", "A box that holds its position and all that it draws until the next step."},
	{"Instance.seed(): Uint64", "i.Seed()", "The seed that plays the same pattern again."},
	{"effectOf(i: Instance): Number", "effectID(i.Effect())", ""},
	{"Instance.moveTo(to: Point)", "i.MoveTo(to)", "Moves it evenly to a point during the next update, so that births spread along the way."},
	{"Instance.teleport(to: Point)", "i.Teleport(to)", "Puts it at a point at once. Nothing is born on the way, and its ribbon breaks."},
	{"Instance.shift(offset: Point)", "i.Shift(offset)", "Moves it and the particles that it has by an offset, as if it had always been there."},
	{"Instance.setEnd(to: Point)", "i.SetEnd(to)", "Puts the end of its beams at a point of the world, where it stays however the instance moves."},
	{"Instance.end(): Vec3", "i.End()", "Where its beams end."},
	{"Instance.stop()", "i.Stop()", "Ends its emission. Its particles live on."},
	{"Instance.fadeOut(seconds: Seconds)", "i.FadeOut(seconds)", "Stops it, fades all that it draws to nothing over a span of its own time, and then kills it."},
	{"Instance.kill()", "i.Kill()", "Ends it, and removes its particles."},
	{"Instance.pause()", "i.Pause()", "Holds it and its particles still. They are still drawn."},
	{"Instance.resume()", "i.Resume()", ""},
	{"burst(i: Instance, emitter: Name, count: Count): Refusal", "i.Burst(emitter, count)", ""},
	{"Instance.seek(seconds: Seconds)", "if seconds >= 0 { i.Seek(seconds) }", "Puts it in the state that playing for so long would give, with no events."},
	{"Instance.setParameter(name: Name, value: Number): Bool", "i.SetParameter(name, value)", "Sets one of the effect's parameters. It reports whether the instance is alive and has one of that name."},
	{"Instance.setTargets(points: Target[]): Bool", "i.SetTargets(points)", "Takes the place of the points in the effect's file, in world coordinates. It reports false, and changes nothing, if the effect has no targets, a point is not finite, or the world's maxTargets leaves no room."},
	{"Instance.setPoints(points: BirthPoint[]): Bool", "i.SetPoints(points)", `Takes the place of the file's points in each shape of the type "points". It reports false, and changes nothing, if the effect has no such shape, a number is not finite, or the world's maxPoints leaves no room.`},
	{"Instance.releaseTargets()", "i.ReleaseTargets()", "Lets go of its targets: the particles that fly or hold are free again."},
	{"Instance.setTimeScale(scale: Number)", "i.SetTimeScale(scale)", "Makes its time run that many times as fast as the world's."},
	{"Instance.setRotation(degrees: Number)", "i.SetRotation(degrees)", "Like the other changes of pose and tint, it reaches new particles, and all those in local space."},
	{"Instance.setOrientation(orientation: Quat)", "i.SetOrientation(orientation)", ""},
	{"Instance.setScale(scale: Number)", "i.SetScale(scale)", "At 0 nothing is drawn."},
	{"Instance.setMirror(mirror: Bool)", "i.SetMirror(mirror)", ""},
	{"Instance.setTint(color: Color)", "i.SetTint(color)", ""},
	{"Instance.setOpacity(opacity: Number)", "i.SetOpacity(opacity)", "Fades all of its particles, born or not, from 1 down to 0."},
	{"Instance.setSortKey(key: Number)", "i.SetSortKey(key)", ""},
	{"Instance.setApart(apart: Bool)", "i.SetApart(apart)", ""},
}
