"""Kernels and their launches."""

from porter.unit import Unit

_QUERIES = {
    "threadIdx": "get_local_id",
    "blockIdx": "get_group",
    "blockDim": "get_local_range",
    "gridDim": "get_group_range",
}


def port_kernels(unit: Unit) -> None:
    tokens = unit.tokens

    def put(first: int, last: int, text: str) -> None:
        unit.replace(first, last, text, "kernel", "CUDA language")
        unit.require("porter_support/launch.h", first)

    for at in unit.sites({"__global__", "__device__", "__host__", "__forceinline__"}):
        put(at, at, "inline" * (tokens[at] == "__forceinline__"))
    for at in unit.sites(_QUERIES):
        query = f"{_QUERIES[tokens[at]]}({'zyx'.index(tokens[at + 2])})"
        put(at, at + 2, f"unsigned(porter::this_item().{query})")
    for at in unit.sites({"__syncthreads"}):
        put(at, at + 2, "sycl::group_barrier(porter::this_item().get_group())")
    for at in unit.sites({"<<<"}):
        end = tokens.texts.index(">>>", at)
        last = tokens.partner(end + 1) or end
        shape = unit.rendered(tokens.ends[at], tokens.starts[end])
        call = tokens[at - 1] + unit.rendered(tokens.ends[end], tokens.ends[last])
        body = f"[=](sycl::nd_item<3>) [[sycl::reqd_sub_group_size(32)]] {{ {call}; }}"
        put(at - 1, last, f"porter::queue().parallel_for(porter::nd_range({shape}), {body})")
