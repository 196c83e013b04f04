#include "textflag.h"

// Every loop takes eight numbers at offset AX, and ends at CX. None fuses a
// product with a sum unless it says so, and so they round as the Go code does.
#define NEXT(loop) ADDQ $8, AX; CMPQ AX, CX; JLT loop
#define AT(base) (base)(AX*4)

// func addVectors(sum, x []float32)
TEXT ·addVectors(SB), NOSPLIT, $0-48
	MOVQ sum_base+0(FP), DI
	MOVQ sum_len+8(FP), CX
	MOVQ x_base+24(FP), SI
	XORQ AX, AX

loop:
	VMOVUPS AT(SI), Y0
	VADDPS  AT(DI), Y0, Y0
	VMOVUPS Y0, AT(DI)
	NEXT(loop)
	VZEROUPPER
	RET

// func addProductVectors(sum, a, b []float32)
TEXT ·addProductVectors(SB), NOSPLIT, $0-72
	MOVQ sum_base+0(FP), DI
	MOVQ sum_len+8(FP), CX
	MOVQ a_base+24(FP), SI
	MOVQ b_base+48(FP), BX
	XORQ AX, AX

loop:
	VMOVUPS AT(SI), Y0
	VMULPS  AT(BX), Y0, Y0
	VADDPS  AT(DI), Y0, Y0
	VMOVUPS Y0, AT(DI)
	NEXT(loop)
	VZEROUPPER
	RET

// func blendVectors(y, x []float32, a, b float32)
TEXT ·blendVectors(SB), NOSPLIT, $0-56
	MOVQ         y_base+0(FP), DI
	MOVQ         y_len+8(FP), CX
	MOVQ         x_base+24(FP), SI
	VBROADCASTSS a+48(FP), Y2
	VBROADCASTSS b+52(FP), Y3
	XORQ         AX, AX

loop:
	VMULPS  AT(DI), Y2, Y0
	VMULPS  AT(SI), Y3, Y1
	VADDPS  Y1, Y0, Y0
	VMOVUPS Y0, AT(DI)
	NEXT(loop)
	VZEROUPPER
	RET

// func clipVectors(xs []float32, low, high float32)
TEXT ·clipVectors(SB), NOSPLIT, $0-32
	MOVQ         xs_base+0(FP), DI
	MOVQ         xs_len+8(FP), CX
	VBROADCASTSS low+24(FP), Y2
	VBROADCASTSS high+28(FP), Y3
	XORQ         AX, AX

loop:
	VMAXPS  AT(DI), Y2, Y0
	VMINPS  Y0, Y3, Y0
	VMOVUPS Y0, AT(DI)
	NEXT(loop)
	VZEROUPPER
	RET

// func unclipVectors(dy, y []float32, low, high float32)
TEXT ·unclipVectors(SB), NOSPLIT, $0-56
	MOVQ         dy_base+0(FP), DI
	MOVQ         dy_len+8(FP), CX
	MOVQ         y_base+24(FP), SI
	VBROADCASTSS low+48(FP), Y2
	VBROADCASTSS high+52(FP), Y3
	XORQ         AX, AX

loop:
	VCMPPS  $1, AT(SI), Y2, Y0  // low < y
	VCMPPS  $14, AT(SI), Y3, Y1 // high > y
	VANDPS  Y1, Y0, Y0
	VANDPS  AT(DI), Y0, Y0
	VMOVUPS Y0, AT(DI)
	NEXT(loop)
	VZEROUPPER
	RET

// expVectors takes a Taylor polynomial of x/64, fused, to the 64th power.
// func expVectors(xs []float32, constants *[8]float32) float32
TEXT ·expVectors(SB), NOSPLIT, $0-36
	MOVQ         xs_base+0(FP), DI
	MOVQ         xs_len+8(FP), CX
	MOVQ         constants+24(FP), SI
	VBROADCASTSS 0(SI), Y3
	VBROADCASTSS 4(SI), Y4
	VBROADCASTSS 8(SI), Y5
	VBROADCASTSS 12(SI), Y6
	VBROADCASTSS 16(SI), Y7
	VBROADCASTSS 20(SI), Y8
	VBROADCASTSS 24(SI), Y9
	VBROADCASTSS 28(SI), Y10
	VXORPS       Y2, Y2, Y2
	XORQ         AX, AX

