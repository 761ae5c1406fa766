// Package machine names the computer that figures are taken on.
package machine

import (
	"fmt"
	"os"
	"regexp"
	"runtime"

	"github.com/motefx/mote"
)

// Describe returns its CPU, system, Go version and kernels.
func Describe() string {
	cpu := runtime.GOARCH
	info, _ := os.ReadFile("/proc/cpuinfo") // only Linux has it
	if model := regexp.MustCompile(`model name\s*: (.*)`).FindSubmatch(info); model != nil {
		cpu = string(model[1])
	}
	description := fmt.Sprintf("%s, %d cores, %s/%s, %s", cpu, runtime.NumCPU(), runtime.GOOS, runtime.GOARCH, runtime.Version())
	if world, err := mote.NewWorld(mote.Config{Capacity: 1}); err == nil {
		description += ", " + world.Kernel() + " kernels"
	}
	return description
}
