"""Emits the data through which the runtime finds kernels and variables: see runtime/wavesim.h."""

from porter.wavesim.ir import leading_type, split_list


class Constants:
    """Appends constants to a module's lines. Each method returns typed operands."""

    def __init__(self, output: list[str]) -> None:
        self.output = output

    def constant(self, value: str) -> str:
        name = f"@table.{len(self.output)}"
        self.output.append(f"{name} = private constant {value}")
        return f"ptr {name}"

    def string(self, text: str) -> str:
        return self.constant(f'[{len(text) + 1} x i8] c"{text}\\00"')

    def table(self, rows: list[list[str]]) -> list[str]:
        """Emit an array of structs, and return the two fields of a `Table` in wavesim.h."""
        type_ = "{" + ", ".join(field.split()[0] for field in rows[0]) + "}" if rows else "i8"
        items = ", ".join(f"{type_} {{{', '.join(row)}}}" for row in rows)
        return [self.constant(f"[{len(rows)} x {type_}] [{items}]"), f"i64 {len(rows)}"]


def size_of(type_: str) -> str:
    return f"i64 ptrtoint (ptr getelementptr ({type_}, ptr null, i64 1) to i64)"


def parameters(name: str, head: str) -> list[str]:
    return list(split_list(head.partition(f"@{name}(")[2]))


def argument_size(parameter: str) -> str:
    _, by_reference, rest = parameter.partition(" byref(")
    return size_of(next(split_list(rest)) if by_reference else leading_type(parameter))


def trampoline(name: str, head: str, number: int) -> str:
    """Define a function that calls a kernel with hipLaunchKernel's array of argument pointers."""
    lines, arguments = [f"define internal void @entry.{number}(ptr %all) #0 {{"], []
    for index, parameter in enumerate(parameters(name, head)):
        lines.append(f"  %slot{index} = getelementptr ptr, ptr %all, i64 {index}")
        lines.append(f"  %address{index} = load ptr, ptr %slot{index}")
        if " byref(" in parameter:
            arguments.append(f"ptr %address{index}")
        else:
            type_ = leading_type(parameter)
            lines.append(f"  %value{index} = load {type_}, ptr %address{index}, align 1")
            arguments.append(f"{type_} %value{index}")
    return "\n".join([*lines, f"  call void @{name}({', '.join(arguments)})", "  ret void", "}"])


def wave_size_of(arch: str) -> int:
    return 32 if arch.startswith("gfx1") else 64


def describe_gpu(arch: str, wave_size: int = 0) -> str:
    """Define the constants that tell the runtime which GPU it is. The first file linked wins."""
    wave_size = wave_size or wave_size_of(arch)
    return (
        f'@wavesim_arch = weak_odr constant [{len(arch) + 1} x i8] c"{arch}\\00"\n'
        f"@wavesim_wave_size = weak_odr constant i32 {wave_size}\n"
    )
