| What the helpers share. Each may change D0, D1, D2, A0 and A1.

| A routine has a section of its own, so that the linker drops it if nothing calls it.
	.macro	function name
	.section .text.\name,"ax"
	.globl	\name
	.type	\name,@function
\name:
	.endm

	.macro	end name
	.size	\name,.-\name
	.endm
