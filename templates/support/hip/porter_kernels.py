# SPDX-License-Identifier: MIT-0
"""What this folder's kernels need when they are compiled at run time. porter wrote this file."""

import re

HEADERS, OPTIONS, ALWAYS, BUILT_IN, MARK = {}, {}, [], [], ""  # all are filled in below
INCLUDE = re.compile(r'(?m)^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)[">].*$')


def expanded(text, within=(), built_in=()):
    def replacement(line):
        folder, _, name = line[1].rpartition("/")
        if name in HEADERS and (folder.endswith("porter_support") or (within and not folder)):
            return "" if name in within else expanded(HEADERS[name], (*within, name), built_in)
        return f"#ifndef __HIPCC_RTC__\n{line[0]}\n#endif" if line[1] in built_in else line[0]

    return INCLUDE.sub(replacement, text)


def includes(headers):
    names = (f'"porter_support/{name}"' if name in HEADERS else f"<{name}>" for name in headers)
    return "".join(f"#include {name}\n" for name in names)


def as_list(sources):
    return [sources] if isinstance(sources, str) else list(sources or ())


class ForHip:
    @staticmethod
    def source(code, *headers):
        """A kernel's text, with the text of the support headers in it."""
        if isinstance(code, bytes):
            return ForHip.source(code.decode(), *headers).encode()
        return expanded(f"{includes(headers)}#line 1\n{code}", built_in=BUILT_IN)

    @staticmethod
    def options(given=()):
        """NVRTC's options as hipRTC's."""
        words = [word.decode() if isinstance(word, bytes) else word for word in given or ()]
        ported = (
            next((new for old, new in OPTIONS.items() if word.startswith(old)), word)
            for word in words
        )
        return (*ALWAYS, *filter(None, ported))

    @staticmethod
    def counted_options(count, given):
        ported = [word.encode() for word in ForHip.options(list(given or ())[:count])]
        return len(ported), ported

    # PyTorch leaves a file alone if it starts with its mark. So its own includes are added here.
    @staticmethod
    def bindings(sources, bare=False):
        return [MARK, includes(() if bare else ["torch/extension.h"]), *as_list(sources)]

    @staticmethod
    def extension(sources, *headers, bare=False):
        implied = ["hip/hip_runtime.h", *(() if bare else ["torch/types.h"])]
        return [MARK, *map(expanded, [includes([*implied, *headers]), *as_list(sources)])]
