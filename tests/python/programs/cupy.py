"""Stands in for CuPy, and records what would be compiled."""

compiled = []


def RawKernel(code, name, options=()):
    compiled.append((code, options))


def RawModule(*, code, options=()):
    compiled.append((code, options))


def ElementwiseKernel(inputs, outputs, operation, name="kernel", preamble="", options=()):
    body = (
        f"typedef int T; const int i = threadIdx.x; const T x = in[i]; T &y = out[i]; {operation};"
    )
    kernel = f'extern "C" __global__ void {name}(const int *in, int *out) {{ {body} }}'
    compiled.append((f"{preamble}\n{kernel}", options))
