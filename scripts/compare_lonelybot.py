#!/usr/bin/env python3
"""Times winnable beside lonelybot (github.com/vuonghy2442/lonelybot), on one thread.

Both decide the same `solvitaire` deals; winnable also replays every win. Times are CPU seconds of
the whole process. The exit status is 1 if the two programs disagree on a deal.
"""

from __future__ import annotations

import argparse
import re
import statistics
import sys
from pathlib import Path

from programs import Program, add_winnable_argument, run_beside

RESULT = re.compile(r"^Run \S+ (\w+):.* in ([\d.]+) ms", re.MULTILINE)
VERDICTS = {"Solved": "winnable", "Unsolvable": "unwinnable"}


def compare(lonecli: Path, winnable: Path, first: int, deals: int, draw: int) -> bool:
    theirs = Program([str(lonecli), "rate", "solvitaire"])
    results = RESULT.findall(theirs.run(first, draw, lines=deals))
    if len(results) != deals:
        sys.exit(f"{lonecli} answered {len(results)} of {deals} deals: is it lonecli at ae30d39?")
    times = [float(milliseconds) for _, milliseconds in results]
    print(f"draw {draw}: {deals:,} deals from solvitaire:{first}")
    theirs.report("lonelybot", f"median {statistics.median(times)} ms, worst {max(times):,.0f} ms")
    verdicts = [VERDICTS.get(result, result) for result, _ in results]
    return run_beside(theirs, verdicts, winnable, first, draw)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lonecli", type=Path, help="lonelybot's program, built with --release")
    parser.add_argument("--draw", type=int, action="append", help="default: 1 and 3")
    parser.add_argument("--first", type=int, default=1, help="the first deal")
    parser.add_argument("--deals", type=int, default=10_000, help="about 40 minutes by default")
    add_winnable_argument(parser)
    args = parser.parse_args()
    agreed = [
        compare(args.lonecli, args.winnable, args.first, args.deals, draw)
        for draw in args.draw or (1, 3)
    ]
    sys.exit(0 if all(agreed) else 1)


if __name__ == "__main__":
    main()
