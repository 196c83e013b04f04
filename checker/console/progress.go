package console

import (
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"
)

const (
	progressDelay    = 500 * time.Millisecond
	progressInterval = 100 * time.Millisecond
)

// A Progress keeps a line on the terminal that counts files, once a run has gone on for a while.
type Progress struct {
	Files atomic.Int64
	// terminal is nil if there is none.
	terminal io.Writer

	mutex   sync.Mutex
	timer   *time.Timer
	showing bool
	// midLine tells that other output has begun a line, which must not be overwritten.
	midLine bool
}

// Share makes the console take the line away before it writes to the terminal.
func (p *Progress) Share(console *Console) {
	if !console.Err.Redraws {
		return
	}
	p.terminal = console.Err.Writer
	for _, stream := range []*Stream{&console.Out, &console.Err} {
		if stream.Terminal {
			stream.Writer = besideProgress{p, stream.Writer}
		}
	}
}

// Start shows the line after a delay, worded by a function of the files and seconds so far.
func (p *Progress) Start(word func(files int64, seconds float64) string) {
	if p.terminal == nil {
		return
	}
	started := time.Now()
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.timer = time.AfterFunc(progressDelay, func() {
		p.mutex.Lock()
		defer p.mutex.Unlock()
		if p.timer == nil {
			return
		}
		if !p.midLine {
			fmt.Fprintf(p.terminal, "\r%s\x1b[K", word(p.Files.Load(), time.Since(started).Seconds()))
			p.showing = true
		}
		p.timer.Reset(progressInterval)
	})
}

// Stop takes the line away.
func (p *Progress) Stop() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.timer = nil
	p.erase()
}

func (p *Progress) erase() {
	if p.showing {
		fmt.Fprint(p.terminal, "\r\x1b[K")
		p.showing = false
	}
}

type besideProgress struct {
	*Progress
	out io.Writer
}

func (b besideProgress) Write(data []byte) (int, error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.erase()
	b.midLine = len(data) > 0 && data[len(data)-1] != '\n'
	return b.out.Write(data)
}
