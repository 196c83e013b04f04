#include "textflag.h"

// Go's assembler lacks the bfloat16 instructions, so they are written out.
#define EVEX(p0, p1, p2, opcode, modrm) BYTE $0x62; BYTE $(p0); BYTE $(p1); BYTE $(p2); BYTE $(opcode); BYTE $(modrm)

// VCVTNE2PS2BF16 Z0, Z1, Z0: Z0's numbers come first.
#define ROUND_Z0_Z1 EVEX(0xf2, 0x77, 0x48, 0x72, 0xc0)

// VDPBF16PS Z(16+b), Z18, Z(sum)
#define DOT(b, sum) EVEX(0xb2-(sum/8)*0x80, 0x6e, 0x40, 0x52, 0xc0+(sum%8)*8+b)

// func roundPairs(pairs *uint32, xs []float32)
TEXT ·roundPairs(SB), NOSPLIT, $0-32
	MOVQ pairs+0(FP), DI
	MOVQ xs_base+8(FP), SI
	MOVQ xs_len+16(FP), CX

loop:
	VMOVUPS (SI), Z0
	VMOVUPS 64(SI), Z1
	ROUND_Z0_Z1
	VMOVUPS Z0, (DI)
	ADDQ    $128, SI
	ADDQ    $64, DI
	SUBQ    $32, CX
	JGT     loop
	VZEROUPPER
	RET

// The order of words that interleaves the halves of a register.
DATA interleave<>+0(SB)/8, $0x1303120211011000
DATA interleave<>+8(SB)/8, $0x1707160615051404
DATA interleave<>+16(SB)/8, $0x1b0b1a0a19091808
DATA interleave<>+24(SB)/8, $0x1f0f1e0e1d0d1c0c
GLOBL interleave<>(SB), RODATA|NOPTR, $32

#define INTERLEAVE(at) VMOVUPS at(SI), Z0; VMOVUPS at(BX), Z1; ROUND_Z0_Z1; VPERMW Z0, Z2, Z0; VMOVUPS Z0, at(DI)

// func roundTwoRows(pairs *uint32, panelSize int, upper, lower []float32)
TEXT ·roundTwoRows(SB), NOSPLIT, $0-64
	MOVQ      pairs+0(FP), DI
	MOVQ      panelSize+8(FP), DX
	MOVQ      upper_base+16(FP), SI
	MOVQ      upper_len+24(FP), CX
	MOVQ      lower_base+40(FP), BX
	VPMOVZXBW interleave<>(SB), Z2

loop:
	INTERLEAVE(0)
	INTERLEAVE(64)
	ADDQ $128, SI
	ADDQ $128, BX
	LEAQ (DI)(DX*4), DI
	SUBQ $32, CX
	JGT  loop
	VZEROUPPER
	RET

#define ROWS(DO) \
	DO((SI), 0, Z0, Z1); \
	DO((SI)(R8*1), 2, Z2, Z3); \
	DO((SI)(R8*2), 4, Z4, Z5); \
	DO((SI)(R9*1), 6, Z6, Z7); \
	DO((R10), 8, Z8, Z9); \
	DO((R10)(R8*1), 10, Z10, Z11); \
	DO((R10)(R8*2), 12, Z12, Z13); \
	DO((R10)(R9*1), 14, Z14, Z15)

#define START(a, n, left, right) VPXORD left, left, left; VPXORD right, right, right; PREFETCHT0 (AX); PREFETCHT0 64(AX); LEAQ (AX)(DX*4), AX
#define ACCUMULATE(a, n, left, right) VPBROADCASTD a, Z18; DOT(0, n); DOT(1, (n+1))
#define STORE(a, n, left, right) \
	VADDPS  (DI), left, left; \
	VADDPS  64(DI), right, right; \
	VMOVUPS left, (DI); \
	VMOVUPS right, 64(DI); \
	LEAQ    (DI)(DX*4), DI; \
	DECQ    R12; \
	JEQ     done

// mulAddBfloat reads eight rows of a, and adds to as many of them in c as it is told.
// func mulAddBfloat(c *float32, cStride int, a *uint32, aStride, aStep int, b *uint32, depth, rows int)
TEXT ·mulAddBfloat(SB), NOSPLIT, $0-64
	MOVQ c+0(FP), DI
	MOVQ cStride+8(FP), DX
	MOVQ a+16(FP), SI
	MOVQ aStride+24(FP), R8
	MOVQ aStep+32(FP), R11
	MOVQ b+40(FP), BX
	MOVQ depth+48(FP), CX
	MOVQ rows+56(FP), R12
	SHLQ $2, R8
	SHLQ $2, R11
	LEAQ (R8)(R8*2), R9
	LEAQ (SI)(R8*4), R10
	MOVQ DI, AX
	ROWS(START)
	PCALIGN $64

loop:
	VMOVUPS (BX), Z16
	VMOVUPS 64(BX), Z17
	ROWS(ACCUMULATE)
	ADDQ    $128, BX
	ADDQ    R11, SI
	ADDQ    R11, R10
	DECQ    CX
	JGT     loop
	ROWS(STORE)

done:
	VZEROUPPER
	RET
