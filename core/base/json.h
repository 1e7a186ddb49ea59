#pragma once

#include "core/base/result.h"

#include <nlohmann/json.hpp>

#include <optional>

template <>
struct nlohmann::adl_serializer<QString> {
    static void to_json(json& value, const QString& text) { value = text.toStdString(); }
    static void from_json(const json& value, QString& text) { text = QString::fromStdString(value); }
};

template <class Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
    static void to_json(json& value, const std::optional<Value>& from) {
        value = from ? json(*from) : json();
    }
    static void from_json(const json& value, std::optional<Value>& to) {
        to = value.is_null() ? std::optional<Value>() : value.get<Value>();
    }
};

namespace nightscore {

using Json = nlohmann::json;

inline QByteArray jsonText(const Json& value, int indent = 2) {
    return QByteArray::fromStdString(value.dump(indent) + (indent < 0 ? "" : "\n"));
}

/// Parses `text` and gives it to `read`, which returns a Result and may index it freely: a missing field or
/// a wrong type becomes an error here.
template <class Read>
auto readJson(QByteArrayView text, const Read& read) -> decltype(read(Json())) {
    constexpr int maxNesting = 32;
    bool tooDeep = false;
    const auto guard = [&](int depth, Json::parse_event_t, Json&) {
        tooDeep = tooDeep || depth > maxNesting;
        return !tooDeep;
    };
    try {
        const Json value = Json::parse(text.begin(), text.end(), guard);
        if (tooDeep)
            return fail(Tr::tr("its JSON is nested deeper than the limit of %1").arg(maxNesting));
        return read(value);
    } catch (const Json::exception& error) {
        return fail(Tr::tr("its JSON is not as expected: %1").arg(QString(error.what()).section("] ", 1)));
    }
}

} // namespace nightscore
