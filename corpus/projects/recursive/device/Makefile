libdevice.a: fill.o twice.o
	$(GPU_COMPILER) $(GPU_FLAGS) -dlink $^ -o linked.o
	$(AR) rcs $@ linked.o $^

%.o: %.cu
	$(GPU_COMPILER) $(GPU_FLAGS) -dc $< -o $@
