#include "core/lab/commands/joined_nights.h"

#include "core/base/common/files.h"
#include "core/lab/cases/database.h"
#include "core/night/joining/join.h"
#include "core/night/joining/pieces.h"

#include <QCryptographicHash>

namespace nightscore {

Result<QString> joinForCase(const QString& databasePath, const QStringList& files, const QString& name,
                            const Progress& progress) {
    constexpr int digits = 12;
    ASSIGN_OR_RETURN(const PlacedPieces placed, placePieces(files, progress));
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const Piece& piece : placed.pieces) {
        ASSIGN_OR_RETURN(const QByteArray header, piece.recording->storedHeader());
        hash.addData(piece.recording->identity().toLatin1() + header +
                     QByteArray::number(qint64{piece.start.count()}));
    }
    const QDir folder(QFileInfo(databasePath + ".recordings/case-" + hash.result().toHex().left(digits))
                          .absoluteFilePath());
    if (const QStringList earlier = folder.entryList({"*.edf"}, QDir::Files); !earlier.isEmpty())
        return folder.filePath(earlier.front());
    const QString path = folder.filePath(name + ".edf");
    RETURN_IF_ERROR(makePrivateFolderFor(folder.path()));
    RETURN_IF_ERROR(makePrivateFolderFor(path));
    const Result<QStringList> warnings = joinRecordings(files, path, progress);
    if (!warnings) {
        QDir().rmdir(folder.path());
        return tl::make_unexpected(warnings.error());
    }
    for (const QString& warning : *warnings)
        progress.note(warning);
    return path;
}

} // namespace nightscore
