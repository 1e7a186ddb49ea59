#pragma once

#include "core/base/common/progress.h"
#include "core/lab/packs/packed_case.h"

#include <QFile>

namespace nightscore {

inline constexpr const char* packExtension = ".nspack";

/// One line with the format's version, the length of the case's CBOR in 8 bytes, that CBOR, and then each
/// file that it names. Each part is followed by its SHA-256. It is written whole or not at all.
Result<> writePack(const QString& path, const PackedCase& packed, const QStringList& files,
                   const Progress& progress = {});

bool startsLikePack(const QString& path);

/// Its errors name the file.
class PackReader {
public:
    explicit PackReader(const QString& path) : file_(path) {}

    /// First this.
    Result<PackedCase> readCase();
    /// The recording's own file comes first. None for a pack without its recording.
    QStringList fileNames() const;
    /// Then this, which checks them, and writes them into `folder` unless that is empty.
    Result<> readFiles(const QString& folder, const Progress& progress = {});

private:
    struct Entry {
        QString name;
        qint64 bytes = 0;
    };

    Result<QByteArray> readIndex();
    Result<> listFiles(const Json& files);

    QFile file_;
    std::vector<Entry> entries_;
};

} // namespace nightscore
