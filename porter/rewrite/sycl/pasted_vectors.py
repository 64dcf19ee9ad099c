"""A macro may paste a vector type's name from a scalar type that only the build defines."""

from porter.rewrite.unit import Unit


def require_pasted_vectors(unit: Unit) -> None:
    tokens, language = unit.tokens, unit.rules.language
    for at in tokens.indices({"##"}) if unit.context.sees_nvcc else ():
        is_vector = tokens[at + 1] in language.vector_suffixes
        if is_vector and unit.is_macro_parameter(at - 1):
            unit.require(language.vector_header, at)
