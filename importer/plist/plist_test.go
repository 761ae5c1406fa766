package plist

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/image/tiff"
	"howett.net/plist"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/importtest"
)

var (
	converter = importtest.Converter(Convert)
	withDot   = Options{Textures: importtest.Images{"dot.png": importtest.Solid(4, 4, color.White)}}
)

type settings = map[string]any

// jet returns the fixture with some settings changed, in a format of property list.
func jet(t testing.TB, format int, changes settings) string {
	t.Helper()
	var all settings
	if _, err := plist.Unmarshal([]byte(importtest.Read(t, "testdata/jet.plist")), &all); err != nil {
		t.Fatal(err)
	}
	for key, value := range changes {
		all[key] = value
	}
	data, err := plist.Marshal(all, format)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func importJet(t testing.TB, changes settings) Result {
	t.Helper()
	return converter.Import(t, jet(t, plist.XMLFormat, changes), withDot)
}

func TestEveryWayToSaveReadsAlike(t *testing.T) {
	text := importtest.Read(t, "testdata/jet.plist")
	converter.ReadsAlike(t, text, map[string]string{
		"binary":         jet(t, plist.BinaryFormat, nil),
		"JSON":           importtest.Read(t, "testdata/jet.json"),
		"strings":        regexp.MustCompile(`real>|integer>`).ReplaceAllString(text, "string>"),
		"lower case":     regexp.MustCompile(`<key>\w+`).ReplaceAllStringFunc(text, strings.ToLower),
		"decimal commas": importtest.Replace(t, text, "1.5", "1,5", "0.6", "0,6"),
		"fraction":       importtest.Replace(t, text, "<integer>770", "<integer>770.0"),
	})
}

func TestWhatIsLostIsNamed(t *testing.T) {
	importtest.Warns(t, importJet(t, nil))
	importtest.Warns(t, importJet(t, settings{"wobble": 3, "layers": []int{1}, "speed": "NaN", "startParticleSizeVariance": 50}),
		`"wobble"`, `"layers"`, `speed: "NaN"`, "startParticleSize")
	importtest.Warns(t, importJet(t, settings{"particleLifespan": 0}), "particleLifespan: is 0 or less")
	importtest.Warns(t, importJet(t, settings{"maxParticles": 0}), "maxParticles: is 0 or less, so the original shows nothing")
}

func TestAnEmissionRateIsUsedAndWarnedOf(t *testing.T) {
	withRate := func(rate int) Result {
		return importJet(t, settings{"maxParticles": 200, "particleLifespan": 4, "emissionRate": rate})
	}
	importtest.Warns(t, withRate(20), "emissionRate: its 20 a second is used, as in Cocos Creator; cocos2d-x ignores it and emits 50 a second")
	importtest.Near(t, "rate", withRate(20).Definition.Emitters[0].Rate, 20, 0)
	// With these the runtimes agree.
	importtest.Warns(t, withRate(50))
	importtest.Warns(t, withRate(0))
}

func TestCocosCreatorsBlendFactorsMeanOpenGLs(t *testing.T) {
	// In the order of Cocos Creator 3's gfx.BlendFactor.
	gl := []int{0, 1, 770, 772, 771, 773, 768, 774, 769, 775, 776}
	blended := func(source, destination any) string {
		return importtest.Text(t, importJet(t, settings{"blendFuncSource": source, "blendFuncDestination": destination}))
	}
	for source := range gl {
		for destination := range gl {
			if got, want := blended(source, destination), blended(gl[source], gl[destination]); got != want {
				t.Errorf("%d/%d: got\n%s\nwant\n%s", source, destination, got, want)
			}
		}
	}
	if got, want := blended(2, ""), blended(770, 771); got != want {
		t.Errorf("with no destination: got\n%s\nwant\n%s", got, want)
	}
}

func TestBadFilesAreRefusedByPlace(t *testing.T) {
	text := importtest.Read(t, "testdata/jet.plist")
	converter.Refuses(t, importtest.Replace(t, text, "120", "fast"), `test:12:1: speed: must be a number, got "fast"`)
	converter.Refuses(t, importtest.Replace(t, text, "770", "77"), "test:32:1: blendFuncSource: must be an OpenGL blend factor")
	converter.Refuses(t, importtest.Replace(t, text, "<integer>0", "<integer>2"), "test:7:1: emitterType")
	converter.Refuses(t, importtest.Replace(t, text, "<real>60</real>", ""), "a value after each <key>")
	converter.Refuses(t, text[:len(text)/2], "the XML is damaged")
	converter.Refuses(t, "<plist><dict><key>frames</key><dict/></dict></plist>", "not a particle emitter")
	converter.Refuses(t, "<plist>"+strings.Repeat("<array>", 100_000), "over 4096 elements")
	converter.Refuses(t, "{\"maxParticles\": 5,\n\"speed\": [1]}", `test:2:1: speed: must be a number`)
	converter.Refuses(t, "{\"maxParticles\": 5,\n\"speed\": ", "test:2:1: cannot read the JSON")
	converter.Refuses(t, `{"maxParticles": 5} 6`, "more follows")
	binary := jet(t, plist.BinaryFormat, nil)
	converter.Refuses(t, binary[:len(binary)-9], "binary property list")
}

func TestBlendFactorsKeepTheirLight(t *testing.T) {
	// The fixture's alpha falls from 0.8 to 0.2, and dims the light only where the pair says so.
	for _, c := range []struct {
		source, destination int
		blend               effect.Blend
		factors             effect.BlendFactors
		alpha               uint8
		light               float64 // alpha times brightness, at birth
	}{
		{770, 1, effect.BlendAdd, effect.BlendFactors{}, 204, 0.8},
		{770, 772, effect.BlendAdd, effect.BlendFactors{}, 204, 0.8},
		{770, 771, effect.BlendNormal, effect.BlendFactors{}, 204, 0.8},
		{1, 771, effect.BlendNormal, effect.BlendFactors{}, 204, 0.8},
		{1, 1, effect.BlendAdd, effect.BlendFactors{}, 255, 1},
		{772, 1, effect.BlendAdd, effect.BlendFactors{}, 255, 1},
		{772, 771, effect.BlendNormal, effect.BlendFactors{}, 128, 1},
		{1, 769, effect.BlendScreen, effect.BlendFactors{}, 255, 1},
		{774, 771, effect.BlendMultiply, effect.BlendFactors{}, 128, 1},
		{769, 1, effect.BlendNormal, effect.BlendFactors{Source: "one-minus-src-color", Destination: "one"}, 255, 1},
		{772, 774, effect.BlendNormal, effect.BlendFactors{Source: "one", Destination: "dst-color"}, 255, 1},
	} {
		t.Run(fmt.Sprint(c.source, c.destination), func(t *testing.T) {
			e := importJet(t, settings{"blendFuncSource": c.source, "blendFuncDestination": c.destination}).Definition.Emitters[0]
			var factors effect.BlendFactors
			if e.BlendFactors != nil {
				factors = *e.BlendFactors
			}
			if e.Blend != c.blend || factors != c.factors || e.Color.From.A != c.alpha {
				t.Errorf("got %q, %v and alpha %d, want %+v", e.Blend, factors, e.Color.From.A, c)
			}
			importtest.Near(t, "light", e.Brightness*float64(e.Color.From.A)/255, c.light, 0.001)
		})
	}
}

func zipped(t testing.TB, data []byte) string {
	t.Helper()
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, gzip.BestSpeed)
	if _, err := w.Write(data); err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	return base64.StdEncoding.EncodeToString(out.Bytes())
}

