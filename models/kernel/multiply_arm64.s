#include "go_asm.h"
#include "textflag.h"

// Go's assembler lacks these instructions. The operands are register numbers, the result first.
#define ENCODE(opcode, d, n, m) WORD $(opcode|(m)<<16|(n)<<5|(d))
#define SDOT(d, n, m) ENCODE(0x4e809400, d, n, m)
#define SMULL(d, n, m) ENCODE(0x0e20c000, d, n, m)
#define SMULL2(d, n, m) ENCODE(0x4e20c000, d, n, m)
#define ADDP_HALVES(d, n, m) ENCODE(0x4e60bc00, d, n, m)
#define SADALP(d, n) ENCODE(0x4e606800, d, n, 0)

// Both versions keep one or two rows of a panel in V0 to V15, and go through the panels in turn.
#define OPERANDS \
	MOVD p+0(FP), R0; \
	MOVD product_sums(R0), R1; \
	MOVD product_start(R0), R2; \
	MOVD product_weights(R0), R3; \
	MOVD product_outputs(R0), R4; \
	MOVD product_rows(R0), R5; \
	MOVD product_xStride(R0), R6; \
	MOVD product_startStride(R0), R7; \
	ADD  R4<<2, R1, R8; \
	ADD  R7<<2, R2, R9; \
	CMP  $1, R5

#define START_FIRST VLD1.P 64(R2), [V0.S4, V1.S4, V2.S4, V3.S4]; VLD1.P 64(R2), [V4.S4, V5.S4, V6.S4, V7.S4]
#define START_BOTH START_FIRST; VLD1.P 64(R9), [V8.S4, V9.S4, V10.S4, V11.S4]; VLD1.P 64(R9), [V12.S4, V13.S4, V14.S4, V15.S4]
#define STORE_FIRST VST1.P [V0.S4, V1.S4, V2.S4, V3.S4], 64(R1); VST1.P [V4.S4, V5.S4, V6.S4, V7.S4], 64(R1)
#define STORE_BOTH STORE_FIRST; VST1.P [V8.S4, V9.S4, V10.S4, V11.S4], 64(R8); VST1.P [V12.S4, V13.S4, V14.S4, V15.S4], 64(R8)

#define ROW(DOT, x, sums) \
	VLD1R.P 4(x), [V24.S4]; \
	DOT(sums, 16, 24); DOT(sums+1, 17, 24); DOT(sums+2, 18, 24); DOT(sums+3, 19, 24); \
	DOT(sums+4, 20, 24); DOT(sums+5, 21, 24); DOT(sums+6, 22, 24); DOT(sums+7, 23, 24)
#define ADD_FIRST(DOT) ROW(DOT, R10, 0)
#define ADD_BOTH(DOT) ROW(DOT, R10, 0); ROW(DOT, R11, 8)

#define TILE(count, START, ACCUMULATE, STORE, DOT, panel, quad) \
panel: \
	START; \
	MOVD   product_x(R0), R10; \
	ADD    R6, R10, R11; \
	MOVD   product_inputs(R0), R12; \
quad: \
	VLD1.P 64(R3), [V16.B16, V17.B16, V18.B16, V19.B16]; \
	VLD1.P 64(R3), [V20.B16, V21.B16, V22.B16, V23.B16]; \
	ACCUMULATE(DOT); \
	SUBS   $4, R12; \
	BGT    quad; \
	STORE; \
	SUBS   $32, R4; \
	BGT    panel; \
	MOVD   $count, R4; \
	MOVD   R4, ret+8(FP); \
	RET

// What SDOT does, on processors that lack it.
#define LONG_DOT(d, n, m) SMULL(25, n, m); SMULL2(26, n, m); ADDP_HALVES(25, 25, 26); SADALP(d, 25)

// func multiplyDot(p *product) int
TEXT ·multiplyDot(SB), NOSPLIT, $0-16
	OPERANDS
	BGT panel2
	TILE(1, START_FIRST, ADD_FIRST, STORE_FIRST, SDOT, panel1, quad1)
	TILE(2, START_BOTH, ADD_BOTH, STORE_BOTH, SDOT, panel2, quad2)

// func multiplyNEON(p *product) int
TEXT ·multiplyNEON(SB), NOSPLIT, $0-16
	OPERANDS
	BGT panel2
	TILE(1, START_FIRST, ADD_FIRST, STORE_FIRST, LONG_DOT, panel1, quad1)
	TILE(2, START_BOTH, ADD_BOTH, STORE_BOTH, LONG_DOT, panel2, quad2)
