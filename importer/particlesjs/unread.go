package particlesjs

import (
	"slices"
	"strings"

	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/importer/internal/jsondoc"
)

// hostKeys are about the page and the canvas, or only qualify another setting. They change nothing of an effect.
var hostKeys = strings.Fields(`$schema autoPlay clear detect_on detectRetina detectsOn fps_limit fpsLimit fullScreen
	hide_card id key motion name pauseOnBlur pauseOnOutsideViewport resize retina_detect smooth style zLayers`)

// usualValues are the defaults that tsParticles writes when it exports its options.
var usualValues = map[string]string{
	"mode": "auto none percent delete", "close": "true", "fill": "true", "frequency": "1", "value": "1", "x": "50", "y": "50",
	"type": "none square", "shape": "square", "sizeOffset": "true",
}

// warnOfUnread warns of each setting that does something in the original, and that nothing here has read.
func (c *converter) warnOfUnread(root *jsondoc.Node) {
	c.warnOfBackground(settings{root}.get("background", "config_demo"))
	for _, n := range root.Unread() {
		if !slices.Contains(hostKeys, n.Key()) && !isIdle(n) && !isUsual(n) {
			c.Warn(convert.Quote(n.Path()), "has no counterpart in mote, and is left out")
		}
	}
}

func (c *converter) warnOfBackground(background settings) {
	background.skip()
	for _, n := range background.objects().get("color", "background_color", "image", "background_image").short("value") {
		if n.Is('"') && n.Text() != "" && n.Text() != "transparent" {
			c.warn(settings{n}, "an effect has no background: give "+convert.Quote(n.Text())+" to the page")
		} else if !n.Is('"') && !isIdle(n) {
			c.warn(settings{n}, "an effect has no background: give it to the page")
		}
	}
}

// isIdle reports whether a setting is turned off, empty or 0.
func isIdle(n *jsondoc.Node) bool {
	if !n.Is('{') && !n.Is('[') {
		return slices.Contains([]string{"", "0", "false", "null"}, n.Text())
	}
	for _, child := range n.Children() {
		if slices.Contains([]string{"enable", "enabled", "value"}, child.Key()) && isIdle(child) || child.Key() == "type" && child.Text() == "none" {
			return true
		}
	}
	return !slices.ContainsFunc(n.Children(), func(child *jsondoc.Node) bool { return !isIdle(child) })
}

// isUsual reports whether a setting holds nothing but defaults.
func isUsual(n *jsondoc.Node) bool {
	if n.Is('{') {
		return !slices.ContainsFunc(n.Children(), func(child *jsondoc.Node) bool { return !isIdle(child) && !isUsual(child) })
	}
	return slices.Contains(strings.Fields(usualValues[n.Key()]), n.Text())
}
