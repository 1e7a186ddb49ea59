"""Holds `cohort` against YASA's band powers and coupling, on real nights."""

import subprocess
import tempfile
import warnings
from pathlib import Path

import mne
import numpy as np
import pandas as pd
import yasa

from compare import CLI, DATA
from peers import BANDS, WELCH, stages_beside


def signal_of(night: Path) -> tuple[np.ndarray, int]:
    raw = mne.io.read_raw_edf(night, preload=True, verbose="error")
    return raw.get_data()[0] * 1e6, int(raw.info["sfreq"])


def band_powers(night: Path, results: Path) -> list[float]:
    """The differences in percent. YASA gets the same epochs, one at a time, so that no window joins two."""
    signal, rate = signal_of(night)
    epochs = signal[: len(signal) // (30 * rate) * 30 * rate].reshape(-1, 30 * rate)
    bands = [band for band in BANDS if band[1] <= rate / 2]
    used = pd.read_csv(results / "epochs.csv").query("use == 'used'")
    differences = []
    for _, ours in pd.read_csv(results / "stages.csv").iterrows():
        chosen = epochs[used[used.stage == ours.stage].epoch - 1]
        theirs = yasa.bandpower(chosen, rate, bands=bands, relative=False, welch_kwargs=WELCH)
        means = theirs[[name for _, _, name in bands]].mean()
        # An uncalibrated lead has shares alone.
        scale = ours.total if np.isfinite(ours.total) else means.delta / ours.delta_rel
        differences += [100 * abs(ours[f"{name}_rel"] * scale / means[name] - 1) for name in means.index]
    return differences


def circular_mean(radians: pd.Series) -> str:
    mean = np.exp(1j * radians.to_numpy()).mean()
    return f"{np.degrees(np.angle(mean)):.0f}°, strength {abs(mean):.2f}, of {len(radians)}"


def coupling(night: Path, results: Path) -> None:
    """YASA takes the peak of sigma around every slow wave, whether or not a spindle is there."""
    signal, rate = signal_of(night)
    stages = yasa.hypno_upsample_to_data(stages_beside(night), 1 / 30, signal, rate, verbose="error")
    theirs = yasa.sw_detect(signal, rate, hypno=stages, coupling=True, verbose="error").summary()
    ours = pd.read_csv(results / "events.csv").query("stage in ('N2', 'N3')").dropna(subset="phase_deg")
    both = pd.merge_asof(ours.sort_values("peak_s"), theirs.sort_values("SigmaPeak"), left_on="peak_s",
                         right_on="SigmaPeak", direction="nearest", tolerance=0.5).dropna(subset="SigmaPeak")
    print(f"coupling, {night.stem}\t{circular_mean(np.radians(ours.phase_deg))}\tYASA {circular_mean(theirs.PhaseAtSigmaPeak)}"
          f"\tdifference where both have a spindle {circular_mean(np.radians(both.phase_deg) - both.PhaseAtSigmaPeak)}")


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    all_differences = []
    for path in sorted([*(DATA / "nights").glob("*.edf"), *(DATA / "spindles").glob("*.edf")]):
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run([CLI, "cohort", path, "-o", folder, "--epochs", "--events"], check=True, stderr=subprocess.DEVNULL)
            all_differences += band_powers(path, Path(folder))
            if path.stem == "prerau":
                coupling(path, Path(folder))
    print(f"band powers\t{len(all_differences)} compared\tlargest difference {max(all_differences):.4f}%")
