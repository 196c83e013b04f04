package parallel

import (
	"runtime"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestPropertyInOrderKeepsOrderAndLittleElse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const lookAhead = 3
		var read, working atomic.Int64
		endless := func(yield func(int64) bool) {
			for yield(read.Add(1)) {
			}
		}
		work := func(n int64) int64 {
			working.Add(1)
			defer working.Add(-1)
			time.Sleep(time.Duration(n * 7919 % 100))
			return n
		}
		var want int64
		for got := range InOrder(endless, lookAhead, work) {
			if want++; got != want || read.Load() > got+int64(runtime.GOMAXPROCS(0)*lookAhead+1) {
				t.Fatalf("got %d as number %d, with %d read", got, want, read.Load())
			}
			if got == 500 {
				break
			}
		}
		if working.Load() != 0 {
			t.Error("work goes on after the loop")
		}
	})
}
