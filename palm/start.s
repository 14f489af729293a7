| Start-up: the first bytes of `code` 1, which Palm OS calls with no arguments.
| The build supplies traps.inc, which names the system calls.

	.include "traps.inc"

	.macro	system call
	trap	#15
	.word	\call
	.endm

| The start of the globals, which is where A5 points.
	.section .globals_header, "aw"
globals:
	.skip	32			| the system's
	.globl	palm_first_pointer
palm_first_pointer:
	.skip	4			| filled in by the build
start_frame:
	.skip	4

| The frame of _start.
	.equ	INFO, -4
	.equ	PREVIOUS_GLOBALS, -8
	.equ	NEW_GLOBALS, -12
	.equ	SAVED_REGISTERS, -44

| The launch record that INFO points to.
	.equ	LAUNCH_CODE, 0
	.equ	LAUNCH_FLAGS_LOW, 7
	.equ	NEW_GLOBALS_BIT, 2

	.section .start, "ax"
	.globl	_start
	.type	_start, @function
_start:
	link	%a6, #NEW_GLOBALS
	movem.l	%d3-%d7/%a2-%a4, -(%sp)
	pea	NEW_GLOBALS(%a6)
	pea	PREVIOUS_GLOBALS(%a6)
	pea	INFO(%a6)
	system	SysAppStartup
	tst.w	%d0
	bne.s	.Lreturn

| Find, alarms and resets call every app on someone else's small stack, with no globals.
	move.l	INFO(%a6), %a0
	tst.w	LAUNCH_CODE(%a0)
	bne.s	.Lleave
	btst	#NEW_GLOBALS_BIT, LAUNCH_FLAGS_LOW(%a0)
	beq.s	.Lleave

| The pointers among the globals form a chain. The high word of each is the place of the next,
| plus 1 if this one points into the globals rather than the code. The low word is its offset.
	lea	_start(%pc), %a1
	move.w	palm_first_pointer - globals(%a5), %d0
.Lnext_pointer:
	lea	(%a5, %d0.w), %a0
	move.w	(%a0), %d0
	clr.w	(%a0)
	move.l	%a1, %d1
	bclr	#0, %d0
	beq.s	.Ladd_base
	move.l	%a5, %d1
.Ladd_base:
	add.l	%d1, (%a0)
	tst.w	%d0
	bne.s	.Lnext_pointer

	move.l	%a6, start_frame - globals(%a5)
	move.l	palm_main@GOT(%a5), %a0
	jsr	(%a0)

| fn palm_exit() -> !
| Leaves from any depth. That is sound because the system never calls back into the app.
	.globl	palm_exit
palm_exit:
	move.l	start_frame - globals(%a5), %a6
	lea	SAVED_REGISTERS(%a6), %sp
.Lleave:
	move.l	NEW_GLOBALS(%a6), -(%sp)
	move.l	PREVIOUS_GLOBALS(%a6), -(%sp)
	move.l	INFO(%a6), -(%sp)
	system	SysAppExit
	moveq	#0, %d0
.Lreturn:
	movem.l	SAVED_REGISTERS(%a6), %d3-%d7/%a2-%a4
	unlk	%a6
	rts
	.size	_start, . - _start
