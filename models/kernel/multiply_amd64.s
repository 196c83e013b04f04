#include "go_asm.h"
#include "textflag.h"

// All versions keep some rows of one panel in registers, and go through the panels in turn.
#define OPERANDS \
	MOVQ p+0(FP), AX; \
	MOVQ product_sums(AX), DI; \
	MOVQ product_start(AX), DX; \
	MOVQ product_weights(AX), BX; \
	MOVQ product_xStride(AX), R8; \
	LEAQ (R8)(R8*2), R9; \
	MOVQ product_startStride(AX), R11; \
	MOVQ product_outputs(AX), R12; \
	MOVQ R12, R13; \
	MOVQ product_rows(AX), CX

#define TILE(count, ROWS, panel, quad) \
panel: \
	MOVQ DX, SI; \
	ROWS(START); \
	MOVQ product_x(AX), SI; \
	LEAQ (SI)(R8*4), R10; \
	MOVQ product_inputs(AX), CX; \
quad: \
	WEIGHTS; \
	ROWS(ACCUMULATE); \
	ADDQ $(32*INPUTS), BX; \
	ADDQ $INPUTS, SI; \
	ADDQ $INPUTS, R10; \
	SUBQ $INPUTS, CX; \
	JGT  quad; \
	MOVQ DI, SI; \
	ROWS(STORE); \
	ADDQ $128, DI; \
	ADDQ $128, DX; \
	SUBQ $32, R13; \
	JGT  panel; \
	MOVQ $count, ret+8(FP); \
	VZEROUPPER; \
	RET

#define INPUTS 4

#define Z_ROWS1(DO) DO((SI), Z0, Z1)
#define Z_ROWS2(DO) Z_ROWS1(DO); DO((SI)(R8*1), Z2, Z3)
#define Z_ROWS3(DO) Z_ROWS2(DO); DO((SI)(R8*2), Z4, Z5)
#define Z_ROWS4(DO) Z_ROWS3(DO); DO((SI)(R9*1), Z6, Z7)
#define Z_ROWS5(DO) Z_ROWS4(DO); DO((R10), Z8, Z9)
#define Z_ROWS6(DO) Z_ROWS5(DO); DO((R10)(R8*1), Z10, Z11)
#define Z_ROWS7(DO) Z_ROWS6(DO); DO((R10)(R8*2), Z12, Z13)
#define Z_ROWS8(DO) Z_ROWS7(DO); DO((R10)(R9*1), Z14, Z15)

#define START(x, a, b) VMOVDQU32 (SI), a; VMOVDQU32 64(SI), b; LEAQ (SI)(R11*4), SI
#define WEIGHTS VMOVDQU32 (BX), Z16; VMOVDQU32 64(BX), Z17
#define ACCUMULATE(x, a, b) VPBROADCASTD x, Z18; VPDPBUSD Z16, Z18, a; VPDPBUSD Z17, Z18, b
#define STORE(x, a, b) VMOVDQU32 a, (SI); VMOVDQU32 b, 64(SI); LEAQ (SI)(R12*4), SI

// func multiplyAVX512(p *product) int
TEXT ·multiplyAVX512(SB), NOSPLIT, $0-16
	OPERANDS
	CMPQ CX, $7
	JGT  panel8
	JEQ  panel7
	CMPQ CX, $5
	JGT  panel6
	JEQ  panel5
	CMPQ CX, $3
	JGT  panel4
	JEQ  panel3
	CMPQ CX, $1
	JGT  panel2
	TILE(1, Z_ROWS1, panel1, quad1)
	TILE(2, Z_ROWS2, panel2, quad2)
	TILE(3, Z_ROWS3, panel3, quad3)
	TILE(4, Z_ROWS4, panel4, quad4)
	TILE(5, Z_ROWS5, panel5, quad5)
	TILE(6, Z_ROWS6, panel6, quad6)
	TILE(7, Z_ROWS7, panel7, quad7)
	TILE(8, Z_ROWS8, panel8, quad8)

#undef START
#undef WEIGHTS
#undef ACCUMULATE
#undef STORE

// A row has its signals, the number of its first register, and its four registers.
#define Y_ROWS1(DO) DO((SI), 0, Y0, Y1, Y2, Y3)
#define Y_ROWS2(DO) Y_ROWS1(DO); DO((SI)(R8*1), 4, Y4, Y5, Y6, Y7)

#define START(x, n, a, b, c, d) VMOVDQU (SI), a; VMOVDQU 32(SI), b; VMOVDQU 64(SI), c; VMOVDQU 96(SI), d; LEAQ (SI)(R11*4), SI
#define STORE(x, n, a, b, c, d) VMOVDQU a, (SI); VMOVDQU b, 32(SI); VMOVDQU c, 64(SI); VMOVDQU d, 96(SI); LEAQ (SI)(R12*4), SI
#define WEIGHTS VMOVDQU (BX), Y8; VMOVDQU 32(BX), Y9; VMOVDQU 64(BX), Y10; VMOVDQU 96(BX), Y11

// Go's assembler encodes VPDPBUSD only for AVX-512. This is VPDPBUSD Y(8+i), Y12, Y(n+i).
#define DOT(n, i) BYTE $0xc4; BYTE $0xc2; BYTE $0x1d; BYTE $0x50; BYTE $(0xc0+(n+i)*8+i)
#define ACCUMULATE(x, n, a, b, c, d) VPBROADCASTD x, Y12; DOT(n, 0); DOT(n, 1); DOT(n, 2); DOT(n, 3)

// func multiplyAVXVNNI(p *product) int
TEXT ·multiplyAVXVNNI(SB), NOSPLIT, $0-16
	OPERANDS
	CMPQ CX, $1
	JGT  panel2
	TILE(1, Y_ROWS1, panel1, quad1)
	TILE(2, Y_ROWS2, panel2, quad2)

#undef INPUTS
#undef WEIGHTS
#undef DOT
#undef ACCUMULATE

// AVX2 takes two quads at a time, and adds their products before it widens them.
#define INPUTS 8
#define WEIGHTS NOP
#define DOT(at, sums) VPMADDUBSW at(BX), Y8, Y12; VPMADDUBSW (128+at)(BX), Y9, Y13; VPADDW Y13, Y12, Y12; VPMADDWD Y14, Y12, Y12; VPADDD Y12, sums, sums
#define ACCUMULATE(x, n, a, b, c, d) VPBROADCASTD x, Y8; VPBROADCASTD 4 x, Y9; DOT(0, a); DOT(32, b); DOT(64, c); DOT(96, d)

// func multiplyAVX2(p *product) int
TEXT ·multiplyAVX2(SB), NOSPLIT, $0-16
	OPERANDS
	VPCMPEQW Y14, Y14, Y14
	VPSRLW   $15, Y14, Y14 // ones, to add pairs with
	CMPQ     CX, $1
	JGT      panel2
	TILE(1, Y_ROWS1, panel1, quad1)
	TILE(2, Y_ROWS2, panel2, quad2)
