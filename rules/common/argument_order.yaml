# What gives another result at each call, so that the order of a call's arguments matters.
version: 1
library: CUDA language

language:
  stateful_functions: [rand, rand_r, random, drand48, lrand48, mrand48, getc, fgetc, getchar, strtok]
  stateful_classes: [std::mersenne_twister_engine, std::linear_congruential_engine,
                     std::subtract_with_carry_engine, std::discard_block_engine,
                     thrust::random::linear_congruential_engine]

findings:
  argument-order:
    title: Arguments are computed in another order
    severity: blocker
    why: >-
      nvcc leaves host code to GCC, which on x86 computes a call's arguments from the last to the
      first. clang goes from the first to the last, so each argument here gets another's value.
    advice: Compute them in statements of their own. If any order will do, ignore this finding.
