| Multiplication wider than the 68000's 16 by 16 bits. gcc's own library is 68020 code.

	.include "macros.s"

| u32 __mulsi3(u32 a, u32 b)
	function __mulsi3
	move.w	4(%sp),%d1		| most high halves are zero, and then their products are too
	beq.s	1f
	mulu.w	10(%sp),%d1
1:	move.w	8(%sp),%d0
	beq.s	2f
	mulu.w	6(%sp),%d0
	add.w	%d0,%d1
2:	swap	%d1
	clr.w	%d1
	move.w	6(%sp),%d0
	mulu.w	10(%sp),%d0
	add.l	%d1,%d0
	rts
	end	__mulsi3

| u64 __muldi3(u64 a, u64 b)
	function __muldi3
	move.l	%d2,-(%sp)		| a is now at 8 and 12, b at 16 and 20
	move.l	8(%sp),-(%sp)
	move.l	20+4(%sp),-(%sp)
	bsr.w	__mulsi3		| high a * low b
	move.l	%d0,%d2
	move.l	12+8(%sp),(%sp)
	move.l	16+8(%sp),4(%sp)
	bsr.w	__mulsi3		| low a * high b
	addq.l	#8,%sp
	add.l	%d0,%d2
	move.w	12(%sp),%d0		| low a * low b, from its four products
	mulu.w	20(%sp),%d0
	add.l	%d2,%d0
	move.w	12(%sp),%d2
	mulu.w	22(%sp),%d2
	move.w	14(%sp),%d1
	mulu.w	20(%sp),%d1
	add.l	%d1,%d2
	bcc.s	1f
	add.l	#0x10000,%d0
1:	move.w	14(%sp),%d1
	mulu.w	22(%sp),%d1
	swap	%d1
	add.w	%d2,%d1
	swap	%d1			| SWAP and CLR leave the carry in X
	clr.w	%d2
	swap	%d2
	addx.l	%d2,%d0
	move.l	(%sp)+,%d2
	rts
	end	__muldi3
