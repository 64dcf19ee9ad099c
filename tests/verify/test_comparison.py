import pytest

from porter.commands.verify.comparison import Run, Verdict, compare


def run(text, ending="exit status 0"):
    return Run(ending, ending == "exit status 0", text.split("|"), 1.0)


@pytest.mark.parametrize(
    ("wide", "narrow", "again", "verdict"),
    [
        ("a|b", "a|b", None, Verdict.SAME),
        ("a|b", "b|a", None, Verdict.REORDERED),
        ("sum 1000.001", "sum 1000.002", "sum 1000.001", Verdict.ROUNDED),
        ("sum 1.25", "sum 1.26", "sum 1.25", Verdict.DIFFERENT),
        ("sum 1000001", "sum 1000002", "sum 1000001", Verdict.DIFFERENT),
        ("took 5 ms|PASS", "took 6 ms|PASS", "took 7 ms|PASS", Verdict.SAME),
        ("took 5 ms: 10", "took 6 ms: 11", "took 7 ms: 10", Verdict.DIFFERENT),
        ("took 5 ms|PASS", "took 6 ms|oops|PASS", "took 7 ms|PASS", Verdict.DIFFERENT),
        ("PASS", "PASS|", "PASS", Verdict.DIFFERENT),
    ],
)
def test_noise_is_excused_and_hides_nothing(wide, narrow, again, verdict):
    assert compare(run(wide), run(narrow), lambda: run(again)).verdict is verdict


def test_the_exit_status_counts():
    assert compare(run("a"), run("a", "exit status 1"), None).verdict is Verdict.DIFFERENT
