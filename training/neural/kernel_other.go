//go:build !amd64

package neural

// There are no kernels here, so none of those below is called.
var hasKernels, hasBfloat bool

func mulAddFast(_, _, _ Matrix) int { return 0 }

func squashVectors([]float32, *[10]float32)                            {}
func addVectors(_, _ []float32)                                        {}
func addProductVectors(_, _, _ []float32)                              {}
func blendVectors(_, _ []float32, _, _ float32)                        {}
func clipVectors(_ []float32, _, _ float32)                            {}
func unclipVectors(_, _ []float32, _, _ float32)                       {}
func expVectors([]float32, *[8]float32) float32                        { return 0 }
func adamVectors(_, _, _, _ []float32, _ *[8]float32)                  {}
func unstepVectors(_, _, _, _, _ []float32)                            {}
func roundPairs(*uint32, []float32)                                    {}
func roundTwoRows(_ *uint32, _ int, _, _ []float32)                    {}
func mulAddBfloat(*float32, int, *uint32, int, int, *uint32, int, int) {}
