#include "core/lab/cases/taken.h"

#include <QCryptographicHash>

namespace nightscore {

namespace {

/// The same samples under another patient's name are a question for a person, and so another night here.
QString nightKeyOf(const QString& identity, const Patient& header) {
    return QCryptographicHash::hash(QStringList{identity, header.id, header.name}.join('\n').toUtf8(),
                                    QCryptographicHash::Sha256)
        .toHex();
}

} // namespace

Result<> TakenTable::add(const QString& identity, const Patient& header, const QString& fileState) const {
    return database_.run("INSERT INTO taken VALUES (?, ?) ON CONFLICT DO NOTHING",
                         {nightKeyOf(identity, header), fileState});
}

Result<bool> TakenTable::holds(const QString& identity, const Patient& header) const {
    return database_.number("SELECT count(*) FROM taken WHERE night = ?", {nightKeyOf(identity, header)})
        .map([](std::int64_t count) { return count > 0; });
}

Result<std::set<QString>> TakenTable::fileStates() const {
    std::set<QString> states;
    RETURN_IF_ERROR(
        database_.run("SELECT file_state FROM taken", {}, [&](SqlRow& row) { states.insert(row.text()); }));
    return states;
}

} // namespace nightscore
