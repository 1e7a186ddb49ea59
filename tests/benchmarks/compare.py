"""Times Nightscore and its peers as whole processes, and prints one figure a line. Arguments choose parts."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np

TOP = Path(__file__).resolve().parents[2]
DATA = TOP.parent / "shared/data"
NIGHT = DATA / "nights/ucd018.edf"
CLI = TOP / "build/bin/nightscore-cli"
PEERS = (sys.executable, Path(__file__).with_name("peers.py"))


@dataclass
class Cost:
    seconds: float
    mib: float


def note_peaks(process: int, peaks: dict[int, float]) -> None:
    """Of a process and its children, so that nightscore-nn counts."""
    try:
        status = Path(f"/proc/{process}/status").read_text()
        peaks[process] = int(status.split("VmHWM:")[1].split()[0]) / 1024
        for children in Path(f"/proc/{process}/task").glob("*/children"):
            for child in children.read_text().split():
                note_peaks(int(child), peaks)
    except (OSError, IndexError):
        pass  # It has just ended.


def run(*command: object, watch: bool = False) -> Cost:
    peaks: dict[int, float] = {}
    start = time.perf_counter()
    process = subprocess.Popen([str(word) for word in command], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while watch and process.poll() is None:
        note_peaks(process.pid, peaks)
        time.sleep(min(0.1, max(0.003, (time.perf_counter() - start) / 200)))
    if process.wait() != 0:
        sys.exit(f"failed: {command}")
    return Cost(time.perf_counter() - start, sum(peaks.values()))


def measure(*command: object, repeats: int = 5) -> Cost:
    """The first run warms the disk's cache and gives the memory; the others give the median time."""
    memory = run(*command, watch=True).mib
    return Cost(statistics.median(run(*command).seconds for _ in range(repeats)), memory)


def show(name: str, ours: Cost, other: Cost) -> None:
    print(f"{name}\t{ours.seconds:.3f} s, {ours.mib:.0f} MiB\tagainst {other.seconds:.3f} s, {other.mib:.0f} MiB"
          f"\t{other.seconds / ours.seconds:.2f} times the time", flush=True)


def write_edf(path: Path, labels: list[str], rate: int, seconds: int) -> None:
    """The real night's samples, repeated and shifted for each channel. For timing only."""
    samples = np.frombuffer(NIGHT.read_bytes()[256 * (1 + int(NIGHT.read_bytes()[252:256])):], "<i2")
    count = len(labels)
    fields = [("0", 8), ("X", 80), ("X", 80), ("01.01.20", 8), ("22.00.00", 8), (256 * (count + 1), 8), ("", 44),
              (seconds, 8), (1, 8), (count, 4)] + [(label, 16) for label in labels]
    for field in [("", 80), ("uV", 8), (-500, 8), (500, 8), (-32768, 8), (32767, 8), ("", 80), (rate, 8), ("", 32)]:
        fields += [field] * count
    positions = np.arange(count)[:, None] * 9973 + np.arange(rate) * 128 // rate
    with path.open("wb") as file:
        file.write("".join(str(value).ljust(width) for value, width in fields).encode())
        for second in range(seconds):
            file.write(samples.take(positions + 128 * second, mode="wrap").tobytes())


def spectra(_: Path) -> None:
    show("spectra, fooof", measure(CLI, "spectra", NIGHT), run(*PEERS, "spectra", NIGHT, watch=True))


def stage(_: Path) -> None:
    peer = measure(*PEERS, "stage", NIGHT, repeats=3)
    for head in ("gru", "none", "ra", "lstm", "transformer", "rgflow", "hmha"):
        show(f"stage --head {head}, YASA", measure(CLI, "stage", NIGHT, "--head", head), peer)


def live(work: Path) -> None:
    write_edf(work / "day.edf", ["C4-M1"], 128, 86_400)
    subprocess.run([TOP / "build/bin/live-benchmark", work / "day.edf", "none", "ra", "gru"], check=True)
    in_window("following", full_montage(work))


