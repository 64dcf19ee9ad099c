from helpers import port


def test_a_c_file_that_a_sub_make_reads_as_cuda_gets_the_sycl_flags():
    makefile = "CC = cc\nCFLAGS = -O3 --x cu\n\n.c.o:\n\t$(CC) -c $(CFLAGS) $<\n"
    ported = port({"Makefile": makefile, "k.c": "__global__ void k() {}\n"}, to="sycl")
    assert "\ticpx $(SYCL_FLAGS) -c $(CFLAGS) $<" in ported["Makefile"]
    assert port(ported.files, to="sycl")["Makefile"] == ported["Makefile"]
