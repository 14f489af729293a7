/* An app is one `code` resource, which runs where it lies, and its globals, which A5 points to.
   The two origins only tell them apart: the build turns every address into an offset. */
ENTRY(_start)

MEMORY {
  code    : ORIGIN = 0x01000000, LENGTH = 1M  /* the build applies the resource limit */
  globals : ORIGIN = 0x02000000, LENGTH = 32K /* the reach of an offset from A5 */
}

SECTIONS {
  .code : {
    KEEP(*(.start))
    *(.text .text.*)
    palm_instructions_end = .;
    *(SORT_BY_ALIGNMENT(.rodata*))
  } > code

  .data : {
    KEEP(*(.globals_header))
    palm_got_start = .;
    *(.got.plt) *(.got)
    palm_got_end = .;
    *(.data .data.*)
  } > globals

  .bss : { *(.bss .bss.* COMMON) } > globals

  /DISCARD/ : { *(.comment .note.* .eh_frame) }
}

