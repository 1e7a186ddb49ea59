#include "core/night/recording/brainvision.h"

#include "core/base/common/files.h"
#include "core/base/common/numbers.h"
#include "core/base/common/utc.h"
#include "core/night/recording/annotations.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringTokenizer>

namespace nightscore {
namespace {

constexpr qint64 maxBrainVisionHeaderBytes = 4 << 20;

/// The word after "Data Exchange" in the first line, in lower case.
QString brainVisionFileKind(QByteArrayView bytes) {
    static const QRegularExpression title(R"(^\W*Brain ?Vision [\w -]{0,24}?(Header|Marker) File)",
                                          QRegularExpression::CaseInsensitiveOption);
    return title.match(QString::fromLatin1(bytes.first(std::min<qsizetype>(bytes.size(), 80))))
        .captured(1)
        .toLower();
}

/// Gives `visit` the key, in lower case, and the value of each `key=value` line. QSettings would split the
/// values at their commas and undo their backslashes. The last section, Comment, is free text.
Result<> forEachEntry(const QString& path,
                      const std::function<Result<>(const QString&, QStringView)>& visit) {
    ASSIGN_OR_RETURN(const QByteArray bytes, readTextFile(path));
    // Its line Codepage allows UTF-8 and ANSI, as are met in EDF. Files lack that line, or misstate it.
    const QString text = textInRecording(bytes);
    QString section;
    for (const QStringView rawLine : qTokenize(text, u'\n')) {
        const QStringView line = rawLine.trimmed();
        const qsizetype equals = line.indexOf('=');
        if (line.startsWith('['))
            section = line.toString().toLower();
        else if (equals > 0 && !line.startsWith(';') && section.endsWith(" infos]") &&
                 !section.contains("user"))
            RETURN_IF_ERROR(
                visit(line.first(equals).trimmed().toString().toLower(), line.sliced(equals + 1).trimmed()));
    }
    return {};
}

using HeaderEntries = QHash<QString, QString>;

Result<HeaderEntries> headerEntriesOf(const QString& path) {
    if (QFileInfo(path).size() > maxBrainVisionHeaderBytes)
        return fail(Tr::tr("it is larger than the limit of 4 MiB for a BrainVision header"));
    HeaderEntries entries;
    RETURN_IF_ERROR(forEachEntry(path, [&](const QString& key, QStringView value) -> Result<> {
        entries.insert(key, value.toString());
        return {};
    }));
    return entries;
}

/// The first fields of an entry, in which `\1` stands for a comma.
QStringList fieldsOfEntry(QStringView value) {
    constexpr int mostFields = 6;
    QStringList fields;
    for (const QStringView field : qTokenize(value, u',')) {
        fields += field.trimmed().toString().replace("\\1", ",");
        if (fields.size() == mostFields)
            break;
    }
    return fields;
}

/// The files of a recording lie in one folder, and `$b` stands for the header's name. Where they have been
/// renamed, the header still has their old names.
QString partPath(const QString& headerPath, const QString& named, QStringList& warnings) {
    if (named.isEmpty())
        return {};
    const QFileInfo header(headerPath);
    const QString name =
        QString(named).replace('\\', '/').section('/', -1).replace("$b", header.completeBaseName());
    const QString renamed = header.completeBaseName() + '.' + QFileInfo(name).suffix();
    if (header.dir().exists(name) || !header.dir().exists(renamed))
        return header.dir().filePath(name);
    warnings += Tr::tr("The header names %1, which is missing; %2 was read instead.").arg(name, renamed);
    return header.dir().filePath(renamed);
}

Result<> checkIsPlainBinary(const HeaderEntries& entries) {
    struct Choice {
        const char* key;
        const char* ifAbsent;
        QStringList readable;
    };
    const std::array choices{
        Choice{"DataFormat", "ASCII", {"BINARY"}},
        Choice{"DataType", "TIMEDOMAIN", {"TIMEDOMAIN"}},
        Choice{"DataOrientation", "MULTIPLEXED", {"MULTIPLEXED", "VECTORIZED"}},
        Choice{"BinaryFormat", "INT_16", {"INT_16", "UINT_16", "INT_32", "IEEE_FLOAT_32"}},
        Choice{"ChannelOffset", "0", {"0"}},
        Choice{"DataOffset", "0", {"0"}},
        Choice{"SegmentHeaderSize", "0", {"0"}},
        Choice{"TrailerSize", "0", {"0"}}};
    for (const Choice& choice : choices)
        if (const QString value = entries.value(QString(choice.key).toLower(), choice.ifAbsent);
            !choice.readable.contains(value, Qt::CaseInsensitive))
            return fail(Tr::tr("its %1 is %2. Export it again with %3")
                            .arg(choice.key, value.left(40), choice.readable.join(", ")));
    return {};
}

/// From `Ch1=name,reference,resolution,unit`.
Result<Channel> channelOfEntry(const HeaderEntries& entries, int number, double rateHz) {
    const QString entry = entries.value("ch" + QString::number(number));
    const QStringList fields = fieldsOfEntry(entry);
    const auto resolution = fields.value(2).isEmpty() ? 1 : parseNumber(fields[2]);
    const bool isUsable = resolution && std::abs(*resolution) >= Channel::smallestGain &&
                          std::abs(*resolution) <= Channel::largestGain;
    if (entry.isEmpty() || !isUsable)
        return fail(Tr::tr("its line Ch%1 is missing, or has no usable resolution").arg(number));
    constexpr int longestText = 80;
    const QString label = fields.value(0).left(longestText);
    return Channel{.label = label,
                   .unit = fields.value(3).isEmpty() ? "µV" : fields[3].left(longestText),
                   .rateHz = rateHz,
                   .gain = *resolution,
                   .samplesPerRecord = 1,
                   .electrodes = electrodesOf(label + '-' + fields.value(1)),
                   .signalIndex = number - 1};
}

/// YYYYMMDDhhmmssuuuuuu. It is a wall clock, so no time zone may shift it.
QDateTime clockOfMarker(const QString& digits) {
    const QDate date = QDate::fromString(digits.left(8), "yyyyMMdd");
    const QTime time = QTime::fromString(digits.mid(8, 9).leftJustified(9, '0'), "hhmmsszzz");
    return date.isValid() && time.isValid() ? utcAt(date, time) : QDateTime();
}

QString markerText(const QString& type, const QString& description) {
    // The description of these says nothing without the type: R is a heartbeat there, and UserDefined a bad
    // stretch.
    static const QRegularExpression trigger(R"(^[SR] *\d+$)");
    static const QRegularExpression tellingType("^(Pulse Artifact|Bad Interval|Scanner|SyncStatus|Peak)$",
                                                QRegularExpression::CaseInsensitiveOption);
    if (description.isEmpty())
        return type;
    const bool isTrigger = (type == "Stimulus" || type == "Response") && description.contains(trigger);
    return isTrigger || type.contains(tellingType) ? type + '/' + description : description;
}

} // namespace

bool startsLikeBrainVisionHeader(QByteArrayView bytes) {
    return brainVisionFileKind(bytes.startsWith("\xef\xbb\xbf") ? bytes.sliced(3) : bytes) == "header";
}

bool startsLikeBrainVision(QByteArrayView bytes) {
    return startsLikeBrainVisionHeader(bytes) || !brainVisionFileKind(bytes).isEmpty();
}

Result<BrainVisionHeader> readBrainVisionHeader(const QString& path, QStringList& warnings) {
    ASSIGN_OR_RETURN(const HeaderEntries entries, headerEntriesOf(path));
    RETURN_IF_ERROR(checkIsPlainBinary(entries));
    const std::int64_t count = parseInteger(entries.value("numberofchannels")).value_or(0);
    const double microseconds = parseNumber(entries.value("samplinginterval")).value_or(0);
    if (count < 1 || microseconds <= 0 || entries.value("datafile").isEmpty())
        return fail(Tr::tr("it needs the lines DataFile, NumberOfChannels and SamplingInterval"));
    if (count > Header::maxSignals)
        return fail(Tr::tr("it has more than the limit of %1 signals").arg(Header::maxSignals));
    // An interval such as 3333.33 is rounded, and stands for a whole rate.
    const double statedHz = 1e6 / microseconds;
    const double rateHz =
        std::abs(std::round(statedHz) / statedHz - 1) < 5e-6 ? std::round(statedHz) : statedHz;
    if (rateHz > Header::maxRateHz || rateHz < 1 / toSeconds(maxSpan))
        return fail(Tr::tr("its SamplingInterval is not within the limits of 10 µs and 14 days"));

    const QString format = entries.value("binaryformat", "INT_16").toUpper();
    Header header{.type = "BrainVision",
                  .bytesPerSample = format.endsWith("32") ? 4 : 2,
                  .declaredRecords = parseInteger(entries.value("datapoints")).value_or(-1),
                  .recordSeconds = 1 / rateHz};
    if (format == "UINT_16")
        header.sampleFormat = SampleFormat::unsignedInteger;
    if (format == "IEEE_FLOAT_32")
        header.sampleFormat = SampleFormat::floatingPoint;
    else // The byte order is a choice for integers alone.
        header.isBigEndian = entries.value("usebigendianorder").toUpper() == "YES";
    for (int number = 1; number <= count; ++number) {
        ASSIGN_OR_RETURN(header.channels.emplace_back(), channelOfEntry(entries, number, rateHz));
        header.channels.back().holdsFloats = header.sampleFormat == SampleFormat::floatingPoint;
    }
    describeChannels(header.channels, warnings);
    return BrainVisionHeader{.header = std::move(header),
                             .isVectorized = entries.value("dataorientation").toUpper() == "VECTORIZED",
                             .unlistedChannels = path.endsWith(".ahdr", Qt::CaseInsensitive) ? 1 : 0,
                             .dataPath = partPath(path, entries.value("datafile"), warnings),
                             .markerPath = partPath(path, entries.value("markerfile"), warnings)};
}

Result<std::vector<BrainVisionMarker>> readBrainVisionMarkers(const QString& path, QStringList& warnings) {
    std::vector<BrainVisionMarker> markers;
    bool isDamaged = false;
    // Mk1=type,description,position,size,channel,date
    RETURN_IF_ERROR(forEachEntry(path, [&](const QString& key, QStringView value) -> Result<> {
        if (!key.startsWith("mk"))
            return {};
        if (markers.size() == maxAnnotations)
            return fail(Tr::tr("it has more than the limit of %1 annotations").arg(maxAnnotations));
        const QStringList fields = fieldsOfEntry(value);
        const auto position = parseInteger(fields.value(2));
        const auto size = fields.value(3).isEmpty() ? 1 : parseInteger(fields[3]);
        if (!position || !size || *position < 0 || *size < 0) {
            isDamaged = true;
            return {};
        }
        const bool startsSegment = fields.value(0).compare("New Segment", Qt::CaseInsensitive) == 0;
        markers.push_back({.text = markerText(fields.value(0), fields.value(1)),
                           .position = std::max<std::int64_t>(*position - 1, 0),
                           .length = *size > 1 ? *size : 0,
                           .channelNumber = parseInteger(fields.value(4)).value_or(0),
                           .startsSegment = startsSegment,
                           .clock = startsSegment ? clockOfMarker(fields.value(5)) : QDateTime()});
        return {};
    }));
    if (isDamaged)
        warnings += Tr::tr("Some annotations have no readable time and were left out.");
    std::ranges::stable_sort(markers, {}, &BrainVisionMarker::position);
    return markers;
}

std::optional<QString> brainVisionHeaderOf(const QString& path) {
    const QFileInfo file(path);
    for (const QDir& folder : {file.dir(), QFileInfo(file.canonicalFilePath()).dir()})
        for (const QFileInfo& header : folder.entryInfoList({"*.vhdr", "*.ahdr"}, QDir::Files)) {
            const HeaderEntries entries = headerEntriesOf(header.filePath()).value_or(HeaderEntries());
            QStringList warnings;
            for (const char* key : {"datafile", "markerfile"})
                if (isSameFile(path, partPath(header.filePath(), entries.value(key), warnings)))
                    return header.filePath();
        }
    return {};
}

} // namespace nightscore
