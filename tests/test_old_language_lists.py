"""A version 1 rule file may extend lists that porter no longer reads."""

from helpers import make_tree

from porter.rules.loader import load_rules


def test_the_lists_for_thrusts_stencils_still_load(tmp_path):
    rules = """
        version: 1
        rename: {acmeCudaInit: acmeInit}
        language: {policy_words: [pool], stencil_forms: ["acme::keep_if 4"]}
    """
    folder = make_tree(tmp_path, {"acme.yaml": rules})
    assert load_rules("sycl", (folder,)).names["acmeCudaInit"].to == "acmeInit"
