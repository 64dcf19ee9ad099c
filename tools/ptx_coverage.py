"""Writes reports/ptx-isa.md from the rules: python -m tools.ptx_coverage"""

from collections import Counter
from pathlib import Path

from porter.rules.loader import load_rules
from porter.rules.ptx import PtxRules

PAGE = Path(__file__).resolve().parent.parent / "reports" / "ptx-isa.md"
TRANSLATED, IN_PART, FLAGGED = "translated", "translated in part", "flagged"
# These are part of the translator, not rules.
CONTROL_FLOW = {
    "bra": (TRANSLATED, "To a label in the same statement."),
    "exit": (IN_PART, "In a kernel's own body. Elsewhere it is flagged."),
}

# The instructions and special registers of PTX ISA 9.1, each under its first chapter.
ISA = {
    "Integer arithmetic": """add sub mul mad mul24 mad24 sad div rem abs neg min max popc clz bfind
        fns brev bfe bfi szext bmsk dp4a dp2a""",
    "Extended precision": "add.cc addc sub.cc subc mad.cc madc",
    "Floating point": "testp copysign fma rcp sqrt rsqrt sin cos lg2 ex2 tanh",
    "Comparison and selection": "set setp selp slct",
    "Logic and shifts": "and or xor not cnot lop3 shf shl shr",
    "Data movement and conversion": """mov shfl shfl.sync prmt ld ld.global.nc ldu st st.async
        st.bulk multimem.ld_reduce multimem.st multimem.red multimem.cp.async.bulk
        multimem.cp.reduce.async.bulk prefetch prefetchu applypriority discard createpolicy isspacep
        cvta cvt cvt.pack mapa getctarank cp.async cp.async.commit_group cp.async.wait_group
        cp.async.wait_all cp.async.bulk cp.reduce.async.bulk cp.async.bulk.prefetch
        cp.async.bulk.tensor cp.reduce.async.bulk.tensor cp.async.bulk.prefetch.tensor
        cp.async.bulk.commit_group cp.async.bulk.wait_group tensormap.replace""",
    "Textures and surfaces": "tex tld4 txq istypep suld sust sured suq",
    "Control flow": "bra brx.idx call ret exit",
    "Synchronization and communication": """bar barrier bar.warp.sync barrier.cluster membar fence
        atom red red.async vote vote.sync match.sync activemask redux.sync griddepcontrol elect.sync
        mbarrier.init mbarrier.inval mbarrier.expect_tx mbarrier.complete_tx mbarrier.arrive
        mbarrier.arrive_drop cp.async.mbarrier.arrive mbarrier.test_wait mbarrier.try_wait
        mbarrier.pending_count tensormap.cp_fenceproxy clusterlaunchcontrol.try_cancel
        clusterlaunchcontrol.query_cancel""",
    "Warp matrices": "wmma.load wmma.store wmma.mma mma mma.sp ldmatrix stmatrix movmatrix",
    "Warpgroup matrices": """wgmma.mma_async wgmma.mma_async.sp wgmma.fence wgmma.commit_group
        wgmma.wait_group""",
    "Fifth-generation tensor cores": """tcgen05.alloc tcgen05.dealloc
        tcgen05.relinquish_alloc_permit tcgen05.ld tcgen05.st tcgen05.wait tcgen05.cp tcgen05.shift
        tcgen05.mma tcgen05.mma.sp tcgen05.mma.ws tcgen05.mma.ws.sp tcgen05.fence tcgen05.commit""",
    "Stack": "stacksave stackrestore alloca",
    "Video": """vadd vsub vabsdiff vmin vmax vshl vshr vmad vset vadd2 vsub2 vavrg2 vabsdiff2 vmin2
        vmax2 vset2 vadd4 vsub4 vavrg4 vabsdiff4 vmin4 vmax4 vset4""",
    "Miscellaneous": "brkpt nanosleep pmevent trap setmaxnreg",
    "Special registers": """%tid %ntid %laneid %warpid %nwarpid %ctaid %nctaid %smid %nsmid %gridid
        %is_explicit_cluster %clusterid %nclusterid %cluster_ctaid %cluster_nctaid %cluster_ctarank
        %cluster_nctarank %lanemask_eq %lanemask_le %lanemask_lt %lanemask_ge %lanemask_gt %clock
        %clock_hi %clock64 %pm0 %pm0_64 %envreg0 %globaltimer %globaltimer_lo %globaltimer_hi
        %reserved_smem_offset_begin %reserved_smem_offset_end %reserved_smem_offset_cap
        %reserved_smem_offset_0 %total_smem_size %aggr_smem_size %dynamic_smem_size
        %current_graph_exec""",
}


def row(name: str, rules: PtxRules) -> tuple[str, str]:
    """The state of a name, and a remark. A name that no rule mentions is an error."""
    if name in CONTROL_FLOW:
        return CONTROL_FLOW[name]
    registers = rules.special_registers.items()
    effects = [rule.effects for rule in rules.rules_for(name)]
    effects += [each.effects for key, each in registers if key.partition(".")[0] == name]
    refusal = rules.refusal_for(name)
    if not effects:
        if not refusal:
            raise LookupError(f"no rule translates or flags {name}")
        return FLAGGED, f"{refusal.why} {refusal.advice}"
    remarks = dict.fromkeys(f"{e.fidelity.capitalize()}: {e.why}" for e in effects if e.why)
    if refusal and refusal.name == name:
        return IN_PART, " ".join([*remarks, f"Flagged: {refusal.why}"])
    return TRANSLATED, " ".join(remarks)


def render() -> str:
    rules = load_rules("hip").ptx
    rows = {title: {n: row(n, rules) for n in names.split()} for title, names in ISA.items()}
    states = [(name[0] == "%", found[0]) for each in rows.values() for name, found in each.items()]
    counts = Counter(states)
    lines = [
        "# The PTX ISA\n",
        "Generated from the rules by `python -m tools.ptx_coverage`, for PTX ISA 9.1.",
        "`porter explain NAME` lists the forms that are translated. Any other form is a blocker.\n",
        "| | Translated | Translated in part | Flagged |\n|---|--:|--:|--:|",
    ]
    for is_register, title in enumerate(["Instructions", "Special registers"]):
        cells = (str(counts[bool(is_register), state]) for state in (TRANSLATED, IN_PART, FLAGGED))
        lines.append(f"| {title} | {' | '.join(cells)} |")
    lines += [
        "\nWhatever the instruction, these modifiers are flagged.\n",
        "| Modifier | Why |\n|---|---|",
    ]
    lines += [f"| `{name}` | {it.why} |" for name, it in rules.refusals.items() if name[0] == "."]
    for title, found in rows.items():
        lines += [f"\n## {title}\n", "| Name | State | Remarks |\n|---|---|---|"]
        lines += [f"| `{name}` | {state} | {remark} |" for name, (state, remark) in found.items()]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(render())
