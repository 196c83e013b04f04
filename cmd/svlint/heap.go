package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// The garbage that may pile up is at least minGarbage bytes, and of a large heap minGarbagePercent.
const minGarbage, minGarbagePercent = 12 << 20, 4

// paceCollector keeps a large heap from doubling between collections, as it would by default.
// A fixed memory limit would instead stall on the file that needs more. GOGC overrides it.
func paceCollector() {
	if os.Getenv("GOGC") != "" {
		return
	}
	runtime.AddCleanup(new(*byte), func(struct{}) {
		live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(live)
		debug.SetGCPercent(max(minGarbagePercent, int(100*minGarbage/max(live[0].Value.Uint64(), minGarbage/4))))
		paceCollector()
	}, struct{}{})
}
