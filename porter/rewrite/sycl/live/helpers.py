"""A function that holds a barrier gets one more parameter, which says who has left already.

float total(float x);    ->    float total(float x, porter::caller caller = {});
"""

from porter.frontend.facts import Fact
from porter.rewrite.sycl.live.function import Function, Unfit


def add_parameter(function: Function) -> str:
    """Returns how to read it."""
    unit, tokens, node = function.unit, function.tokens, function.node
    opener = node.at + 1
    if tokens[node.at] == "operator":
        opener += 2 * (tokens[opener] == "(")
    while opener < node.last and tokens[opener] != "(":  # a specialisation's arguments
        opener += 1
    closer = tokens.partner(opener)
    if node.ref is None or (node.in_macro and not node.first <= node.at < node.last) or not closer:
        raise Unfit("a macro declares the function")
    if "..." in tokens.texts[opener:closer] or function.has_line(opener, closer):
        raise Unfit("its parameters have no fixed end")
    if node.ref.qualified in unit.model.knowledge.exported or _has_unseen_twin(function):
        raise Unfit("it is declared in a place that porter cannot change with it")
    name, words = unit.unused_name("caller"), unit.rules.language
    is_first = (node.ref.path, node.ref.at) == (unit.path, node.at)
    is_specialised = tokens.texts[node.first : node.first + 3] == ["template", "<", ">"]
    text = function.fill(words.live_parameter_form, name=name)
    text += " = {}" * (is_first and not is_specialised)
    if tokens.texts[opener + 1 : closer] == ["void"]:
        function.replace(opener + 1, text)
    else:
        function.before(closer, ", " * (closer > opener + 1) + text)
    return function.fill(words.live_received_form, name=name)


def _has_unseen_twin(function: Function) -> bool:
    """Such as an explicit instantiation, or a declaration in a branch that no parse read."""
    unit, decl = function.unit, function.node.ref
    awaited = {mark.at for mark in unit.model.marks(Fact.AWAITED)}
    for at in unit.sites({function.tokens[function.node.at]} - {"operator"}):
        if at in awaited or unit.model.functions_at(at) or unit.tokens.directive_at(at):
            continue
        if all(decl and each.qualified == decl.qualified for each in unit.model.referents(at)):
            return True
    return False
