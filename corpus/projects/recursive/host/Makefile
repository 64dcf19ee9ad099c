all:
	for file in *.cpp; do $(CXX) $(CXXFLAGS) -I$(CUDA)/include -c $$file || exit; done
