#!/usr/bin/env python3
"""Times winnable beside Solvitaire (github.com/thecharlieblake/Solvitaire), on one thread.

Solvitaire runs as it does for win rates: a quick, incomplete search first, and then the full one.
Some deals would take it hours, so it gets a timeout, and the ratio is a lower bound. Times are CPU
seconds. The exit status is 1 if the two programs disagree on a deal.
"""

from __future__ import annotations

import argparse
import json
import sys
from pathlib import Path

from programs import Program, add_winnable_argument

GAMES = {1: "klondike-deal-1", 3: "klondike"}
VERDICTS = {"solved": "winnable", "unsolvable": "unwinnable", "timed-out": "unknown"}


def compare(solvitaire: Path, winnable: Path, deals: int, timeout: float, draw: int) -> bool:
    theirs = Program([str(solvitaire), "--type", GAMES[draw], "--classify"])
    flags = ("--streamliners", "smart-solvability", "--timeout", round(1000 * timeout))
    rows = (theirs.run(*flags, "--random", deal) for deal in range(1, deals + 1))
    verdicts = [VERDICTS[row.rpartition(",")[2].strip()] for row in rows]
    ours = Program([str(winnable), "solve", "--json", "--quiet", "--threads", "1"])
    output = ours.run(f"solvitaire:1-{deals}", "--draw", draw)
    answers = [json.loads(line) for line in output.splitlines()]

    differ = [
        answer["id"]
        for answer, verdict in zip(answers, verdicts, strict=True)
        if verdict not in (answer["verdict"], "unknown")
    ]
    undecided = sum(answer["verdict"] == "unknown" for answer in answers)
    print(f"draw {draw}: solvitaire:1-{deals}")
    theirs.report("Solvitaire", f"{verdicts.count('unknown')} undecided after {timeout:g} s each")
    ratio = theirs.seconds / ours.seconds
    ours.report("winnable", f"{undecided} undecided; {ratio:,.0f} times as fast")
    print(f"verdicts that differ: {' '.join(differ) or 'none'}", flush=True)
    return not differ


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("solvitaire", type=Path, help="its program, built with optimisation")
    parser.add_argument("--draw", type=int, action="append", choices=GAMES, help="default: both")
    parser.add_argument("--deals", type=int, default=200, help="about 15 minutes by default")
    parser.add_argument("--timeout", type=float, default=10, help="Solvitaire's seconds for a deal")
    add_winnable_argument(parser)
    args = parser.parse_args()
    agreed = [
        compare(args.solvitaire, args.winnable, args.deals, args.timeout, draw)
        for draw in args.draw or GAMES
    ]
    sys.exit(0 if all(agreed) else 1)


if __name__ == "__main__":
    main()
