#!/usr/bin/env python3
"""Checks winnable's verdicts against the data in data/. The exit status is 1 on any difference.

reference   every verdict of data/verdicts/*.tsv (about a minute of CPU time)
million     every verdict of solvitaire:1-1M at draws 1 and 3 (5 minutes)
published   the counts of Blake and Gent that leave no deal undecided (20 minutes)
shortcuts   100,000 deals at each draw, with the boldest shortcuts off and on (10 minutes or more)
"""

from __future__ import annotations

import argparse
import csv
import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from programs import ROOT, Program, add_winnable_argument, rule_flags

VERDICTS = ROOT / "data/verdicts"
POSITIONS = VERDICTS / "positions.tsv"
CHANGES = {
    "usual": "",
    "any_space": " any spaces",
    "whole_runs": " whole runs",
    "both": " any spaces whole runs",
}
LETTERS = {"winnable": "W", "unwinnable": "L", "unknown": "?"}
MILLION = 1_000_000
PUBLISHED = {"d7": 237_786, "d7nw": 229_522, "d13": 5_998, "d13nw": 5_444}
# Turned off a group at a time: with all of them off, a few deals take very long.
BOLDEST = [
    ["lazy-worry-back", "wide-backjumping", "lessons"],
    ["open-twins", "backjumping", "commuting", "dominance"],
]


def verdicts(winnable: Program, *args: str) -> str:
    """A letter for each deal's verdict. winnable has replayed each win."""
    output = winnable.run("solve", "--json", "--solution", "none", *args)
    return "".join(LETTERS[json.loads(line)["verdict"]] for line in output.splitlines())


def solve(winnable: Program, rules: str, *args: str) -> str:
    return verdicts(winnable, *rule_flags(rules), *args)


def compare(name: str, deals: list[str], found: str, expected: str) -> bool:
    wrong = [row for row in zip(deals, found, expected, strict=True) if row[1] != row[2]]
    for deal, ours, theirs in wrong[:20]:
        print(f"{name}: {deal} is {ours}, but should be {theirs}")
    counts = f"{found.count('W'):,} won, {found.count('L'):,} lost, {found.count('?')} unknown"
    print(f"{name}: {counts}; {len(wrong)} differ", flush=True)
    return not wrong and "?" not in found


def numbered(count: int) -> list[str]:
    return [f"solvitaire:{number}" for number in range(1, count + 1)]


def reference_rows(path: Path) -> Iterator[tuple[str, str, str]]:
    """The rules, the deal and the verdict of each entry, whichever columns the file has."""
    with path.open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            deal = row["cards"] if "cards" in row else f"solvitaire:{row.pop('deal')}"
            if "verdict" not in row:
                yield from ((rules, deal, verdict) for rules, verdict in row.items())
            else:
                draw = row.get("draw", path.stem.removeprefix("draw"))
                yield row.get("rules", f"d{draw}"), deal, row["verdict"]


def check_positions(winnable: Program) -> Iterator[bool]:
    """These boards state their own rules, which each column changes."""
    with POSITIONS.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    for column, words in CHANGES.items():
        expected = {row["position"] + words: row[column] for row in rows if row[column] != "?"}
        found = verdicts(winnable, *expected)
        yield compare(f"{POSITIONS.name} {column}", [*expected], found, "".join(expected.values()))


def check_reference(winnable: Program) -> Iterator[bool]:
    yield from check_positions(winnable)
    for path in sorted({*VERDICTS.glob("*.tsv")} - {POSITIONS}):
        by_rules: dict[str, dict[str, str]] = defaultdict(dict)
        for rules, deal, verdict in reference_rows(path):
            by_rules[rules][deal] = verdict
        for rules, expected in by_rules.items():
            found = solve(winnable, rules, *expected)
            yield compare(f"{path.name} {rules}", [*expected], found, "".join(expected.values()))


def check_million(winnable: Program, write: bool) -> Iterator[bool]:
    for draw in (1, 3):
        path = VERDICTS / f"million-draw{draw}.bits"
        found = solve(winnable, f"d{draw}", "solvitaire:1-1M")
        if write and "?" not in found:
            bits = int(found.translate(str.maketrans("WL", "10")), 2)
            path.write_bytes(bits.to_bytes(MILLION // 8, "big"))
        stored = f"{int.from_bytes(path.read_bytes(), 'big'):0{MILLION}b}"
        expected = stored.translate(str.maketrans("10", "WL"))
        yield compare(path.name, numbered(MILLION), found, expected)


def check_published(winnable: Program) -> Iterator[bool]:
    for rules, expected in PUBLISHED.items():
        rate = json.loads(winnable.run("rate", "solvitaire:1-1M", "--json", *rule_flags(rules)))
        won, unknown = rate["winnable"], rate["unknown"]
        print(f"{rules}: {won:,} won, {unknown} unknown; {expected:,} published", flush=True)
        yield (won, unknown) == (expected, 0)


def check_shortcuts(winnable: Program) -> Iterator[bool]:
    for rules in ("d1", "d3"):
        with_all = solve(winnable, rules, "solvitaire:1-100k")
        for group in BOLDEST:
            off = [flag for shortcut in group for flag in ("--without", shortcut)]
            without = solve(winnable, rules, "solvitaire:1-100k", *off)
            name = f"{rules} without {', '.join(group)}"
            yield compare(name, numbered(100_000), without, with_all)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("check", choices=["reference", "million", "published", "shortcuts"])
    parser.add_argument("--write", action="store_true", help="with million: remake the files")
    add_winnable_argument(parser)
    args = parser.parse_args()
    winnable = Program([str(args.winnable)])
    checks = {
        "reference": check_reference(winnable),
        "million": check_million(winnable, args.write),
        "published": check_published(winnable),
        "shortcuts": check_shortcuts(winnable),
    }
    results = list(checks[args.check])
    sys.exit(0 if results and all(results) else 1)


if __name__ == "__main__":
    main()
