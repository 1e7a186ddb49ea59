#include "core/night/recording/montage.h"

#include "core/base/common/propagate.h"
#include "core/night/recording/hand_roles.h"
#include "core/night/recording/pap_channels.h"

#include <QRegularExpression>

namespace nightscore {

namespace {

bool isSlow(Role role) {
    return role >= Role::snore && role != Role::other;
}

FilterBand aasmBandOf(Role role) {
    switch (role) {
    case Role::eeg:
    case Role::eog: return {0.3, 35};
    case Role::chin:
    case Role::leg:
    case Role::snore: return {10, 100};
    case Role::ecg: return {0.3, 70};
    case Role::thermalFlow:
    case Role::effort: return {0.1, 15};
    case Role::nasalPressure: return {0.03, 100};
    default: return {};
    }
}

std::optional<double> usualSpanOf(Role role) {
    if (role == Role::eeg || role == Role::eog)
        return 150;
    return role == Role::chin || role == Role::leg ? std::optional(100.0) : std::nullopt;
}

/// Nox names the chin's leads by their electrodes alone: 1, 2 and F.
QString rowLabelOf(const Channel& channel) {
    static const QRegularExpression electrodesOnly("^[12]-[2F]$");
    return channel.role == Role::chin && electrodesOnly.match(channel.name).hasMatch() ? Tr::tr("Chin")
                                                                                       : channel.name;
}

class AasmBuilder {
public:
    explicit AasmBuilder(const Recording& recording) : recording_(recording) {}

    /// The first of the derivations that can be built.
    bool addFirstOf(Role role, const QStringList& derivations) {
        for (const QString& name : derivations)
            if (const auto lead = leadBetween(recording_, electrodesOf(name));
                lead && lead->source.role == role) {
                if (name != derivations.front())
                    montage_.missing += Tr::tr("%1 (%2 is shown instead)").arg(derivations.front(), name);
                montage_.rows.push_back(MontageRow::of(*lead, name));
                return true;
            }
        montage_.missing += derivations.front();
        return false;
    }

    /// Falls back on the channels of the role as they were recorded.
    void addDerived(Role role, const std::vector<QStringList>& wanted, std::size_t most) {
        bool any = false;
        for (const QStringList& derivations : wanted)
            any = addFirstOf(role, derivations) || any;
        if (!any)
            addRecorded({role}, most, {});
    }

    void addRecorded(std::initializer_list<Role> roles, std::size_t most, const QString& title) {
        const std::size_t before = montage_.rows.size();
        for (const Role role : roles)
            for (const Channel& channel : channelsOf(role, most))
                montage_.rows.push_back(MontageRow::of({channel.name, channel, {}}, rowLabelOf(channel)));
        if (montage_.rows.size() == before && !title.isEmpty())
            montage_.missing += title;
    }

    void addPap() {
        const PapChannels pap = PapChannels::of(recording_);
        for (const std::optional<Channel>& channel : {pap.pressure, pap.expiratory, pap.leak})
            if (channel) {
                MontageRow& row = montage_.rows.emplace_back(MontageRow::of({channel->name, *channel, {}}));
                row.pane = Pane::lower;
            }
    }

    Montage finish() && {
        if (montage_.rows.empty())
            addRecorded({Role::pulse, Role::other}, 16, {});
        else
            addRecorded({Role::pulse}, 1, {});
        return std::move(montage_);
    }

private:
    std::vector<Channel> channelsOf(Role role, std::size_t most) const {
        std::vector<Channel> channels;
        for (const Channel& channel : recording_.channels())
            if (channel.role == role)
                channels.push_back(channel);
        std::ranges::stable_partition(channels, std::not_fn(&Channel::isRoleUncertain));
        channels.resize(std::min(most, channels.size()));
        return channels;
    }

