# Each folder has a Makefile that lives on what this one exports. Device code goes into a library.
CUDA = /usr/local/cuda
GPU_COMPILER = $(CUDA)/bin/nvcc
GPU_FLAGS = -O2 -arch=sm_80 --restrict
export CUDA GPU_COMPILER GPU_FLAGS
export CXXFLAGS = -std=c++17 -Wall -Werror

program:
	for folder in device host; do $(MAKE) -C $$folder || exit; done
	$(CXX) host/main.o device/libdevice.a -L$(CUDA)/lib64 -lcudadevrt -lcudart -o $@
