#include "core/base/language.h"

#include "core/base/files.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace nightscore {

void installLanguage(const QString& code) {
    const QLocale locale = code.isEmpty() ? QLocale::system() : QLocale(code);
    QLocale::setDefault(locale);
    for (const auto& [name, folder] :
         {std::pair("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)),
          {"nightscore", sharedDataPath("translations")}}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        // By the first choice alone: Qt would prefer German as a second choice to untranslated English.
        if (translator->load(QString("%1_%2").arg(name, QLocale(locale.uiLanguages().value(0)).name()),
                             folder))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace nightscore
