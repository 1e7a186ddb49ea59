"""Holds the heart rate variability of `cohort` against a separate count on the cardiologists' beats of ecg/."""

import csv
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from scipy.signal import lombscargle

COLUMNS = ["mean_nn_ms", "sdnn_ms", "rmssd_ms", "lf_ms2", "hf_ms2"]


def band_powers(seconds: np.ndarray, lengths: np.ndarray) -> list[float]:
    powers = []
    for low, high in (0.04, 0.15), (0.15, 0.4):
        hz = np.linspace(low, high, 1000)
        density = 2 * 300 / len(lengths) * lombscargle(seconds, lengths - lengths.mean(), 2 * np.pi * hz)
        powers.append(np.trapezoid(density, hz))
    return powers


def variability(beats: np.ndarray) -> tuple[np.ndarray, float]:
    """The figures of COLUMNS, and the share of intervals that are not normal."""
    ends, lengths = beats[1:], 1000 * np.diff(beats)
    usual = np.array([np.median(lengths[max(0, i - 5) : i + 6]) for i in range(len(lengths))])
    normal = (lengths >= 300) & (lengths <= 2000) & (abs(lengths - usual) <= 0.2 * usual)
    steps = np.diff(lengths)[normal[1:] & normal[:-1]]
    windows = [normal & (ends // 300 == window) for window in (0, 1)]
    powers = [band_powers(ends[chosen], lengths[chosen]) for chosen in windows if lengths[chosen].sum() >= 240_000]
    figures = [lengths[normal].mean(), lengths[normal].std(ddof=1), np.sqrt(np.mean(steps**2))]
    return np.array([*figures, *(np.mean(powers, axis=0) if powers else [np.nan] * 2)]), 1 - normal.mean()


def ours(cli: str, record: Path) -> np.ndarray:
    """From the waveform, with all ten minutes scored as N2."""
    with tempfile.TemporaryDirectory() as folder:
        night = Path(shutil.copy(record, folder))
        night.with_suffix(".eannot").write_text("N2\n" * 20)
        subprocess.run([cli, "cohort", night, "-o", f"{folder}/out"], check=True, stderr=subprocess.DEVNULL)
        with open(f"{folder}/out/heart.csv") as table:
            row = next(csv.DictReader(table))
    return np.array([float(row[column] or "nan") for column in COLUMNS])


if __name__ == "__main__":
    print("record", "not normal", *COLUMNS, sep="\t")
    differences = []
    for path in sorted(Path(sys.argv[2]).glob("*.edf")):
        theirs, rejected = variability(np.loadtxt(path.with_suffix(".beats.csv"), skiprows=1))
        differences.append(100 * (ours(sys.argv[1], path) / theirs - 1))
        print(path.stem, f"{rejected:.0%}", *(f"{value:.5g} ({off:+.1f}%)" for value, off in zip(theirs, differences[-1])), sep="\t")
    sizes = np.abs(differences)
    print("median", "", *(f"{size:.1f}%" for size in np.nanmedian(sizes, axis=0)), sep="\t")
    print("worst", "", *(f"{size:.1f}%" for size in np.nanmax(sizes, axis=0)), sep="\t")
    print("within 2%", "", *(f"{(column <= 2).sum()} of {np.isfinite(column).sum()}" for column in sizes.T), sep="\t")
