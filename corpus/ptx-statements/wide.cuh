// Carry chains as big-integer libraries write them: one instruction to a function or a macro.
#pragma once

typedef unsigned long long limb;

__device__ __forceinline__ limb add_cc(limb a, limb b) {
  limb r;
  asm volatile("add.cc.u64 %0, %1, %2;" : "=l"(r) : "l"(a), "l"(b));
  return r;
}
__device__ __forceinline__ limb addc_cc(limb a, limb b) {
  limb r;
  asm volatile("addc.cc.u64 %0, %1, %2;" : "=l"(r) : "l"(a), "l"(b));
  return r;
}
#define addc(r, a, b) asm volatile("addc.u64 %0, %1, %2;" : "=l"(r) : "l"(a), "l"(b));

#define TEXT(x) #x
#define NUMBER(x) TEXT(x)
#define PTX asm volatile

// The instruction, and even the constraint, come from whoever uses the macro.
#define DEFINE_BINARY(name, T, instruction, letter)                                \
  __device__ T name(T a, T b) {                                                    \
    T r;                                                                           \
    asm(#instruction " %0, %1, %2;" : "=" #letter(r) : #letter(a), #letter(b));    \
    return r;                                                                      \
  }
#define DEFINE_UNSIGNED(name, instruction) DEFINE_BINARY(name, unsigned, instruction.u32, r)
