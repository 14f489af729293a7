/* What the generated definitions of the system calls share. */

#define INLINE static inline __attribute__((always_inline))

/* The system changes these, D2 among them. As outputs rather than clobbers, they can carry arguments. */
#define SCRATCH_REGISTERS \
  register unsigned long d0 __asm__("d0"), d1 __asm__("d1"), d2 __asm__("d2"); \
  register void *a0 __asm__("a0"), *a1 __asm__("a1")
#define SCRATCH_OUTPUTS "=d"(d0), "=d"(d1), "=d"(d2), "=a"(a0), "=a"(a1)

/* Every abort shows the shim's alert. */
#define abort palm_panic
__attribute__((noreturn)) void palm_panic(void);
