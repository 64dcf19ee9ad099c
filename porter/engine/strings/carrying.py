"""The support that code compiled at run time takes along, as a Python module or a C table."""

import re

from porter.engine.strings.kernels import support_texts
from porter.host.resources import PYTHON_SUPPORT, RUN_TIME_TABLE, SUPPORT_FOLDER, support_template
from porter.rules.builds import BuildRules
from porter.text.string_literals import escaped


def python_support(headers: set[str], earlier: str, rules: BuildRules) -> str:
    """With all the headers of an earlier one."""
    kept = (
        f"{SUPPORT_FOLDER}/{name}" for name in re.findall(r'(?m)^HEADERS\["(\w+\.h)"\]', earlier)
    )
    known = {name for name in kept if support_template(rules.target, _short(name)).is_file()}
    values = {
        "OPTIONS": rules.table("strings", "options"),
        "ALWAYS": rules.tolerance_flags,
        "BUILT_IN": rules.setting("strings", "built_in").texts(),
        "MARK": rules.setting("setup", "hipify_mark").texts()[0],
    }
    text = support_template(rules.target, PYTHON_SUPPORT).read_text()
    text += "\n\n" + "".join(f"{name} = {value!r}\n" for name, value in values.items())
    for name, header in support_texts(headers | known, rules.target).items():
        spelled = header.replace("\\", "\\\\").replace("'''", r"\'\'\'")
        text += f"\nHEADERS[\"{_short(name)}\"] = '''\\\n{spelled}'''\n"
    return text


def c_support(headers: set[str], rules: BuildRules) -> str:
    texts = dict.fromkeys(rules.setting("strings", "built_in").texts(), "\n") | support_texts(
        headers, rules.target
    )
    options = (word for pair in rules.table("strings", "options").items() for word in pair)
    lists = {
        "options": [_quoted(word) for word in options],
        "always": list(map(_quoted, rules.tolerance_flags)),
        "names": list(map(_quoted, texts)),
        "texts": [
            "\n  ".join(map(_quoted, text.splitlines(keepends=True))) for text in texts.values()
        ],
    }
    table = support_template(rules.target, RUN_TIME_TABLE).read_text()
    for name, items in lists.items():
        joined = ",\n  ".join(items)
        table = table.replace(
            f"porter_rtc_{name}[] = {{0}}", f"porter_rtc_{name}[] = {{\n  {joined},\n  0}}"
        )
    return table


def _short(name: str) -> str:
    return name.removeprefix(f"{SUPPORT_FOLDER}/")


def _quoted(text: str) -> str:
    return f'"{escaped(text)}"'
