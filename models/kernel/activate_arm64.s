#include "go_asm.h"
#include "textflag.h"

// Go's assembler lacks these instructions on four floats. The operands are register numbers, the result first.
#define ENCODE(opcode, d, n, m) WORD $(opcode|(m)<<16|(n)<<5|(d))
#define PLUS(d, n, m) ENCODE(0x4e20d400, d, n, m)
#define TIMES(d, n, m) ENCODE(0x6e20dc00, d, n, m)
#define OVER(d, n, m) ENCODE(0x6e20fc00, d, n, m)
#define HIGHER(d, n, m) ENCODE(0x4e20f400, d, n, m)
#define LOWER(d, n, m) ENCODE(0x4ea0f400, d, n, m)
#define TO_FLOAT(d) ENCODE(0x4e21d800, d, d, 0)

// FCVTZU, which makes 0 of what is negative, and XTN twice.
#define TO_BYTES(d) ENCODE(0x6ea1b800, d, d, 0); ENCODE(0x0e612800, d, d, 0); ENCODE(0x0e212800, d, d, 0)

// func rectifyNEON(out []uint8, sums []int32, scales []float32)
TEXT ·rectifyNEON(SB), NOSPLIT, $0-72
	MOVD out_base+0(FP), R0
	MOVD sums_base+24(FP), R1
	MOVD sums_len+32(FP), R2
	MOVW $0x3f000000, R3     // 0.5
	VDUP R3, V2.S4
	MOVW $0x42fe0000, R3     // Highest
	VDUP R3, V3.S4

row:
	MOVD scales_base+48(FP), R3
	MOVD scales_len+56(FP), R4
	SUB  R4, R2

column:
	VLD1.P  16(R1), [V0.S4]
	VLD1.P  16(R3), [V1.S4]
	TO_FLOAT(0)
	TIMES(0, 0, 1)
	PLUS(0, 0, 2)
	LOWER(0, 0, 3)
	TO_BYTES(0)
	FMOVS.P F0, 4(R0)
	SUBS    $4, R4
	BGT     column
	CBNZ    R2, row
	RET

// The constants are in V16 to V24.
#define TANH(x) \
	HIGHER(x, x, 16); \
	LOWER(x, x, 17); \
	TIMES(4, x, x); \
	PLUS(5, 4, 19); \
	TIMES(5, 5, 4); \
	PLUS(5, 5, 18); \
	TIMES(x, x, 5); \
	TIMES(5, 4, 21); \
	PLUS(5, 5, 20); \
	TIMES(5, 5, 4); \
	PLUS(5, 5, 18); \
	OVER(x, x, 5)

#define SIGMOID(x) TIMES(x, x, 22); PLUS(x, x, 22)

// GATE reads at R10 and R11, and moves them on to the next gate.
#define GATE(x, vector) \
	VLD1.P (R10)(R7), [vector]; \
	VLD1.P (R11)(R7), [V4.S4]; \
	TO_FLOAT(x); \
	TIMES(x, x, 4); \
	TANH(x)

// func stepNEON(s *stepping, c *[9]float32)
TEXT ·stepNEON(SB), NOSPLIT, $0-16
	MOVD    c+8(FP), R0
	VLD4R.P 16(R0), [V16.S4, V17.S4, V18.S4, V19.S4]
	VLD4R.P 16(R0), [V20.S4, V21.S4, V22.S4, V23.S4]
	VLD1R   (R0), [V24.S4]
	MOVD    s+0(FP), R0
	MOVD    stepping_cells(R0), R1
	MOVD    stepping_state(R0), R2
	MOVD    stepping_out(R0), R3
	MOVD    stepping_sums(R0), R4
	MOVD    stepping_rows(R0), R5
	MOVD    stepping_units(R0), R6
	LSL     $2, R6, R7                               // the bytes of one gate
	MOVD    stepping_outStride(R0), R12

row:
	MOVD stepping_scales(R0), R8
	MOVD $0, R9

unit:
	ADD     R9<<2, R4, R10
	ADD     R9<<2, R8, R11
	GATE(0, V0.S4)
	GATE(1, V1.S4)
	GATE(2, V2.S4)
	GATE(3, V3.S4)
	SIGMOID(0)
	SIGMOID(1)
	SIGMOID(2)
	VLD1    (R1), [V4.S4]
	TIMES(1, 1, 4)
	TIMES(0, 0, 3)
	PLUS(0, 0, 1)
	VST1.P  [V0.S4], 16(R1)
	TANH(0)
	TIMES(0, 0, 2)
	TIMES(0, 0, 23)
	PLUS(0, 0, 24)
	TO_BYTES(0)
	FMOVS.P F0, 4(R2)
	FMOVS   F0, (R3)(R9)
	ADD     $4, R9
	CMP     R6, R9
	BLT     unit
	ADD     R7<<2, R4
	ADD     R12, R3
	SUBS    $1, R5
	BGT     row
	RET
