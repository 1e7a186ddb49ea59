#include "core/desk/messages.h"

namespace nightscore {

void Messages::tell(const QString& text) {
    emit told(text, false);
}

void Messages::refuse(const QString& text) {
    tell(text);
    emit refused(text);
}

void Messages::hint(const QString& text) {
    emit hinted(text);
}

void Messages::fail(const Error& error) {
    emit failed(error);
}

void Messages::confirm(const QString& text) {
    emit told(text, true);
}

void Messages::tellBriefly(const QString& text) {
    tell(text);
    emit toldBriefly(text);
}

} // namespace nightscore
