| Copying, filling and comparing. Long words are used wherever the addresses allow, since the 68000
| faults on a word at an odd address. The translator calls these in place of C's, with arguments in registers.

	.include "macros.s"

| Below this many bytes, preparing for long words costs more than it saves.
	.set	SHORT, 12

| Repeats `move` D0 times, for a count of up to 32 bits.
	.macro	repeat move, times=1
	bra.s	9f
8:	.rept	\times
	\move
	.endr
9:	dbra	%d0,8b
	sub.l	#0x10000,%d0
	bcc.s	8b
	.endm

| Moves D0 bytes, of which there are at least SHORT, to or from even addresses. Changes D0 only.
	.macro	move_even from, to
	move.w	%d0,-(%sp)
	lsr.l	#4,%d0
	repeat	"move.l \from,\to", 4
	move.w	(%sp)+,%d0
	lsl.b	#5,%d0			| the last four bits of the count, two at a time into C and N
	bcc.s	1f
	move.l	\from,\to
	move.l	\from,\to
	tst.b	%d0
1:	bpl.s	2f
	move.l	\from,\to
2:	lsl.b	#2,%d0
	bcc.s	3f
	move.w	\from,\to
	tst.b	%d0
3:	bpl.s	4f
	move.b	\from,\to
4:
	.endm

| Copies D0 bytes from A0 to A1 in the direction that the operands give, and returns.
	.macro	copy from, to
	moveq	#SHORT,%d1
	cmp.l	%d1,%d0
	bcs.s	6f
	move.w	%a0,%d1
	sub.w	%a1,%d1
	lsr.w	#1,%d1
	bcs.s	6f			| one is odd and one even, now and after every byte
	move.w	%a0,%d1
	lsr.w	#1,%d1
	bcc.s	5f
	move.b	\from,\to
	subq.l	#1,%d0
5:	move_even \from, \to
	rts
6:	repeat	"move.b \from,\to"
	rts
	.endm

| memcpy of D0 bytes from A0 to A1.
	function __copy_bytes
	copy	(%a0)+, (%a1)+
	end	__copy_bytes

| memmove of D0 bytes from A0 to A1.
	function __move_bytes
	cmp.l	%a0,%a1
	bls.w	__copy_bytes		| which copies upwards
	add.l	%d0,%a0
	add.l	%d0,%a1
	copy	-(%a0), -(%a1)
	end	__move_bytes

| memset of D0 bytes at A1 to the byte in D1.
	function __fill_bytes
	moveq	#SHORT,%d2
	cmp.l	%d2,%d0
	bcs.s	6f
	move.w	%a1,%d2
	lsr.w	#1,%d2
	bcc.s	5f
	move.b	%d1,(%a1)+
	subq.l	#1,%d0
5:	move.b	%d1,-(%sp)		| a pushed byte is the high half of a word
	move.w	(%sp)+,%d2
	move.b	%d1,%d2
	move.w	%d2,%d1
	swap	%d1
	move.w	%d2,%d1
	move_even %d1, (%a1)+
	rts
6:	repeat	"move.b %d1,(%a1)+"
	rts
	end	__fill_bytes

| memcmp of D1 bytes at A0 and A1, into D0.
	function __compare_bytes
	moveq	#0,%d0			| sets Z, so that the loop is entered
	bra.s	2f
1:	cmpm.b	(%a1)+,(%a0)+
2:	dbne	%d1,1b
	bne.s	3f
	sub.l	#0x10000,%d1
	bcc.s	1b
	rts
3:	bhi.s	4f
	moveq	#-2,%d0
4:	addq.l	#1,%d0
	rts
	end	__compare_bytes
