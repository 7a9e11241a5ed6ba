"""What the other scripts share: running a program, and measuring what it used."""

from __future__ import annotations

import argparse
import itertools
import json
import os
import re
import signal
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


@dataclass
class Program:
    """A program, and what its runs have used so far."""

    command: list[str]
    seconds: float = 0.0
    peak_mib: float = 0.0

    def run(self, *args: object, stdin: str = "", lines: int | None = None) -> str:
        """Runs it with more arguments, and returns its output, or stops it after so many lines."""
        command = [*self.command, *map(str, args)]
        pipe = subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:
            assert process.stdin is not None and process.stdout is not None
            process.stdin.write(stdin)
            process.stdin.close()
            output = "".join(itertools.islice(process.stdout, lines))
            if lines is not None:
                os.kill(process.pid, signal.SIGKILL)
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
        # winnable gives 1 for a lost deal.
        if process.returncode not in (0, 1) and lines is None:
            sys.exit(f"{' '.join(command)} failed with status {process.returncode}")
        self.seconds += usage.ru_utime + usage.ru_stime
        per_mib = 1 << 20 if sys.platform == "darwin" else 1 << 10
        self.peak_mib = max(self.peak_mib, usage.ru_maxrss / per_mib)
        return output

    def report(self, name: str, results: str) -> None:
        print(f"{name:<18} {self.seconds:9.3f} s {self.peak_mib:6.0f} MiB   {results}", flush=True)


def run_beside(theirs: Program, verdicts: list[str], winnable: Path, first: int, draw: int) -> bool:
    """Times winnable on the `solvitaire` deals that a peer has had, and says whether they agree."""
    ours = Program([str(winnable), "solve", "--json", "--quiet", "--threads", "1"])
    output = ours.run(f"solvitaire:{first}-{first + len(verdicts) - 1}", "--draw", draw)
    answers = [json.loads(line) for line in output.splitlines()]
    differ = [
        answer["id"]
        for answer, verdict in zip(answers, verdicts, strict=True)
        if verdict not in (answer["verdict"], "unknown")
    ]
    won = sum(answer["verdict"] == "winnable" for answer in answers)
    ours.report("winnable", f"{won:,} won; {theirs.seconds / ours.seconds:,.0f} times as fast")
    print(f"verdicts that differ: {' '.join(differ) or 'none'}", flush=True)
    return not differ


def add_winnable_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--winnable",
        type=Path,
        default=ROOT / "target/release/winnable",
        help="our program (default: the one that `cargo build --release` makes)",
    )


def rule_flags(name: str) -> list[str]:
    """The flags for a set of rules named like d3, d3p3 (three passes), d1nw, d3ring or d3any."""
    parts = re.fullmatch(r"d(\d+)(?:p(\d+))?(nw)?(ring)?(any)?(whole)?", name)
    if parts is None:
        sys.exit(f"{name!r} names no rules: write, say, d3, d3p3, d1nw, d3ring, d3any or d3whole")
    draw, passes, no_worry_back, ring, any_spaces, whole_runs = parts.groups()
    flags = ["--draw", draw]
    flags += ["--passes", passes] if passes else []
    flags += ["--no-worry-back"] if no_worry_back else []
    flags += ["--spaces", "any"] if any_spaces else []
    flags += ["--runs", "whole"] if whole_runs else []
    return flags + (["--stock", "ring"] if ring else [])
