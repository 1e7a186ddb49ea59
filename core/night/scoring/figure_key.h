#pragma once

#include <QString>

#include <algorithm>
#include <array>
#include <string_view>

namespace nightscore {

/// The figures that code asks a report for. Any other is only listed, and need not stand here.
inline constexpr auto figureKeys = std::to_array<std::string_view>({"trt_min",
                                                                    "tst_min",
                                                                    "sleep_efficiency",
                                                                    "sleep_latency_min",
                                                                    "persistent_sleep_latency_min",
                                                                    "rem_latency_min",
                                                                    "waso_min",
                                                                    "unscored_min",
                                                                    "awakenings",
                                                                    "sleep_cycles",
                                                                    "ahi",
                                                                    "ahi_3",
                                                                    "ahi_4",
                                                                    "obstructive_ahi",
                                                                    "central_ahi",
                                                                    "rei",
                                                                    "rei_3",
                                                                    "rei_4",
                                                                    "obstructive_rei",
                                                                    "central_rei",
                                                                    "apnea_index",
                                                                    "obstructive_apnea_index",
                                                                    "central_apnea_index",
                                                                    "mixed_apnea_index",
                                                                    "hypopnea_index",
                                                                    "rdi",
                                                                    "apneas_and_hypopneas",
                                                                    "odi",
                                                                    "odi_3",
                                                                    "odi_4",
                                                                    "spo2_mean",
                                                                    "spo2_lowest",
                                                                    "under_90_min",
                                                                    "under_88_min",
                                                                    "spo2_88_or_less_min",
                                                                    "arousal_index",
                                                                    "limb_movement_index",
                                                                    "plms_index",
                                                                    "plms_arousal_index",
                                                                    "heart_rate_mean",
                                                                    "monitoring_min",
                                                                    "marked_wake_min",
                                                                    "bad_signal_min",
                                                                    "mean_sleep_latency_min",
                                                                    "soremps",
                                                                    "naps_with_sleep",
                                                                    "time_min",
                                                                    "supine_rem_min",
                                                                    "leak",
                                                                    "optimal",
                                                                    "respiratory_arousals",
                                                                    "snoring",
                                                                    "grade",
                                                                    "hypoxic_burden",
                                                                    "snoring_percent",
                                                                    "cheyne_stokes_min",
                                                                    "longest_pause_s"});
inline constexpr auto tableKeys =
    std::to_array<std::string_view>({"stages", "parts", "split", "pressures", "naps"});

/// A name from `known`, as JSON and CSV spell it. Any other does not compile.
template <const auto& known>
class KeyAmong {
public:
    consteval KeyAmong(const char* name) : name_(name) {
        if (std::ranges::find(known, std::string_view(name)) == known.end())
            thereIsNoSuchKey();
    }

    QString text() const { return name_; }
    bool operator==(const QString& key) const { return key == QLatin1StringView(name_); }

private:
    static void thereIsNoSuchKey() {}

    const char* name_;
};

using FigureKey = KeyAmong<figureKeys>;
using TableKey = KeyAmong<tableKeys>;

} // namespace nightscore
