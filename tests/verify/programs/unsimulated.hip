// An intrinsic, an instruction and an API call that the build must name.
#include "check.h"

__global__ void exotic(unsigned* out) {
  out[0] = __builtin_amdgcn_s_getpc();
  asm("v_bfrev_b32 %0, %1" : "=v"(out[1]) : "v"(out[0]));
}

int main() {
  hipModule_t module;
  OK(hipModuleLoad(&module, "kernels.co"));
}
