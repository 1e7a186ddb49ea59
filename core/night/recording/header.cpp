#include "core/night/recording/header.h"

#include "core/base/common/numbers.h"
#include "core/base/common/text.h"
#include "core/night/recording/grid.h"

#include <QHash>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace nightscore {
namespace {

constexpr std::int64_t maxRecordBytes = std::int64_t{1} << 32;

QString fieldAt(QByteArrayView bytes, qsizetype start, qsizetype width) {
    QString text = textInRecording(bytes.sliced(start, width));
    for (QChar& c : text)
        if (c.category() == QChar::Other_Control)
            c = ' ';
    return text.trimmed();
}

/// An EDF+ subfield, in which X means unknown and an underscore a space.
QString subfield(const QStringList& fields, int index) {
    QString text = fields.value(index);
    return text == "X" ? QString() : text.replace('_', ' ');
}

QDate longDate(const QString& text) {
    return QLocale::c().toDate(text, "dd-MMM-yyyy");
}

Patient patientOf(const QString& text) {
    const QStringList fields = text.split(' ', Qt::SkipEmptyParts);
    const bool hasSubfields = fields.size() >= 4 && QStringList{"M", "F", "X"}.contains(fields[1]) &&
                              (fields[2] == "X" || longDate(fields[2]).isValid());
    if (!hasSubfields)
        return {.name = text};
    return {subfield(fields, 0), subfield(fields, 3), subfield(fields, 1), longDate(fields[2])};
}

/// The three numbers of dd.mm.yy or hh.mm.ss, whatever stands between them; -1 for each if there are none.
std::array<int, 3> tripleOf(const QString& text, QStringList& warnings) {
    static const QRegularExpression pattern(R"(^(\d\d?)\D+(\d\d?)\D+(\d\d?)$)");
    const auto match = pattern.match(text);
    if (!match.hasMatch())
        return {-1, -1, -1};
    if (text.count('.') != 2)
        warnings += Tr::tr("The start date or time is not written with dots; it was read all the same.");
    return {match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3).toInt()};
}

StartClock startOf(QByteArrayView bytes, const QStringList& recordingFields, QStringList& warnings) {
    const auto [day, month, year] = tripleOf(fieldAt(bytes, 168, 8), warnings);
    const auto [hour, minute, second] = tripleOf(fieldAt(bytes, 176, 8), warnings);
    StartClock start{QDate(year + (year < 85 ? 2000 : 1900), month, day), QTime(hour, minute, second)};
    if (!start.time.isValid())
        warnings += Tr::tr("The start time is impossible; clock times count from 00:00:00.");

    const QDate stated = longDate(recordingFields.value(1));
    const bool isSameDayWithCentury =
        stated.isValid() && stated.day() == day && stated.month() == month && stated.year() % 100 == year;
    if (!start.date.isValid()) {
        warnings += stated.isValid()
                        ? Tr::tr("The start date is impossible; that of the recording field is used.")
                        : Tr::tr("The start date is impossible; it is shown as unknown.");
        start.date = stated;
    } else if (isSameDayWithCentury) {
        start.date = stated;
    } else if (stated.isValid()) {
        warnings +=
            Tr::tr("The recording field and the start date name different days; the start date is used.");
    } else if (start.date == edfUnknownDate()) {
        start.date = {};
    }
    return start;
}

/// The signal headers are stored field by field, each for all signals.
class SignalFields {
public:
    SignalFields(QByteArrayView bytes, qsizetype count, qsizetype index)
        : bytes_(bytes), count_(count), index_(index) {}

    QString next(qsizetype width) {
        const qsizetype start = Header::fixedBytes + widthSoFar_ * count_ + index_ * width;
        widthSoFar_ += width;
        return fieldAt(bytes_, start, width);
    }

private:
    QByteArrayView bytes_;
    qsizetype count_;
    qsizetype index_;
    qsizetype widthSoFar_ = 0;
};

bool holdsAnnotations(const Channel& channel) {
    return channel.label.compare("EDF Annotations", Qt::CaseInsensitive) == 0 ||
           channel.label.compare("BDF Annotations", Qt::CaseInsensitive) == 0;
}

