/* Translated from LLVM IR. An integer lives in the smallest of these that holds it, with the
   spare bits clear. */
typedef unsigned char u8, *ptr;
typedef unsigned short u16;
typedef unsigned long u32;
typedef unsigned long long u64;
typedef signed char s8;
typedef short s16;
typedef long s32;
typedef long long s64;

#ifndef abort
__attribute__((noreturn)) void abort(void);
#endif

/* For calls that pass their arguments in registers. */
#define CALLED_FROM_ASM static __attribute__((used))
#define REGISTER(type, name, place) register type name __asm__(#place)
#define SCRATCH \
  REGISTER(u32, d0, d0); REGISTER(u32, d1, d1); REGISTER(u32, d2, d2); \
  REGISTER(ptr, a0, a0); REGISTER(ptr, a1, a1)

/* A small integer in a long word whose other bits do not matter, which saves clearing them. */
#define PADDED(small) ({ u32 padded; __asm__("" : "=d"(padded) : "0"(small)); padded; })

/* C would widen the value and the count to 32 bits. The processor reads six bits of the count. */
#define SHIFT(type, instruction, value, count) ({ \
    type shifted = (value); \
    __asm__(instruction " %1,%0" : "+d"(shifted) : "d"((u8)(count)) : "cc"); \
    shifted; \
  })

/* A pushed byte is the high half of a word, which is quicker than shifting it there. */
#define WORD_AT(high, low) "move.b " high ",-(%%sp); move.w (%%sp)+,%0; move.b " low ",%0;"
static inline __attribute__((always_inline)) u16 unaligned16(ptr p) {
  u16 value;
  __asm__(WORD_AT("%1", "%2") : "=&d"(value) : "m"(p[0]), "m"(p[1]) : "cc");
  return value;
}
static inline __attribute__((always_inline)) u32 unaligned32(ptr p) {
  u32 value;
  __asm__(WORD_AT("%1", "%2") "swap %0;" WORD_AT("%3", "%4")
          : "=&d"(value) : "m"(p[0]), "m"(p[1]), "m"(p[2]), "m"(p[3]) : "cc");
  return value;
}

/* gcc would make these loops longer. `size` is the suffix of the move. */
#define COPY(size, turns, target, source) ({ \
    ptr to = (target), from = (source); \
    u32 left = (turns) - 1; \
    __asm__ volatile(".Lturn%=:; move." size " (%1)+,(%0)+; dbra %2,.Lturn%=" \
                     : "+a"(to), "+a"(from), "+d"(left) :: "cc", "memory"); \
  })
#define FILL(size, turns, target, pattern) ({ \
    ptr to = (target); \
    u32 left = (turns) - 1; \
    __asm__ volatile(".Lturn%=:; move." size " %2,(%0)+; dbra %1,.Lturn%=" \
                     : "+&a"(to), "+&d"(left) : "d"((u32)(pattern)) : "cc", "memory"); \
  })

/* The 68000 has no instructions that count or reverse bits. */
#define BIT_FUNCTIONS(N) \
  static inline u8 count_ones##N(u##N x) { \
    u8 count = 0; \
    for (; x; x &= x - 1) count++; \
    return count; \
  } \
  static inline u8 bit_length##N(u##N x) { \
    u8 length = 0; \
    for (; x; x >>= 1) length++; \
    return length; \
  } \
  static inline u8 trailing_zeros##N(u##N x, u8 width) { \
    if (!x) return width; \
    u8 count = 0; \
    for (; !(u8)x; x >>= 8) count += 8; \
    for (u8 low = x; !(low & 1); low >>= 1) count++; \
    return count; \
  } \
  static inline u##N reverse_bits##N(u##N x, u8 width) { \
    u##N reversed = 0; \
    for (; width; width--, x >>= 1) reversed = reversed << 1 | (x & 1); \
    return reversed; \
  }
BIT_FUNCTIONS(8) BIT_FUNCTIONS(16) BIT_FUNCTIONS(32) BIT_FUNCTIONS(64)

