#pragma once

#include "core/staging/stager/stager.h"

/// What each head and smoother does to a night's figures, against a person's scoring.
namespace nightscore {

struct AuditMeasure {
    const char* key;
    const char* title;
};

inline constexpr std::array auditMeasures{
    AuditMeasure{"tst_min", QT_TRANSLATE_NOOP("Tr", "Total sleep time (min)")},
    AuditMeasure{"sleep_latency_min", QT_TRANSLATE_NOOP("Tr", "Sleep latency (min)")},
    AuditMeasure{"rem_latency_min", QT_TRANSLATE_NOOP("Tr", "REM latency (min)")},
    AuditMeasure{"waso_min", QT_TRANSLATE_NOOP("Tr", "Wake after sleep onset (min)")},
    AuditMeasure{"awakenings", QT_TRANSLATE_NOOP("Tr", "Awakenings")},
    AuditMeasure{"transitions_per_hour", QT_TRANSLATE_NOOP("Tr", "Stage changes per hour of sleep")}};

template <class Value>
using PerAuditMeasure = std::array<Value, auditMeasures.size()>;

struct AuditCounts {
    /// Those in bed that both the scorer and the model have staged.
    std::int64_t epochs = 0;
    std::int64_t agreeing = 0;
    /// These three are against each epoch staged alone.
    std::int64_t changed = 0;
    std::int64_t fixed = 0;
    std::int64_t broken = 0;
    /// The scorer's.
    std::int64_t briefAwakenings = 0;
    /// Those of them that have no wake left.
    std::int64_t awakeningsLost = 0;
    /// Those of these in turn that the epochs staged alone do show.
    std::int64_t awakeningsSmoothedAway = 0;

    AuditCounts& operator+=(const AuditCounts& other);
    std::map<QString, std::int64_t> byKey() const;
    NLOHMANN_DEFINE_TYPE_INTRUSIVE(AuditCounts, epochs, agreeing, changed, fixed, broken, briefAwakenings,
                                   awakeningsLost, awakeningsSmoothedAway)
};

struct NightAudit {
    QString head;
    AuditCounts counts;
    PerAuditMeasure<std::optional<double>> ofModel;
    PerAuditMeasure<std::optional<double>> ofScorer;
    /// For each measure, an epoch at which the two part.
    PerAuditMeasure<Epoch> places;

    /// The three are equally long.
    static NightAudit of(const QString& head, Hypnogram alone, Hypnogram smoothed, Hypnogram scored,
                         EpochRange inBed);
    /// The model's less the scorer's.
    std::optional<double> difference(std::size_t measure) const;
    NLOHMANN_DEFINE_TYPE_INTRUSIVE(NightAudit, head, counts, ofModel, ofScorer, places)
};

/// After Bland and Altman: the mean difference, and 1.96 standard deviations to either side.
struct Bias {
    std::int64_t nights = 0;
    std::optional<double> mean;
    std::optional<double> lower;
    std::optional<double> upper;

    static Bias of(const std::vector<double>& differences);
    NLOHMANN_DEFINE_TYPE_INTRUSIVE(Bias, nights, mean, lower, upper)
};

struct HeadAudit {
    QString head;
    AuditCounts counts;
    PerAuditMeasure<Bias> biases;

    Json toJson() const;
};

/// One for each head, in the order in which they first come.
std::vector<HeadAudit> auditByHead(const std::vector<NightAudit>& nights);

/// For each head and smoother, `none` first: the shipped model, or HEAD.safetensors in `folder`.
Result<std::vector<Stager>> auditStagers(NnProcess& nn, const QString& device, const QString& folder = {},
                                         const Progress& progress = {});

Result<std::vector<NightAudit>> auditNight(const std::vector<Stager>& stagers,
                                           const std::vector<LeadRows>& leads, const Hypnogram& scored,
                                           EpochRange inBed, const Progress& progress = {});

} // namespace nightscore
