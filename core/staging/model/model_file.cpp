#include "core/staging/model/model_file.h"

#include <bit>
#include <charconv>

namespace nightscore::model {
namespace {

constexpr const char* formatName = "nightscore-model";

} // namespace

std::string checksumOf(const std::map<std::string, Array>& weights) {
    // FNV-1a, a word at a time: the helper links no hashing library.
    std::uint64_t hash = 0xcbf29ce484222325U;
    for (const auto& [name, array] : weights)
        for (const float value : array.values)
            hash = (hash ^ std::bit_cast<std::uint32_t>(value)) * 0x100000001b3U;
    std::array<char, 16> digits{};
    return {digits.data(), std::to_chars(digits.begin(), digits.end(), hash, 16).ptr};
}

Bundle toBundle(const ModelFile& model) {
    return {{{"format", formatName},
             {"version", modelFormatVersion},
             {"settings", model.settings},
             {"provenance", model.provenance},
             {"transitions", model.transitions},
             {"checksum", checksumOf(model.weights)}},
            model.weights};
}

Outcome<ModelFile> toModelFile(Bundle bundle) {
    Json& fields = bundle.fields;
    if (fields["format"] != formatName)
        return tl::make_unexpected("it is not a Nightscore model");
    try {
        if (fields["version"].get<double>() > modelFormatVersion)
            return tl::make_unexpected("a newer version of Nightscore wrote it");
        if (fields["checksum"] != checksumOf(bundle.arrays))
            return tl::make_unexpected("its weights are damaged");
        if (fields["provenance"].at("steps").get<double>() < 1)
            return tl::make_unexpected("it has not been trained");
        if (fields["settings"].at("encoder").is_string() && fields["settings"].at("head").is_string())
            return ModelFile{fields["settings"], fields["provenance"], fields["transitions"],
                             std::move(bundle.arrays)};
    } catch (const Json::exception&) { // NOLINT(bugprone-empty-catch): the answer is the one below.
    }
    return tl::make_unexpected("its settings are damaged");
}

Outcome<ModelFile> readModelFile(const std::filesystem::path& path) {
    return readBundle(path).and_then(toModelFile);
}

} // namespace nightscore::model
