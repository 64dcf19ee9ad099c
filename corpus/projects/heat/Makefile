NVCC ?= nvcc
NVCCFLAGS = -O2 -std=c++17 -arch=sm_80 -Iinclude
OBJECTS = src/main.o src/stencil.o src/total.o

heat: $(OBJECTS)
	$(NVCC) $(NVCCFLAGS) $^ -o $@

%.o: %.cu include/heat.h
	$(NVCC) $(NVCCFLAGS) -c $< -o $@

clean:
	rm -f heat $(OBJECTS)
