"""What a user of SciPy, fooof and YASA would run: `peers.py spectra|stage|cohort FILE...`."""

import sys
import warnings
from pathlib import Path

BANDS = [(0.5, 4, "delta"), (4, 8, "theta"), (8, 13, "alpha"), (11, 16, "sigma"), (13, 30, "beta"), (30, 45, "gamma")]
WELCH = {"average": "mean", "window": "hann"}


def spectra(path: str) -> list[float]:
    import fooof
    import mne
    import scipy.signal

    raw = mne.io.read_raw_edf(path, preload=True, verbose="error")
    rate = int(raw.info["sfreq"])
    signal = raw.get_data()[0]
    epochs = signal[: len(signal) // (30 * rate) * 30 * rate].reshape(-1, 30 * rate)
    frequencies, densities = scipy.signal.welch(epochs, rate, nperseg=4 * rate)
    group = fooof.FOOOFGroup(peak_width_limits=(1, 8), max_n_peaks=6, min_peak_height=0.1, verbose=False)
    group.fit(frequencies, densities, (1, 35))
    return list(group.get_params("aperiodic_params", "exponent"))


def stage(path: str) -> list[str]:
    import mne
    import yasa

    raw = mne.io.read_raw_edf(path, preload=True, verbose="error")
    return list(yasa.SleepStaging(raw, eeg_name=raw.ch_names[0]).predict().hypno)


def stages_beside(path: Path) -> list[int]:
    codes = {"W": 0, "N1": 1, "N2": 2, "N3": 3, "R": 4}
    return [codes.get(name, -2) for name in path.with_suffix(".eannot").read_text().split()]


def cohort(path: str) -> list[object]:
    import mne
    import pandas as pd
    import yasa

    raw = mne.io.read_raw_edf(path, preload=True, verbose="error")
    rate = raw.info["sfreq"]
    # Slow waves need µV, which an uncalibrated lead gets here from a usual spread.
    signal = raw.get_data()[0] * 25 / raw.get_data()[0].std()
    stages = stages_beside(Path(path))
    by_sample = yasa.hypno_upsample_to_data(stages, 1 / 30, signal, rate, verbose="error")
    every = (0, 1, 2, 3, 4)
    return [yasa.sleep_statistics(stages, 1 / 30), yasa.transition_matrix(stages),
            yasa.bandpower(signal, rate, hypno=by_sample, include=every, bands=BANDS, welch_kwargs=WELCH),
            pd.Series(spectra(path)).groupby(pd.Series(stages)).median(),
            yasa.spindles_detect(signal, rate, hypno=by_sample, verbose="error").summary(grp_stage=True),
            yasa.sw_detect(signal, rate, hypno=by_sample, coupling=True, verbose="error").summary(grp_stage=True)]


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    for file in sys.argv[2:]:
        print(*{"spectra": spectra, "stage": stage, "cohort": cohort}[sys.argv[1]](file))
