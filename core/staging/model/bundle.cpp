#include "core/staging/model/bundle.h"

#include "core/base/system/system.h"

#include <algorithm>
#include <bit>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <system_error>

namespace nightscore::model {
namespace {

static_assert(std::endian::native == std::endian::little, "safetensors is little-endian");

constexpr std::uint64_t maxHeaderBytes = 16U << 20U;
constexpr std::int64_t maxValues = std::int64_t{1} << 28;
constexpr int maxNesting = 32;
constexpr const char* metadataKey = "__metadata__";

template <class Value>
std::span<char> bytesOf(Value* values, std::size_t count) {
    return {reinterpret_cast<char*>(values), count * sizeof(Value)};
}

/// Discards what is nested too deeply, since copying JSON recurses.
Json parseShallow(const std::string& text) {
    return Json::parse(text, [](int depth, Json::parse_event_t, Json&) { return depth < maxNesting; }, false);
}

struct Placement {
    std::string name;
    std::vector<std::int64_t> shape;
    std::int64_t firstByte = 0;
    std::int64_t count = 1;
};

Outcome<Placement> placementOf(const std::string& name, const Json& entry) {
    if (entry.at("dtype") != "F32")
        return tl::make_unexpected("the array " + name + " is not of 32-bit floats");
    Placement placement{name, entry.at("shape"), entry.at("data_offsets").at(0)};
    for (const std::int64_t extent : placement.shape) {
        if (extent < 0 || extent > maxValues || placement.count * extent > maxValues)
            return tl::make_unexpected("the array " + name + " is larger than the limit of 1 GiB");
        placement.count *= extent;
    }
    return placement;
}

/// Grows with what arrives, so that a header cannot claim memory that its stream does not back.
bool readValues(const ReadExactly& read, std::size_t count, std::vector<float>& values) {
    constexpr std::size_t step = 1U << 20U;
    while (values.size() < count) {
        const std::size_t done = values.size();
        values.resize(std::min(count, done + step));
        if (!read(bytesOf(values.data() + done, values.size() - done)))
            return false;
    }
    return true;
}

Outcome<Bundle> decodeAfterHeader(const Json& header, const ReadExactly& read) {
    Bundle bundle;
    std::vector<Placement> placements;
    for (const auto& [name, entry] : header.items()) {
        if (name == metadataKey) {
            for (const auto& [key, text] : entry.items())
                if (Json field = parseShallow(text); !field.is_discarded())
                    bundle.fields[key] = std::move(field);
        } else {
            ASSIGN_OR_RETURN(placements.emplace_back(), placementOf(name, entry));
        }
    }
    std::ranges::sort(placements, {}, [](const Placement& p) { return std::pair(p.firstByte, p.count); });
    std::int64_t position = 0;
    for (const Placement& placement : placements) {
        if (placement.firstByte != position)
            return tl::make_unexpected("its arrays overlap or leave holes");
        Array& array = bundle.arrays[placement.name];
        array.shape = placement.shape;
        if (!readValues(read, placement.count, array.values))
            return tl::make_unexpected("it is cut short");
        position += placement.count * std::int64_t{sizeof(float)};
    }
    return bundle;
}

std::string systemError() {
    return std::generic_category().message(errno);
}

} // namespace

std::string encode(const Bundle& bundle) {
    Json header{{metadataKey, Json::object()}};
    for (const auto& [key, field] : bundle.fields.items())
        header[metadataKey][key] = field.dump(-1, ' ', false, Json::error_handler_t::replace);
    std::size_t position = 0;
    for (const auto& [name, array] : bundle.arrays) {
        const std::size_t end = position + array.values.size() * sizeof(float);
        header[name] = {{"dtype", "F32"}, {"shape", array.shape}, {"data_offsets", {position, end}}};
        position = end;
    }
    std::string text = header.dump();
    text.resize((text.size() + 7) / 8 * 8, ' ');

    const std::uint64_t length = text.size();
    std::string bytes(reinterpret_cast<const char*>(&length), sizeof length);
    bytes.reserve(sizeof length + length + position);
    bytes += text;
    for (const auto& [name, array] : bundle.arrays)
        bytes.append(reinterpret_cast<const char*>(array.values.data()), array.values.size() * sizeof(float));
    return bytes;
}

Outcome<Bundle> decode(const ReadExactly& read) {
    std::uint64_t length = 0;
    if (!read(bytesOf(&length, 1)) || length > maxHeaderBytes)
        return tl::make_unexpected("it is not in the safetensors format");
    std::string text(length, '\0');
    if (!read(text))
        return tl::make_unexpected("it is cut short");
    try {
        if (const Json header = parseShallow(text); header.is_object())
            return decodeAfterHeader(header, read);
    } catch (const Json::exception&) { // NOLINT(bugprone-empty-catch): the answer is the one below.
    }
    return tl::make_unexpected("its header is damaged");
}

Outcome<Bundle> readBundle(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file)
        return tl::make_unexpected(systemError());
    return decode([&](std::span<char> bytes) { return bool(file.read(bytes.data(), std::ssize(bytes))); });
}

Outcome<void> writeBundle(const std::filesystem::path& path, const Bundle& bundle) {
    const std::string bytes = encode(bundle);
    const std::filesystem::path partial = std::filesystem::path(path).concat(".partial");
    std::FILE* file = os::createFile(partial);
    if (file == nullptr)
        return tl::make_unexpected(systemError());
    const bool written =
        std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && os::flushToDisk(file);
    std::error_code error;
    if (std::fclose(file) == 0 && written)
        std::filesystem::rename(partial, path, error);
    else
        error = {errno, std::generic_category()};
    if (!error)
        return {};
    std::string cause = error.message();
    std::filesystem::remove(partial, error);
    return tl::make_unexpected(std::move(cause));
}

} // namespace nightscore::model
