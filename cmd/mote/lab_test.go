package main

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
)

func TestLabServesOnLoopbackUntilItIsStopped(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	log, logged := io.Pipe()
	ended := make(chan error)
	go func() {
		editor := fstest.MapFS{"lab/index.html": {Data: []byte("the page")}}
		err := (&labCmd{NoOpen: true}).serve(ctx, &console{log: logged}, editor)
		_ = logged.Close()
		ended <- err
	}()
	line, _ := bufio.NewReader(log).ReadString('\n')
	address := regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(line)
	response, err := http.Get(address)
	if err != nil {
		t.Fatalf("after %q: %v", line, err)
	}
	page, _ := io.ReadAll(response.Body)
	_ = response.Body.Close()
	stop()
	if err := <-ended; err != nil || string(page) != "the page" {
		t.Errorf("served %q, and ended with %v", page, err)
	}
}

func TestLabSaysWhenItsPortIsBusy(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = taken.Close() }()
	_, port, _ := net.SplitHostPort(taken.Addr().String())
	got := invoke("lab", "--no-open", "--port", port)
	if got.status != exitFailed || !strings.Contains(got.log, "port "+port+" is busy") || !strings.Contains(got.log, "--port") {
		t.Errorf("got %+v", got)
	}
}

func TestLabRefusesWrongUsage(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, line := range []string{"lab --no-open --port 70000", "lab a.mote.json --export site"} {
		if got := invoke(strings.Fields(line)...); got.status != exitUsage {
			t.Errorf("%s: got %+v", line, got)
		}
	}
}
