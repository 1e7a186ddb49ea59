#include "core/night/recording/edf_writer.h"

#include "core/base/common/numbers.h"
#include "core/night/recording/brainvision.h"
#include "core/night/recording/recording.h"
#include "core/night/recording/strict_check.h"

#include <QFileInfo>
#include <QLocale>
#include <QSaveFile>
#include <QtEndian>

#include <algorithm>

namespace nightscore {
namespace {

/// EDF+ has no limit, but EDFlib, and so many a reader, cuts there.
constexpr qsizetype maxTextBytes = 512;
constexpr int highestDigital = 32767;

QString joinedText(const Annotation& annotation) {
    return annotation.channel.isEmpty() ? annotation.text : annotation.text + "@@" + annotation.channel;
}

/// By onset, and with nothing in their texts that would read as the format's own marks.
std::vector<Annotation> fittedAnnotations(std::vector<Annotation> annotations, QStringList& warnings) {
    int shortened = 0;
    for (Annotation& annotation : annotations) {
        annotation.onset = std::max(annotation.onset, Time{});
        for (QString* text : {&annotation.text, &annotation.channel}) {
            std::ranges::replace_if(*text, [](QChar c) { return c < ' '; }, ' ');
            while (text->contains("@@"))
                text->replace("@@", "@ @");
        }
        if (annotation.text.endsWith('@'))
            annotation.text += ' ';
        if (joinedText(annotation).toUtf8().size() > maxTextBytes) {
            ++shortened;
            annotation.channel.clear();
            annotation.text.truncate(maxTextBytes);
            while (annotation.text.toUtf8().size() > maxTextBytes || annotation.text.back().isHighSurrogate())
                annotation.text.chop(1);
        }
    }
    if (shortened > 0)
        warnings +=
            Tr::tr("Annotations that lost their channel or were cut to fit 512 bytes: %1.").arg(shortened);
    std::ranges::stable_sort(annotations, {}, &Annotation::onset);
    return annotations;
}

QString printableAsciiOf(const QString& text) {
    QString plain = text.normalized(QString::NormalizationForm_KD).replace(u'ß', "ss").replace(u'μ', 'u');
    plain.removeIf([](QChar c) { return c.isMark(); });
    std::ranges::replace_if(plain, [](QChar c) { return c < ' ' || c > '~'; }, '?');
    return plain;
}

/// Cut or padded to its width.
QByteArray headerField(const QString& text, int width) {
    return printableAsciiOf(text).toLatin1().leftJustified(width, ' ', true);
}

/// EDF+ parts them by spaces, and writes X for one that is not known.
QString subfields(QStringList parts) {
    for (QString& part : parts) {
        // Spaces come last, since making a text plain may add some.
        const QString plain = printableAsciiOf(part.trimmed()).trimmed().replace(' ', '_');
        part = plain.isEmpty() ? "X" : plain;
    }
    return parts.join(' ');
}

/// Empty unless the year has four digits.
QString longDateOf(QDate date) {
    constexpr int lastYear = 9999;
    const bool fits = date.year() > 0 && date.year() <= lastYear;
    return fits ? QLocale::c().toString(date, "dd-MMM-yyyy").toUpper() : QString();
}

QString patientFieldOf(const Patient& patient) {
    // It leaves room for the sex, the birth date and the start of the name.
    constexpr int longestId = 60;
    // EDF+ has no letter for any other.
    const QString sex = patient.sex == "F" || patient.sex == "M" ? patient.sex : QString();
    return subfields({printableAsciiOf(patient.id.trimmed()).left(longestId), sex,
                      longDateOf(patient.birthDate), patient.name});
}

QByteArray fixedHeaderOf(const EdfToWrite& content, std::int64_t records, QStringList& warnings) {
    if (!isEdfDate(content.start.date))
        warnings +=
            Tr::tr("No date from 1985 to 2084 is known, so the file says 01.01.85, EDF's date for unknown.");
    const QDate date = isEdfDate(content.start.date) ? content.start.date : edfUnknownDate();
    const QString knownDate = date == edfUnknownDate() ? QString() : longDateOf(date);
    const std::int64_t signalCount = std::ssize(content.channels) + 1;
    return headerField("0", 8) + headerField(patientFieldOf(content.patient), 80) +
           headerField(subfields({"Startdate", knownDate, {}, {}, content.equipment}), 80) +
           headerField(QLocale::c().toString(date, "dd.MM.yy"), 8) +
           headerField(QLocale::c().toString(content.start.timeAt({}), "HH.mm.ss"), 8) +
           headerField(QString::number(Header::fixedBytes * (signalCount + 1)), 8) +
           headerField("EDF+C", 44) + headerField(QString::number(records), 8) + headerField("1", 8) +
           headerField(QString::number(signalCount), 4);
}

QByteArray signalHeadersOf(const EdfToWrite& content, qsizetype annotationBytes) {
    // Label, transducer, unit, physical and digital range, filters, samples in a record, and a reserve.
    constexpr std::array widths{16, 80, 8, 8, 8, 8, 8, 80, 8, 32};
    const QString highest = QString::number(highestDigital);
    std::vector<QStringList> all;
    all.reserve(content.channels.size() + 1);
    for (const SignalToWrite& signal : content.channels)
        all.push_back({signal.label,
                       {},
                       signal.unit,
                       formatNumber(signal.lowest),
                       formatNumber(signal.highest),
                       '-' + highest,
                       highest,
                       {},
                       QString::number(signal.rateHz)});
    all.push_back(
        {"EDF Annotations", {}, {}, "-1", "1", "-32768", "32767", {}, QString::number(annotationBytes / 2)});
    QByteArray bytes;
    for (int field = 0; field < std::ssize(widths); ++field)
        for (const QStringList& fields : all)
            bytes += headerField(fields.value(field), widths[field]);
    return bytes;
}

/// For each record its time, and then its share of the annotations. Onsets count from the header's whole
/// second.
QByteArrayList annotationListsOf(const std::vector<Annotation>& annotations, std::int64_t records,
                                 Time firstSample) {
    const auto stampOf = [firstSample](Time onset) {
        return '+' + formatSeconds(firstSample + onset).toLatin1();
    };
    const std::int64_t perRecord = (std::ssize(annotations) + records - 1) / records;
    QByteArrayList lists;
    for (std::int64_t record = 0; record < records; ++record)
        lists += stampOf(std::chrono::seconds(record)) + "\x14\x14" + '\0';
    for (std::int64_t count = 0; const Annotation& annotation : annotations) {
        QByteArray& list = lists[count++ / perRecord];
        list += stampOf(annotation.onset);
        if (annotation.duration > Time())
            list += '\x15' + formatSeconds(annotation.duration).toLatin1();
        list += '\x14' + joinedText(annotation).toUtf8() + '\x14' + '\0';
    }
    return lists;
}

QByteArray samplesOfSecond(const SignalToWrite& signal, std::int64_t second) {
    QByteArray bytes(qsizetype{2} * signal.rateHz, '\0');
    for (std::int64_t i = 0; i < signal.rateHz; ++i) {
        const double share =
            (signal.samples[second * signal.rateHz + i] - signal.lowest) / (signal.highest - signal.lowest);
        qToLittleEndian(qint16(std::lround((2 * std::clamp(share, 0.0, 1.0) - 1) * highestDigital)),
                        bytes.data() + 2 * i);
    }
    return bytes;
}

} // namespace

Result<QStringList> writeEdf(const QString& path, const EdfToWrite& content, const Progress& progress) {
    QStringList warnings;
    const std::vector<Annotation> annotations = fittedAnnotations(content.annotations, warnings);
    const std::int64_t records = content.channels.empty()
                                     ? std::max<std::int64_t>(1, std::ssize(annotations))
                                     : std::ssize(content.channels[0].samples) / content.channels[0].rateHz;
    if (records == 0)
        return failIn(path, Tr::tr("its signals are shorter than a second"));
    const QByteArrayList lists =
        annotationListsOf(annotations, records, std::chrono::milliseconds(content.start.timeAt({}).msec()));
    // Whole samples of two bytes, and room for an editor to add a label in place.
    constexpr qsizetype leastBytes = 114;
    const qsizetype annotationBytes =
        std::max(leastBytes, (std::ranges::max(lists, {}, &QByteArray::size).size() + 2) / 2 * 2);

    QSaveFile file(path);
    const auto put = [&file](const QByteArray& bytes) { return file.write(bytes) == bytes.size(); };
    bool isWritten = file.open(QIODevice::WriteOnly) && put(fixedHeaderOf(content, records, warnings)) &&
                     put(signalHeadersOf(content, annotationBytes));
    for (std::int64_t record = 0; isWritten && record < records; ++record) {
        RETURN_IF_ERROR(progress.check());
        QByteArray bytes;
        for (const SignalToWrite& signal : content.channels)
            bytes += samplesOfSecond(signal, record);
        isWritten = put(bytes + lists[record].leftJustified(annotationBytes, '\0'));
    }
    if (isWritten)
        RETURN_IF_ERROR(checkReadsBack(file, {.signalCount = std::ssize(content.channels),
                                              .records = records,
                                              .annotations = std::ssize(annotations)}));
    if (!isWritten || !file.commit())
        return failIn(path, Tr::tr("it cannot be written: %1").arg(file.errorString()));
    return warnings;
}

Result<> checkIsNoRecording(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    const QByteArray start = file.read(Header::mostBytes);
    QStringList warnings;
    const Result<Header> header = parseHeader(start, warnings);
    const bool isEdfRecording = header ? header->holdsSamples() : startsLikeEdf(start);
    if (isEdfRecording || startsLikeBrainVision(start) || brainVisionHeaderOf(path))
        return failIn(
            path, Tr::tr("it is a recording, and recordings are never overwritten. Choose another name."));
    if (start.startsWith("SQLite format 3"))
        return failIn(path, Tr::tr("it is a database, and no output replaces one. Choose another name."));
    return {};
}

} // namespace nightscore
