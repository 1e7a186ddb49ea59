#pragma once

#include "core/base/common/json.h"

// QCOMPARE asks whether a Json converts to this type, which must then be complete.
#include <QFloat16>
#include <QTest>

template <>
inline char* QTest::toString(const nightscore::Json& value) {
    return qstrdup(value.dump().c_str());
}
