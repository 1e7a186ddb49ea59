#include "core/staging/stager/companions.h"

#include "core/base/common/statistics.h"

namespace nightscore {

CompanionSet allCompanions() {
    return {Companion::eog, Companion::occipital, Companion::chin};
}

CompanionSet companionsAmong(const model::Inputs& inputs) {
    CompanionSet companions;
    for (const CompanionColumn& column : companionColumns)
        if (std::ranges::count(inputs, column.input()) > 0)
            companions.insert(column.companion);
    return companions;
}

Result<CompanionSet> companionsNamed(const QString& roles) {
    CompanionSet companions;
    for (const QString& part : roles.toLower().split(',')) {
        const QString role = part.trimmed();
        const auto* const found =
            std::ranges::find_if(companionRoles, [&](const char* known) { return role == known; });
        if (found != companionRoles.end())
            companions.insert(Companion(found - companionRoles.begin()));
        else if (role == "all")
            companions = allCompanions();
        else if (role != model::eegRole)
            return fail(Tr::tr("There is no signal '%1'. Choose from %2.")
                            .arg(role, "all, eeg, " + rolesOf(allCompanions()).join(", ")),
                        Error::Kind::usage);
    }
    return companions;
}

QStringList rolesOf(const CompanionSet& companions) {
    QStringList roles;
    for (const Companion companion : companions)
        roles += companionRoles[std::size_t(companion)];
    return roles;
}

model::Inputs networkInputsOf(const CompanionSet& companions) {
    model::Inputs inputs;
    for (const CompanionColumn& column : std::span(companionColumns).first(eyeMovementsColumn))
        if (companions.contains(column.companion))
            inputs.push_back(column.input());
    return inputs;
}

float Companions::valueAt(std::size_t column, Epoch epoch) const {
    return columns[column].holds(epoch) ? columns[column][epoch] : NAN;
}

CompanionSet Companions::present() const {
    CompanionSet companions;
    for (std::size_t column = 0; column < columns.size(); ++column)
        if (std::ranges::any_of(columns[column], [](float value) { return std::isfinite(value); }))
            companions.insert(companionColumns[column].companion);
    return companions;
}

void Companions::leaveOut(Companion companion) {
    sourceOf(companion).lead.clear();
    for (std::size_t column = 0; column < columns.size(); ++column)
        if (companionColumns[column].companion == companion)
            columns[column].clear();
}

void Companions::keepOnly(const CompanionSet& kept) {
    for (const Companion companion : allCompanions())
        if (!kept.contains(companion)) {
            leaveOut(companion);
            sourceOf(companion).warnings.clear();
        }
}

bool Companions::leaveOutIfSteady(Companion companion) {
    constexpr std::size_t leastEpochs = 40;
    // What chance alone gives, between the 5th and the 95th percentile of a column.
    const float rangeOfNoise = companion == Companion::chin ? 0.2F : 1.0F;
    for (std::size_t column = 0; column < eyeMovementsColumn; ++column) {
        if (companionColumns[column].companion != companion)
            continue;
        std::vector<float> known = columns[column];
        std::erase_if(known, [](float value) { return !std::isfinite(value); });
        if (known.size() < leastEpochs || quantileOf(known, 0.95) - quantileOf(known, 0.05) > rangeOfNoise)
            return false;
    }
    leaveOut(companion);
    return true;
}

} // namespace nightscore
