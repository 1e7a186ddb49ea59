"""Holds Nightscore's answers against scorers and against other programs. Arguments choose parts."""

import csv
import io
import subprocess
import sys
import tempfile
import warnings
from dataclasses import dataclass
from pathlib import Path

import fooof
import mne
import numpy as np
import scipy.signal
import sklearn.metrics
import yasa

TOP = Path(__file__).resolve().parents[2]
DATA = TOP.parent / "shared/data"
STAGES = ["W", "N1", "N2", "N3", "R"]
HALF_AN_HOUR = 60
Span = tuple[float, float]


def table(*arguments: object) -> list[dict[str, str]]:
    command = [TOP / "build/bin/nightscore-cli", *map(str, arguments)]
    return list(csv.DictReader(io.StringIO(subprocess.run(command, capture_output=True, text=True, check=True).stdout)))


def stages_in(*arguments: object) -> np.ndarray:
    return np.array([row["stage"] for row in table(*arguments)])


def scores(reference: np.ndarray, proposed: np.ndarray) -> str:
    scored = reference[: len(proposed)] != "?"
    reference, proposed = reference[: len(proposed)][scored], proposed[scored]
    f1 = sklearn.metrics.f1_score(reference, proposed, labels=STAGES, average=None)
    return (f"accuracy {np.mean(reference == proposed):.3f}\tkappa {sklearn.metrics.cohen_kappa_score(reference, proposed):.3f}"
            f"\tF1 {' '.join(f'{value:.2f}' for value in f1)}")


def yasa_stages(raw: mne.io.BaseRaw) -> np.ndarray:
    names = yasa.SleepStaging(raw, eeg_name=raw.ch_names[0]).predict().hypno
    return np.array([{"WAKE": "W", "REM": "R"}.get(name, name) for name in names])


def write_excerpt(night: Path, first_epoch: int, path: Path) -> None:
    whole = night.read_bytes()
    start, records, seconds = int(whole[184:192]), int(whole[236:244]), float(whole[244:252])
    size, per_epoch = (len(whole) - start) // records, round(30 / seconds)
    header = whole[:236] + str(HALF_AN_HOUR * per_epoch).ljust(8).encode() + whole[244:start]
    path.write_bytes(header + whole[start + first_epoch * per_epoch * size:][: HALF_AN_HOUR * per_epoch * size])


def nights(work: Path) -> None:
    for name in ("ucd018", "prerau"):
        night = DATA / f"nights/{name}.edf"
        reference = stages_in("convert", night.with_suffix(".eannot"))
        for head in ("none", "ra", "lstm", "gru", "transformer", "rgflow", "hmha"):
            print(name, head, scores(reference, stages_in("stage", night, "--head", head)), sep="\t")
        raw = mne.io.read_raw_edf(night, preload=True)
        print(name, "YASA", scores(reference, yasa_stages(raw)), sep="\t")
        ours, theirs = [], []
        for first in range(0, len(reference) - HALF_AN_HOUR + 1, HALF_AN_HOUR):
            write_excerpt(night, first, work / "part.edf")
            ours.extend(stages_in("stage", work / "part.edf"))
            theirs.extend(yasa_stages(mne.io.read_raw_edf(work / "part.edf", preload=True)))
        print(name, "half hours", scores(reference, np.array(ours)), sep="\t")
        print(name, "half hours, YASA", scores(reference, np.array(theirs)), sep="\t")


def knee(_: Path) -> None:
    night = DATA / "nights/prerau.edf"
    raw = mne.io.read_raw_edf(night, preload=True)
    rate = int(raw.info["sfreq"])
    ours = np.array([float(row["exponent"] or "nan") for row in table("spectra", night, "--knee")])
    epochs = raw.get_data(units="uV")[0, : len(ours) * 30 * rate].reshape(len(ours), -1)
    group = fooof.FOOOFGroup(peak_width_limits=(1, 8), max_n_peaks=6, min_peak_height=0.1, aperiodic_mode="knee", verbose=False)
    group.fit(*scipy.signal.welch(epochs, rate, nperseg=4 * rate), (1, 35))
    errors = np.abs(ours - group.get_params("aperiodic_params", "exponent"))
    print(f"knee exponent\tmedian error {np.nanmedian(errors):.5f}\twithin 0.05 {np.mean(errors <= 0.05):.3f}")


def edf_export(work: Path) -> None:
    night = DATA / "nights/ucd018.edf"
    table("stage", night, "-o", work / "stages.csv")
    table("convert", work / "stages.csv", "-o", work / "stages.edf")
    read = [entry["description"].removeprefix("Sleep stage ")
            for entry in mne.read_annotations(work / "stages.edf") for _ in range(round(entry["duration"] / 30))]
    print(f"EDF+ read by MNE\t{len(read)} epochs\tthe same: {read == list(stages_in('stage', night))}")


@dataclass
class Matches:
    """Pairs each scored event with at most one proposal that overlaps it."""

    matched: int = 0
    scored: int = 0
    proposed: int = 0

    def add(self, scored: list[Span], proposed: list[Span]) -> None:
        free = sorted(proposed)
        for start, end in sorted(scored):
            if match := next((span for span in free if span[0] < end and start < span[1]), None):
                free.remove(match)
        self.matched += len(proposed) - len(free)
        self.scored += len(scored)
        self.proposed += len(proposed)


def breathing(_: Path) -> None:
    pooled = {name: Matches() for name in ("proposals", "with near misses", "shifted by five minutes")}
    for night in sorted((DATA / "breathing").glob("*.edf")):
        asleep = np.isin(stages_in("convert", night.with_suffix(".eannot")), STAGES[1:])

        def in_sleep(rows: list[dict[str, str]], *labels: str, shift: float = 0) -> list[Span]:
            spans = [(start := float(row["onset_s"]) + shift, start + float(row["duration_s"]))
                     for row in rows if row["label"].endswith(labels)]
            return [(start, end) for start, end in spans if asleep[int(start // 30): int(np.ceil(end / 30))].any()]

        with night.with_suffix(".events.csv").open() as file:
            scored = in_sleep(list(csv.DictReader(file)), "pnea")
        found = table("events", night, "--near-misses")
        pooled["proposals"].add(scored, in_sleep(found, "pnea"))
        pooled["with near misses"].add(scored, in_sleep(found, "pnea", "near miss"))
        pooled["shifted by five minutes"].add(scored, in_sleep(found, "pnea", shift=300))
        print(f"{night.stem}\tscored {len(scored)}\tproposed {len(in_sleep(found, 'pnea'))}\thours of sleep {asleep.sum() / 120:.2f}")
    for name, counts in pooled.items():
        print(f"{name}\trecall {counts.matched / counts.scored:.3f}\tprecision {counts.matched / counts.proposed:.3f}"
              f"\tF1 {2 * counts.matched / (counts.scored + counts.proposed):.3f}")


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    mne.set_log_level("error")
    for part in (nights, knee, edf_export, breathing):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            with tempfile.TemporaryDirectory() as folder:
                part(Path(folder))
