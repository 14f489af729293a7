| 32-bit division. Rust has checked the divisor before it gets here.

	.include "macros.s"

| u32 __udivsi3(u32 dividend, u32 divisor)
	function __udivsi3
	move.l	4(%sp),%d1
	move.l	8(%sp),%d0
| Divides D1 by D0: the quotient in D0, the remainder in D1.
divide:
	cmp.l	#0xFFFF,%d0
	bhi.s	.Lwide_divisor
	divu.w	%d0,%d1
	bvs.s	.Lwide_quotient
	move.w	%d1,%d0
	clr.w	%d1
	swap	%d1
	rts

.Lwide_quotient:			| long division in two 16-bit digits
	move.w	%d1,%a0
	clr.w	%d1
	swap	%d1
	divu.w	%d0,%d1
	swap	%d0
	move.w	%d1,%d0
	swap	%d0			| the high digit, above the divisor
	move.w	%a0,%d1
	divu.w	%d0,%d1
	move.w	%d1,%d0
	clr.w	%d1
	swap	%d1
	rts

.Lwide_divisor:				| the quotient has 16 bits: find one a turn
	move.l	%d2,-(%sp)
	move.l	%d0,%a0
	moveq	#0,%d0
	move.w	%d1,%d0
	clr.w	%d1
	swap	%d1
	moveq	#15,%d2
1:	add.w	%d0,%d0
	addx.l	%d1,%d1
	cmp.l	%a0,%d1
	bcs.s	2f
	sub.l	%a0,%d1
	addq.w	#1,%d0
2:	dbra	%d2,1b
	move.l	(%sp)+,%d2
	rts
	end	__udivsi3

| u32 __umodsi3(u32 dividend, u32 divisor)
	function __umodsi3
	movem.l	4(%sp),%d0-%d1
	exg	%d0,%d1
	bsr.w	divide
	move.l	%d1,%d0
	rts
	end	__umodsi3

| Like `divide`, on the magnitudes of its caller's arguments.
	function divide_magnitudes
	move.l	8(%sp),%d1
	bpl.s	1f
	neg.l	%d1
1:	move.l	12(%sp),%d0
	bpl.s	2f
	neg.l	%d0
2:	bra.w	divide
	end	divide_magnitudes

| s32 __divsi3(s32 dividend, s32 divisor)
	function __divsi3
	bsr.w	divide_magnitudes
	tst.w	4(%sp)
	bpl.s	1f
	neg.l	%d0
1:	tst.w	8(%sp)
	bpl.s	2f
	neg.l	%d0
2:	rts
	end	__divsi3

| s32 __modsi3(s32 dividend, s32 divisor)
	function __modsi3
	bsr.w	divide_magnitudes
	move.l	%d1,%d0
	tst.w	4(%sp)
	bpl.s	1f
	neg.l	%d0
1:	rts
	end	__modsi3
