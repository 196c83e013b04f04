#include "textflag.h"

#define ACCUMULATE(weights, sums) \
	VPMOVSXBW weights, Y5; \
	VPMADDWD  Y4, Y5, Y5; \
	VPADDD    Y5, sums, sums

// func multiplyAVX2(sums []int32, weights []int8, x []int16)
TEXT ·multiplyAVX2(SB), NOSPLIT, $0-72
	MOVQ sums_base+0(FP), DI
	MOVQ sums_len+8(FP), BX
	MOVQ weights_base+24(FP), SI
	MOVQ x_base+48(FP), DX
	MOVQ x_len+56(FP), CX
	LEAQ (CX)(CX*2), R8 // three rows of weights

rows:
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3
	XORQ  AX, AX

columns:
	VMOVDQU (DX)(AX*2), Y4
	ACCUMULATE((SI), Y0)
	ACCUMULATE((SI)(CX*1), Y1)
	ACCUMULATE((SI)(CX*2), Y2)
	ACCUMULATE((SI)(R8*1), Y3)
	ADDQ    $16, SI
	ADDQ    $16, AX
	CMPQ    AX, CX
	JLT     columns

	VPHADDD      Y1, Y0, Y0
	VPHADDD      Y3, Y2, Y2
	VPHADDD      Y2, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VMOVDQU      X0, (DI)
	ADDQ         $16, DI
	ADDQ         R8, SI
	SUBQ         $4, BX
	JGT          rows
	VZEROUPPER
	RET