    const Recording& recording_;
    Montage montage_{"AASM"};
};

} // namespace

MontageRow MontageRow::of(const Lead& lead, const QString& label) {
    const Role role = lead.source.role;
    return {label.isEmpty() ? lead.name : label,
            lead.source.name,
            lead.reference ? lead.reference->name : QString(),
            role,
            isSlow(role) ? Pane::lower : Pane::upper,
            aasmBandOf(role),
            lead.isInMicrovolts() ? usualSpanOf(role) : std::nullopt,
            {},
            role == Role::eeg || role == Role::eog};
}

Json Montage::toJson() const {
    Json json{{"name", name}, {"rows", Json::array()}};
    for (const MontageRow& row : rows)
        json["rows"].push_back({{"label", row.label},
                                {"source", row.source},
                                {"reference", row.reference},
                                {"role", keyOf(row.role)},
                                {"lower_pane", row.pane == Pane::lower},
                                {"high_pass_hz", row.band.highPassHz},
                                {"low_pass_hz", row.band.lowPassHz},
                                {"span", row.span},
                                {"colour", row.colour},
                                {"negative_up", row.negativeUp}});
    return json;
}

Result<Montage> Montage::fromJson(const QByteArray& text) {
    return readJson(text, [](const Json& json) -> Result<Montage> {
        Montage montage{json.at("name").get<QString>()};
        for (const Json& row : json.at("rows")) {
            const auto positive = [&](const char* key) {
                return row.at(key) > 0 ? std::optional(row[key].get<double>()) : std::nullopt;
            };
            const auto* role =
                std::find(roleKeys.begin(), roleKeys.end() - 1, row.at("role").get<std::string>());
            montage.rows.push_back({row.at("label").get<QString>(),
                                    row.at("source").get<QString>(),
                                    row.at("reference").get<QString>(),
                                    Role(role - roleKeys.begin()),
                                    row.at("lower_pane").get<bool>() ? Pane::lower : Pane::upper,
                                    {positive("high_pass_hz"), positive("low_pass_hz")},
                                    positive("span"),
                                    row.at("colour").get<QString>(),
                                    row.at("negative_up").get<bool>()});
        }
        return montage;
    });
}

Montage aasmMontage(const Recording& recording, const MontageParts& parts) {
    AasmBuilder builder(recording);
    if (parts.sleep) {
        builder.addDerived(Role::eog, {{"E1-M2", "E1-M1"}, {"E2-M2", "E2-M1"}}, 2);
        builder.addDerived(Role::eeg, {{"F4-M1", "F3-M2"}, {"C4-M1", "C3-M2"}, {"O2-M1", "O1-M2"}}, 8);
        builder.addRecorded({Role::chin}, 1, Tr::tr("chin EMG"));
        builder.addRecorded({Role::ecg}, 1, Tr::tr("ECG"));
    }
    if (parts.sleep && parts.breathing)
        builder.addRecorded({Role::leg}, 2, Tr::tr("leg EMG"));
    if (parts.breathing) {
        builder.addRecorded({Role::snore}, 1, {});
        builder.addRecorded({Role::nasalPressure, Role::thermalFlow, Role::papFlow}, 1, Tr::tr("airflow"));
        builder.addRecorded({Role::effort}, 2, Tr::tr("effort"));
        builder.addRecorded({Role::spo2}, 1, "SpO2");
        builder.addRecorded({Role::position}, 1, {});
    }
    if (parts.pap)
        builder.addPap();
    return std::move(builder).finish();
}

QString recorderKey(const Recording& recording) {
    return recorderKey(recording.header());
}

ResolvedMontage resolve(const Montage& montage, const Recording& recording, std::optional<double> notchHz) {
    ResolvedMontage resolved{{}, montage.missing};
    for (const MontageRow& row : montage.rows) {
        const auto source = channelNamed(recording, row.source);
        const auto reference =
            row.reference.isEmpty() ? std::nullopt : channelNamed(recording, row.reference);
        if (!source || (!reference && !row.reference.isEmpty())) {
            resolved.missing +=
                Tr::tr("%1 (no channel %2)").arg(row.label, source ? row.reference : row.source);
        } else if (const auto lead = makeLead(*source, reference)) {
            FilterBand band = row.band;
            band.notchHz = lead->isInMicrovolts() || row.role == Role::eeg ? notchHz : std::nullopt;
            resolved.leads.push_back({row, *lead, band.realisableAt(lead->rateHz())});
        } else {
            resolved.missing += lead.error().message;
        }
    }
    return resolved;
}

} // namespace nightscore
