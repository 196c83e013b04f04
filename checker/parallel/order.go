// Package parallel spreads a stream of work over the cores.
package parallel

import (
	"iter"
	"runtime"
	"sync"
)

// InOrder does the work for each input on all cores, and yields the results in the order of the inputs.
// A core may have lookAhead results waiting behind a slow one, which bounds the memory.
// It does not return while any work is under way.
func InOrder[In, Out any](inputs iter.Seq[In], lookAhead int, work func(In) Out) iter.Seq[Out] {
	type task struct {
		input  In
		result chan Out
	}
	return func(yield func(Out) bool) {
		cores := runtime.GOMAXPROCS(0)
		tasks, results := make(chan task, cores*lookAhead), make(chan chan Out, cores*lookAhead)
		stop := make(chan struct{})
		var running sync.WaitGroup
		defer running.Wait()
		defer close(stop)
		running.Go(func() {
			defer close(results)
			defer close(tasks)
			for input := range inputs {
				t := task{input, make(chan Out, 1)}
				select {
				case results <- t.result:
				case <-stop:
					return
				}
				select {
				case tasks <- t:
				case <-stop:
					return
				}
			}
		})
		for range cores {
			running.Go(func() {
				for t := range tasks {
					select {
					case <-stop:
						return
					default:
						t.result <- work(t.input)
					}
				}
			})
		}
		for result := range results {
			if !yield(<-result) {
				return
			}
		}
	}
}
