// What of a case may leave without naming anybody.

#include "core/lab/packs/packed_case.h"
#include "core/night/exchange/exchange.h"
#include "core/night/report/position.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace nightscore {
namespace {

ScoringCopy anonymousScoring(const ScoringContent& content, std::optional<int> age) {
    const Scoring& own = content.scoring;
    ScoringDocument document{.events = own.eventsByOnset(),
                             .provenance = Provenance::of(own, {}, content.info.model)};
    anonymise(document);
    // Built anew, so that a field that is added later stays behind until it is named here.
    Scoring safe{.labels = own.labels, .options = scoringOf(document).options};
    for (const Event& event : document.events)
        safe.events[event.id] = event;
    if (PositionMapping::parse(own.options.positionMapping))
        safe.options.positionMapping = own.options.positionMapping;
    // The birth date stays behind.
    if (usesChildRules(own.options.ageRules, age))
        safe.options.ageRules = AgeRules::children;
    const bool isBegun = content.info.status() >= CaseStatus::inReview;
    return {.content = {.info = {.source = isBegun ? "anonymous copy" : "",
                                 .createdAt = anonymousDateOf(content.info, content.info.revision)},
                        .scoring = std::move(safe)}};
}

} // namespace

QDateTime anonymousDateOf(const ScoringInfo& scoring, Revision revision) {
    constexpr quint64 millisecondsOfAYear = quint64{364} * 24 * 3600 * 1000;
    const QString state = QString("%1 %2").arg(scoring.createdAt.toMSecsSinceEpoch()).arg(revision);
    const QByteArray hash = QCryptographicHash::hash(state.toUtf8(), QCryptographicHash::Sha256);
    return QDateTime::fromMSecsSinceEpoch(
               1 + qint64(qFromBigEndian<quint64>(hash.constData()) % millisecondsOfAYear))
        .toUTC();
}

PackedCase anonymousCaseOf(const PackedCase& packed) {
    const Case& theCase = packed.owner;
    PackedCase safe{.owner = {.key = theCase.key,
                              .identity = theCase.identity,
                              .opening = theCase.opening,
                              .path = theCase.path.endsWith(".bdf", Qt::CaseInsensitive) ? "recording.bdf"
                                                                                         : "recording.edf",
                              .start = {.time = theCase.start.time},
                              .epochs = theCase.epochs,
                              .synthetic = theCase.synthetic,
                              .isAnonymous = true}};
    for (const ScoringCopy& copy : packed.scorings)
        if (!copy.content.scoring.options.sample)
            safe.scorings.push_back(anonymousScoring(copy.content, theCase.age()));
    return safe;
}

} // namespace nightscore
