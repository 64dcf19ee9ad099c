"""The extent of statements, loops and function bodies."""

from collections.abc import Container

from porter.text.lexer import Tokens


def statement_end(tokens: Tokens, at: int, also: str = ";") -> int:
    """The `;` or `}` that ends the statement in which a token is."""
    while tokens[at] not in ("", ";", "}", also):
        closer = (tokens.partner(at) if tokens[at] in ("(", "[", "{") else None) or at
        if tokens[at] == "{":
            return closer
        at = closer + 1
    return at


def loop_around(tokens: Tokens, at: int) -> range:
    """The innermost `for` or `while` statement that holds a token, or an empty range."""
    for start in range(at, max(at - 200, 0), -1):
        if tokens[start] in ("for", "while") and (end := statement_end(tokens, start)) >= at:
            return range(start, end)
    return range(0)


def function_body(tokens: Tokens, at: int, marks: Container[str]) -> int | None:
    """The brace that opens the function in which a token is, if it has one of the marks."""
    opener: int | None = at
    while opener is not None and (opener := tokens.brackets.enclosing(opener)) is not None:
        head = opener - 1
        while tokens[opener] == "{" and tokens[head] not in ("", ";", "{", "}"):
            if tokens[head] in marks:
                return opener
            head -= 1
    return None


def inner_functions(tokens: Tokens, at: int, body: int) -> list[list[str]]:
    """The heads of the lambdas and local classes around a token, inside the brace `body`."""
    heads, opener = [], tokens.brackets.enclosing(at)
    while opener is not None and opener > body:
        start = opener - 1
        while tokens[opener] == "{" and tokens[start] not in ("", ";", "{", "}", "(", "="):
            if tokens[start] in ("]", "struct", "class"):
                heads.append(tokens.texts[start:opener])
                break
            start = min(tokens.partner(start) or start, start) - 1
        opener = tokens.brackets.enclosing(opener)
    return heads
