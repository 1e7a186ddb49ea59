#include "core/night/exchange/label_mapping.h"

#include "core/base/common/files.h"
#include "core/base/common/numbers.h"
#include "core/base/common/settings_file.h"
#include "core/base/common/table.h"
#include "core/base/common/text.h"

namespace nightscore {
namespace {

constexpr const char* rememberedLabelsKey = "import/labels";

QString mappingKey(const QString& label) {
    return label.simplified().normalized(QString::NormalizationForm_C).toCaseFolded();
}

Result<std::vector<TableRow>> mappingRows(const QString& text) {
    ASSIGN_OR_RETURN(
        auto table, findTable(text, [](const Table& heading) { return heading.columns.front() == "label"; }));
    if (table)
        return std::move(table->rows);
    for (const char separator : {'\t', ';'})
        if (text.contains(separator))
            return splitRows(text, separator);
    return splitRows(text, ',');
}

} // namespace

Result<LabelMapping> LabelMapping::fromText(const QString& text) {
    ASSIGN_OR_RETURN(const auto rows, mappingRows(text));
    LabelMapping mapping;
    for (const TableRow& row : rows) {
        const QString label = fromTextCell(row.cell(0));
        if (label.startsWith('#') && row.cells.size() == 1)
            continue;
        const auto meaning = LabelMeaning::fromKey(row.cell(1));
        if (!meaning) {
            QStringList keys;
            std::ranges::transform(LabelMeaning::choices(), std::back_inserter(keys), &LabelMeaning::key);
            return row.refuse(Tr::tr("'%1' is no meaning for the label '%2'. Choose from: %3")
                                  .arg(row.cell(1).left(60), label.left(60), keys.join(", ")));
        }
        if (mapping.find(label).value_or(*meaning) != *meaning)
            return row.refuse(Tr::tr("the label '%1' has two meanings").arg(label.left(60)));
        mapping.set(label, *meaning);
    }
    return mapping;
}

Result<LabelMapping> LabelMapping::fromFile(const QString& path, const QString& encoding) {
    ASSIGN_OR_RETURN(const QString text, readText(path, encoding));
    return fromText(text).map_error(naming(path));
}

LabelMapping LabelMapping::remembered() {
    LabelMapping mapping;
    for (const QString& answer : SettingsFile().value(rememberedLabelsKey).toStringList())
        if (const auto meaning = LabelMeaning::fromKey(answer.section('=', 0, 0)))
            mapping.set(answer.section('=', 1), *meaning);
    return mapping;
}

void LabelMapping::set(const QString& label, const LabelMeaning& meaning) {
    answers_[mappingKey(label)] = meaning;
}

void LabelMapping::remove(const QString& label) {
    answers_.erase(mappingKey(label));
}

std::optional<LabelMeaning> LabelMapping::find(const QString& label) const {
    const auto found = answers_.empty() ? answers_.end() : answers_.find(mappingKey(label));
    return found == answers_.end() ? std::nullopt : std::optional(found->second);
}

Result<> LabelMapping::remember() const {
    QStringList lines;
    for (const auto& [label, meaning] : answers_)
        if (!parseNumber(label))
            lines += meaning.key() + '=' + label;
    SettingsFile settings;
    settings.setValue(rememberedLabelsKey, lines);
    settings.sync();
    if (settings.status() != QSettings::NoError)
        return failIn(settings.fileName(), Tr::tr("the answers could not be saved"));
    return {};
}

} // namespace nightscore
