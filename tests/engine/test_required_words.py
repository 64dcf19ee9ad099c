import re

from hypothesis import given, settings
from hypothesis import strategies as st

from porter.text.required_words import may_match

ATOMS = st.sampled_from(["a", "B", "ab", "[ab]", ".", r"\b", "(?!a)", "(?i:b)"])
PATTERNS = st.recursive(
    ATOMS,
    lambda part: st.builds(
        str.format, st.sampled_from(["{}{}", "({}|{})", "(?:{})?{}", "({})*{}"]), part, part
    ),
    max_leaves=6,
)


@settings(max_examples=400)
@given(PATTERNS, st.text("abAB ", max_size=8))
def test_a_text_that_matches_is_never_ruled_out(source, text):
    pattern = re.compile(source)
    assert may_match(pattern, text.lower()) or not pattern.search(text)


def test_a_text_without_the_words_is_ruled_out():
    pattern = re.compile(r"\b(from|import)\s+(cupy|pycuda\.\w+)|nvidia-smi")
    assert not may_match(pattern, "from numpy it takes cuda")
    assert may_match(pattern, "run nvidia-smi")
