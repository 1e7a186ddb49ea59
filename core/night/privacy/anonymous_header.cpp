#include "core/night/privacy/anonymous_header.h"

#include "core/base/common/numbers.h"
#include "core/night/privacy/safe_words.h"

namespace nightscore {
namespace {

/// The fields of one signal's header, as they are stored.
struct StoredSignal {
    QByteArray label, transducer, unit, physicalLowest, physicalHighest, digitalLowest, digitalHighest,
        prefilter, samples, reserved;
};

struct StoredField {
    QByteArray StoredSignal::* member;
    qsizetype width;
};

constexpr std::array storedFields{StoredField{&StoredSignal::label, 16},
                                  StoredField{&StoredSignal::transducer, 80},
                                  StoredField{&StoredSignal::unit, 8},
                                  StoredField{&StoredSignal::physicalLowest, 8},
                                  StoredField{&StoredSignal::physicalHighest, 8},
                                  StoredField{&StoredSignal::digitalLowest, 8},
                                  StoredField{&StoredSignal::digitalHighest, 8},
                                  StoredField{&StoredSignal::prefilter, 80},
                                  StoredField{&StoredSignal::samples, 8},
                                  StoredField{&StoredSignal::reserved, 32}};

QByteArray padded(const QByteArray& text, qsizetype width) {
    return text.leftJustified(width, ' ', true);
}

QString textOfField(QByteArray field) {
    std::ranges::replace_if(field, [](char c) { return c >= 0 && c < ' '; }, ' ');
    return textInRecording(field).trimmed();
}

std::vector<StoredSignal> storedSignalsOf(const QByteArray& header) {
    std::vector<StoredSignal> stored(header.size() / Header::fixedBytes - 1);
    qsizetype position = Header::fixedBytes;
    for (const StoredField& field : storedFields)
        for (StoredSignal& signal : stored) {
            signal.*field.member = header.sliced(position, field.width);
            position += field.width;
        }
    return stored;
}

/// A safe field keeps its very bytes, on which the recording's identity rests.
void keepSafeText(StoredSignal& signal, const SafeWords& words) {
    for (QByteArray* field : {&signal.label, &signal.transducer, &signal.unit, &signal.prefilter})
        if (const QString text = textOfField(*field); !words.isSafe(text)) {
            const QString start = words.safeStartOf(text);
            *field = padded(field->isValidUtf8() ? start.toUtf8() : start.toLatin1(), field->size());
        }
    // BioSemi's kinds of channel, and a filler that oximeters write.
    if (!QStringList{"", "MON", "BIP", "TRI", "RESERVED"}.contains(textOfField(signal.reserved)))
        signal.reserved.fill(' ');
}

/// A range that is not all numbers is replaced. It stays unusable, unless the signal holds annotations.
void keepNumbers(StoredSignal& signal, const Header& header, bool holdsAnnotations) {
    const std::array limits{&signal.physicalLowest, &signal.physicalHighest, &signal.digitalLowest,
                            &signal.digitalHighest};
    if (std::ranges::all_of(
            limits, [](const QByteArray* limit) { return parseNumber(textOfField(*limit)).has_value(); }))
        return;
    const int reach = 1 << (8 * header.bytesPerSample - 1);
    const std::array usual{-1, 1, -reach, reach - 1};
    for (std::size_t index = 0; index < limits.size(); ++index)
        *limits[index] =
            padded(QByteArray::number(holdsAnnotations ? usual[index] : 0), limits[index]->size());
}

const char* standardLabelOf(Role role) {
    switch (role) {
    case Role::eeg: return "EEG";
    case Role::eog: return "EOG";
    case Role::chin: return "EMG chin";
    case Role::ecg: return "ECG";
    case Role::leg: return "EMG leg";
    case Role::snore: return "Snore";
    case Role::nasalPressure: return "Cannula";
    case Role::thermalFlow: return "Thermistor";
    case Role::papFlow: return "PAP flow";
    case Role::effort: return "Effort";
    case Role::spo2: return "SpO2";
    case Role::pulse: return "Pulse";
    case Role::position: return "Position";
    case Role::other: break;
    }
    return "Signal";
}

Role roleOfStored(const StoredSignal& signal) {
    return guessRole(textOfField(signal.label), textOfField(signal.transducer), textOfField(signal.unit))
        .role;
}

/// Where what is left of a header would give the channel another role, it gets the role's standard label.
void keepRole(StoredSignal& signal, const StoredSignal& original, const Channel& channel) {
    const bool isRelabelled = signal.label != original.label;
    const Role role = isRelabelled ? channel.role : roleOfStored(original);
    const bool hasLostLabel = isRelabelled && textOfField(signal.label).isEmpty();
    if (hasLostLabel || roleOfStored(signal) != role)
        signal.label = padded(standardLabelOf(role) + (' ' + QByteArray::number(channel.signalIndex + 1)),
                              signal.label.size());
}

QByteArray fixedPartOf(const Recording& recording, const QByteArray& original, qsizetype signalCount) {
    const Header& header = recording.header();
    const QTime time = header.start.time.isValid() ? header.start.time : QTime(0, 0);
    const auto number = [](qint64 value, qsizetype width) {
        return padded(QByteArray::number(value), width);
    };
    constexpr qsizetype recordSecondsAt = 244;
    return padded(header.bytesPerSample == 3 ? original.first(8) : "0", 8) + padded("X X X X", 80) +
           padded("Startdate X X X X", 80) + "01.01.85" + time.toString("hh.mm.ss").toLatin1() +
           number(header.headerBytes, 8) + padded(header.isPlus() ? header.type.toLatin1() : "", 44) +
           number(recording.recordCount(), 8) + original.sliced(recordSecondsAt, 8) + number(signalCount, 4);
}

} // namespace

Result<AnonymousHeader> anonymousHeaderOf(const Recording& recording, std::int64_t extraSamples) {
    const Header& header = recording.header();
    ASSIGN_OR_RETURN(const SafeWords words, SafeWords::shipped());
    ASSIGN_OR_RETURN(const QByteArray originalBytes, recording.storedHeader());
    const std::vector<StoredSignal> originals = storedSignalsOf(originalBytes);

    std::vector<StoredSignal> stored = originals;
    AnonymousHeader anonymous{.bytes = fixedPartOf(recording, originalBytes, std::ssize(stored))};
    for (int index = 0; index < std::ssize(stored); ++index) {
        const bool holdsAnnotations =
            std::ranges::count(header.annotationSignals, index, &Channel::signalIndex) > 0;
        const bool soundsLikeAnnotations =
            textOfField(stored[index].label).contains("annot", Qt::CaseInsensitive);
        const bool isEmpty = parseInteger(textOfField(stored[index].samples)) == 0;
        if (soundsLikeAnnotations && !holdsAnnotations && !isEmpty)
            return failIn(
                recording.path(),
                Tr::tr("its signal %1 may hold text, but is not labelled EDF Annotations").arg(index + 1));
        keepSafeText(stored[index], words);
        keepNumbers(stored[index], header, holdsAnnotations);
    }
    for (const Channel& channel : header.channels) {
        StoredSignal& signal = stored[channel.signalIndex];
        keepRole(signal, originals[channel.signalIndex], channel);
        const bool isRelabelled = signal.label != originals[channel.signalIndex].label;
        anonymous.labels[channel.name] = isRelabelled ? textOfField(signal.label) : channel.name;
    }
    if (extraSamples > 0) {
        const Channel& widened = header.annotationSignals.front();
        stored[widened.signalIndex].samples =
            QByteArray::number(qint64{widened.samplesPerRecord + extraSamples});
    }
    for (const StoredField& field : storedFields)
        for (const StoredSignal& signal : stored)
            anonymous.bytes += padded(signal.*field.member, field.width);
    if (!header.channels.empty() &&
        anonymous.bytes.sliced(Header::fixedBytes) != originalBytes.sliced(Header::fixedBytes))
        anonymous.warnings +=
            Tr::tr("The signals' headers had to be changed, mostly for words that are not known "
                   "to be safe. The copy will not find the original's case.");
    return anonymous;
}

} // namespace nightscore
