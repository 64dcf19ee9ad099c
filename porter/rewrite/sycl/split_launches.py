"""A launch whose `<<<...>>>` is a macro's argument, and whose kernel is in the macro's body.

The lambda must hold both, so that one use of the macro is written out.
"""

from collections.abc import Callable

from porter.rewrite.launch_syntax import kernel_before
from porter.rewrite.unit import Unit
from porter.text.chevrons import closing_run
from porter.text.expressions import Span
from porter.text.lexer import Tokens
from porter.text.macros import Expander, TooLarge, Word


def written_out(
    unit: Unit, at: int, launcher: Callable[[str, str], str]
) -> tuple[Span, str] | None:
    """The macro's use and its new text. `launcher` makes that of a kernel and a configuration."""
    opener = unit.tokens.brackets.enclosing(at)
    closer = opener and unit.tokens.partner(opener)
    macros = unit.context.definitions.get(unit.tokens[opener - 1], []) if opener else []
    # Its body is copied as it is, so there must be nothing in that to port.
    if not (opener and closer and len(macros) == 1) or unit.rules.cuda_names(macros[0].body):
        return None
    use = Span(opener - 1, closer)
    try:
        words = Expander({macros[0].name: macros[0]}.get).expand(
            [Word(text) for text in Tokens(unit.ported(*use)).texts]
        )
    except TooLarge:
        return None
    tokens = Tokens(" ".join(word.text for word in words))
    text = tokens.text
    for first in reversed(tokens.indices({"<<<"})):
        kernel, closing = kernel_before(tokens, first), closing_run(tokens, first + 1)
        if kernel is None or closing is None:
            return None
        launch = launcher(tokens.source(*kernel), tokens.source(first + 1, closing.first - 1))
        text = text[: tokens.starts[kernel.first]] + launch + text[tokens.ends[closing.last] :]
    return use, text
