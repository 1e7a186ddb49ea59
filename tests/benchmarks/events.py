"""Holds the event detectors against scorers, each figure beside chance or a peer, and times them. Arguments choose parts."""

import csv
import io
import os
import statistics
import subprocess
import sys
import tempfile
import time
import warnings
from dataclasses import dataclass
from pathlib import Path

import numpy as np

TOP = Path(__file__).resolve().parents[2]
DATA = TOP.parent / "shared/data"
CLI = TOP / "build/bin/nightscore-cli"
SLEEP = ("N1", "N2", "N3", "R")
Row = dict[str, str]
Span = tuple[float, float]


def table(*arguments: object) -> list[Row]:
    output = subprocess.run([CLI, *map(str, arguments)], capture_output=True, text=True, check=True).stdout
    return list(csv.DictReader(io.StringIO(output)))


def rows_of(path: Path) -> list[Row]:
    return list(csv.DictReader(path.read_text().splitlines()))


def spans_of(rows: list[Row], *labels: str) -> list[Span]:
    """Of the rows whose label ends in one of `labels`, or of all."""
    return [(float(row["onset_s"]), float(row["onset_s"]) + float(row["duration_s"]))
            for row in rows if not labels or row["label"].endswith(labels)]


def asleep_in(night: Path) -> np.ndarray:
    return np.isin([row["stage"] for row in table("convert", night.with_suffix(".eannot"))], SLEEP)


def shifted(spans: list[Span], seconds: float, length: float) -> list[Span]:
    """Around the end of the recording. This stands for chance."""
    return [((start + seconds) % length, (start + seconds) % length + end - start) for start, end in spans]


def pairs_of(scored: list[Span], proposed: list[Span], least_overlap: float = 0) -> list[tuple[Span, Span]]:
    """Pairs each scored event with at most one proposal, by their overlap over their union."""
    free, pairs = sorted(proposed), []
    for start, end in sorted(scored):
        for span in free:
            if (min(end, span[1]) - max(start, span[0])) / (max(end, span[1]) - min(start, span[0])) > least_overlap:
                free.remove(span)
                pairs.append(((start, end), span))
                break
    return pairs


@dataclass
class Matches:
    matched: int = 0
    scored: int = 0
    proposed: int = 0

    @staticmethod
    def of(scored: list[Span], proposed: list[Span], least_overlap: float = 0) -> "Matches":
        return Matches(len(pairs_of(scored, proposed, least_overlap)), len(scored), len(proposed))

    def __add__(self, other: "Matches") -> "Matches":
        return Matches(self.matched + other.matched, self.scored + other.scored, self.proposed + other.proposed)

    def __str__(self) -> str:
        return (f"F1 {2 * self.matched / (self.scored + self.proposed):.3f}\trecall {self.matched / self.scored:.3f}"
                f"\tprecision {self.matched / max(1, self.proposed):.3f}\tscored {self.scored}\tproposed {self.proposed}")


def mean_over_shifts(scored: list[Span], proposed: list[Span], length: float, least_overlap: float = 0) -> Matches:
    shifts = range(100, 1700, 37)
    return sum((Matches.of(scored, shifted(proposed, seconds, length), least_overlap) for seconds in shifts), Matches())


def beats() -> None:
    pooled = {"beats": Matches(), "shifted by 100 s": Matches()}
    for record in sorted((DATA / "ecg").glob("*.edf")):
        scored = np.loadtxt(record.with_suffix(".beats.csv"), skiprows=1, usecols=0, delimiter=",")
        rows = table("events", record, "--find", "beats,heart")
        found = np.array([start for start, _ in spans_of(rows, "beat")])
        for name, times in (("beats", found), ("shifted by 100 s", (found + 100) % 600)):
            distances = np.abs(scored[:, None] - times)
            matched = len(set(distances.argmin(axis=1)[distances.min(axis=1) <= 0.15]))
            pooled[name] += Matches(matched, len(scored), len(times))
        for start, end in spans_of(rows, "pause"):
            print(record.stem, f"pause at {start:.0f} s holds {np.sum((scored > start + 0.15) & (scored < end - 0.15))} scored beats", sep="\t")
    for name, matches in pooled.items():
        print(name, matches, sep="\t")


