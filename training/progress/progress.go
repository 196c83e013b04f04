// Package progress shows how far the long jobs of the trainer have come.
package progress

import (
	"fmt"
	"io"
	"time"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
)

// A Display draws bars on a terminal, and elsewhere prints a line as each job
// ends. A nil Display shows nothing.
type Display struct {
	bars *mpb.Progress
	log  io.Writer
}

// New returns a display that writes to out.
func New(out io.Writer, terminal bool) *Display {
	if !terminal {
		return &Display{log: out}
	}
	bars := mpb.New(mpb.WithOutput(out), mpb.WithWidth(40))
	return &Display{bars: bars, log: bars}
}

// Printf writes a line above the bars.
func (d *Display) Printf(format string, args ...any) {
	if d != nil {
		_, _ = fmt.Fprintf(d.log, format+"\n", args...)
	}
}

// Close takes the bars off the terminal.
func (d *Display) Close() {
	if d != nil && d.bars != nil {
		d.bars.Shutdown()
	}
}

// A Job is one bar. Its methods may be called from several goroutines.
type Job struct {
	display *Display
	name    string
	started time.Time
	bar     *mpb.Bar
}

// Start shows a job of so many steps.
func (d *Display) Start(name string, steps int) *Job {
	job := &Job{display: d, name: name, started: time.Now()}
	if d != nil && d.bars != nil {
		job.bar = d.bars.AddBar(int64(steps), mpb.BarRemoveOnComplete(),
			mpb.PrependDecorators(decor.Name(name, decor.WCSyncSpaceR)),
			mpb.AppendDecorators(decor.Percentage(decor.WCSyncSpaceR), decor.AverageETA(decor.ET_STYLE_GO)))
	}
	return job
}

// Advance counts steps as done.
func (j *Job) Advance(steps int) {
	if j.bar != nil {
		j.bar.IncrBy(steps)
	}
}

// Finish ends the job and says how long it took.
func (j *Job) Finish() {
	if j.bar != nil {
		j.bar.Abort(true)
	}
	j.display.Printf("%s: done in %s", j.name, time.Since(j.started).Round(100*time.Millisecond))
}
