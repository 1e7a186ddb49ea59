#include "core/base/common/language.h"

#include "core/base/common/files.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace nightscore {
namespace {

thread_local bool staysEnglish = false;

class ThreadsTranslator final : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* text, const char* hint, int count) const override {
        return staysEnglish ? QString() : QTranslator::translate(context, text, hint, count);
    }
};

} // namespace

QScopedValueRollback<bool> keepEnglish() {
    return QScopedValueRollback<bool>(staysEnglish, true);
}

void installLanguage(const QString& code) {
    const QLocale locale = code.isEmpty() ? QLocale::system() : QLocale(code);
    QLocale::setDefault(locale);
    for (const auto& [name, folder] :
         {std::pair("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)),
          {"nightscore", sharedDataPath("translations")}}) {
        auto* translator = new ThreadsTranslator(QCoreApplication::instance());
        // By the first choice alone: Qt would prefer German as a second choice to untranslated English.
        if (translator->load(QString("%1_%2").arg(name, QLocale(locale.uiLanguages().value(0)).name()),
                             folder))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace nightscore
