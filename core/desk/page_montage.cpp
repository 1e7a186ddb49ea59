#include "core/desk/page_montage.h"

#include "core/desk/preferences.h"

namespace nightscore {
namespace {

QString changesGroupOf(const Recording& recording, const QString& montageName) {
    return "page/" + recorderKey(recording) + '/' + montageName.toUtf8().toHex();
}

QString changeKeyOf(const MontageRow& row) {
    return QStringList{row.source, row.reference, row.label}.join('\n').toUtf8().toHex();
}

} // namespace

PageMontage::PageMontage(std::shared_ptr<const Recording> recording, const MontageParts& parts)
    : recording_(std::move(recording)), chosen_(chosenMontage(*recording_, parts)) {
    SettingsFile settings;
    settings.beginGroup(changesGroupOf(*recording_, chosen_.name));
    const QStringList hidden = settings.value("hidden").toStringList();
    hidden_.insert(hidden.begin(), hidden.end());
    settings.beginGroup("rows");
    for (const QString& key : settings.childKeys())
        if (const auto kept = Montage::fromJson(settings.value(key).toString().toUtf8());
            kept && kept->rows.size() == 1)
            changed_[key] = kept->rows.front();
    build();
}

MontageRow PageMontage::followingRole(MontageRow row) const {
    const auto source = channelNamed(*recording_, row.source);
    if (!source || source->role == row.role)
        return row;
    if (source->roleBasis != RoleBasis::byHand) {
        row.role = source->role;
        return row;
    }
    const auto reference = row.reference.isEmpty() ? std::nullopt : channelNamed(*recording_, row.reference);
    return MontageRow::of({row.label, *source, reference});
}

MontageRow PageMontage::withChanges(const MontageRow& row) const {
    const auto found = changed_.find(changeKeyOf(row));
    return followingRole(found == changed_.end() ? row : found->second);
}

std::optional<QString> PageMontage::keyBehind(const MontageRow& row) const {
    for (const MontageRow& own : chosen_.rows)
        if (withChanges(own) == row)
            return changeKeyOf(own);
    return {};
}

void PageMontage::build() {
    // Another of the recorder's nights may have only rows that were hidden, and then no row to click on.
    const bool hidesAll = hiddenRows().size() == chosen_.rows.size();
    shown_ = {.name = chosen_.name, .missing = chosen_.missing};
    for (const MontageRow& row : chosen_.rows)
        if (hidesAll || !hidden_.contains(changeKeyOf(row)))
            shown_.rows.push_back(withChanges(row));
}

void PageMontage::save() {
    SettingsFile settings;
    settings.beginGroup(changesGroupOf(*recording_, chosen_.name));
    settings.remove(QString());
    if (!hidden_.empty())
        settings.setValue("hidden", QStringList(hidden_.begin(), hidden_.end()));
    for (const auto& [key, row] : changed_)
        settings.setValue("rows/" + key, QString(jsonText(Montage{.rows = {row}}.toJson(), -1)));
    build();
}

std::vector<MontageRow> PageMontage::hiddenRows() const {
    std::vector<MontageRow> rows;
    for (const MontageRow& row : chosen_.rows)
        if (hidden_.contains(changeKeyOf(row)))
            rows.push_back(withChanges(row));
    return rows;
}

void PageMontage::change(const std::vector<std::pair<MontageRow, MontageRow>>& rows) {
    for (const auto& [now, wanted] : rows)
        if (const auto key = keyBehind(now))
            changed_[*key] = wanted;
    save();
}

void PageMontage::setHidden(const MontageRow& row, bool isHidden) {
    const auto key = keyBehind(row);
    if (!key || (isHidden && shown_.rows.size() == 1))
        return;
    if (isHidden)
        hidden_.insert(*key);
    else
        hidden_.erase(*key);
    save();
}

void PageMontage::reset() {
    changed_.clear();
    hidden_.clear();
    save();
}

void PageMontage::forgetChanges(const Recording& recording, const QString& montageName) {
    SettingsFile().remove(changesGroupOf(recording, montageName));
}

} // namespace nightscore
