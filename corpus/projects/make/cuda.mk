CUDA_HOME ?= /usr/local/cuda
NVCC ?= $(CUDA_HOME)/bin/nvcc
RELEASE := $(shell $(NVCC) --version | sed -n 's/.*release \([0-9]*\).*/\1/p')
ARCHITECTURES = 80 90
LIBRARIES = cudart cudadevrt

NVCCFLAGS = -O2 -ccbin $(CXX) --expt-relaxed-constexpr -Xcompiler -Wall,-fPIC \
            -Xptxas -v --fmad=false -DRELEASE=$(RELEASE),FACTOR=3
NVCCFLAGS += $(foreach a,$(ARCHITECTURES),-gencode arch=compute_$(a),code=sm_$(a))
