#!/usr/bin/env python3
"""Remakes data/win-rates.tsv, and the chart of it that the README shows.

Each row runs with a checkpoint, so the script can be stopped and started again, and a longer range
redoes no deal. The whole table takes about two hours of CPU time, most of it for d3.
"""

from __future__ import annotations

import argparse
import csv
import json
from dataclasses import dataclass
from pathlib import Path

from programs import ROOT, Program, add_winnable_argument, rule_flags

TABLE = ROOT / "data/win-rates.tsv"
CHART = ROOT / "data/win-rates.svg"
COUNTS = ["deals", "winnable", "unwinnable", "unknown"]
FRACTIONS = ["rate", "low", "high"]


@dataclass(frozen=True)
class Row:
    rules: str
    label: str
    seeds: str = "1-100k"
    limits: tuple[str, ...] = ()


# Under whole runs a few deals would take minutes. Those are counted, and widen the interval.
LIMIT = ("--max-nodes", "500k")

GROUPS = {
    "Unlimited passes": [
        Row("d1", "draw 1", "1-58M"),
        Row("d2", "draw 2"),
        Row("d3", "draw 3", "1-23500k"),
        *(Row(f"d{draw}", f"draw {draw}") for draw in range(4, 8)),
    ],
    "Limited passes": [
        Row("d1p3", "draw 1, 3 passes"),
        Row("d1p2", "draw 1, 2 passes"),
        Row("d1p1", "draw 1, 1 pass (Vegas)"),
        Row("d3p3", "draw 3, 3 passes (Vegas)"),
        Row("d3p2", "draw 3, 2 passes"),
        Row("d3p1", "draw 3, 1 pass"),
    ],
    "Other rules": [
        Row("d1nw", "draw 1, no worry-back"),
        Row("d3nw", "draw 3, no worry-back"),
        Row("d3ring", "draw 3, ring stock"),
    ],
    "Spaces and runs": [
        Row("d1any", "draw 1, any spaces"),
        Row("d3any", "draw 3, any spaces"),
        Row("d1whole", "draw 1, whole runs", "1-10k", LIMIT),
        Row("d3whole", "draw 3, whole runs", "1-10k", LIMIT),
        Row("d1anywhole", "draw 1, any spaces, whole runs", limits=LIMIT),
        Row("d3anywhole", "draw 3, any spaces, whole runs", limits=LIMIT),
    ],
}
ROWS = [row for rows in GROUPS.values() for row in rows]


def measure(winnable: Program, row: Row, checkpoints: Path) -> dict[str, str]:
    command = ["rate", row.seeds, *rule_flags(row.rules), *row.limits]
    checkpoint = checkpoints / f"{row.rules}.ckpt"
    rate = json.loads(winnable.run(*command, "--json", "--checkpoint", checkpoint))
    print(f"{row.label}: {rate['rate']:.3%} in {rate['seconds']:.0f} s", flush=True)
    return {
        "rules": row.label,
        "seeds": row.seeds,
        **{name: str(rate[name]) for name in COUNTS},
        **{name: f"{rate[name]:.6f}" for name in FRACTIONS},
        "command": " ".join(["winnable", *command]),
    }


def stored_rows() -> dict[str, dict[str, str]]:
    with TABLE.open(encoding="utf-8", newline="") as file:
        return {row["rules"]: row for row in csv.DictReader(file, delimiter="\t")}


def chart(table: dict[str, dict[str, str]]) -> str:
    """A bar for each row, with its rate and the larger side of its interval."""
    left, width, y = 230, 440, 26
    title = "Share of deals that can be won, all cards known (95% intervals)"
    shapes = [f'<text x="12" y="{y}" font-size="15" font-weight="bold">{title}</text>']
    for heading, rows in GROUPS.items():
        y += 32
        shapes.append(f'<text x="12" y="{y}" font-weight="bold">{heading}</text>')
        for row in rows:
            y += 22
            rate, low, high = (float(table[row.label][name]) for name in FRACTIONS)
            figure = f"{rate:.2%} ± {100 * max(rate - low, high - rate):.2f}"
            shapes += [
                f'<text x="{left - 8}" y="{y}" text-anchor="end">{row.label}</text>',
                f'<path d="M{left} {y - 13}h{rate * width:.1f}v17H{left}z" fill="#2d7d55"/>',
                f'<text x="{left + rate * width + 6:.1f}" y="{y}">{figure}</text>',
            ]
    size = f'width="790" height="{y + 18}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">\n'
        f'<title>{title}</title>\n<rect {size} fill="white"/>\n' + "\n".join(shapes) + "\n</svg>\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--only",
        action="append",
        choices=[row.rules for row in ROWS],
        help="remake this row, and keep the others; may be repeated",
    )
    parser.add_argument("--checkpoints", type=Path, default=ROOT / "target/win-rates")
    add_winnable_argument(parser)
    args = parser.parse_args()
    args.checkpoints.mkdir(parents=True, exist_ok=True)
    winnable = Program([str(args.winnable)])
    kept = stored_rows() if args.only else {}
    table = {
        row.label: kept[row.label]
        if row.label in kept and row.rules not in args.only
        else measure(winnable, row, args.checkpoints)
        for row in ROWS
    }
    with TABLE.open("w", encoding="utf-8", newline="") as file:
        columns = ["rules", "seeds", *COUNTS, *FRACTIONS, "command"]
        writer = csv.DictWriter(file, columns, delimiter="\t", lineterminator="\n")
        writer.writeheader()
        writer.writerows(table.values())
    CHART.write_text(chart(table), encoding="utf-8")


if __name__ == "__main__":
    main()
