#!/usr/bin/env python3
"""Times winnable beside Jonathan Fry's KSolve (github.com/JonathanFry3/KSolve), on one thread.

Build KSolve with optimisation and without FRYSTL_DEBUG. Times are CPU seconds of the whole
process, and memory is its peak resident size. The exit status is 1 if the two programs disagree.
"""

from __future__ import annotations

import argparse
import csv
import json
import os
import re
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from programs import ROOT, Program, add_winnable_argument

MINIMA = ROOT / "crates/lines/tests/data/shortest.tsv"
# The outcome codes of KSolve's `ran`.
OUTCOMES = {"0": "winnable", "1": "winnable", "2": "unwinnable", "3": "unknown"}


def solver(winnable: Path, *flags: str) -> Program:
    return Program([str(winnable), "solve", "--json", "--quiet", "--threads", "1", *flags])


def deck_string(cards: str) -> str:
    """KSolve's 156 digits for cards in dealing order."""
    return "".join(
        f"{'A23456789TJQK'.index(rank) + 1:02}{'CDSH'.index(suit) + 1}"
        for rank, suit in map(tuple, cards.split())
    )


def compare_lengths(args: argparse.Namespace) -> bool:
    """Both prove the minima of the reference table. Says whether all three agree."""
    lines = (line for line in MINIMA.read_text().splitlines() if not line.startswith("#"))
    rows = list(csv.DictReader(lines, delimiter="\t"))[: args.deals]
    ksolve = Program([str(args.ksolve), "-threads", "1", "-out", "2"])
    shortest = solver(args.winnable, "--solution", "shortest")
    short = solver(args.winnable, "--solution", "short")
    moves: Counter[str] = Counter()
    agree = True
    print("deal\tdraw\tminimum\tKSolve\tshortest\tshort\tKSolve s\tshortest s")
    for row in rows:
        before = ksolve.seconds, shortest.seconds
        deal = (f"solvitaire:{row['deal']}", "--draw", row["draw"])
        proved: dict[str, Any] = json.loads(shortest.run(*deal))
        near = json.loads(short.run(*deal))["moves"]
        output = ksolve.run("-draw", row["draw"], "-deck", deck_string(proved["cards"]))
        found = re.search(r"Minimal solution in (\d+)", output)
        theirs = int(found[1]) if found else 0
        agree &= proved["optimal"] and proved["moves"] == theirs == int(row["moves"])
        moves.update(ksolve=theirs, shortest=proved["moves"], short=near)
        times = (f"{ksolve.seconds - before[0]:.2f}", f"{shortest.seconds - before[1]:.2f}")
        print(*row.values(), theirs, proved["moves"], near, *times, sep="\t", flush=True)
    ksolve.report("KSolve", f"{moves['ksolve']} moves")
    for name, ours in (("shortest", shortest), ("short", short)):
        speed = ksolve.seconds / ours.seconds
        ours.report(f"winnable {name}", f"{moves[name]} moves, {speed:.1f} times as fast")
    return agree


def numbered_deal(ksolve: Path, number: int) -> str:
    """The cards of one of KSolve's own deals in dealing order, read from its diagram."""
    diagram = Program([str(ksolve)]).run("-ran", number, "-threads", 1, "-mvlimit", 0)
    places = re.findall(r"^(?:TABLEAU \d|STOCK) *:(.*)$", diagram, re.MULTILINE)
    *piles, stock = (re.findall(r"\w\w", place) for place in places)
    tableau = [pile[-1 - row] for row in range(7) for pile in piles[row:]]
    return " ".join(tableau + stock)


def compare_vegas(args: argparse.Namespace) -> bool:
    """Both decide Vegas deals. Says whether they agree wherever both decide."""
    # Only KSolve's `ran` takes a pass limit, and it plays only its own numbering.
    count = args.deals or 30
    deals = [numbered_deal(args.ksolve, number) for number in range(1, count + 1)]
    agree = True
    for draw in (3, 1):
        ran = Program([str(args.ksolve.with_name("ran")), "--vegas", "--threads", "1"])
        table = ran.run("--draw", draw, "--end", count, "--mvlimit", args.move_limit)
        rows = csv.DictReader(table.splitlines(), delimiter="\t")
        theirs = [OUTCOMES[row["outcome"]] for row in rows]
        winnable = solver(args.winnable, "--vegas", "--solution", "none")
        output = winnable.run("--draw", draw, "-", stdin="\n".join(deals))
        ours = [json.loads(line)["verdict"] for line in output.splitlines()]
        for deal, one, other in zip(deals, ours, theirs, strict=True):
            if other not in (one, "unknown"):
                print(f"winnable says {one} and KSolve says {other}: {deal}")
                agree = False
        print(f"Vegas, draw {draw}, KSolve's deals 1-{count}")
        for name, program, verdicts in (("KSolve", ran, theirs), ("winnable", winnable, ours)):
            counts = sorted(Counter(verdicts).items())
            program.report(name, ", ".join(f"{n} {verdict}" for verdict, n in counts))
    return agree


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=["shortest", "vegas"], help="what to compare")
    parser.add_argument("ksolve", type=Path, help="the KSolve program; vegas needs ran beside it")
    add_winnable_argument(parser)
    parser.add_argument("--deals", type=positive, help="how many (default: all 61; vegas: 30)")
    parser.add_argument(
        "--move-limit", type=positive, default=1_000_000, help="where KSolve gives up at vegas"
    )
    args = parser.parse_args()
    args.ksolve, args.winnable = args.ksolve.absolute(), args.winnable.absolute()
    needed = [args.ksolve, args.winnable]
    if args.mode == "vegas":
        needed.append(args.ksolve.with_name("ran"))
    for program in needed:
        if not (program.is_file() and os.access(program, os.X_OK)):
            parser.error(f"{program} is not a program: build it, or give its path")
    compare = compare_lengths if args.mode == "shortest" else compare_vegas
    return 0 if compare(args) else 1


if __name__ == "__main__":
    sys.exit(main())