def panel(work: Path) -> None:
    from events import write_repeated

    write_repeated(DATA / "edf/somnoscreen_psg_15min.edf", 8, work / "montage.edf")
    run(CLI, "models", "add", DATA / "published")
    show("panel of three, YASA", measure(CLI, "stage", NIGHT), measure(*PEERS, "stage", NIGHT, repeats=3))
    full = measure(CLI, "stage", work / "montage.edf", repeats=3)
    print(f"panel of three, 8 hours of a full montage\t{full.seconds:.3f} s, {full.mib:.0f} MiB", flush=True)


def batch(work: Path) -> None:
    nights = [work / f"{number}.edf" for number in range(50)]
    for night in nights:
        shutil.copy(NIGHT, night)
    both = run(CLI, "batch", work, "-o", work / "two", "--jobs", 2)
    show("batch of 50, YASA", both, run(*PEERS, "stage", *nights))
    show("batch of 50, one core", both, run("taskset", "-c", min(os.sched_getaffinity(0)), CLI, "batch", work, "-o", work / "one", "--jobs", 1))


def cohort(work: Path) -> None:
    def cost_of(count: int) -> Cost:
        folder = work / str(count)
        folder.mkdir()
        for number in range(count):
            for ending in (".edf", ".eannot"):
                (folder / f"{number}{ending}").symlink_to(NIGHT.with_suffix(ending))
        return run(CLI, "cohort", folder, "-o", work / f"out{count}", watch=True)

    twenty = cost_of(20)
    show("cohort of 20, of 200", twenty, cost_of(200))
    nights = sorted((work / "20").glob("*.edf"))
    # The peers get both cores too.
    start = time.perf_counter()
    with ThreadPoolExecutor() as pool:
        halves = list(pool.map(lambda half: run(*PEERS, "cohort", *half, watch=True), (nights[:10], nights[10:])))
    show("cohort of 20, YASA with fooof", twenty, Cost(time.perf_counter() - start, sum(half.mib for half in halves)))


def length(work: Path) -> None:
    for name, seconds in (("once", 24_660), ("tenfold", 246_600)):
        write_edf(work / f"{name}.edf", ["EEG"], 128, seconds)
    for command in ("spectra", "stage"):
        show(f"{command}, ten times as long", *(measure(CLI, command, work / f"{name}.edf", repeats=3) for name in ("once", "tenfold")))


def events(_: Path) -> None:
    for night in sorted((DATA / "breathing").glob("*.edf")):
        print(f"events, {night.stem}\t{measure(CLI, 'events', night).seconds:.3f} s", flush=True)


def window(work: Path) -> None:
    eeg = "F3 F4 C3 C4 O1 O2 Fz Cz Pz T3 T4".split()
    labels = eeg + ["E1", "E2", "Chin", "ECG", "Leg L", "Leg R", "Flow", "Chest", "Abdomen"]
    write_edf(work / "large.edf", labels + [f"Aux {n}" for n in range(12)], 512, 36_000)
    os.sync()
    in_window("pages", work / "large.edf")
    in_window("cases", work)


def server(work: Path) -> None:
    in_window("server", work)


def in_window(part: str, night: Path) -> None:
    subprocess.run(["xvfb-run", "-a", "-s", "-screen 0 1920x1080x24", TOP / "build/bin/window-benchmark", part, night], check=True)


def full_montage(work: Path) -> Path:
    from events import write_repeated

    write_repeated(DATA / "psg/psg-ipa.edf", 8, work / "montage.edf")
    return work / "montage.edf"


def opening(work: Path) -> None:
    in_window("opening", full_montage(work))


def memory(work: Path) -> None:
    in_window("memory", full_montage(work))


if __name__ == "__main__":
    for part in (spectra, stage, live, panel, batch, cohort, length, events, window, server, opening, memory):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            with tempfile.TemporaryDirectory() as folder:
                os.environ["NIGHTSCORE_HOME"] = folder
                part(Path(folder))
