#include "textflag.h"

#define LOAD(row, a, left, right) \
	MOVQ    (8*row)(SI), a; \
	MOVQ    (8*row)(DI), AX; \
	VMOVUPS (AX), left; \
	VMOVUPS 32(AX), right

#define ACCUMULATE(a, left, right) \
	VBROADCASTSS (a)(AX*4), Y14; \
	VFMADD231PS  Y12, Y14, left; \
	VFMADD231PS  Y13, Y14, right

#define STORE(row, left, right) \
	MOVQ    (8*row)(DI), AX; \
	VMOVUPS left, (AX); \
	VMOVUPS right, 32(AX)

// func mulAddTile(c, a *[6]*float32, panel *float32, depth int)
TEXT ·mulAddTile(SB), NOSPLIT, $0-32
	MOVQ c+0(FP), DI
	MOVQ a+8(FP), SI
	MOVQ panel+16(FP), BX
	MOVQ depth+24(FP), CX
	LOAD(0, R8, Y0, Y1)
	LOAD(1, R9, Y2, Y3)
	LOAD(2, R10, Y4, Y5)
	LOAD(3, R11, Y6, Y7)
	LOAD(4, R12, Y8, Y9)
	LOAD(5, R13, Y10, Y11)
	XORQ AX, AX

next:
	VMOVUPS (BX), Y12
	VMOVUPS 32(BX), Y13
	ACCUMULATE(R8, Y0, Y1)
	ACCUMULATE(R9, Y2, Y3)
	ACCUMULATE(R10, Y4, Y5)
	ACCUMULATE(R11, Y6, Y7)
	ACCUMULATE(R12, Y8, Y9)
	ACCUMULATE(R13, Y10, Y11)
	ADDQ    $64, BX
	INCQ    AX
	CMPQ    AX, CX
	JLT     next

	STORE(0, Y0, Y1)
	STORE(1, Y2, Y3)
	STORE(2, Y4, Y5)
	STORE(3, Y6, Y7)
	STORE(4, Y8, Y9)
	STORE(5, Y10, Y11)
	VZEROUPPER
	RET

// func squashVectors(xs []float32, constants *[10]float32)
TEXT ·squashVectors(SB), NOSPLIT, $0-32
	MOVQ         xs_base+0(FP), DI
	MOVQ         xs_len+8(FP), CX
	MOVQ         constants+24(FP), SI
	VBROADCASTSS 0(SI), Y4   // s
	VBROADCASTSS 4(SI), Y5   // 1 - s
	VBROADCASTSS 8(SI), Y6   // -limit
	VBROADCASTSS 12(SI), Y7  // limit
	VBROADCASTSS 16(SI), Y8  // p0
	VBROADCASTSS 20(SI), Y9  // p1
	VBROADCASTSS 24(SI), Y10 // p2
	VBROADCASTSS 28(SI), Y11 // q1
	VBROADCASTSS 32(SI), Y12 // q2
	VBROADCASTSS 36(SI), Y13 // q3

next:
	VMULPS      (DI), Y4, Y0
	VMAXPS      Y6, Y0, Y0
	VMINPS      Y7, Y0, Y0
	VMULPS      Y0, Y0, Y1
	VADDPS      Y10, Y1, Y2 // the numerator
	VFMADD213PS Y9, Y1, Y2
	VFMADD213PS Y8, Y1, Y2
	VMULPS      Y0, Y2, Y2
	VMOVAPS     Y13, Y3     // the denominator
	VFMADD213PS Y12, Y1, Y3
	VFMADD213PS Y11, Y1, Y3
	VFMADD213PS Y8, Y1, Y3
	VDIVPS      Y3, Y2, Y2
	VFMADD213PS Y5, Y4, Y2
	VMOVUPS     Y2, (DI)
	ADDQ        $32, DI
	SUBQ        $8, CX
	JGT         next
	VZEROUPPER
	RET
