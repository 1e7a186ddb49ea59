#include "app/cli/console.h"

#include "core/base/common/files.h"
#include "core/base/system/system.h"
#include "core/lab/cases/places.h"
#include "core/lab/commands/life.h"
#include "core/lab/commands/outbox.h"
#include "core/night/recording/edf_writer.h"

#include <cstdio>

namespace nightscore::cli {
namespace {

bool showsPercentage() {
    return os::isTerminal(stderr);
}

/// Text from a file must not steer the terminal.
QByteArray printable(QString text) {
    for (QChar& character : text)
        if (character.category() == QChar::Other_Control && character != '\n' && character != '\t')
            character = ' ';
    return text.toUtf8();
}

QString linesOf(const Json& facts, const QString& indent) {
    QString lines;
    for (const auto& [name, value] : facts.items()) {
        lines += indent + (facts.is_array() ? "-" : QString::fromStdString(name) + ':');
        if (value.is_object() || (value.is_array() && !value.empty() && !value.front().is_number()))
            lines += '\n' + linesOf(value, indent + "  ");
        else if (value.is_number_float())
            lines += ' ' + QString::number(value.get<double>()) + '\n';
        else
            lines += ' ' + (value.is_string() ? value.get<QString>() : QString::fromStdString(value.dump())) +
                     '\n';
    }
    return lines;
}

} // namespace

void say(const QString& line) {
    std::ignore =
        std::fprintf(stderr, "%s%s\n", showsPercentage() ? "\r\033[K" : "", printable(line).constData());
}

void warn(const QStringList& warnings) {
    for (const QString& warning : warnings)
        say("warning: " + warning);
}

Progress consoleProgress() {
    const auto spent = [start = std::chrono::steady_clock::now()] {
        return std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now() -
                                                                     start);
    };
    const auto showShare = [spent](double share) {
        if (showsPercentage())
            std::ignore = std::fprintf(stderr, share < 1 ? "\r%3d%%  %s\033[K" : "\r\033[K", int(share * 100),
                                       qUtf8Printable(timeLeftText(spent(), share)));
    };
    return {{}, showShare, say};
}

Result<> deliver(const QString& path, const QByteArray& bytes) {
    if (!path.isEmpty() && path != "-")
        return checkIsNoRecording(path).and_then([&] { return writeAtomically(path, bytes); });
    if (std::fwrite(bytes.constData(), 1, bytes.size(), stdout) != std::size_t(bytes.size()) ||
        std::fflush(stdout) != 0)
        return failIn("standard output", qt_error_string(errno));
    return {};
}

Result<> deliver(const QString& path, const Json& facts, bool asJson) {
    return deliver(path, asJson || path.endsWith(".json", Qt::CaseInsensitive)
                             ? jsonText(facts)
                             : printable(linesOf(facts, {})));
}

Result<> conclude(const Tally& tally, const QString& verb) {
    for (const QString& failure : tally.failures)
        say("error: " + failure);
    say(QString("%1: %2.").arg(verb).arg(tally.done));
    if (!tally.failures.isEmpty())
        return fail(QString("files that failed: %1").arg(tally.failures.size()));
    return {};
}

Result<Case> findCase(const CaseStore& store, const QString& id) {
    if (id.toLongLong() <= 0)
        return fail("a case's ID is a number from cases list, not " + id, Error::Kind::usage);
    return store.find(id.toLongLong());
}

Result<CaseStore> openStore(const QString& databasePath) {
    ASSIGN_OR_RETURN(CaseStore store, CaseStore::open(databasePath));
    if (const QString warning = networkDiskWarning(store.database().path()); !warning.isEmpty())
        warn({warning});
    const Result<Delivery> delivery = Outbox::deliverLeftovers(store);
    if (!delivery)
        warn({delivery.error().message});
    else if (delivery->edits > 0)
        say(delivery->text());
    return store;
}

void VersionOptions::declare(Arguments& arguments) {
    arguments.option("--scoring", scoring, 1, INT32_MAX, "One of the case's scorings; its result by default");
    arguments.flag("--current", current, "The scoring that is being worked on, such as an amendment");
}

Result<OpenCase> VersionOptions::open(const QString& databasePath, const QString& id) const {
    ASSIGN_OR_RETURN(OpenCase opened, openCase(databasePath, id, scoring));
    RETURN_IF_ERROR(opened.store.logExport(opened.found.id));
    if (!scoring && !current)
        opened.scoring = opened.found.result;
    if (const QString caveat = caveatOn(opened.found, opened.scoring); !caveat.isEmpty())
        warn({caveat});
    else if (opened.found.lastLink && !opened.scoring.isSigned())
        warn({QString("This is a draft. The case's result is scoring %1.").arg(opened.found.result.id)});
    return opened;
}

Result<OpenCase> openCase(const QString& databasePath, const QString& id, std::optional<int> scoring) {
    ASSIGN_OR_RETURN(CaseStore store, openStore(databasePath));
    ASSIGN_OR_RETURN(Case found, findCase(store, id));
    ASSIGN_OR_RETURN(const auto scorings, store.scorings().scoringsOf(found.key));
    const ScoringId wanted = scoring ? *scoring : found.current.id;
    const auto chosen = std::ranges::find(scorings, wanted, &ScoringInfo::id);
    if (chosen == scorings.end())
        return failIn(databasePath, QString("case %1 has no scoring %2").arg(found.id).arg(wanted));
    return OpenCase{std::move(store), std::move(found), *chosen};
}

Result<std::shared_ptr<const Recording>> openRecording(const QString& path) {
    ASSIGN_OR_RETURN(auto recording, Recording::open(path, consoleProgress()));
    warn(recording->warnings());
    return recording;
}

} // namespace nightscore::cli
