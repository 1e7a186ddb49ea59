#pragma once

#include "core/base/common/propagate.h"

#include <nlohmann/json.hpp>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

/// What the two sides of the helper's pipe share. It needs neither Qt nor LibTorch.
namespace nightscore::model {

using Json = nlohmann::json;

template <class Value>
using Outcome = tl::expected<Value, std::string>;

/// 32-bit floats in row-major order.
struct Array {
    std::vector<std::int64_t> shape;
    std::vector<float> values;
};

/// Named fields and arrays, encoded as safetensors with each field as JSON text in the metadata. Model
/// files, checkpoints and the helper's messages are all bundles, so one parser guards them all.
struct Bundle {
    Json fields = Json::object();
    std::map<std::string, Array> arrays;
};

/// Fills the whole span from a stream, or returns false.
using ReadExactly = std::function<bool(std::span<char>)>;

std::string encode(const Bundle& bundle);
Outcome<Bundle> decode(const ReadExactly& read);

Outcome<Bundle> readBundle(const std::filesystem::path& path);
/// Writes the file whole or not at all.
Outcome<void> writeBundle(const std::filesystem::path& path, const Bundle& bundle);

} // namespace nightscore::model
