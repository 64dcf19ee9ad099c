"""Each field of a renamed CUDA structure is in HIP's structure too, or has a rule."""

import pytest
from clang import cindex
from helpers import port
from test_rule_targets import RULES, RUNTIME, compile_unit, is_installed

from porter.frontend.toolkit import find_toolkit

Kind = cindex.CursorKind


def fields_of(record):
    """Those of an anonymous union count as the structure's own."""
    for field in record.get_fields():
        if field.spelling.isidentifier():
            yield field.spelling
        else:
            yield from fields_of(field.type)


def cuda_structures():
    """{name: (its other names, its fields)}, from the runtime's and the driver's headers."""
    flags = [f"-I{folder}" for folder in find_toolkit(None).folders]
    flags += ["-isystem", f"{cindex.Config.resource_dir}/include"]
    text = "#include <cuda_runtime_api.h>\n#include <cuda.h>\n"
    unit = cindex.TranslationUnit.from_source("all.cpp", flags, [("all.cpp", text)])
    assert [d.spelling for d in unit.diagnostics if d.severity >= d.Error] == []
    types = {
        cursor.spelling: cursor.type.get_canonical()
        for cursor in unit.cursor.walk_preorder()
        if cursor.kind in (Kind.STRUCT_DECL, Kind.UNION_DECL, Kind.TYPEDEF_DECL)
    }
    return {
        name: ({other for other in types if types[other] == type_}, list(fields_of(type_)))
        for name, type_ in types.items()
        if type_.kind is cindex.TypeKind.RECORD and name in RULES.names
    }


@pytest.mark.needs("hipcc", "in-rocm")
def test_no_field_is_left_without_a_home(tmp_path):
    wanted = {
        f"{RULES.names[name].to}.{field}"
        for name, (aliases, fields) in cuda_structures().items()
        if (RULES.names[name].to or "").lower().startswith("hip")
        and is_installed(RULES.names[name].effects)
        for field in fields
        if not any(aliases & set(rule.of) for rule in RULES.members.get(field, ()))
        and "reserved" not in field.lower()
    }
    assert "hipDeviceProp_t.totalGlobalMem" in wanted
    missing, diagnostics = compile_unit(tmp_path, [RUNTIME], wanted | {"hipDeviceProp_t.madeUp"})
    assert missing == ["hipDeviceProp_t.madeUp"]
    assert diagnostics == []


def test_a_field_that_hip_lacks_is_a_blocker_where_it_is_used():
    ported = port("void f(cudaGraphNodeParams &node) {\n  node.conditional.size = 1;\n}\n")
    assert [(finding.id, finding.line) for finding in ported.plan.blockers] == [
        ("missing-field", 2)
    ]
