# Device code across two files, a C++ host file, and a code object for the driver API.
include cuda.mk

OBJECTS = $(patsubst src/%.cu,%.o,$(filter-out src/main.cu src/module.cu,$(wildcard src/*.cu)))

all: program module.fatbin

program: src/main.cu $(OBJECTS) report.o
	$(NVCC) $(NVCCFLAGS) -rdc=true $^ -o $@ $(addprefix -l,$(LIBRARIES))

%.o: src/%.cu
	$(NVCC) $(NVCCFLAGS) -dc $< -o $@

%.o: src/%.cpp
	$(CXX) $(CXXFLAGS) -I$(CUDA_HOME)/include -c $< -o $@

%.fatbin: src/%.cu
	$(NVCC) $(NVCCFLAGS) -fatbin $< -o $@
