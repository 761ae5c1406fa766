package main

import (
	"encoding/json"
	"fmt"
	"io"
)

// console is where a command writes: results to out, and messages and progress to log.
type console struct{ out, log io.Writer }

// logf writes a line for the user. If that fails, there is nowhere left to say so.
func (c *console) logf(format string, args ...any) {
	_, _ = fmt.Fprintf(c.log, format+"\n", args...)
}

func (c *console) printJSON(v any) error {
	encoder := json.NewEncoder(c.out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(v)
}
