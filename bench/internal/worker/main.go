// Command worker plays one workload for bench, which builds it once with this
// engine and once with an earlier one.
//
// It writes a workload.Memory once the workload is steady. Then, for each
// length of time that it reads, it plays so long and writes a workload.Timing.
// All are JSON.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"time"

	"github.com/motefx/mote/internal/dev/workload"
)

func main() {
	threads := flag.Int("threads", 1, "the world's threads")
	flag.Parse()
	log.SetFlags(0)
	if err := serve(flag.Arg(0), *threads); err != nil {
		log.Fatal(err)
	}
}

func serve(name string, threads int) error {
	w, ok := workload.Find(name)
	if !ok {
		return fmt.Errorf("there is no workload called %q", name)
	}
	w.Config.Threads = threads
	run, memory, err := w.SettleAndWeigh()
	if err != nil {
		return err
	}
	requests, replies := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	if err := replies.Encode(memory); err != nil {
		return err
	}
	for {
		var length time.Duration
		err := requests.Decode(&length)
		if errors.Is(err, io.EOF) {
			return run.Check()
		}
		if err != nil {
			return err
		}
		if err := replies.Encode(workload.Time(run.Frame, length)); err != nil {
			return err
		}
	}
}
