package neural

import "golang.org/x/sys/cpu"

var hasBfloat = cpu.X86.HasAVX512BF16 && cpu.X86.HasAVX512BW

//go:noescape
func roundPairs(pairs *uint32, xs []float32)

//go:noescape
func roundTwoRows(pairs *uint32, panelSize int, upper, lower []float32)

//go:noescape
func mulAddBfloat(c *float32, cStride int, a *uint32, aStride, aStep int, b *uint32, depth, rows int)
