#include "core/night/recording/strict_findings.h"

#include "core/base/common/numbers.h"

#include <QLocale>
#include <QRegularExpression>

#include <cassert>

namespace nightscore {
namespace {

/// The fields of a header as they are stored, with their padding.
class StoredFields {
public:
    struct Field {
        qsizetype start;
        qsizetype width;
    };

    static constexpr Field patient{8, 80}, recording{88, 80}, date{168, 8}, time{176, 8}, ownSize{184, 8},
        records{236, 8}, recordSeconds{244, 8}, signalCount{252, 4};
    /// Within the bytes of one signal.
    static constexpr Field physicalLowest{104, 8}, physicalHighest{112, 8}, digitalLowest{120, 8},
        digitalHighest{128, 8}, samples{216, 8};

    StoredFields(const Header& header, QByteArrayView bytes) : bytes_(bytes), count_(header.signalCount()) {}

    QString operator[](Field field) const { return textInRecording(bytes_.sliced(field.start, field.width)); }
    QString ofSignal(qsizetype index, Field field) const {
        return (*this)[{Header::fixedBytes + field.start * count_ + index * field.width, field.width}];
    }

private:
    QByteArrayView bytes_;
    qsizetype count_;
};

bool hasPlainNumbers(const Header& header, const StoredFields& fields) {
    using F = StoredFields;
    static const QRegularExpression whole(R"(^[+-]?\d+ *$)");
    static const QRegularExpression decimal(R"(^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)? *$)");
    QStringList wholes{fields[F::ownSize], fields[F::records], fields[F::signalCount]};
    QStringList decimals{fields[F::recordSeconds]};
    for (qsizetype index = 0; index < header.signalCount(); ++index) {
        for (const F::Field field : {F::digitalLowest, F::digitalHighest, F::samples})
            wholes += fields.ofSignal(index, field);
        for (const F::Field field : {F::physicalLowest, F::physicalHighest})
            decimals += fields.ofSignal(index, field);
    }
    return wholes.filter(whole) == wholes && decimals.filter(decimal) == decimals;
}

/// From 1.
std::optional<qsizetype> firstUnusableSignal(const Header& header, const StoredFields& fields) {
    using F = StoredFields;
    const double reach = 1 << (8 * header.bytesPerSample - 1);
    for (qsizetype index = 0; index < header.signalCount(); ++index) {
        const auto number = [&](F::Field field) {
            return parseNumber(fields.ofSignal(index, field)).value_or(0);
        };
        const double lowest = number(F::digitalLowest);
        const double highest = number(F::digitalHighest);
        const bool hasDigitalRange = -reach <= lowest && lowest < highest && highest < reach;
        const bool hasPhysicalRange = number(F::physicalLowest) != number(F::physicalHighest);
        if (!hasDigitalRange || !hasPhysicalRange || number(F::samples) < 1)
            return index + 1;
    }
    return {};
}

QStringList findingsOfEdf(const Header& header, const StoredFields& fields, std::int64_t fileBytes) {
    static const QRegularExpression date(R"(^(0[1-9]|[12]\d|3[01])\.(0[1-9]|1[0-2])\.\d\d$)");
    static const QRegularExpression time(R"(^([01]\d|2[0-3])\.[0-5]\d\.[0-5]\d$)");
    QStringList findings;
    if (!fields[StoredFields::date].contains(date) || !fields[StoredFields::time].contains(time))
        findings += Tr::tr("its start is no date and time of the form dd.mm.yy and hh.mm.ss");
    if (parseInteger(fields[StoredFields::ownSize]) != header.headerBytes)
        findings += Tr::tr("its header misstates its own size");
    if (!hasPlainNumbers(header, fields))
        findings += Tr::tr("a number in its header has a leading space, a comma or another stray character");
    if (const auto number = firstUnusableSignal(header, fields))
        findings += Tr::tr("its signal %1 has no valid range, or no samples").arg(*number);
    const std::int64_t declaredBytes = header.headerBytes + header.declaredRecords * header.recordBytes;
    if (header.declaredRecords < 1)
        findings += Tr::tr("its header gives the number of records as %1").arg(header.declaredRecords);
    else if (fileBytes != declaredBytes)
        findings +=
            Tr::tr("its size is %1 bytes, and its header calls for %2").arg(fileBytes).arg(declaredBytes);
    return findings;
}

QStringList findingsOfEdfPlus(const Header& header, const StoredFields& fields) {
    static const QString longDate = R"((X|\d\d-(?:JAN|FEB|MAR|APR|MAY|JUN|JUL|AUG|SEP|OCT|NOV|DEC)-\d{4}))";
    static const QRegularExpression patient(R"(^\S+ [MFX] )" + longDate + R"( \S)");
    static const QRegularExpression recording("^Startdate " + longDate + R"( \S+ \S+ \S)");
    QStringList findings;
    if (header.type.endsWith("+D"))
        findings += Tr::tr("it is discontinuous (%1), which is legal but which EDFlib does not read")
                        .arg(header.type);
    if (header.annotationSignals.empty())
        findings += Tr::tr("it calls itself %1 but has no annotation signal").arg(header.type);
    if (!fields[StoredFields::patient].contains(patient))
        findings += Tr::tr("its patient field is not code, sex, birth date and name, as EDF+ asks");
    const auto match = recording.match(fields[StoredFields::recording]);
    const QDate stated = QLocale::c().toDate(match.captured(1), "dd-MMM-yyyy");
    if (!match.hasMatch())
        findings += Tr::tr("its recording field is not Startdate, a date and three codes, as EDF+ asks");
    else if (stated.isValid() && !isEdfDate(stated))
        findings += Tr::tr("its year is not from 1985 to 2084");
    else if (stated.isValid() && QLocale::c().toString(stated, "dd.MM.yy") != fields[StoredFields::date])
        findings += Tr::tr("its recording field and its start date name different days");
    return findings;
}

} // namespace

QStringList strictFindingsOf(const Header& header, QByteArrayView start, std::int64_t fileBytes) {
    assert(start.size() >= header.headerBytes);
    const StoredFields fields(header, start);
    QStringList findings;
    if (!isPrintableHeader(start.first(header.headerBytes)))
        findings += Tr::tr("its header has characters outside printable ASCII");
    findings += findingsOfEdf(header, fields, fileBytes);
    if (header.isPlus())
        findings += findingsOfEdfPlus(header, fields);
    if (findings.isEmpty())
        findings +=
            Tr::tr("its annotations, the times of its records or another detail break the format's rules");
    return findings;
}

} // namespace nightscore