void calibrate(Channel& channel, const QStringList& limits, QStringList& warnings) {
    if (limits.join(' ').contains(','))
        warnings +=
            Tr::tr("Channel %1 has a decimal comma in its range; it was read as a point.").arg(channel.label);
    const double missing = std::numeric_limits<double>::quiet_NaN();
    const auto limit = [&](int index) { return parseNumber(limits[index]).value_or(missing); };
    const double gain = (limit(1) - limit(0)) / (limit(3) - limit(2));
    const double offset = limit(0) - gain * limit(2);
    constexpr double largestOffset = 1e15;
    if (std::abs(gain) > Channel::smallestGain && std::abs(gain) < Channel::largestGain &&
        std::abs(offset) < largestOffset) {
        channel.gain = gain;
        channel.offset = offset;
        channel.limits = QStringList(limits).replaceInStrings(",", ".");
    } else {
        warnings +=
            Tr::tr("Channel %1 has no usable range; its values are shown uncalibrated.").arg(channel.label);
        channel.unit.clear();
    }
}

Result<Channel> parseSignal(SignalFields fields, double recordSeconds, QStringList& warnings) {
    Channel channel;
    channel.label = fields.next(16);
    channel.transducer = fields.next(80);
    channel.unit = fields.next(8);
    const QStringList limits{fields.next(8), fields.next(8), fields.next(8), fields.next(8)};
    channel.prefilter = fields.next(80);
    channel.samplesPerRecord = parseInteger(fields.next(8)).value_or(-1);
    if (channel.samplesPerRecord < 0 || channel.samplesPerRecord > maxRecordBytes)
        return fail(Tr::tr("the number of samples of channel %1 is unreadable").arg(channel.label));
    if (holdsAnnotations(channel) || recordSeconds == 0)
        return channel;
    channel.rateHz = double(channel.samplesPerRecord) / recordSeconds;
    if (channel.rateHz > Header::maxRateHz)
        return fail(Tr::tr("channel %1 is sampled faster than the limit of 100 kHz").arg(channel.label));
    calibrate(channel, limits, warnings);
    return channel;
}

void nameChannels(std::vector<Channel>& channels, QStringList& warnings) {
    QSet<QString> taken;
    for (Channel& channel : channels) {
        const QString label = channel.label.isEmpty() ? "?" : channel.label;
        channel.name = label;
        for (int number = 2; taken.contains(channel.name); ++number)
            channel.name = label + " (" + QString::number(number) + ')';
        taken.insert(channel.name);
        if (channel.name != label)
            warnings +=
                Tr::tr("The label %1 is repeated; the later channel is called %2.").arg(label, channel.name);
    }
}

Result<> parseSignals(QByteArrayView bytes, qsizetype count, Header& header, QStringList& warnings) {
    for (qsizetype index = 0; index < count; ++index) {
        ASSIGN_OR_RETURN(Channel channel, parseSignal({bytes, count, index}, header.recordSeconds, warnings));
        channel.firstByteInRecord = header.recordBytes;
        header.recordBytes += channel.samplesPerRecord * header.bytesPerSample;
        channel.signalIndex = int(index);
        if (channel.samplesPerRecord == 0)
            warnings += Tr::tr("Channel %1 has no samples and is left out.").arg(channel.label);
        else if (holdsAnnotations(channel))
            header.annotationSignals.push_back(channel);
        else if (header.recordSeconds == 0) // ResMed keeps a checksum beside its events so.
            warnings += Tr::tr("Channel %1 is left out, since the records last 0 s.").arg(channel.label);
        else
            header.channels.push_back(channel);
    }
    if (header.recordSeconds == 0 && header.annotationSignals.empty())
        return fail(Tr::tr("it has signals, but its records last 0 s"));
    if (header.recordBytes == 0 || header.recordBytes > maxRecordBytes)
        return fail(Tr::tr("its records are empty, or larger than the limit of 4 GiB"));
    describeChannels(header.channels, warnings);
    return {};
}

void findType(const QString& reserved, Header& header, QStringList& warnings) {
    header.type = header.bytesPerSample == 3 ? "BDF" : "EDF";
    if (reserved.startsWith(header.type + "+C") || reserved.startsWith(header.type + "+D"))
        header.type = reserved.left(5);
    else if (reserved.mid(1, 3) == "DF+")
        warnings += Tr::tr("The file is %1 but calls itself %2.").arg(header.type, reserved.left(5));

    if (header.isPlus() && header.annotationSignals.empty())
        warnings += Tr::tr("The file calls itself %1 but has no annotation signal.").arg(header.type);
    if (!header.isPlus() && !header.annotationSignals.empty())
        warnings +=
            Tr::tr("The file has an annotation signal but is not marked EDF+; its annotations were read.");
}

} // namespace

