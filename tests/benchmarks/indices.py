"""Counts the AHI by each hypopnea rule again, apart from Nightscore, on the nights of data/breathing.

It shares no code or algorithm with the program: a fall here is the highest SpO2 from the event's start on, less a
value in the 45 s after the event's end.
"""

import csv
import json
import subprocess
import sys
from pathlib import Path

import numpy as np

EPOCH_S = 30
NADIR_DELAY_S = 45


def read_spo2(path: Path) -> np.ndarray:
    """Each second's value, NaN where the oximeter gives none."""
    raw = path.read_bytes()
    count = int(raw[252:256])

    def field(offset: int, width: int) -> list[str]:
        start = 256 + offset * count
        return [raw[start + i * width : start + (i + 1) * width].decode("latin-1").strip() for i in range(count)]

    index = next(i for i, label in enumerate(field(0, 16)) if "o2" in label.lower())
    low, high, digital_low, digital_high = (float(field(offset, 8)[index]) for offset in (104, 112, 120, 128))
    lengths = [int(length) for length in field(216, 8)]
    records = np.frombuffer(raw, "<i2", offset=256 * (count + 1)).reshape(-1, sum(lengths))
    digital = records[:, sum(lengths[:index]) : sum(lengths[: index + 1])].ravel().astype(float)
    rate = round(lengths[index] / float(raw[244:252]))
    values = np.round(low + (digital - digital_low) * (high - low) / (digital_high - digital_low), 1)[rate // 2 :: rate]
    return np.where((values < 50) | (values > 100), np.nan, values)


def deepest_fall(values: np.ndarray, earliest_nadir: int) -> float:
    falls = (np.fmax.accumulate(values) - values)[earliest_nadir:]
    return 0.0 if np.isnan(falls).all() else float(np.nanmax(falls))


def count_indices(stem: Path) -> dict[str, float]:
    asleep = [stage not in ("W", "?") for stage in stem.with_suffix(".eannot").read_text().split()]
    spo2 = read_spo2(stem.with_suffix(".edf"))
    with stem.with_suffix(".events.csv").open() as table:
        rows = [row for row in csv.DictReader(table) if "pnea" in row["label"]]
    events = sorted((float(r["onset_s"]), float(r["onset_s"]) + float(r["duration_s"]), r["label"]) for r in rows)
    counts = {"ahi": 0, "ahi_3": 0, "ahi_4": 0}
    for number, (start, end, label) in enumerate(events):
        if not any(asleep[int(start // EPOCH_S) : int(np.ceil(end / EPOCH_S))]):
            continue
        # A nadir after the next event's end is that event's.
        last = min([end + NADIR_DELAY_S] + [later[1] for later in events[number + 1 : number + 2]])
        fall = deepest_fall(spo2[int(start) : int(last) + 1], int(end) - int(start))
        is_apnea = "hypopnea" not in label
        counts["ahi"] += 1
        counts["ahi_3"] += is_apnea or fall >= 3
        counts["ahi_4"] += is_apnea or fall >= 4
    hours = sum(asleep) * EPOCH_S / 3600
    return {key: count / hours for key, count in counts.items()}


def main(program: str, folder: Path) -> None:
    print("night\tindex\tnightscore\tseparate count")
    for recording in sorted(folder.glob("*.edf")):
        stem = recording.with_suffix("")
        command = [program, "report", f"{stem}.eannot", "--recording", str(recording), "--events", f"{stem}.events.csv"]
        report = json.loads(subprocess.run([*command, "--json"], check=True, capture_output=True).stdout)
        for key, value in count_indices(stem).items():
            print(f"{stem.name}\t{key}\t{report[key]:.2f}\t{value:.2f}")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
