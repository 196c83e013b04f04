// Package sparse scores sets of hashed features in 8-bit integers, which give
// the same result on every processor.
package sparse

import (
	"math/bits"

	"svlint/models/modelfile"
)

// Lanes is the width of a row: one cache line.
const Lanes = 64

// MaxFeatures is how many rows can be added without overflow.
const MaxFeatures = 255

// A Table has a row of weights for each feature. The number of rows is a power of two.
type Table []int8

// Sums are the sums of some rows.
type Sums [Lanes]int16

// OpenTable uses a section of a model file as a table.
func OpenTable(section []byte) (Table, error) {
	if len(section) < 2*Lanes || bits.OnesCount(uint(len(section))) != 1 {
		return nil, modelfile.ErrDamaged
	}
	return modelfile.View[int8](section), nil
}

// Mix makes one feature of two. A feature's high bits choose its row.
func Mix(a, b uint32) uint32 { return (bits.RotateLeft32(a, 13) ^ b) * 0x9e3779b1 }

// Feature returns the feature of a template, by its number, filled with a value.
func Feature(template, value uint32) uint32 { return Mix((template+1)*0x85ebca6b, value) }

// Row returns where the feature's row starts.
func (t Table) Row(feature uint32) int { return int(feature>>t.shift()) * Lanes }

func (t Table) shift() uint { return uint(32 - bits.TrailingZeros(uint(len(t)/Lanes))) }

// sumPortably adds eight weights at a time, made unsigned and spread over two words.
func (t Table) sumPortably(features []uint32, sums *Sums) {
	const signs, lowBytes = 0x8080808080808080, 0x00ff00ff00ff00ff
	var even, odd [Lanes / 8]uint64
	words := modelfile.View[uint64](modelfile.Bytes(t))
	for _, feature := range features {
		for i, word := range (*[Lanes / 8]uint64)(words[t.Row(feature)/8:]) {
			even[i] += (word ^ signs) & lowBytes
			odd[i] += (word ^ signs) >> 8 & lowBytes
		}
	}
	bias := uint16(128 * len(features))
	for lane := 0; lane < Lanes; lane += 2 {
		sums[lane] = int16(uint16(even[lane/8]>>(lane%8*8)) - bias)
		sums[lane+1] = int16(uint16(odd[lane/8]>>(lane%8*8)) - bias)
	}
}
