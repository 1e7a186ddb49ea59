#include "core/night/joining/pieces.h"

#include "core/base/common/files.h"
#include "core/base/common/numbers.h"
#include "core/night/patient/identity.h"

namespace nightscore {
namespace {

tl::unexpected<Error> refusePair(const Piece& one, const Piece& other, const QString& cause) {
    return failIn(one.recording->path(),
                  Tr::tr("it cannot be joined with %1: %2").arg(other.recording->path(), cause));
}

Time endOf(const Piece& piece) {
    return piece.start + piece.recording->span();
}

const Channel* sharedChannelOf(const Piece& one, const Piece& other) {
    for (const Channel& channel : one.recording->channels())
        if (std::ranges::count(other.recording->channels(), channel.name, &Channel::name) > 0)
            return &channel;
    return nullptr;
}

/// A header gives its start to the second, so a piece that seems to begin a little early follows straight on.
Result<> settleAgainst(const Piece& earlier, Piece& piece, QStringList& warnings) {
    using namespace std::chrono_literals;
    if (const QStringList differing =
            contradictionsBetween(earlier.recording->header().patient, piece.recording->header().patient);
        !differing.isEmpty())
        return refusePair(earlier, piece,
                          Tr::tr("they name different patients (%1)").arg(differing.join(", ")));
    const Channel* shared = sharedChannelOf(earlier, piece);
    const Time overlap = endOf(earlier) - piece.start;
    if (shared == nullptr || overlap <= -1s || (overlap < 0s && earlier.recording->span() % 1s == 0s))
        return {};
    if (overlap > 1s)
        return refusePair(earlier, piece,
                          Tr::tr("both hold the channel %1 for %2 s")
                              .arg(shared->name, formatSeconds(std::min(overlap, piece.recording->span()))));
    if (overlap == 1s)
        warnings +=
            Tr::tr("%1 starts a second before the piece before it ends, and was put straight after that.")
                .arg(QFileInfo(piece.recording->path()).fileName());
    piece.start = endOf(earlier);
    return {};
}

Patient fullestPatientOf(const std::vector<Piece>& pieces) {
    const auto knownDetails = [](const Piece& piece) {
        const Patient& patient = piece.recording->header().patient;
        return int(!isPlaceholder(patient.id)) + int(!isPlaceholder(patient.name)) +
               int(!isPlaceholder(patient.birthDate));
    };
    return std::ranges::max_element(pieces, {}, knownDetails)->recording->header().patient;
}

} // namespace

Time timeBetween(const StartClock& first, const StartClock& second) {
    if (!first.date.isValid() || !second.date.isValid())
        return first.next(second.timeAt({}));
    return std::chrono::days(first.date.daysTo(second.date)) +
           std::chrono::milliseconds(first.timeAt({}).msecsTo(second.timeAt({})));
}

Result<PlacedPieces> placePieces(const QStringList& paths, const Progress& progress) {
    constexpr qsizetype mostPieces = 500;
    constexpr Time longestPause = std::chrono::hours(12);
    if (paths.isEmpty() || paths.size() > mostPieces)
        return fail(Tr::tr("A night is joined from 1 to %1 files.").arg(mostPieces));
    PlacedPieces placed;
    std::vector<Piece>& pieces = placed.pieces;
    for (const QString& path : paths) {
        RETURN_IF_ERROR(progress.check());
        ASSIGN_OR_RETURN(const auto recording, Recording::open(path, {.stop = progress.stop}));
        if (recording->channels().empty() || recording->span() == Time{})
            return failIn(path,
                          Tr::tr("it holds no signals. If it is a scoring, import it into the joined night"));
        const StartClock first = (pieces.empty() ? recording : pieces.front().recording)->start();
        Time start = timeBetween(first, recording->start());
        // With no dates, the files may have been given in any order.
        if (!first.date.isValid() || !recording->start().date.isValid())
            start -= std::chrono::round<std::chrono::days>(start);
        pieces.push_back({.recording = recording, .start = start});
    }
    std::ranges::stable_sort(pieces, {}, &Piece::start);
    const Time origin = pieces.front().start;
    for (auto piece = pieces.begin(); piece != pieces.end(); ++piece) {
        piece->start -= origin;
        for (auto earlier = pieces.begin(); earlier != piece; ++earlier)
            RETURN_IF_ERROR(settleAgainst(*earlier, *piece, placed.warnings));
        if (piece == pieces.begin())
            continue;
        const Piece& latest = *std::ranges::max_element(pieces.begin(), piece, {}, endOf);
        if (const Time pause = piece->start - endOf(latest); pause > longestPause)
            return refusePair(latest, *piece,
                              Tr::tr("they lie %1 hours apart, and so are not one night")
                                  .arg(std::chrono::round<std::chrono::hours>(pause).count()));
        if (endOf(*piece) > maxSpan)
            return failIn(piece->recording->path(), Tr::tr("it reaches past the limit of 14 days"));
    }
    placed.patient = fullestPatientOf(pieces);
    return placed;
}

} // namespace nightscore
