#!/usr/bin/env python3
"""Times winnable beside Solvitaire (github.com/thecharlieblake/Solvitaire), on one thread.

Solvitaire runs as it does for win rates: a quick, incomplete search first, and then the full one.
Some deals would take it hours, so it gets a timeout, and the ratio is a lower bound. Times are CPU
seconds. The exit status is 1 if the two programs disagree on a deal.
"""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from programs import Program, add_winnable_argument, run_beside

GAMES = {1: "klondike-deal-1", 3: "klondike"}
VERDICTS = {"solved": "winnable", "unsolvable": "unwinnable", "timed-out": "unknown"}


def compare(solvitaire: Path, winnable: Path, deals: int, timeout: float, draw: int) -> bool:
    theirs = Program([str(solvitaire), "--type", GAMES[draw], "--classify"])
    flags = ("--streamliners", "smart-solvability", "--timeout", round(1000 * timeout))
    rows = (theirs.run(*flags, "--random", deal) for deal in range(1, deals + 1))
    verdicts = [VERDICTS[row.rpartition(",")[2].strip()] for row in rows]
    print(f"draw {draw}: {deals:,} deals from solvitaire:1")
    theirs.report("Solvitaire", f"{verdicts.count('unknown')} undecided after {timeout:g} s each")
    return run_beside(theirs, verdicts, winnable, 1, draw)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("solvitaire", type=Path, help="its program, built with optimisation")
    parser.add_argument("--draw", type=int, action="append", choices=GAMES, help="default: both")
    parser.add_argument("--deals", type=int, default=100, help="about 6 minutes by default")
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
