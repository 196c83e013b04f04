#include "go_asm.h"
#include "textflag.h"

// Eight integers in Y0 become bytes in X0, saturated.
#define NARROW_Y0 VEXTRACTI128 $1, Y0, X1; VPACKSSDW X1, X0, X0; VPACKUSWB X0, X0, X0

// The two versions of step differ only in their registers and in OUTPUT. Cells and
// outputs have a loop each, since the processor can overlap more of two short chains.
#define TANH(x, xx, t, low, high, p0, p1, q1, q2) \
	VMAXPS low, x, x; \
	VMINPS high, x, x; \
	VMULPS x, x, xx; \
	VADDPS p1, xx, t; \
	VMULPS xx, t, t; \
	VADDPS p0, t, t; \
	VMULPS t, x, x; \
	VMULPS q2, xx, t; \
	VADDPS q1, t, t; \
	VMULPS xx, t, t; \
	VADDPS p0, t, t; \
	VDIVPS t, x, x

#define SCALE(sums, scales, x) VCVTDQ2PS sums, x; VMULPS scales, x, x
#define SIGMOID(x, half) VMULPS half, x, x; VADDPS half, x, x

#define STEP(lanes, V0, V1, V2, V3, V4, V5, V6, V7, V8, V9, V10, V11, V12, V13, V14) \
	MOVQ         c+8(FP), AX; \
	VBROADCASTSS 0(AX), V6; \
	VBROADCASTSS 4(AX), V7; \
	VBROADCASTSS 8(AX), V8; \
	VBROADCASTSS 12(AX), V9; \
	VBROADCASTSS 16(AX), V10; \
	VBROADCASTSS 20(AX), V11; \
	VBROADCASTSS 24(AX), V12; \
	VBROADCASTSS 28(AX), V13; \
	VBROADCASTSS 32(AX), V14; \
	MOVQ         s+0(FP), AX; \
	MOVQ         stepping_cells(AX), DI; \
	MOVQ         stepping_state(AX), DX; \
	MOVQ         stepping_out(AX), R10; \
	MOVQ         stepping_sums(AX), SI; \
	MOVQ         stepping_rows(AX), R11; \
	MOVQ         stepping_units(AX), R8; \
	LEAQ         (R8)(R8*2), R9; \
row: \
	MOVQ         stepping_scales(AX), BX; \
	XORQ         CX, CX; \
unit: \
	SCALE((SI), (BX), V0); \
	TANH(V0, V4, V5, V6, V7, V8, V9, V10, V11); \
	SCALE((SI)(R8*4), (BX)(R8*4), V1); \
	TANH(V1, V4, V5, V6, V7, V8, V9, V10, V11); \
	SCALE((SI)(R9*4), (BX)(R9*4), V3); \
	TANH(V3, V4, V5, V6, V7, V8, V9, V10, V11); \
	SIGMOID(V0, V12); \
	SIGMOID(V1, V12); \
	VMULPS       V3, V0, V0; \
	VMULPS       (DI), V1, V1; \
	VADDPS       V1, V0, V0; \
	VMOVUPS      V0, (DI); \
	ADDQ         $(4*lanes), SI; \
	ADDQ         $(4*lanes), BX; \
	ADDQ         $(4*lanes), DI; \
	ADDQ         $lanes, CX; \
	CMPQ         CX, R8; \
	JLT          unit; \
	LEAQ         (SI)(R9*4), SI; \
	DECQ         R11; \
	JGT          row; \
	MOVQ         stepping_cells(AX), DI; \
	MOVQ         stepping_sums(AX), SI; \
	MOVQ         stepping_rows(AX), R11; \
outputRow: \
	MOVQ         stepping_scales(AX), BX; \
	XORQ         CX, CX; \
outputUnit: \
	SCALE((SI)(R8*8), (BX)(R8*8), V2); \
	TANH(V2, V4, V5, V6, V7, V8, V9, V10, V11); \
	VMOVUPS      (DI), V0; \
	TANH(V0, V4, V5, V6, V7, V8, V9, V10, V11); \
	SIGMOID(V2, V12); \
	VMULPS       V2, V0, V0; \
	VMULPS       V13, V0, V0; \
	VADDPS       V14, V0, V0; \
	VCVTTPS2DQ   V0, V0; \
	OUTPUT; \
	ADDQ         $(4*lanes), SI; \
	ADDQ         $(4*lanes), BX; \
	ADDQ         $(4*lanes), DI; \
	ADDQ         $lanes, DX; \
	ADDQ         $lanes, CX; \
	CMPQ         CX, R8; \
	JLT          outputUnit; \
	LEAQ         (SI)(R9*4), SI; \
	ADDQ         stepping_outStride(AX), R10; \
	DECQ         R11; \
	JGT          outputRow; \
	VZEROUPPER; \
	RET

#define OUTPUT VPMOVDB Z0, X0; VMOVDQU X0, (DX); VMOVDQU X0, (R10)(CX*1)

// func stepAVX512(s *stepping, c *[9]float32)
TEXT ·stepAVX512(SB), NOSPLIT, $0-16
	STEP(16, Z0, Z1, Z2, Z3, Z4, Z5, Z6, Z7, Z8, Z9, Z10, Z11, Z12, Z13, Z14)

#undef OUTPUT
#define OUTPUT NARROW_Y0; VMOVQ X0, (DX); VMOVQ X0, (R10)(CX*1)

// func stepAVX2(s *stepping, c *[9]float32)
TEXT ·stepAVX2(SB), NOSPLIT, $0-16
	STEP(8, Y0, Y1, Y2, Y3, Y4, Y5, Y6, Y7, Y8, Y9, Y10, Y11, Y12, Y13, Y14)

// func rectifyAVX2(out []uint8, sums []int32, scales []float32)
TEXT ·rectifyAVX2(SB), NOSPLIT, $0-72
	MOVQ         out_base+0(FP), DI
	MOVQ         sums_base+24(FP), SI
	MOVQ         sums_len+32(FP), CX
	MOVQ         scales_base+48(FP), BX
	MOVQ         scales_len+56(FP), DX
	MOVL         $0x3f000000, AX // 0.5
	VMOVD        AX, X2
	VBROADCASTSS X2, Y2
	MOVL         $0x42fe0000, AX // Highest
	VMOVD        AX, X3
	VBROADCASTSS X3, Y3

row:
	XORQ AX, AX

column:
	VCVTDQ2PS  (SI), Y0
	VMULPS     (BX)(AX*4), Y0, Y0
	VADDPS     Y2, Y0, Y0
	VMINPS     Y3, Y0, Y0
	VCVTTPS2DQ Y0, Y0
	NARROW_Y0
	VMOVQ      X0, (DI)
	ADDQ       $32, SI
	ADDQ       $8, DI
	ADDQ       $8, AX
	CMPQ       AX, DX
	JLT        column
	SUBQ       DX, CX
	JGT        row
	VZEROUPPER
	RET
