package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer"
	"github.com/motefx/mote/internal/atomicfile"
)

type importCmd struct {
	Files      fileList `arg:"" name:"file" help:"Cocos2d .plist, Particle Designer .json, Starling .pex, libGDX .p, Godot .tscn or .tres, or PixiJS, particles.js or tsParticles .json files."`
	Output     string   `short:"o" placeholder:"OUT" help:"The effect file to write, or a folder for several. Without it, each goes beside its source."`
	Texture    []string `placeholder:"FILE" sep:"none" help:"A picture for emitters whose texture is missing. Repeat it for several."`
	TextureDir []string `placeholder:"DIR" sep:"none" help:"A folder to look in for textures, before the file's own. Repeat it for several."`
	KeepNames  bool     `help:"Leave the textures that are not found to the game, under their names."`
	Runtime    string   `enum:",particles.js,tsparticles2,tsparticles3" default:"" placeholder:"NAME" help:"The library that a file was made for: particles.js, tsparticles2 or tsparticles3. Without it, the spelling decides."`
	Embed      bool     `help:"Put the textures inside the effect file."`
	Force      bool     `help:"Replace effect files that exist."`
}

func (c *importCmd) Validate() error {
	if len(c.Files) > 1 && !c.intoFolder() {
		return errors.New("--output must be a folder when there are several files")
	}
	return nil
}

func (c *importCmd) intoFolder() bool {
	if c.Output == "" || os.IsPathSeparator(c.Output[len(c.Output)-1]) {
		return true
	}
	if info, err := os.Stat(c.Output); err == nil {
		return info.IsDir()
	}
	return len(c.Files) > 1 && !strings.EqualFold(filepath.Ext(c.Output), ".json")
}

// target returns where a file's effect goes.
func (c *importCmd) target(source string) string {
	if !c.intoFolder() {
		return c.Output
	}
	folder, name := filepath.Split(source)
	if c.Output != "" {
		folder = c.Output
	}
	return filepath.Join(folder, strings.TrimSuffix(name, filepath.Ext(name))+".mote.json")
}

func (c *importCmd) Run(con *console) error {
	given, err := readGivenTextures(c.Texture)
	if err != nil {
		return err
	}
	var folders []fs.FS
	for _, dir := range c.TextureDir {
		root, err := os.OpenRoot(dir)
		if err != nil {
			return fmt.Errorf("--texture-dir: %w", err)
		}
		defer root.Close()
		folders = append(folders, root.FS())
	}
	// Not even --force replaces a source, or what this call has just written.
	protected, failed := slices.Concat([]string(c.Files), c.Texture), 0
	for _, source := range c.Files {
		target := c.target(source)
		err := c.mayWrite(source, target, protected)
		if err == nil {
			err = c.convert(con, source, target, &importTextures{given: given}, folders)
		}
		if err != nil {
			con.logf("%v", err)
			failed++
			continue
		}
		protected = append(protected, target)
		con.logf("%s -> %s", source, target)
	}
	if failed == 0 {
		return nil
	}
	if len(c.Files) > 1 {
		con.logf("%d of %d files were not imported", failed, len(c.Files))
	}
	return errReported
}

func (c *importCmd) mayWrite(source, target string, protected []string) error {
	if old, err := os.Stat(target); err == nil && slices.ContainsFunc(protected, func(path string) bool {
		info, err := os.Stat(path)
		return err == nil && os.SameFile(old, info)
	}) {
		return fmt.Errorf("%s: %s is read or written by this same import; choose another --output", source, target)
	}
	if _, err := os.Lstat(target); err == nil && !c.Force {
		return fmt.Errorf("%s: %s exists; use --force to replace it", source, target)
	}
	return nil
}

func (c *importCmd) convert(con *console, source, target string, textures *importTextures, folders []fs.FS) error {
	if err := checkMatched(source); err != nil {
		return err
	}
	data, err := readForImport(source)
	if err != nil {
		return err
	}
	beside, err := os.OpenRoot(filepath.Dir(source))
	if err != nil {
		return err
	}
	defer beside.Close()
	textures.folders = importer.Folders(append(slices.Clip(folders), beside.FS())...)
	options := importer.Options{Textures: textures, Fallback: c.Texture, KeepNames: c.KeepNames, Runtime: c.Runtime, Project: beside.FS()}
	if project, path := openGodotProject(source); project != nil {
		defer project.Close()
		options.Project, options.PathInProject = project.FS(), path
	}
	result, err := importer.Convert(source, data, options)
	if err != nil {
		return err
	}
	if len(c.Texture) > 0 && !textures.tookGiven {
		result.Warnings = append(result.Warnings, "--texture: is not used, since no texture is missing")
	}
	for _, warning := range result.Warnings {
		con.logf("%s: warning: %s", source, warning)
	}
	if err := c.write(target, result); err != nil {
		return fmt.Errorf("%s: %w", source, err)
	}
	return nil
}

func (c *importCmd) write(target string, result importer.Result) (err error) {
	var files []atomicfile.File
	def := result.Definition
	if c.Embed {
		def, err = importer.Embed(result)
	} else {
		files, err = placeImages(filepath.Dir(target), filepath.Base(target), result)
	}
	if err != nil {
		return err
	}
	text, err := effect.Marshal(def)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(target), 0o777); err != nil {
		return err
	}
	return atomicfile.Write(append(files, atomicfile.File{Path: target, Data: text})...)
}

// readForImport reads just past the size that the importer refuses.
func readForImport(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, 32<<20+1))
}
