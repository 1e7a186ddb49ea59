#include "core/staging/published/forest.h"

#include <QMap>
#include <QtEndian>

#include <cassert>
#include <cmath>

namespace nightscore {

namespace {

/// The feature, the threshold and the two links.
constexpr std::int64_t splitWidth = 4;

/// Joins the trees of LightGBM's text format.
struct TreeCollector {
    std::vector<float> roots;
    std::vector<float> splits;
    std::vector<float> leaves;

    void add(const QMap<QByteArray, QByteArrayList>& tree) {
        const auto linkOf = [firstSplit = std::ssize(splits) / splitWidth,
                             firstLeaf = std::ssize(leaves)](int within) {
            return float(within >= 0 ? within + firstSplit : within - firstLeaf);
        };
        const QByteArrayList values = tree["leaf_value"];
        roots.push_back(linkOf(values.size() > 1 ? 0 : -1));
        for (qsizetype i = 0; i + 1 < values.size(); ++i) {
            // Rounded down, it parts all floats as the exact one does.
            const double exact = tree["threshold"].at(i).toDouble();
            const float threshold =
                float(exact) > exact ? std::nextafter(float(exact), -INFINITY) : float(exact);
            splits.insert(splits.end(), {tree["split_feature"].at(i).toFloat(), threshold,
                                         linkOf(tree["left_child"].at(i).toInt()),
                                         linkOf(tree["right_child"].at(i).toInt())});
        }
        for (const QByteArray& value : values)
            leaves.push_back(float(value.toDouble()));
    }
};

} // namespace

void Forest::convert(const QByteArray& file, const std::string& part, model::Bundle& into) {
    // Qt wants a guess of the size before a zlib stream.
    QByteArray sized(sizeof(quint32), 0);
    qToBigEndian(quint32(3 * file.size()), sized.data());
    const QByteArray pickle = qUncompress(sized + file);
    const qsizetype start = pickle.indexOf("tree\nversion=");
    const qsizetype end = pickle.indexOf("end of trees");
    assert(start >= 0 && end > start);
    TreeCollector trees;
    QMap<QByteArray, QByteArrayList> fields;
    for (const QByteArray& line : pickle.sliced(start, end - start).split('\n')) {
        const qsizetype equals = line.indexOf('=');
        if (equals > 0)
            fields[line.first(equals)] = line.sliced(equals + 1).split(' ');
        // A tree's last line.
        if (line.startsWith("shrinkage="))
            trees.add(fields);
    }
    Json& names = into.fields[part] = Json::array();
    for (const QByteArray& name : fields.value("feature_names"))
        names.push_back(name.toStdString());
    into.arrays[part + ".roots"] = {.shape = {std::ssize(trees.roots)}, .values = trees.roots};
    into.arrays[part + ".splits"] = {.shape = {std::ssize(trees.splits) / splitWidth, splitWidth},
                                     .values = trees.splits};
    into.arrays[part + ".leaves"] = {.shape = {std::ssize(trees.leaves)}, .values = trees.leaves};
}

std::optional<Forest> Forest::of(const model::Bundle& stored, const std::string& part) {
    const auto valuesOf = [&](const char* name) {
        const auto found = stored.arrays.find(part + name);
        return found == stored.arrays.end() ? std::span<const float>() : std::span(found->second.values);
    };
    const Json names = stored.fields.value(part, Json());
    if (!names.is_array() || !std::all_of(names.begin(), names.end(), std::mem_fn(&Json::is_string)))
        return {};
    Forest forest;
    names.get_to(forest.featureNames_);
    forest.leaves_.assign(valuesOf(".leaves").begin(), valuesOf(".leaves").end());
    const auto splits = valuesOf(".splits");
    const std::int64_t count = std::ssize(splits) / splitWidth;
    // Links lead only onwards, so every walk ends.
    const auto leadsPast = [&](std::int64_t place, float link) {
        return (link > float(place) && link < float(count)) ||
               (link <= -1 && -link <= float(forest.leaves_.size()));
    };
    for (std::int64_t place = 0; place < count; ++place) {
        const auto split = splits.subspan(place * splitWidth, splitWidth);
        const bool namesFeature = split[0] >= 0 && split[0] < float(names.size());
        if (!namesFeature || !leadsPast(place, std::trunc(split[2])) ||
            !leadsPast(place, std::trunc(split[3])))
            return {};
        forest.splits_.push_back({.feature = std::int32_t(split[0]),
                                  .threshold = split[1],
                                  .links = {std::int32_t(split[2]), std::int32_t(split[3])}});
    }
    for (const float root : valuesOf(".roots")) {
        if (!leadsPast(-1, root))
            return {};
        forest.roots_.push_back(std::int32_t(root));
    }
    return forest.roots_.empty() || names.empty() ? std::nullopt : std::optional(std::move(forest));
}

std::vector<PerStage<float>> Forest::logitsOf(std::span<const float> rows) const {
    constexpr std::array stagesInTurn{Stage::n1, Stage::n2, Stage::n3, Stage::rem, Stage::wake};
    const std::size_t width = featureNames_.size();
    std::vector<PerStage<float>> logits(rows.size() / width);
    for (std::size_t tree = 0; tree < roots_.size(); ++tree)
        for (std::size_t row = 0; row < logits.size(); ++row) {
            std::int32_t link = roots_[tree];
            while (link >= 0) {
                const Split& split = splits_[link];
                link = split.links[std::size_t(rows[row * width + split.feature] > split.threshold)];
            }
            logits[row][stagesInTurn[tree % stageCount]] += leaves_[~link];
        }
    return logits;
}

} // namespace nightscore