func TestEmbeddedTexturesComeOut(t *testing.T) {
	amber := color.NRGBA{R: 255, G: 153, B: 51, A: 85}
	var tif bytes.Buffer
	if err := tiff.Encode(&tif, importtest.Solid(6, 6, amber), nil); err != nil {
		t.Fatal(err)
	}
	png := importtest.PNG(t, importtest.Solid(6, 6, amber))
	for name, data := range map[string]string{
		"gzipped TIFF": zipped(t, tif.Bytes()),
		"gzipped PNG":  zipped(t, png),
		"plain PNG":    base64.StdEncoding.EncodeToString(png),
		"wrapped":      regexp.MustCompile(`.{20}`).ReplaceAllString(zipped(t, png), "$0\n\t"),
		"not square":   zipped(t, importtest.PNG(t, importtest.Solid(6, 2, amber))),
	} {
		result := importJet(t, settings{"textureFileName": `..\..\art/ember.tiff`, "textureImageData": data})
		importtest.Warns(t, result)
		file := result.Definition.Emitters[0].Sprite.Image
		img := result.Images[file]
		if !strings.HasPrefix(file, "ember") || img.Bounds() != image.Rect(0, 0, 6, 6) || color.NRGBAModel.Convert(img.At(3, 3)) != amber {
			t.Errorf("%s: got %q, %v of %v", name, file, img.Bounds(), img.At(3, 3))
		}
	}
	if got := importJet(t, settings{"textureImageData": zipped(t, png)}).Images["dot.png"].Bounds().Dx(); got != 4 {
		t.Errorf("the texture is %d wide, want the file beside the effect to win", got)
	}
}

func TestUnusableEmbeddedTexturesAreWarnings(t *testing.T) {
	for data, want := range map[string]string{
		"H4sI!!":                          "illegal base64",
		zipped(t, make([]byte, 32<<20+1)): "over the limit of 32 MiB",
		zipped(t, importtest.PNG(t, image.NewGray(image.Rect(0, 0, 8193, 1)))): "8193 by 1",
	} {
		result := importJet(t, settings{"textureFileName": "ember.png", "textureImageData": data})
		importtest.Warns(t, result, want, `"ember.png" is missing`)
		if got := result.Definition.Emitters[0].Sprite.Builtin; got != "glow" {
			t.Errorf("got the sprite %q, want the glow", got)
		}
	}
}

func FuzzConvert(f *testing.F) {
	embedded := settings{"textureFileName": "", "textureImageData": base64.StdEncoding.EncodeToString(importtest.PNG(f, importtest.Solid(2, 1, color.White)))}
	converter.Fuzz(f, importtest.Read(f, "testdata/jet.plist"), importtest.Read(f, "testdata/jet.json"), jet(f, plist.BinaryFormat, embedded), jet(f, plist.XMLFormat, settings{"emitterType": 1}))
}
