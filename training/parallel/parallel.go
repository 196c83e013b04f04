// Package parallel spreads training work over the cores without letting their number change the result.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Map returns the result of each numbered job, in order. Each goroutine calls
// newWorker once, so a worker may keep state that is not safe to share.
func Map[T any](jobs int, newWorker func() func(job int) T) []T {
	results := make([]T, jobs)
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(jobs, runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			work := newWorker()
			for job := int(next.Add(1) - 1); job < jobs; job = int(next.Add(1) - 1) {
				results[job] = work(job)
			}
		})
	}
	workers.Wait()
	return results
}
