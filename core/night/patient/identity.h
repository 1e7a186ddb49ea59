#pragma once

#include "core/night/recording/header.h"

namespace nightscore {

/// Who a header says the patient is.

/// What recorders and anonymisers write where they do not know.
bool isPlaceholder(const QString& idOrName);
bool isPlaceholder(QDate birthDate);

/// Whether it has a real ID, name and birth date. Only such a header joins two recordings without a person's
/// word.
bool namesOnePerson(const Patient& patient);

/// The titles of the details that both give, and give differently. A placeholder says nothing.
QStringList contradictionsBetween(const Patient& a, const Patient& b);

} // namespace nightscore