void describeChannels(std::vector<Channel>& channels, QStringList& warnings) {
    nameChannels(channels, warnings);
    for (Channel& channel : channels) {
        if (channel.electrodes.active.isEmpty())
            channel.electrodes = electrodesOf(channel.label);
        const RoleGuess guess = guessRole(channel.label, channel.transducer, channel.unit);
        channel.role = guess.role;
        // Recorders give one name to different sensors of airflow, and to the EMG of different muscles.
        const bool hasNamesake = (isAirflow(guess.role) || guess.role == Role::chin) &&
                                 std::ranges::any_of(channels, [&](const Channel& other) {
                                     return &other != &channel && other.label == channel.label &&
                                            other.transducer == channel.transducer;
                                 });
        if (guess.isUncertain || hasNamesake)
            channel.roleBasis = RoleBasis::uncertain;
    }
    warnings += settleGrid(channels);
}

bool Header::holdsSamples() const {
    std::int64_t annotationBytes = 0;
    for (const Channel& signal : annotationSignals)
        annotationBytes += signal.samplesPerRecord * bytesPerSample;
    return recordBytes > annotationBytes;
}

std::optional<double> Channel::microvoltsPerUnit() const {
    static const QHash<QString, double> factors{
        {"v", 1e6}, {"volt", 1e6}, {"volts", 1e6}, {"mv", 1e3},   {"millivolt", 1e3}, {"uv", 1},
        {"µv", 1},  {"μv", 1},     {"uvolt", 1},   {"microv", 1}, {"nv", 1e-3}};
    const auto factor = factors.find(unit.toLower());
    return factor == factors.end() ? std::nullopt : std::optional(*factor);
}

QString textInRecording(QByteArrayView bytes) {
    return decodeText(bytes, {}, latin1Encoding).value_or(QString());
}

bool startsLikeEdf(QByteArrayView bytes) {
    return bytes.size() >= 8 && (bytes.startsWith("\xff"
                                                  "BIOSEMI") ||
                                 fieldAt(bytes, 0, 8) == "0");
}

bool isPrintableHeader(QByteArrayView bytes) {
    return std::ranges::all_of(bytes.sliced(1), [](char c) { return c >= ' ' && c <= '~'; });
}

Result<Header> parseHeader(QByteArrayView bytes, QStringList& warnings) {
    if (!startsLikeEdf(bytes))
        return fail(Tr::tr("it is not an EDF or BDF file"));
    const std::int64_t count =
        bytes.size() < Header::fixedBytes ? 0 : parseInteger(fieldAt(bytes, 252, 4)).value_or(0);
    if (count < 1)
        return fail(Tr::tr("its EDF header is cut short or names no signals"));
    if (count > Header::maxSignals)
        return fail(Tr::tr("it has more than the limit of %1 signals").arg(Header::maxSignals));

    Header header;
    header.headerBytes = Header::fixedBytes * (count + 1);
    if (bytes.size() < header.headerBytes)
        return fail(Tr::tr("its EDF header is cut short"));
    if (parseInteger(fieldAt(bytes, 184, 8)) != header.headerBytes)
        warnings += Tr::tr("The header misstates its own size; the number of signals gives it.");
    if (!isPrintableHeader(bytes.first(header.headerBytes)))
        warnings += Tr::tr("The header has characters outside printable ASCII.");

    header.bytesPerSample = bytes.front() == '\xff' ? 3 : 2;
    header.patient = patientOf(fieldAt(bytes, 8, 80));
    QStringList recordingFields = fieldAt(bytes, 88, 80).split(' ', Qt::SkipEmptyParts);
    if (recordingFields.value(0) != "Startdate")
        recordingFields.clear();
    header.equipment = subfield(recordingFields, 4);
    header.start = startOf(bytes, recordingFields, warnings);
    header.declaredRecords = std::max<std::int64_t>(-1, parseInteger(fieldAt(bytes, 236, 8)).value_or(-1));
    header.recordSeconds = parseNumber(fieldAt(bytes, 244, 8)).value_or(-1);
    if (header.recordSeconds < 0 || header.recordSeconds > toSeconds(maxSpan))
        return fail(Tr::tr("the duration of its records is unreadable, or over the limit of 14 days"));

    RETURN_IF_ERROR(parseSignals(bytes, count, header, warnings));
    findType(fieldAt(bytes, 192, 44), header, warnings);
    warnings.removeDuplicates();
    return header;
}

} // namespace nightscore
