#include "core/recording/edf_writer.h"

#include "core/recording/brainvision.h"
#include "core/recording/recording.h"
#include "core/system/system.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QUuid>

#include <edflib.h>

#include <algorithm>
#include <mutex>

namespace nightscore {
namespace {

using EdflibTime = std::chrono::duration<long long, std::ratio<1, 10'000>>;

constexpr qsizetype maxTextBytes = 40;
constexpr int maxAnnotationSignals = 64;

/// EDFlib keeps its open files in one unguarded table.
std::mutex edflibMutex;

QString joinedText(const Annotation& annotation) {
    return annotation.channel.isEmpty() ? annotation.text : annotation.text + "@@" + annotation.channel;
}

/// The annotations as EDFlib can hold them. It would cut a long text itself, even inside a character.
std::vector<Annotation> fittedAnnotations(std::vector<Annotation> annotations, QStringList& warnings) {
    int shortened = 0;
    for (Annotation& annotation : annotations) {
        annotation.onset = std::chrono::round<EdflibTime>(std::max(annotation.onset, Time{}));
        annotation.duration = std::chrono::round<EdflibTime>(annotation.duration);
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
            Tr::tr("Annotations that lost their channel or were cut to fit 40 bytes: %1.").arg(shortened);
    std::ranges::stable_sort(annotations, {}, &Annotation::onset);
    return annotations;
}

void describeNight(int handle, const EdfToWrite& content, QStringList& warnings) {
    QDate date = content.start.date;
    if (!date.isValid() || date.year() < 1985 || date.year() > 2084) {
        warnings +=
            Tr::tr("No date from 1985 to 2084 is known, so the file says 01.01.85, EDF's date for unknown.");
        date = QDate(1985, 1, 1);
    }
    const QTime time = content.start.timeAt({});
    edf_set_startdatetime(handle, date.year(), date.month(), date.day(), time.hour(), time.minute(),
                          time.second());
    edf_set_subsecond_starttime(handle, time.msec() * 10'000);

    const Patient& patient = content.patient;
    edf_set_patientcode(handle, patient.id.toLatin1().constData());
    edf_set_patientname(handle, patient.name.toLatin1().constData());
    if (!patient.sex.isEmpty())
        edf_set_gender(handle, patient.sex == "M" ? 1 : 0);
    if (patient.birthDate.isValid())
        edf_set_birthdate(handle, patient.birthDate.year(), patient.birthDate.month(),
                          patient.birthDate.day());
    edf_set_equipment(handle, content.equipment.toLatin1().constData());
}

std::int64_t secondsOf(const EdfToWrite& content) {
    return content.channels.empty() ? 0
                                    : std::ssize(content.channels[0].samples) / content.channels[0].rateHz;
}

Result<> writeSignals(int handle, const EdfToWrite& content, const Progress& progress) {
    for (int index = 0; const SignalToWrite& signal : content.channels) {
        edf_set_label(handle, index, signal.label.toLatin1().constData());
        edf_set_physical_dimension(handle, index, signal.unit.toLatin1().constData());
        edf_set_samplefrequency(handle, index, signal.rateHz);
        edf_set_physical_minimum(handle, index, signal.lowest);
        edf_set_physical_maximum(handle, index, signal.highest);
        edf_set_digital_minimum(handle, index, -32767);
        edf_set_digital_maximum(handle, index++, 32767);
    }
    std::vector<double> record;
    for (std::int64_t second = 0; second < secondsOf(content); ++second) {
        RETURN_IF_ERROR(progress.check());
        for (const SignalToWrite& signal : content.channels) {
            const auto first = signal.samples.begin() + second * signal.rateHz;
            record.assign(first, first + signal.rateHz);
            if (edfwrite_physical_samples(handle, record.data()) != 0)
                return fail(Tr::tr("it cannot be written: %1").arg(qt_error_string()));
        }
    }
    return {};
}

Result<> writeThroughEdflib(const QString& path, const EdfToWrite& content,
                            const std::vector<Annotation>& annotations, QStringList& warnings,
                            const Progress& progress) {
    const std::scoped_lock lock(edflibMutex);
    const int handle = edfopen_file_writeonly(QFile::encodeName(path).constData(), EDFLIB_FILETYPE_EDFPLUS,
                                              int(content.channels.size()));
    if (handle < 0)
        return fail(Tr::tr("it cannot be written: %1").arg(qt_error_string()));
    const auto close = qScopeGuard([handle] { edfclose_file(handle); });
    describeNight(handle, content, warnings);
    // EDFlib stores one annotation for each record and annotation signal.
    if (const std::int64_t records = secondsOf(content); records > 0)
        edf_set_number_of_annotation_signals(
            handle, int(std::min<std::int64_t>(maxAnnotationSignals, 1 + std::ssize(annotations) / records)));
    RETURN_IF_ERROR(writeSignals(handle, content, progress));
    for (const Annotation& annotation : annotations) {
        const long long duration = std::chrono::round<EdflibTime>(annotation.duration).count();
        edfwrite_annotation_utf8(handle, std::chrono::round<EdflibTime>(annotation.onset).count(),
                                 duration > 0 ? duration : -1, joinedText(annotation).toUtf8().constData());
    }
    return {};
}

} // namespace

Result<QStringList> writeEdf(const QString& path, const EdfToWrite& content, const Progress& progress) {
    QStringList warnings;
    const std::vector<Annotation> annotations = fittedAnnotations(content.annotations, warnings);
    QFile partial(QFileInfo(path).absolutePath() + "/.nightscore-" +
                  QUuid::createUuid().toString(QUuid::Id128));
    const auto tidy = qScopeGuard([&] { partial.remove(); });
    RETURN_IF_ERROR(writeThroughEdflib(partial.fileName(), content, annotations, warnings, progress)
                        .map_error(naming(path)));

    // EDFlib reports no failure on closing, and drops annotations without a word.
    const auto written = Recording::open(partial.fileName());
    if (!written || (*written)->annotations() != annotations || (*written)->header().declaredRecords < 1 ||
        (!content.channels.empty() && (*written)->duration() != std::chrono::seconds(secondsOf(content))))
        return failIn(path, Tr::tr("it did not read back as it was written; the disk may be full"));
    if (!partial.open(QIODevice::ReadOnly) || !os::flushToDisk(partial.handle()) ||
        std::rename(QFile::encodeName(partial.fileName()).constData(), QFile::encodeName(path).constData()) !=
            0)
        return failIn(path, Tr::tr("it cannot be written: %1").arg(qt_error_string()));
    return warnings;
}

Result<> checkIsNoRecording(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    const QByteArray start = file.read(qint64{Header::fixedBytes} * (Header::maxSignals + 1));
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