loop:
	VMOVUPS     AT(DI), Y0
	VSUBPS      Y3, Y0, Y0
	VMAXPS      Y4, Y0, Y0
	VMINPS      Y5, Y0, Y0
	VMULPS      Y6, Y0, Y0
	VMOVAPS     Y7, Y1
	VFMADD213PS Y8, Y0, Y1
	VFMADD213PS Y9, Y0, Y1
	VFMADD213PS Y10, Y0, Y1
	VFMADD213PS Y10, Y0, Y1
	VMULPS      Y1, Y1, Y1
	VMULPS      Y1, Y1, Y1
	VMULPS      Y1, Y1, Y1
	VMULPS      Y1, Y1, Y1
	VMULPS      Y1, Y1, Y1
	VMULPS      Y1, Y1, Y1
	VMOVUPS     Y1, AT(DI)
	VADDPS      Y1, Y2, Y2
	NEXT(loop)
	VEXTRACTF128 $1, Y2, X0
	VADDPS       X0, X2, X0
	VHADDPS      X0, X0, X0
	VHADDPS      X0, X0, X0
	VMOVSS       X0, ret+32(FP)
	VZEROUPPER
	RET

// func adamVectors(values, gradient, means, squares []float32, constants *[8]float32)
TEXT ·adamVectors(SB), NOSPLIT, $0-104
	MOVQ         values_base+0(FP), DI
	MOVQ         values_len+8(FP), CX
	MOVQ         gradient_base+24(FP), SI
	MOVQ         means_base+48(FP), BX
	MOVQ         squares_base+72(FP), DX
	MOVQ         constants+96(FP), AX
	VBROADCASTSS 0(AX), Y4   // meanMemory
	VBROADCASTSS 4(AX), Y5   // its complement
	VBROADCASTSS 8(AX), Y6   // squareMemory
	VBROADCASTSS 12(AX), Y7  // its complement
	VBROADCASTSS 16(AX), Y8  // epsilon
	VBROADCASTSS 20(AX), Y9  // stride
	VBROADCASTSS 24(AX), Y10 // unbias
	VBROADCASTSS 28(AX), Y11 // kept
	XORQ         AX, AX

loop:
	VMULPS  AT(BX), Y4, Y0
	VMULPS  AT(SI), Y5, Y2
	VADDPS  Y2, Y0, Y0
	VMOVUPS Y0, AT(BX)
	VMULPS  AT(DX), Y6, Y1
	VMULPS  AT(SI), Y7, Y2
	VMULPS  AT(SI), Y2, Y2
	VADDPS  Y2, Y1, Y1
	VMOVUPS Y1, AT(DX)
	VMULPS  Y10, Y1, Y1
	VSQRTPS Y1, Y1
	VADDPS  Y8, Y1, Y1
	VMULPS  Y9, Y0, Y0
	VDIVPS  Y1, Y0, Y0
	VMULPS  AT(DI), Y11, Y1
	VSUBPS  Y0, Y1, Y1
	VMOVUPS Y1, AT(DI)
	NEXT(loop)
	VZEROUPPER
	RET

// func unstepVectors(dy, gates, old, squashed, dCell []float32)
TEXT ·unstepVectors(SB), NOSPLIT, $0-120
	MOVQ         dy_base+0(FP), SI
	MOVQ         dy_len+8(FP), CX
	MOVQ         gates_base+24(FP), R8
	MOVQ         gates_len+32(FP), AX // which is the bytes of one gate
	LEAQ         (R8)(AX*1), R9
	LEAQ         (R9)(AX*1), R10
	LEAQ         (R10)(AX*1), R11
	MOVQ         old_base+48(FP), BX
	MOVQ         squashed_base+72(FP), DX
	MOVQ         dCell_base+96(FP), DI
	MOVL         $0x3f800000, AX
	VMOVD        AX, X9
	VBROADCASTSS X9, Y9               // 1
	XORQ         AX, AX

#define SLOPE(gate, d, to) VMULPS gate, d, d; VSUBPS gate, Y9, Y7; VMULPS Y7, d, d; VMOVUPS d, AT(to)

loop:
	VMOVUPS AT(R8), Y0  // input
	VMOVUPS AT(R9), Y1  // forget
	VMOVUPS AT(R10), Y2 // output
	VMOVUPS AT(R11), Y3 // candidate
	VMOVUPS AT(DX), Y4
	VMULPS  AT(SI), Y2, Y5
	VMULPS  Y4, Y4, Y6
	VSUBPS  Y6, Y9, Y6
	VMULPS  Y6, Y5, Y5
	VADDPS  AT(DI), Y5, Y5 // the cell's gradient
	VMULPS  Y3, Y5, Y6
	SLOPE(Y0, Y6, R8)
	VMULPS  AT(BX), Y5, Y6
	SLOPE(Y1, Y6, R9)
	VMULPS  AT(SI), Y4, Y6
	SLOPE(Y2, Y6, R10)
	VMULPS  Y0, Y5, Y6
	VMULPS  Y3, Y3, Y3
	VSUBPS  Y3, Y9, Y3
	VMULPS  Y3, Y6, Y6
	VMOVUPS Y6, AT(R11)
	VMULPS  Y1, Y5, Y5
	VMOVUPS Y5, AT(DI)
	NEXT(loop)
	VZEROUPPER
	RET
