//go:build unix

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"
	"time"
)

// A job is a command to time.
type job struct {
	// dir is its working folder, and stdin a file, both within the bench's folder.
	dir, stdin string
	args, env  []string
	// runs is the bench's number unless set.
	runs int
	// before restores the input for each run.
	before func() error
	// status is the exit status that shows that the command did its work.
	status int
}

// A cost is what a command used.
type cost struct {
	CPU, Wall time.Duration
	PeakBytes int64
	Status    int
}

// measure runs a job several times and returns the least times, which others' work on the machine
// has disturbed least, and the greatest memory.
func (b *bench) measure(j job) (best cost, err error) {
	if j.runs == 0 {
		j.runs = b.runs
	}
	for i := range j.runs {
		if j.before != nil {
			if err := j.before(); err != nil {
				return cost{}, err
			}
		}
		c, err := b.measureOnce(j)
		if err != nil {
			return cost{}, fmt.Errorf("%v: %w", j.args, err)
		}
		if i == 0 {
			best = c
		}
		best = cost{CPU: min(best.CPU, c.CPU), Wall: min(best.Wall, c.Wall), PeakBytes: max(best.PeakBytes, c.PeakBytes)}
	}
	return best, nil
}

func (b *bench) measureOnce(j job) (c cost, err error) {
	self, err := os.Executable()
	if err != nil {
		return c, err
	}
	var messages bytes.Buffer
	cmd := exec.Command(self, append([]string{meterArgument, j.stdin}, j.args...)...)
	cmd.Dir, cmd.Env, cmd.Stderr = filepath.Join(b.dir, j.dir), append(os.Environ(), j.env...), &messages
	report, err := cmd.Output()
	if err == nil {
		err = json.Unmarshal(report, &c)
	}
	if err == nil && c.Status != j.status {
		err = fmt.Errorf("exit status %d, not %d", c.Status, j.status)
	}
	if err != nil {
		return c, fmt.Errorf("%w\n%s", err, &messages)
	}
	return c, nil
}

const meterArgument = "--meter"

// meter runs a command and prints its cost. It is a process of its own because Linux counts the memory
// of a parent, here with the whole corpus, into its child's peak.
func meter(args []string) (err error) {
	cmd := exec.Command(args[1], args[2:]...)
	if cmd.Stderr = os.Stderr; args[0] != "" {
		if cmd.Stdin, err = os.Open(args[0]); err != nil {
			return err
		}
	}
	start := time.Now()
	if err := cmd.Run(); cmd.ProcessState == nil {
		return err
	}
	state := cmd.ProcessState
	c := cost{CPU: state.UserTime() + state.SystemTime(), Wall: time.Since(start), Status: state.ExitCode()}
	if usage, ok := state.SysUsage().(*syscall.Rusage); ok {
		c.PeakBytes = usage.Maxrss
	}
	if runtime.GOOS != "darwin" {
		c.PeakBytes *= 1024
	}
	return json.NewEncoder(os.Stdout).Encode(c)
}

// tool runs a command that prepares a measurement.
func tool(name string, args ...string) error {
	if output, err := exec.Command(name, args...).CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", name, err, output)
	}
	return nil
}

func (c cost) memory() string { return fmt.Sprintf("%.0f MiB", float64(c.PeakBytes)/(1<<20)) }

func milliseconds(d time.Duration) string { return fmt.Sprintf("%.1f ms", d.Seconds()*1000) }

// perSecond returns a rate to the nearest thousand.
func perSecond(n int, d time.Duration) string {
	thousands := int(float64(n)/d.Seconds()/1000 + 0.5)
	if thousands < 1000 {
		return fmt.Sprintf("%d,000", thousands)
	}
	return fmt.Sprintf("%d,%03d,000", thousands/1000, thousands%1000)
}

func times(a, b time.Duration) string { return fmt.Sprintf("%.2f", a.Seconds()/b.Seconds()) }
