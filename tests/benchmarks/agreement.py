"""Holds Nightscore's answers against scorers and against other programs. Arguments choose parts."""

import csv
import io
import os
import subprocess
import sys
import tempfile
import warnings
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
USUAL_DEVIATION_VOLTS = 25e-6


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


def yasa_stages(path: Path, is_in_microvolts: bool) -> np.ndarray:
    """YASA goes by amplitudes, so a lead with no unit is given the usual size."""
    raw = mne.io.read_raw_edf(path, preload=True)
    if not is_in_microvolts:
        raw.apply_function(lambda lead: lead * USUAL_DEVIATION_VOLTS / lead.std())
    names = yasa.SleepStaging(raw, eeg_name=raw.ch_names[0]).predict().hypno
    return np.array([{"WAKE": "W", "REM": "R"}.get(name, name) for name in names])


def write_excerpt(night: Path, first_epoch: int, path: Path) -> None:
    whole = night.read_bytes()
    start, records, seconds = int(whole[184:192]), int(whole[236:244]), float(whole[244:252])
    size, per_epoch = (len(whole) - start) // records, round(30 / seconds)
    header = whole[:236] + str(HALF_AN_HOUR * per_epoch).ljust(8).encode() + whole[244:start]
    path.write_bytes(header + whole[start + first_epoch * per_epoch * size:][: HALF_AN_HOUR * per_epoch * size])


def nights(work: Path) -> None:
    for name, is_in_microvolts in (("ucd018", False), ("prerau", True)):
        night = DATA / f"nights/{name}.edf"
        reference = stages_in("convert", night.with_suffix(".eannot"))
        for head in ("none", "ra", "lstm", "gru", "transformer", "rgflow", "hmha"):
            print(name, head, scores(reference, stages_in("stage", night, "--head", head)), sep="\t")
        print(name, "YASA", scores(reference, yasa_stages(night, is_in_microvolts)), sep="\t")
        ours, theirs = [], []
        for first in range(0, len(reference) - HALF_AN_HOUR + 1, HALF_AN_HOUR):
            write_excerpt(night, first, work / "part.edf")
            ours.extend(stages_in("stage", work / "part.edf", "--head", "gru"))
            theirs.extend(yasa_stages(work / "part.edf", is_in_microvolts))
        print(name, "half hours", scores(reference, np.array(ours)), sep="\t")
        print(name, "half hours, YASA", scores(reference, np.array(theirs)), sep="\t")


def latencies(stages: np.ndarray) -> str:
    """Of sleep from the start, and of R from sleep onset, in minutes."""
    asleep, in_r = np.flatnonzero(np.isin(stages, STAGES[1:])), np.flatnonzero(stages == "R")
    return f"latencies {asleep[0] / 2 if len(asleep) else '-'}, {(in_r[0] - asleep[0]) / 2 if len(in_r) else '-'}"


def after_a_tenth(night: Path, reference: np.ndarray, choice: tuple[str, str], work: Path) -> float:
    """A faultless scorer answers the least sure epochs in five rounds, and the proposal learns after each."""
    labels = np.full(len(reference), "?", dtype=object)
    rows = table("stage", night, *choice)
    for done in range(1, 6):
        sureness = np.array([max(float(row[f"p_{stage}"] or 1) for stage in STAGES) for row in rows])
        sureness[(labels != "?") | (reference == "?")] = np.inf
        asked = np.argsort(sureness)[: done * len(reference) // 50 - np.sum(labels != "?")]
        labels[asked] = reference[asked]
        (work / "reviewed.eannot").write_text("\n".join(labels) + "\n")
        rows = table("stage", night, *choice, "--reviewed", work / "reviewed.eannot")
    return float(np.mean((np.array([row["stage"] for row in rows]) == reference)[reference != "?"]))


def panel(work: Path) -> None:
    table("models", "add", DATA / "published")
    scored = [(night, night.with_suffix(".eannot"))
              for night in (DATA / "nights/ucd018.edf", DATA / "nights/prerau.edf", *sorted((DATA / "spindles").glob("*.edf")))]
    for night, scoring in scored + [(DATA / "edf/somnoscreen_psg_15min.edf", DATA / "edf/somnoscreen_sao2_stages.edf")]:
        reference = stages_in("convert", scoring)
        print(night.stem, "the scorer", latencies(reference), sep="\t")
        for choice in (("--head", "gru"), ("--model", "yasa"), ("--model", "robustsleepnet"), ("--model", "panel")):
            stages = stages_in("stage", night, *choice)
            print(night.stem, choice[1], scores(reference, stages), latencies(stages),
                  f"after a tenth {after_a_tenth(night, reference[: len(stages)], choice, work):.3f}", sep="\t")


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


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    mne.set_log_level("error")
    for part in (nights, panel, knee, edf_export):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            with tempfile.TemporaryDirectory() as folder:
                os.environ["NIGHTSCORE_HOME"] = folder
                part(Path(folder))
