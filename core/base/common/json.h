#pragma once

#include "core/base/common/result.h"
#include "core/base/common/time.h"

#include <nlohmann/json.hpp>

#include <optional>

template <>
struct nlohmann::adl_serializer<QString> {
    static void to_json(json& value, const QString& text) { value = text.toStdString(); }
    static void from_json(const json& value, QString& text) { text = QString::fromStdString(value); }
};

template <class Moment>
    requires std::is_same_v<Moment, QDate> || std::is_same_v<Moment, QTime> ||
             std::is_same_v<Moment, QDateTime>
struct nlohmann::adl_serializer<Moment> {
    static void to_json(json& value, const Moment& moment) { value = moment.toString(Qt::ISODateWithMs); }
    static void from_json(const json& value, Moment& moment) {
        moment = Moment::fromString(value.get<QString>(), Qt::ISODate);
    }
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

template <>
struct nlohmann::adl_serializer<nightscore::Time> {
    static void to_json(json& value, nightscore::Time time) { value = time.count(); }
    static void from_json(const json& value, nightscore::Time& time) {
        time = nightscore::Time(value.get<std::int64_t>());
    }
};

template <>
struct nlohmann::adl_serializer<QByteArray> {
    static void to_json(json& value, const QByteArray& bytes) {
        value = json::binary({bytes.begin(), bytes.end()});
    }
    static void from_json(const json& value, QByteArray& bytes) {
        bytes = QByteArrayView(value.get_binary().data(), std::ssize(value.get_binary())).toByteArray();
    }
};

template <class Of>
struct nlohmann::adl_serializer<nightscore::Position<Of>> {
    static void to_json(json& value, nightscore::Position<Of> position) { value = position.index; }
    static void from_json(const json& value, nightscore::Position<Of>& position) {
        value.get_to(position.index);
    }
};

namespace nightscore {

using Json = nlohmann::json;

inline QByteArray jsonText(const Json& value, int indent = 2) {
    return QByteArray::fromStdString(value.dump(indent) + (indent < 0 ? "" : "\n"));
}

/// CBOR keeps floats exact, and NaN as it is.
inline QByteArray cborOf(const Json& value) {
    return QByteArrayView(Json::to_cbor(value)).toByteArray();
}

/// Whether the bytes are one CBOR value, nested no deeper than the parser's stack is safe for.
bool isShallowCbor(const QByteArray& bytes);

/// Empty where the bytes are damaged.
template <class Value>
std::optional<Value> fromCbor(const QByteArray& bytes) {
    if (!isShallowCbor(bytes))
        return {};
    try {
        return std::optional<Value>(std::in_place, Json::from_cbor(bytes.begin(), bytes.end()).get<Value>());
    } catch (const Json::exception&) {
        return {};
    }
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
