"""What a tree can be ported to."""

TARGETS = ("hip", "sycl")
