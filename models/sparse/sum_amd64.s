#include "textflag.h"

// func sumAVX2(table *int8, shift uint, features []uint32, sums *Sums)
TEXT ·sumAVX2(SB), NOSPLIT, $0-48
	MOVQ  table+0(FP), SI
	MOVQ  shift+8(FP), CX
	MOVQ  features_base+16(FP), BX
	MOVQ  features_len+24(FP), DX
	MOVQ  sums+40(FP), DI
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3
	TESTQ DX, DX
	JZ    done
	MOVQ  DX, R8

	// The rows lie far apart, so all are asked for before the first is needed. One may span two cache lines.
fetch:
	MOVL       -4(BX)(R8*4), AX
	SHRL       CX, AX
	SHLQ       $6, AX
	PREFETCHT0 (SI)(AX*1)
	PREFETCHT0 63(SI)(AX*1)
	DECQ       R8
	JNZ        fetch

row:
	MOVL      (BX), AX
	SHRL      CX, AX
	SHLQ      $6, AX
	VPMOVSXBW (SI)(AX*1), Y4
	VPMOVSXBW 16(SI)(AX*1), Y5
	VPMOVSXBW 32(SI)(AX*1), Y6
	VPMOVSXBW 48(SI)(AX*1), Y7
	VPADDW    Y4, Y0, Y0
	VPADDW    Y5, Y1, Y1
	VPADDW    Y6, Y2, Y2
	VPADDW    Y7, Y3, Y3
	ADDQ      $4, BX
	DECQ      DX
	JNZ       row

done:
	VMOVDQU Y0, (DI)
	VMOVDQU Y1, 32(DI)
	VMOVDQU Y2, 64(DI)
	VMOVDQU Y3, 96(DI)
	VZEROUPPER
	RET
