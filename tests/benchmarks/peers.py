"""What a user of SciPy, fooof and YASA would run: `peers.py spectra|stage FILE...`."""

import sys
import warnings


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


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    for file in sys.argv[2:]:
        print(*{"spectra": spectra, "stage": stage}[sys.argv[1]](file))
