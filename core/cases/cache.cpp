#include "core/cases/cache.h"

#include "core/base/files.h"
#include "core/base/propagate.h"

#include <QDataStream>
#include <QDateTime>

namespace nightscore {

namespace {

/// Reads or writes the same fields in the same order, so that the two cannot drift apart.
class Archive {
public:
    Archive(QByteArray& bytes, QIODevice::OpenMode mode)
        : stream_(&bytes, mode), reads_(mode == QIODevice::ReadOnly) {}

    bool isSound() const { return stream_.status() == QDataStream::Ok && stream_.atEnd(); }

    template <class... Values>
    void operator()(Values&... values) {
        (pass(values), ...);
    }

private:
    template <class Value>
    void pass(Value& value) {
        if constexpr (std::is_trivially_copyable_v<Value>)
            passRaw(&value, 1);
        else if constexpr (requires { value.isEmpty(); })
            reads_ ? stream_ >> value : stream_ << value;
        else
            passList(value);
    }

    template <class Item>
    void passList(std::vector<Item>& items) {
        std::int64_t count = std::ssize(items);
        pass(count);
        items.resize(reads_ ? std::clamp<std::int64_t>(count, 0, stream_.device()->bytesAvailable()) : count);
        if constexpr (std::is_trivially_copyable_v<Item>)
            passRaw(items.data(), items.size());
        else
            for (Item& item : items)
                pass(item);
    }

    template <class Item>
    void passRaw(Item* items, std::size_t count) {
        auto* bytes = reinterpret_cast<char*>(items);
        const auto size = int(count * sizeof(Item));
        if (size > 0 &&
            (reads_ ? stream_.readRawData(bytes, size) : stream_.writeRawData(bytes, size)) != size)
            stream_.setStatus(QDataStream::ReadPastEnd);
    }

    void pass(Spectrum& spectrum) {
        std::uint8_t fitted = spectrum.fit ? 1 : 0;
        AperiodicFit fit = spectrum.fit.value_or(AperiodicFit());
        (*this)(spectrum.density, fitted, fit.offset, fit.knee, fit.exponent, fit.rSquared, fit.peaks);
        if (fitted != 0)
            spectrum.fit = std::move(fit);
    }
    void pass(NightSpectra& night) {
        (*this)(night.lead, night.unit, night.settings, night.binHz, night.epochs, night.warnings);
    }
    void pass(LeadRows& rows) {
        (*this)(rows.name, rows.role, rows.isBackup, rows.quality, rows.features, rows.warnings);
    }

    QDataStream stream_;
    bool reads_;
};

} // namespace

Result<Database> Cache::connect() const {
    ASSIGN_OR_RETURN(Database database, Database::open(path_, Database::Access::create));
    RETURN_IF_ERROR(database.script("PRAGMA secure_delete = ON; CREATE TABLE IF NOT EXISTS results (identity "
                                    "TEXT, key TEXT, value BLOB, PRIMARY KEY (identity, key))"));
    return database;
}

template <class Value>
Result<Value> Cache::keptOr(const Recording& recording, const QString& key,
                            const std::function<Result<Value>()>& compute) const {
    // The warnings are kept too, and they are in the user's language.
    const QString fullKey = QStringList{NIGHTSCORE_VERSION, QLocale().name(), key}.join('\n');
    const auto database = connect();
    QByteArray bytes;
    if (database &&
        database->run("SELECT value FROM results WHERE identity = ? AND key = ?",
                      {recording.identity(), fullKey}, [&](const SqlRow& row) { bytes = row.bytes(0); })) {
        Value kept;
        Archive reader(bytes, QIODevice::ReadOnly);
        reader(kept);
        if (reader.isSound())
            return kept;
    }
    ASSIGN_OR_RETURN(Value value, compute());
    Archive(bytes, QIODevice::WriteOnly | QIODevice::Truncate)(value);
    constexpr std::int64_t keptResults = 300;
    if (database)
        std::ignore = database->transaction([&]() -> Result<> {
            RETURN_IF_ERROR(database->run("REPLACE INTO results VALUES (?, ?, ?)",
                                          {recording.identity(), fullKey, bytes}));
            return database->run("DELETE FROM results WHERE rowid <= last_insert_rowid() - ?", {keptResults});
        });
    return value;
}

Result<NightSpectra> Cache::spectra(const Recording& recording, const Lead& lead, const FitSettings& settings,
                                    const Progress& progress) const {
    return keptOr<NightSpectra>(recording, "spectra " + lead.name + jsonText(settings, -1),
                                [&] { return computeSpectra(recording, lead, settings, progress); });
}

Result<std::vector<LeadRows>> Cache::leads(const Recording& recording, const QStringList& names,
                                           EncoderInput input, const Progress& progress) const {
    const auto measure = [&] { return measureLeads(recording, names, input, progress); };
    if (input == EncoderInput::waveform)
        return measure();
    return keptOr<std::vector<LeadRows>>(recording, "features " + names.join('\n'), measure);
}

Result<> Cache::erase(const QString& identity) const {
    if (!QFileInfo::exists(path_))
        return {};
    const Result<> erased = connect().and_then([&](const Database& database) {
        return database.run("DELETE FROM results WHERE identity = ?", {identity});
    });
    return erased || QFile::remove(path_) ? Result<>() : erased;
}

} // namespace nightscore
