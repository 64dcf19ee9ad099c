"""The names that a file gives to types."""

from porter.project.branches import Branches
from porter.text.lexer import Tokens, is_name


def read_typedefs(tokens: Tokens, branches: Branches) -> list[tuple[str, str]]:
    """Each typedef's name with the last word of its type, and each class with no word."""
    found = []
    for at in tokens.indices({"typedef", "using", "struct", "class"}):
        end = at + 1
        while is_name(tokens[end]) or tokens[end] in ("::", "="):
            end += 1
        words = tokens.texts[at:end]
        if tokens[end] == ";" and len(words) > 2 and words[0] == "typedef":
            found.append((at, words[-1], words[-2]))
        elif tokens[end] == ";" and words[2:3] == ["="]:
            found.append((at, words[1], words[-1]))
        elif tokens[end] in ("{", ":") and len(words) == 2:
            found.append((at, words[1], ""))
    return [
        (name, meaning)
        for at, name, meaning in found
        # A class in an #if is most likely a stand-in for builds without CUDA.
        if not branches.at(at).dead and (meaning or branches.is_unconditional(at))
    ]
