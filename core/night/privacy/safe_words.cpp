#include "core/night/privacy/safe_words.h"

#include "core/base/common/files.h"
#include "core/base/common/table.h"
#include "core/base/common/text.h"

#include <QRegularExpression>

namespace nightscore {
namespace {

bool hasTellingNumber(QString text) {
    static const QRegularExpression date(R"(\d([./ _:-])\d+\1\d)");
    static const QRegularExpression frequency(
        R"((?<![\d.,])\d{1,5}([.,]\d{1,6})? ?k?Hz|(?<=[HL]P:|[HL]P: )\d{1,4}([.,]\d{1,6})?(?!\d))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression longNumber(R"(\d{4}|\d{3}[ /-]\d{3})");
    return text.contains(date) || text.remove(frequency).contains(longNumber);
}

} // namespace

Result<SafeWords> SafeWords::shipped() {
    ASSIGN_OR_RETURN(const QString text, readText(sharedDataPath("header-words.txt")));
    SafeWords safe;
    for (const QString& line : text.split('\n'))
        if (!line.startsWith('#'))
            for (const QString& word : line.split(' ', Qt::SkipEmptyParts))
                safe.words_.insert(word);
    return safe;
}

bool SafeWords::isKnown(const QString& letters) const {
    if (words_.contains(letters.toLower()))
        return true;
    // Such as PosAngle. Of shorter pieces, names could be built.
    static const QRegularExpression beforeCapital(R"((?<=\p{Ll})(?=\p{Lu}))");
    return std::ranges::all_of(letters.split(beforeCapital), [this](const QString& piece) {
        return piece.size() >= 3 && words_.contains(piece.toLower());
    });
}

bool SafeWords::isSafe(const QString& text) const {
    static const QRegularExpression betweenWords(R"([0-9 .,:;+*/=<>()\[\]%°?#&^_-]+)");
    const QStringList words = text.split(betweenWords, Qt::SkipEmptyParts);
    // A name may be spelt out.
    constexpr int mostLoneLetters = 3;
    return !hasTellingNumber(text) && std::ranges::count(words, 1, &QString::size) <= mostLoneLetters &&
           std::ranges::all_of(words, [this](const QString& word) { return isKnown(word); });
}

QString SafeWords::safeStartOf(const QString& text) const {
    QString start = text;
    // What is left of a date or a long number would pass for a small one.
    if (hasTellingNumber(text))
        start.truncate(
            std::max<qsizetype>(0, text.lastIndexOf(' ', text.indexOf(QRegularExpression(R"(\b\d)")))));
    while (!isSafe(start))
        start.truncate(std::max<qsizetype>(0, start.lastIndexOf(' ')));
    return start.trimmed();
}

} // namespace nightscore
