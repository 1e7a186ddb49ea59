#include "core/base/common/text.h"

#include "core/base/common/files.h"
#include "core/base/common/table.h"
#include "core/base/system/system.h"

#include <QStringDecoder>

#include <algorithm>

namespace nightscore {
namespace {

QByteArray nameOfEncoding(const QString& encoding) {
    return encoding.isEmpty() ? QByteArrayLiteral("UTF-8") : encoding.toUtf8();
}

QString withLineFeeds(QString text) {
    text.replace("\r\n", "\n").replace('\r', '\n');
    return text;
}

/// Names the line of the first character that stands for a wrong byte, or else the last line.
tl::unexpected<Error> refuseAsText(const QString& text, const QString& encoding) {
    const auto isSubstitute = [](QChar c) {
        return c.isNull() || c == u'\x1a' || c == QChar::ReplacementCharacter;
    };
    const QString before = text.first(std::ranges::find_if(text, isSubstitute) - text.begin());
    const TableRow row{.line = withLineFeeds(before).count('\n') + 1};
    return row.refuse(Tr::tr("it is no text in the encoding %1. Save it as UTF-8, or name its encoding, such "
                             "as --encoding windows-1252")
                          .arg(QString::fromUtf8(nameOfEncoding(encoding))));
}

/// Qt for Windows has no ICU, and so knows only Unicode and Latin-1 by name.
Result<QString> decodeBySystem(QByteArrayView bytes, const QString& encoding) {
    const unsigned codePage = encoding.section('-', -1).toUInt();
    if (const auto text = os::decodeCodePage(codePage, {bytes.data(), std::size_t(bytes.size())}))
        return QString::fromStdU16String(*text);
    return fail(Tr::tr("there is no encoding named '%1'").arg(encoding), Error::Kind::usage);
}

} // namespace

Result<QString> decodeText(QByteArrayView bytes, const QString& encoding, const QString& second) {
    // With a state, it would drop a last character that is cut short, and report nothing.
    QStringDecoder decoder(nameOfEncoding(encoding).constData(), QStringDecoder::Flag::Stateless);
    if (!decoder.isValid())
        return decodeBySystem(bytes, encoding);
    QString text = decoder(bytes);
    if (!decoder.hasError())
        return text;
    return second.isEmpty() ? Result<QString>(refuseAsText(text, encoding)) : decodeText(bytes, second);
}

Result<QString> textOfFile(const QByteArray& bytes, const QString& encoding, const QString& second) {
    const auto marked = QStringConverter::encodingForData(bytes);
    const QString named = marked ? QString(QStringConverter::nameForEncoding(*marked)) : encoding;
    ASSIGN_OR_RETURN(QString text, decodeText(bytes, named, second));
    // UTF-16 without its mark fits most encodings, with a NUL after each letter.
    if (second.isEmpty() && text.contains(QChar::Null))
        return refuseAsText(text, named);
    return withLineFeeds(std::move(text));
}

Result<QString> readText(const QString& path, const QString& encoding, const QString& second) {
    ASSIGN_OR_RETURN(const QByteArray bytes, readTextFile(path));
    return textOfFile(bytes, encoding, second).map_error(naming(path));
}

} // namespace nightscore