def union_of(spans: list[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged


def spindles() -> None:
    import mne
    import yasa

    def marked_part(spans: list[Span]) -> list[Span]:
        return [span for span in spans if span[0] < 1000]

    pooled: dict[str, Matches] = {}
    for excerpt in sorted((DATA / "spindles").glob("*.edf")):
        marks = rows_of(excerpt.with_suffix(".spindles.csv"))
        ours = spans_of(table("events", excerpt, "--find", "spindles"))
        # YASA's filters need 30 Hz, which one excerpt lacks.
        raw = mne.io.read_raw_edf(excerpt, preload=True, verbose="error").resample(100, verbose="error")
        theirs = yasa.spindles_detect(raw, verbose="error").summary()
        found = {"Nightscore": ours, "YASA": list(zip(theirs["Start"], theirs["End"])), "shifted": shifted(ours, 300, 1800)}
        for name, spans in found.items():
            matches = Matches.of(marked_part(union_of(spans_of(marks))), marked_part(spans), 0.2)
            pooled[name] = pooled.get(name, Matches()) + matches
            print(excerpt.stem, name, matches, sep="\t")
        first, second = (marked_part(spans_of([row for row in marks if row["expert"] == expert])) for expert in "12")
        if first and second:
            print(excerpt.stem, "expert 2 against expert 1", Matches.of(first, second, 0.2), sep="\t")
    for name, matches in pooled.items():
        print("all four", name, matches, sep="\t")


def arousals() -> None:
    excerpt = DATA / "psg/dreams3.edf"
    scored = spans_of(rows_of(excerpt.with_suffix(".events.csv")), "arousal")
    found = spans_of(table("events", excerpt, "--find", "arousals"))
    print("dreams3 arousals", Matches.of(scored, found), sep="\t")
    print("dreams3 arousals, shifted", mean_over_shifts(scored, found, 1800), sep="\t")
    night = DATA / "nights/ucd018.edf"
    asleep = asleep_in(night)
    awakenings = 30 * (np.flatnonzero(asleep[:-1] & ~asleep[1:]) + 1)

    def share_near(spans: list[Span]) -> float:
        return float(np.mean([any(abs(start - awakening) <= 30 for start, _ in spans) for awakening in awakenings]))

    for name, options in (("no stages", ()), ("with its stages", ("--scoring", night.with_suffix(".eannot")))):
        found = spans_of(table("events", night, "--find", "arousals", *options))
        chance = statistics.mean(share_near(shifted(found, seconds, 30 * len(asleep))) for seconds in range(300, 6000, 300))
        print(f"ucd018, {name}\tnear {share_near(found):.3f} of {len(awakenings)} awakenings\tshifted {chance:.3f}"
              f"\tindex {len(found) / asleep.sum() * 120:.1f}")


def breathing() -> None:
    excerpt = DATA / "psg/dreams3.edf"
    scored = spans_of(rows_of(excerpt.with_suffix(".events.csv")), "apnea")
    rows = table("events", excerpt)
    # Events fill half of this excerpt, so that by any overlap even chance does well.
    for overlap in (0, 0.5):
        name, found = f"dreams3 breathing, overlap over {overlap}", spans_of(rows, "pnea")
        print(name, Matches.of(scored, found, overlap), sep="\t")
        print(f"{name}, shifted", mean_over_shifts(scored, found, 1800, overlap), sep="\t")
    confirmed = [row for row in rows if "unconfirmed" not in row["reason"]]
    print("dreams3 breathing, without the unconfirmed", Matches.of(scored, spans_of(confirmed, "pnea")), sep="\t")

    scored = spans_of(table("convert", DATA / "edf/somnoscreen_sao2_stages.edf", "--format", "events"), "pnea")
    found = spans_of(table("events", DATA / "edf/somnoscreen_psg_15min.edf"), "pnea")
    onset, end = np.median([np.abs(np.subtract(*pair)) for pair in pairs_of(scored, found)], axis=0)
    print("Somnoscreen", Matches.of(scored, found), f"median error of onsets {onset:.1f} s, of ends {end:.1f} s", sep="\t")


@dataclass
class Night:
    path: Path
    asleep: np.ndarray
    scored: list[Span]

    def in_sleep(self, spans: list[Span]) -> list[Span]:
        return [(start, end) for start, end in spans if self.asleep[int(start // 30): int(np.ceil(end / 30))].any()]

    def line(self, spans: list[Span], rows: list[Row]) -> str:
        """The index is over the whole recording, and over what the proposed stretches leave of it."""
        hours = len(self.asleep) / 120
        unrest = sum(end - start for start, end in spans_of(rows, "artefact")) / 3600
        return f"{Matches.of(self.scored, spans)}\t{len(spans) / hours:.1f} an hour\tREI {len(spans) / (hours - unrest):.1f}"


def breathing_nights() -> list[Night]:
    return [Night(path, asleep_in(path), spans_of(rows_of(path.with_suffix(".events.csv")), "pnea"))
            for path in sorted((DATA / "breathing").glob("*.edf"))]


def unaided() -> None:
    pooled: dict[str, Matches] = {}
    lengths: list[float] = []
    for night in breathing_nights():
        rows = table("events", night.path, "--find", "breathing", "--candidates")
        found = spans_of(rows, "pnea")
        lengths += [end - start for start, end in found]
        in_sleep = Matches.of(night.in_sleep(night.scored), night.in_sleep(found))
        print(night.path.stem, night.line(found, rows), f"as scored {len(night.scored) / len(night.asleep) * 120:.1f}", sep="\t")
        print(night.path.stem, "in sleep", in_sleep, sep="\t")
        unrest = spans_of(rows, "artefact")
        awake = [not night.asleep[epoch] for start, end in unrest for epoch in range(int(start // 30), int(end // 30))]
        print(night.path.stem, f"restless or awake {len(awake) / 2:.0f} min\tscored as no sleep {sum(awake) / 2:.0f} min", sep="\t")
        variants = {"proposals": found, "without the unconfirmed": spans_of([row for row in rows if "unconfirmed" not in row["reason"]], "pnea"),
                    "all candidates": spans_of(rows, "pnea", "near miss"), "shifted by five minutes": shifted(found, 300, 30 * len(night.asleep))}
        for name, spans in variants.items():
            pooled[name] = pooled.get(name, Matches()) + Matches.of(night.scored, spans)
            pooled[name + ", in sleep"] = pooled.get(name + ", in sleep", Matches()) + Matches.of(night.in_sleep(night.scored), night.in_sleep(spans))
    for name, matches in pooled.items():
        print("three nights", name, matches, sep="\t")
    print(f"over 60 s\t{sum(length > 60 for length in lengths)} of {len(lengths)}")


def simulate(night: Night, scorer: str, decided: Path) -> dict[tuple[int, str], list[Span]]:
    """The events after 40 and 80 decisions. Past the queue's end, only the exact scorer goes on, nearest the threshold."""
    random = np.random.default_rng(0)
    decisions: dict[Span, bool] = {}
    results: dict[tuple[int, str], list[Span]] = {}
    first: list[Span] = []
    for count in range(81):
        decided.write_text("onset_s,duration_s,decision\n" + "".join(
            f"{start},{end - start},{'accept' if accepts else 'reject'}\n" for (start, end), accepts in decisions.items()))
        rows = table("events", night.path, "--find", "breathing", "--candidates", "--decided", decided)
        first = first or spans_of(rows, "pnea")
        if count in (40, 80):
            results[count, "with learning"] = spans_of(rows, "pnea")
            results[count, "without"] = [span for span in {*first, *decisions} if decisions.get(span, True)]
        undecided = [row for row in rows if row["state"] in ("proposed", "near miss") and row["label"] != "artefact"]
        if scorer != "exact" and not any(row["question"] for row in undecided):
            continue
        span = spans_of([min(undecided, key=lambda row: (int(row["question"] or 999), abs(float(row["confidence"]) - 0.35)))])[0]
        is_scored = bool(pairs_of(night.scored, [span]))
        decisions[span] = {"exact": is_scored, "tired": is_scored or random.random() < 0.3, "accepts all": True}[scorer]
    return results


def learning() -> None:
    """A tired scorer accepts three in ten of the candidates that an exact one rejects."""
    with tempfile.TemporaryDirectory() as folder:
        for scorer in ("exact", "tired", "accepts all"):
            pooled: dict[tuple[int, str], Matches] = {}
            for night in breathing_nights():
                stretches = table("events", night.path, "--find", "breathing")
                for key, spans in simulate(night, scorer, Path(folder) / "decided.csv").items():
                    pooled[key] = pooled.get(key, Matches()) + Matches.of(night.scored, spans)
                    print(scorer, night.path.stem, *key, night.line(spans, stretches), sep="\t")
            for key, matches in pooled.items():
                print(scorer, "three nights", *key, matches, sep="\t")


def eyes_and_chin() -> None:
    subjects = [list(zip(path.with_suffix(".states").read_text().split(), table("evidence", path)))
                for path in sorted((DATA / "eog-chin").glob("*.edf"))]
    for name, chosen in (("all", subjects), ("odd subjects", subjects[::2]), ("even subjects", subjects[1::2])):
        for column, sign in (("chin_tone", -1), ("eye_movements", 1)):
            rem, nrem = (np.array([sign * float(row[column]) for subject in chosen for state, row in subject
                                   if state == wanted and row[column]]) for wanted in ("R", "NREM"))
            area = np.mean(rem[:, None] > nrem) + np.mean(rem[:, None] == nrem) / 2
            print(f"{name}\t{column}\tAUC {area:.3f}\t{len(rem)} R and {len(nrem)} NREM epochs")


def write_repeated(source: Path, hours: int, path: Path) -> None:
    """As plain EDF, so that no record carries a time of its own.

    Each repeat starts at another record, since exact repeats are slow to open."""
    whole = source.read_bytes()
    start, records, seconds = int(whole[184:192]), int(whole[236:244]), float(whole[244:252])
    repeats = round(hours * 3600 / (records * seconds))
    header = whole[:192] + b" " * 44 + str(records * repeats).ljust(8).encode() + whole[244:start]
    samples = np.frombuffer(whole[start:], "<i2").reshape(records, -1)
    body = b"".join(np.roll(samples, repeat, axis=0).tobytes() for repeat in range(repeats))
    path.write_bytes(header.replace(b"EDF Annotations", b"Unused         ") + body)


def cost_of(*arguments: object) -> tuple[float, float]:
    """In seconds: by the clock, and of all cores together."""
    start, before = time.perf_counter(), os.times()
    table(*arguments)
    after = os.times()
    return time.perf_counter() - start, after.children_user + after.children_system - before.children_user - before.children_system


def speed() -> None:
    with tempfile.TemporaryDirectory() as folder:
        night, output = Path(folder) / "night.edf", Path(folder) / "events.csv"
        for source, kinds in (("psg/psg-ipa.edf", "all"), ("edf/somnoscreen_psg_15min.edf", "all"), ("psg/psg-ipa.edf", "heart,beats")):
            write_repeated(DATA / source, 8, night)
            costs = [cost_of("events", night, "--find", kinds, "-o", output) for _ in range(3)]
            wall, processor = np.median(costs, axis=0)
            print(f"8 hours of {source}\t{kinds}\t{wall:.2f} s\t{processor:.2f} s of processor time")


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    for part in (beats, spindles, arousals, breathing, unaided, learning, eyes_and_chin, speed):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            part()
