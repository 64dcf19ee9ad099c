version: 1
library: cuRAND

findings:
  random-stream:
    title: The random numbers differ
    severity: blocker
    why: >-
      The port has the same distribution, but a seed gives another sequence. It gives cuRAND's own
      only for XORWOW, MRG32k3a and Philox, in C++, and not for Poisson or discrete draws.
    advice: >-
      If any good random numbers will do, ignore this finding, and regenerate stored output that came
      from a fixed seed.
