#pragma once

#include "core/night/exchange/document.h"
#include "core/night/patient/patient_record.h"
#include "core/night/patient/sign_off.h"
#include "core/night/report/figure.h"
#include "core/night/report/monitoring.h"
#include "core/night/report/night_signals.h"
#include "core/night/report/position.h"
#include "core/night/report/remark.h"
#include "core/night/report/report_template.h"
#include "core/night/scoring/naps.h"
#include "core/night/scoring/parameters.h"

namespace nightscore {

enum class Paper : std::uint8_t { a4, letter };

/// How the lab's reports look and read. It changes no figure.
struct Letterhead {
    QString heading;
    /// A PNG file's bytes.
    QByteArray logo;
    Paper paper = Paper::a4;
    /// For the types whose usual one the lab has changed.
    std::map<StudyType, ReportTemplate> templates;
    /// Whether unseen stages are an open point, even after a finished review queue.
    bool requiresEveryEpoch = false;

    ReportTemplate templateFor(StudyType type) const {
        return templates.contains(type) ? templates.at(type) : ReportTemplate::usualFor(type);
    }
};

/// What a report is made from.
enum class ReportSource : std::uint8_t {
    files,
    storedCase,
    /// It was signed before reports were frozen, so only the stored scoring is known to be as it was.
    signedInFirstRelease
};

struct Report;

/// The polysomnogram before a day of naps.
struct NightBefore {
    StartClock start;
    Hypnogram stages;
    FigureGroup figures;
    bool isDraft = true;
    bool wasTreated = false;

    static NightBefore of(const Report& night);
};

/// The other recordings that a report of naps takes in.
struct RelatedStudies {
    std::vector<ScoringDocument> naps;
    std::optional<NightBefore> nightBefore;

    /// Those of the whole test, in order.
    std::vector<Nap> withOwnNaps(std::vector<Nap> all, const NapRules& rules) const;

    /// What a person must settle about which recordings these are.
    std::vector<Remark> remarks;
};

struct ReportInput {
    ScoringDocument scoring;
    ScoringOptions options;
    NightTrends trends;
    StudyDetails details;
    Letterhead letterhead;
    ReportSource source = ReportSource::files;
    QString scorer;
    QString amendmentReason;
    bool synthetic = false;
    /// Unreviewed stages that differ from the model's own run, having followed the scorer's corrections.
    std::int64_t followedEpochs = 0;
    /// Empty unless it was asked for.
    std::optional<BetaTrace> beta;
    std::vector<SignalPage> signalPages;
    RelatedStudies related;
    /// When the final report was signed that this one amends.
    QDateTime amendsReportOf;
    /// Why it takes the place of a preliminary one, where no final one came before.
    QString correctionReason;
    /// Made after the scorer had signed.
    std::int64_t physiciansChanges = 0;
    /// Who made them. Another physician may sign.
    QString reviewer;
    /// Its recording was joined to others by a header that names nobody.
    bool mayBeAnotherPatient = false;
};

enum class Completeness : std::uint8_t { notScored, proposed, unknownLabels, scored };

/// Which part of the night the figures of breathing, oxygen, arousals and limbs are of. The numbers are
/// stored.
enum class LeadingPart : std::uint8_t { wholeNight, diagnostic, treated };

/// All that a sleep report says. The window, the PDF, the JSON and the table of cases only lay it out.
struct Report {
    /// Its stages are unscored in the recording's gaps, and its trends invalid at artefacts.
    ReportInput input;
    TimeInBed inBed;
    std::vector<EpochRange> cycles;
    std::vector<PositionSpan> positions;
    bool isOfChild = false;
    bool isByChildRules = false;
    LeadingPart leadingPart = LeadingPart::wholeNight;
    /// Of a home test.
    Monitoring monitoring;
    std::vector<Nap> naps;
    std::map<Family, Completeness> completeness;
    /// The scoring's rule, unless the signal shows hypopneas that do not meet it.
    HypopneaRule hypopneaRule = HypopneaRule::asScored;
    std::vector<FigureGroup> groups;
    /// Stages first. Those with no rows are left out.
    std::vector<FigureTable> tables;
    std::vector<Remark> remarks;
    /// The scorer's, then the physician's. None in a draft.
    std::vector<SignOff> signOffs;
    QString interpretation;
    /// The lab's template with this study's values, so that a later change of it leaves a signed report as it
    /// is.
    ReportTemplate draft;

    static Report of(ReportInput input);
    /// With only what is known to be safe: no name, date, free text, unknown label or signal page.
    Report anonymous() const;

    bool isDraft() const { return signOffs.empty(); }
    const StudyTypeInfo& type() const { return infoOf(input.options.studyType); }
    std::optional<int> age() const;
    /// Says which study it was.
    QString title() const;
    /// The figure that decides, with its name, such as "REI 23.4". Empty where it has no value.
    QString headline() const;
    /// Null where the report has none of that key.
    const FigureTable* table(TableKey key) const;
    std::vector<Remark> concerns() const;
    /// A figure of the groups. One with no value where the report has none of that key.
    Figure figure(FigureKey key) const;
    /// One row of a table of nights, without `laterColumns`.
    std::vector<Figure> flatFigures() const;
};

/// Figures that a table of nights has after all its other columns, so that those keep their places.
inline constexpr auto laterColumns =
    std::to_array<FigureKey>({"hypoxic_burden", "snoring_percent", "cheyne_stokes_min", "longest_pause_s"});

/// A title with the part of the night that its figures are of.
QString titleOfPart(const QString& title, LeadingPart part);
/// As JSON and tables name it.
const char* keyOf(LeadingPart part);

enum class Severity : std::uint8_t { normal, mild, moderate, severe };
/// The key of the index that is graded: the AHI or REI, and for a child its obstructive part.
FigureKey gradedFigureOf(const Report& report);
/// Of an index as it is printed, by the limits of the report's rules. Empty without a value, and on PAP.
std::optional<Severity> severityOf(const Figure& index, const Report& report);
QString titleOf(Severity severity);

} // namespace nightscore
