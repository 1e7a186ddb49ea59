#include "core/night/recording/bids.h"

#include "core/base/common/files.h"
#include "core/base/common/table.h"
#include "core/base/common/text.h"

#include <QRegularExpression>
#include <QSet>

namespace nightscore {
namespace {

/// A recording lies at most in `sub-X/ses-Y/eeg`.
constexpr int bidsDepth = 3;

/// The `key-value` parts of a name.
QSet<QString> entitiesOf(const QString& name) {
    const QStringList parts = name.split('_').filter("-");
    return {parts.begin(), parts.end()};
}

void applyBidsType(const QString& type, Channel& channel) {
    const RoleGuess byLabel = guessRole(channel.label, channel.transducer, channel.unit);
    const auto settle = [&](Role role, RoleBasis basis = RoleBasis::file) {
        channel.role = role;
        channel.roleBasis = basis;
    };
    const bool isOfHead = channel.role == Role::eeg || channel.role == Role::eog;
    const bool isMastoid = channel.electrodes.active.startsWith('M');
    // An electrode's name says where it lies, and the type what it is used for. Any other label says more.
    const auto settleUnlessNamed = [&](Role role) {
        if (isMastoid)
            return;
        if (!byLabel.isKnown || isOfHead || channel.role == role)
            settle(role);
        else
            settle(channel.role, RoleBasis::uncertain);
    };
    if (type == "EEG") {
        // Converters call every channel EEG unless they are told otherwise, so a clear label outweighs that.
        if (!byLabel.isKnown)
            settle(Role::eeg);
        else if (channel.role != Role::eeg && channel.role != Role::other)
            settle(channel.role, RoleBasis::uncertain);
    } else if (type.endsWith("EOG")) {
        settleUnlessNamed(Role::eog);
    } else if (type == "ECG" || type == "EKG") {
        settleUnlessNamed(Role::ecg);
    } else if (type == "EMG") {
        if (!byLabel.isKnown || isOfHead)
            settle(Role::chin, RoleBasis::uncertain);
    } else if (type == "RESP") {
        if (!byLabel.isKnown || isOfHead)
            settle(Role::other, RoleBasis::uncertain);
    } else if (isOfHead && !type.isEmpty() && type != "N/A") {
        settle(Role::other);
    }
}

Result<Table> readBidsChannels(const QString& path) {
    // BIDS asks for UTF-8, yet the units often have the micro sign of Latin-1.
    ASSIGN_OR_RETURN(const QString text, readText(path, {}, latin1Encoding));
    const auto isHeading = [](const Table& table) {
        return table.column({"name"}) && table.column({"type"});
    };
    ASSIGN_OR_RETURN(auto table, findTable(text, isHeading).map_error(naming(path)));
    if (!table)
        return failIn(path, Tr::tr("it needs the columns name and type"));
    return std::move(*table);
}

} // namespace

std::optional<QString> bidsSubjectOf(const QString& path) {
    static const QRegularExpression subject("^(sub-[[:alnum:]+]+)(_|\\.|$)",
                                            QRegularExpression::CaseInsensitiveOption);
    const QFileInfo file(path);
    if (const auto match = subject.match(file.fileName()); match.hasMatch())
        return match.captured(1);
    // Outside a data set, a folder such as sub-study holds many subjects.
    QDir folder = file.absoluteDir();
    for (int up = 0; up < bidsDepth; ++up) {
        const auto match = subject.match(folder.dirName());
        if (folder.cdUp() && match.hasMatch() && folder.exists("dataset_description.json"))
            return match.captured(1);
    }
    return {};
}

QStringList bidsFilesFor(const QString& path, const QString& suffix) {
    const QFileInfo file(path);
    if (!file.fileName().startsWith("sub-"))
        return {};
    const QSet<QString> own = entitiesOf(file.completeBaseName());
    QDir folder = file.absoluteDir();
    QStringList found;
    for (int up = 0; up <= bidsDepth; ++up) {
        QStringList names = folder.entryList({suffix, "*_" + suffix}, QDir::Files);
        std::ranges::stable_sort(names, std::greater(), &QString::size);
        for (const QString& name : std::as_const(names))
            if (own.contains(entitiesOf(name)))
                found += folder.filePath(name);
        const bool isWithinSubject =
            folder.absolutePath().split('/').contains(file.fileName().section('_', 0, 0));
        if (!isWithinSubject || !folder.cdUp())
            break;
    }
    return found;
}

QStringList bidsEventsOf(const QString& recordingPath) {
    const QFileInfo recording(recordingPath);
    if (!recording.fileName().startsWith("sub-"))
        return {};
    const auto withoutVariant = [](const QString& name) {
        QSet<QString> entities = entitiesOf(name);
        entities.removeIf(
            [](const QString& part) { return part.startsWith("acq-") || part.startsWith("desc-"); });
        return entities;
    };
    const QDir folder = recording.absoluteDir();
    const QStringList recordings = folder.entryList({"*.edf", "*.bdf", "*.vhdr", "*.set"}, QDir::Files);
    QStringList found = bidsFilesFor(recordingPath, "events.tsv").mid(0, 1);
    for (const QString& name : folder.entryList({"sub-*_events.tsv"}, QDir::Files)) {
        const bool isOfARecording = std::ranges::any_of(
            recordings, [&](const QString& other) { return entitiesOf(other) == entitiesOf(name); });
        if (!isOfARecording && withoutVariant(recording.fileName()).contains(withoutVariant(name)))
            found += folder.filePath(name);
    }
    found.removeDuplicates();
    return found;
}

void applyBidsChannels(const QString& recordingPath, std::vector<Channel>& channels, QStringList& warnings) {
    const QStringList paths = bidsFilesFor(recordingPath, "channels.tsv");
    if (paths.isEmpty())
        return;
    const Result<Table> table = readBidsChannels(paths.front());
    if (!table) {
        warnings += Tr::tr("The channel types were not read. %1").arg(table.error().message);
        return;
    }
    const auto nameColumn = table->column({"name"});
    for (Channel& channel : channels) {
        const auto row = std::ranges::find(table->rows, channel.name,
                                           [&](const TableRow& r) { return r.cell(nameColumn); });
        if (row == table->rows.end())
            continue;
        applyBidsType(row->cell(table->column({"type"})).toUpper(), channel);
        channel.isMarkedBad = row->cell(table->column({"status"})).toLower() == "bad";
    }
}

} // namespace nightscore
