#!/usr/bin/env python3
"""Times the program beside an earlier commit's, on one thread, and prints a table in Markdown.

Both decide the same deals and replay every win, taking turns so that a change in the machine's speed
falls on both. Times are CPU time. The exit status is 1 if a verdict differs or is unknown.
"""

from __future__ import annotations

import argparse
import json
import subprocess
import sys
import tarfile
from pathlib import Path

from programs import ROOT, Program, add_winnable_argument, rule_flags

# The deals of each row, for some seconds of work.
DEALS = {"d1": 200_000, "d3": 40_000, "d5": 20_000, "d1p3": 20_000, "d1p1": 5_000, "d3p3": 5_000}
OTHER_DEALS = 5_000
TURNS = 10


def build(commit: str) -> Path:
    """The program of a commit, built once under target/."""
    git = ["git", "-C", str(ROOT)]
    name = subprocess.check_output([*git, "rev-parse", "--verify", commit], text=True).strip()
    folder = ROOT / "target/commits" / name
    archive = subprocess.Popen([*git, "archive", name], stdout=subprocess.PIPE)
    with archive, tarfile.open(fileobj=archive.stdout, mode="r|") as files:
        files.extractall(folder, filter="data")
    cargo = ["cargo", "build", "--release", "--locked", "--target-dir", "target"]
    subprocess.run(cargo, cwd=folder, check=True)
    return folder / "target/release/winnable"


def compare(programs: list[Path], rules: str, first: int, deals: int) -> bool:
    """Prints a row, and says whether the programs decided every deal alike."""
    flags = ["--quiet", "--threads", "1", *rule_flags(rules)]
    sides = [Program([str(program), "rate", "--json", *flags]) for program in programs]
    nodes, undecided = [0, 0], 0
    for turn in range(TURNS):
        part = f"{first + deals * turn // TURNS}-{first + deals * (turn + 1) // TURNS - 1}"
        for index, side in enumerate(sides):
            rate = json.loads(side.run(part))
            nodes[index] += rate["nodes"]
            undecided += rate["unknown"]
    # Not timed, and on every core.
    listers = [Program([str(program), "export", "--quiet"]) for program in programs]
    then, now = (each.run(f"{first}-{first + deals - 1}", *rule_flags(rules)) for each in listers)
    agree = then == now and undecided == 0
    costs = [
        f"{1e6 * side.seconds / deals:,.0f} µs, {count / deals:,.0f} nodes"
        for side, count in zip(sides, nodes, strict=True)
    ]
    ratio = f"{sides[0].seconds / sides[1].seconds:.2f}"
    cells = [rules, f"{deals:,}", *costs, ratio, "same" if agree else "NOT THE SAME"]
    print(f"| {' | '.join(cells)} |", flush=True)
    return agree


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("earlier", help="a commit, or the path of a program that is built already")
    parser.add_argument("rules", nargs="*", default=[*DEALS], help="such as d3, d3p3 or d16ring")
    parser.add_argument("--first", type=int, default=7_000_001, help="the first deal")
    parser.add_argument("--deals", type=int, help="by default, some seconds' worth for each row")
    add_winnable_argument(parser)
    args = parser.parse_args()
    if args.deals is not None and args.deals < TURNS:
        parser.error(f"--deals must be at least {TURNS}")
    earlier = Path(args.earlier).resolve() if Path(args.earlier).is_file() else build(args.earlier)
    print("| Rules | Deals | Then | Now | Times as fast | Verdicts |\n|---|---|---|---|---|---|")
    programs = [earlier, args.winnable]
    agreed = [
        compare(programs, rules, args.first, args.deals or DEALS.get(rules, OTHER_DEALS))
        for rules in args.rules
    ]
    sys.exit(0 if all(agreed) else 1)


if __name__ == "__main__":
    main()
