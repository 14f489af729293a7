| 64-bit division and shifts, and byte swaps. They are rare, so these are small rather than fast.
| A 64-bit result has its high half in D0 and its low half in D1.

	.include "macros.s"

| Divides D0:D1 by D4:D5, unsigned: the quotient in D0:D1, the remainder in D2:D3. Changes D6.
	function divide64
	moveq	#0,%d2
	moveq	#0,%d3
	moveq	#63,%d6
1:	add.l	%d1,%d1
	addx.l	%d0,%d0
	addx.l	%d3,%d3
	addx.l	%d2,%d2
	sub.l	%d5,%d3
	subx.l	%d4,%d2
	bcc.s	2f
	add.l	%d5,%d3
	addx.l	%d4,%d2
	dbra	%d6,1b
	rts
2:	addq.l	#1,%d1
	dbra	%d6,1b
	rts
	end	divide64

| Negates a pair of registers if the argument at `offset` is negative.
	.macro	sign_from offset, high, low
	tst.w	\offset(%sp)
	bpl.s	1f
	neg.l	\low
	negx.l	\high
1:
	.endm

| u64 name(u64 dividend, u64 divisor)
	.macro	division name, signed, remainder
	function \name
	movem.l	%d2-%d6,-(%sp)
	movem.l	24(%sp),%d0-%d1/%d4-%d5
	.if	\signed
	sign_from 24, %d0, %d1
	sign_from 32, %d4, %d5
	.endif
	bsr.w	divide64
	.if	\remainder
	move.l	%d2,%d0
	move.l	%d3,%d1
	.elseif	\signed
	sign_from 32, %d0, %d1
	.endif
	.if	\signed
	sign_from 24, %d0, %d1
	.endif
	movem.l	(%sp)+,%d2-%d6
	rts
	end	\name
	.endm

	division __udivdi3, signed=0, remainder=0
	division __umoddi3, signed=0, remainder=1
	division __divdi3, signed=1, remainder=0
	division __moddi3, signed=1, remainder=1

| u64 name(u64 value, u32 count), a bit a turn. The count is masked because LLVM may compute a
| shift that is out of range, as long as it does not use the result.
	.macro	shift name, first, second
	function \name
	move.l	%d2,%a0
	movem.l	4(%sp),%d0-%d2
	and.w	#63,%d2
	bra.s	2f
1:	\first
	\second
2:	dbra	%d2,1b
	move.l	%a0,%d2
	rts
	end	\name
	.endm

	shift	__ashldi3, "add.l %d1,%d1", "addx.l %d0,%d0"
	shift	__lshrdi3, "lsr.l #1,%d0", "roxr.l #1,%d1"
	shift	__ashrdi3, "asr.l #1,%d0", "roxr.l #1,%d1"

	.macro	swap_bytes offset, register
	move.l	\offset(%sp),\register
	ror.w	#8,\register
	swap	\register
	ror.w	#8,\register
	.endm

| u32 __bswapsi2(u32 value)
	function __bswapsi2
	swap_bytes 4, %d0
	rts
	end	__bswapsi2

| u64 __bswapdi2(u64 value)
	function __bswapdi2
	swap_bytes 4, %d1
	swap_bytes 8, %d0
	rts
	end	__bswapdi2
