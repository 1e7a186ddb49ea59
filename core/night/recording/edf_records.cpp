#include "core/night/recording/edf_records.h"

#include "core/base/common/numbers.h"
#include "core/night/recording/strict_check.h"

#include <QLocale>
#include <QSaveFile>

#include <algorithm>

namespace nightscore {
namespace {

/// EDF+ has no limit, but EDFlib, and so many a reader, cuts there.
constexpr qsizetype maxTextBytes = 512;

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

bool hasGaps(const EdfRecords& content) {
    return content.starts.back() != (std::ssize(content.starts) - 1) * content.recordLength;
}

QString formatNameOf(const EdfRecords& content) {
    return content.bytesPerSample == 3 ? "BDF" : "EDF";
}

QByteArray fixedHeaderOf(const EdfRecords& content, QStringList& warnings) {
    if (!isEdfDate(content.start.date))
        warnings +=
            Tr::tr("No date from 1985 to 2084 is known, so the file says 01.01.85, EDF's date for unknown.");
    const QDate date = isEdfDate(content.start.date) ? content.start.date : edfUnknownDate();
    const QString knownDate = date == edfUnknownDate() ? QString() : longDateOf(date);
    const std::int64_t signalCount = std::ssize(content.channels) + 1;
    const QByteArray version =
        content.bytesPerSample == 3 ? '\xff' + QByteArray("BIOSEMI") : headerField("0", 8);
    return version + headerField(patientFieldOf(content.patient), 80) +
           headerField(subfields({"Startdate", knownDate, {}, {}, content.equipment}), 80) +
           headerField(QLocale::c().toString(date, "dd.MM.yy"), 8) +
           headerField(QLocale::c().toString(content.start.timeAt({}), "HH.mm.ss"), 8) +
           headerField(QString::number(Header::fixedBytes * (signalCount + 1)), 8) +
           headerField(formatNameOf(content) + (hasGaps(content) ? "+D" : "+C"), 44) +
           headerField(QString::number(content.starts.size()), 8) +
           headerField(formatSeconds(content.recordLength), 8) + headerField(QString::number(signalCount), 4);
}

QByteArray signalHeadersOf(const EdfRecords& content, qsizetype annotationBytes) {
    // Label, transducer, unit, physical and digital range, filters, samples in a record, and a reserve.
    constexpr std::array widths{16, 80, 8, 8, 8, 8, 8, 80, 8, 32};
    std::vector<QStringList> all;
    all.reserve(content.channels.size() + 1);
    for (const EdfSignal& signal : content.channels)
        all.push_back(QStringList{signal.label, signal.transducer, signal.unit} + signal.limits +
                      QStringList{signal.prefilter, QString::number(signal.samplesPerRecord)});
    const int highest = (1 << (8 * content.bytesPerSample - 1)) - 1;
    all.push_back({formatNameOf(content) + " Annotations",
                   {},
                   {},
                   "-1",
                   "1",
                   QString::number(-highest - 1),
                   QString::number(highest),
                   {},
                   QString::number(annotationBytes / content.bytesPerSample)});
    QByteArray bytes;
    for (int field = 0; field < std::ssize(widths); ++field)
        for (const QStringList& fields : all)
            bytes += headerField(fields.value(field), widths[field]);
    return bytes;
}

/// For each record its time, and then its share of the annotations. Onsets count from the header's whole
/// second.
QByteArrayList annotationListsOf(const std::vector<Annotation>& annotations, const EdfRecords& content) {
    const std::int64_t records = std::ssize(content.starts);
    const Time firstSample = std::chrono::milliseconds(content.start.timeAt({}).msec());
    const auto stampOf = [firstSample](Time onset) {
        return '+' + formatSeconds(firstSample + onset).toLatin1();
    };
    const std::int64_t perRecord = (std::ssize(annotations) + records - 1) / records;
    QByteArrayList lists;
    for (const Time start : content.starts)
        lists += stampOf(start) + "\x14\x14" + '\0';
    for (std::int64_t count = 0; const Annotation& annotation : annotations) {
        QByteArray& list = lists[count++ / perRecord];
        list += stampOf(annotation.onset);
        if (annotation.duration > Time())
            list += '\x15' + formatSeconds(annotation.duration).toLatin1();
        list += '\x14' + joinedText(annotation).toUtf8() + '\x14' + '\0';
    }
    return lists;
}

} // namespace

void appendSample(QByteArray& bytes, std::int32_t digital, int bytesPerSample) {
    for (int byte = 0; byte < bytesPerSample; ++byte)
        bytes += char(digital >> (8 * byte));
}

Result<QStringList> writeEdfRecords(QIODevice& device, const EdfRecords& content, const Progress& progress) {
    assert(!content.starts.empty());
    QStringList warnings;
    const QByteArrayList lists = annotationListsOf(fittedAnnotations(content.annotations, warnings), content);
    // Whole samples, and room for an editor to add a label in place.
    constexpr qsizetype leastBytes = 114;
    const int width = content.bytesPerSample;
    const qsizetype annotationBytes =
        std::max(leastBytes, (std::ranges::max(lists, {}, &QByteArray::size).size() + width) / width * width);

    const auto put = [&device](const QByteArray& bytes) -> Result<> {
        if (device.write(bytes) != bytes.size())
            return fail(Tr::tr("it cannot be written: %1").arg(device.errorString()));
        return {};
    };
    RETURN_IF_ERROR(put(fixedHeaderOf(content, warnings) + signalHeadersOf(content, annotationBytes)));
    for (std::int64_t record = 0; record < lists.size(); ++record) {
        RETURN_IF_ERROR(progress.check());
        progress.report(double(record) / double(lists.size()));
        ASSIGN_OR_RETURN(const QByteArray samples, content.samplesOf(record));
        RETURN_IF_ERROR(put(samples + lists[record].leftJustified(annotationBytes, '\0')));
    }
    return warnings;
}

Result<QStringList> writeEdfRecords(const QString& path, const EdfRecords& content,
                                    const Progress& progress) {
    QSaveFile file(path);
    const auto unwritable = [&] {
        return failIn(path, Tr::tr("it cannot be written: %1").arg(file.errorString()));
    };
    if (!file.open(QIODevice::WriteOnly))
        return unwritable();
    Result<QStringList> warnings = writeEdfRecords(file, content, progress);
    if (!warnings)
        return file.error() == QFile::NoError ? warnings : unwritable();
    if (!hasGaps(content))
        RETURN_IF_ERROR(checkReadsBack(file, {.signalCount = std::ssize(content.channels),
                                              .records = std::ssize(content.starts),
                                              .annotations = std::ssize(content.annotations)}));
    // Qt 6.4 would commit although its last flush has failed.
    if (!file.flush() || !file.commit())
        return unwritable();
    return warnings;
}

} // namespace nightscore
