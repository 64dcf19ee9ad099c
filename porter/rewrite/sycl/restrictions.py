"""What CUDA allows in device code and SYCL does not: printf is replaced, the rest is flagged."""

from porter.project.suffixes import suffix_of
from porter.rewrite.passes.ownership import qualifier_of
from porter.rewrite.sycl.code import LIBRARY, Code, code_of
from porter.rewrite.sycl.outline import Function
from porter.rewrite.unit import Unit
from porter.text.declarations import looks_declared
from porter.text.lexer import is_name


def port_printf(unit: Unit) -> None:
    code, tokens = code_of(unit), unit.tokens
    for at in unit.sites({"printf"}) if unit.context.sees_nvcc else ():
        qualifier = qualifier_of(unit, at)
        if tokens.before(at) in (".", "->", "define") or qualifier not in ("", "std"):
            continue
        if code.is_device_code(at):
            first = at - (tokens.before(at) == "::") - bool(qualifier)
            unit.replace(first, at, code.form("printf_form", at), "printf in a kernel", LIBRARY)


def flag_restrictions(unit: Unit) -> None:
    code = code_of(unit)
    if suffix_of(unit.path) == ".c" and not unit.context.is_cuda_source and len(unit.edits):
        at = code.token_at(next(iter(unit.edits)).start)
        unit.flag("sycl-c-source", at, "this C file uses CUDA", subject="", library=LIBRARY)
    if not unit.context.sees_nvcc:
        return
    _flag_storage(code)
    _flag_host_calls(code)
    pointers = {name for outline in code.outlines for name in outline.function_pointers}
    for function in filter(code.on_device, code.functions):
        if "virtual" in function.head:
            code.flag("sycl-virtual", function.parameters - 1, f"{function.name} is virtual")
        if function.body is not None:
            _flag_recursion(code, function)
            _flag_function_pointers(code, function, pointers)


def _flag_storage(code: Code) -> None:
    tokens = code.tokens
    own = {function.name for function in code.visible_functions if code.on_device(function)}
    heap = set(code.unit.rules.language["heap_words"]) - own
    allowed = {"const", "constexpr", *code.spellings("__shared__"), *code.device_words}
    for at in tokens.indices({*heap, "static"}):
        function, word = code.function_at(at), tokens[at]
        if not function or not code.only_on_device(function) or at < (function.body or at + 1):
            continue
        if word == "static":
            if allowed.isdisjoint(tokens.texts[at - 1 : at + 5]) and not code.inner_functions(at):
                code.flag("sycl-declaration", at, "a kernel cannot have a static variable")
        elif tokens[at - 1] not in (".", "->", "=" if word == "delete" else "operator"):
            # `new (place) T` allocates nothing, and a `free` that is not called is a variable.
            is_operator = word in ("new", "delete")
            if (tokens[at + 1] == "(") != is_operator:
                code.flag("sycl-device-heap", at, f"{word} is used in device code")


def _flag_host_calls(code: Code) -> None:
    tokens = code.tokens
    names = set(code.unit.rules.language["host_only"]) - {f.name for f in code.visible_functions}
    for at in code.unit.sites(names):
        is_call = tokens.after(at) == "(" and tokens.before(at) not in (".", "->")
        if is_call and not looks_declared(tokens, at) and code.is_device_code(at):
            code.flag("sycl-host-function", at, f"{tokens[at]} is called in device code")


def _flag_recursion(code: Code, function: Function) -> None:
    """Only among names with one definition: an overload or a specialization may end the chain."""
    tokens, single = code.tokens, code.single_device_functions
    if function.name not in single or "constexpr" in function.head:
        return
    for at in range(function.body or 0, function.last):
        name = tokens[at]
        if name not in function.calls or name not in single or name in code.unit.survey.names:
            continue
        if tokens[at + 1] != "(":
            return  # the name is also something else here, such as a type
        reached, pending = {name}, [name]
        while pending:
            more = (single[pending.pop()].calls & single.keys()) - reached
            reached |= more
            pending += more
        if function.name in reached:
            way = f" through {name}" * (name != function.name)
            code.flag("sycl-recursion", at, f"{function.name} calls itself{way}")
            return


def _flag_function_pointers(code: Code, function: Function, known: set[str]) -> None:
    """`known` are the types, members and globals that are declared as such pointers."""
    tokens = code.tokens
    for at in range(function.parameters, function.last):
        if tokens[at] in known:
            is_called = tokens[at + 1] in ("(", "[") and not is_name(tokens[at - 1])
            found = is_called or (is_name(tokens[at + 1]) and looks_declared(tokens, at + 1))
        else:
            shape = [tokens[at + offset] for offset in (0, 1, 3, 4)] if tokens[at] == "(" else []
            found = shape == ["(", "*", ")", "("] and tokens[at + 2] not in ("this", *function.head)
        if found:
            message = f"{function.name} uses a pointer to a function"
            code.flag("sycl-function-pointer", at, message)
            return
