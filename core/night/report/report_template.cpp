#include "core/night/report/report_template.h"

#include "core/night/report/report.h"

#include <QRegularExpression>

namespace nightscore {
namespace {

const QRegularExpression& fieldPattern() {
    static const QRegularExpression field(R"(\{([^{}\[\]]*)\})");
    return field;
}

const QRegularExpression& passagePattern() {
    static const QRegularExpression passage(R"(\[([^\[\]]*)\])");
    return passage;
}

QString fieldNameIn(const QRegularExpressionMatch& match) {
    return match.captured(1).trimmed().toLower();
}

/// Empty if a field has no value and there is no word for that.
std::optional<QString> filledIn(const QString& text, const std::map<QString, MergeField>& fields,
                                const QString& absent = {}) {
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : fieldPattern().globalMatch(text)) {
        const auto field = fields.find(fieldNameIn(match));
        const QString value =
            field == fields.end() || field->second.value.isEmpty() ? absent : field->second.value;
        if (value.isEmpty())
            return {};
        filled += text.sliced(done, match.capturedStart() - done) + value;
        done = match.capturedEnd();
    }
    return filled + text.sliced(done);
}

QString sleepSentences() {
    return Tr::tr(
        "[The patient slept {tst_min} of {trt_min} minutes in bed, an efficiency of {sleep_efficiency}%.] "
        "[Sleep began after {sleep_latency_min} minutes.] [The REM latency was {rem_latency_min} minutes.] "
        "[Sleep was {n1_percent}% N1, {n2_percent}% N2, {n3_percent}% N3 and {r_percent}% REM.]");
}

QString oxygenSentences() {
    return Tr::tr("[The ODI at 3% was {odi_3} per hour.] [SpO2 averaged {spo2_mean}%, fell to "
                  "{spo2_lowest}%, and was at or under 88% for {spo2_88_or_less_min} minutes.]");
}

QString breathingSentences() {
    return Tr::tr("[The AHI was {ahi} per hour.] [In REM it was {rem_ahi}.] [Supine it was {supine_ahi}.] "
                  "[The {graded_index} is in the {severity} range.]") +
           ' ' + Tr::tr("[By the 3% rule the AHI was {ahi_3}, and by the 4% rule {ahi_4}.]") + ' ' +
           oxygenSentences() + ' ' +
           Tr::tr("[The arousal index was {arousal_index} per hour.] [The PLMS index was {plms_index} per "
                  "hour.]");
}

QString usualSummaryFor(const StudyTypeInfo& kind) {
    if (kind.hasNaps()) {
        const QString latency = Tr::tr("[The patient slept in {naps_with_sleep} of {nap_count} trials.] [The "
                                       "mean sleep latency was {mean_sleep_latency_min} minutes.]");
        return kind.naps.seeksRem ? latency + ' ' + Tr::tr("[Sleep-onset REM periods: {soremps}.]") : latency;
    }
    if (kind.isTreated)
        return sleepSentences() + '\n' +
               Tr::tr("[Before PAP, the AHI was {before_pap_ahi} per hour.] [On PAP, over all settings, the "
                      "AHI was {on_pap_ahi} per hour.] "
                      "[The final pressure was {final_pressure}.] [At the last setting the AHI was "
                      "{last_setting_ahi} per hour, in {last_setting_tst_min} minutes of sleep.]");
    if (kind.isStaged())
        return sleepSentences() + '\n' + breathingSentences();
    const QString time = Tr::tr("[The monitoring time was {monitoring_min} minutes.]") + ' ';
    if (!kind.scores(Family::breathing))
        return time + Tr::tr("[The ODI at 4% was {odi_4} per hour.]") + ' ' + oxygenSentences();
    return time +
           Tr::tr("[The REI was {rei} per hour.] [Supine it was {supine_rei}.] [The {graded_index} is in the "
                  "{severity} range.]") +
           ' ' + Tr::tr("[By the 3% rule the REI was {rei_3}, and by the 4% rule {rei_4}.]") + ' ' +
           oxygenSentences();
}

QString usualMethodFor(const StudyTypeInfo& kind) {
    const QString recorded = Tr::tr("[Recorded with {equipment}.] [Signals: {signals}.]");
    if (kind.isStaged())
        return recorded + ' ' + Tr::tr("Sleep was staged in epochs of 30 seconds, by the AASM's stages.");
    return recorded + ' ' + Tr::tr("No EEG was scored, so indices are per hour of monitoring time.");
}

} // namespace

QString titleOf(Section section) {
    const std::array titles{Tr::tr("Summary"),
                            Tr::tr("The night"),
                            Tr::tr("Interpretation and signatures"),
                            Tr::tr("All results"),
                            Tr::tr("Tables"),
                            Tr::tr("History and medicines"),
                            Tr::tr("Findings"),
                            Tr::tr("The technologist's comments"),
                            Tr::tr("Notes during the night"),
                            Tr::tr("Equipment and method"),
                            Tr::tr("Signal pages")};
    return titles.at(std::size_t(section));
}

bool mayBeHidden(Section section) {
    return section != Section::signatures && section != Section::method;
}

std::vector<Section> allSections() {
    std::vector<Section> all;
    for (int section = 0; section <= int(Section::signalPages); ++section)
        all.push_back(Section(section));
    return all;
}

ReportTemplate ReportTemplate::usualFor(StudyType type) {
    return {.summary = usualSummaryFor(infoOf(type)), .method = usualMethodFor(infoOf(type))};
}

Result<> ReportTemplate::check(StudyType type) const {
    constexpr qsizetype longestText = 20'000;
    const auto fields = mergeFieldsOf(Report::of({.options = {.studyType = type}}));
    for (const QString& text : {summary, method}) {
        if (text.size() > longestText)
            return fail(Tr::tr("%1 is longer than the limit of %2 characters.")
                            .arg(Tr::tr("The template"))
                            .arg(longestText));
        for (const QRegularExpressionMatch& match : fieldPattern().globalMatch(text))
            if (!fields.contains(fieldNameIn(match)))
                return fail(
                    Tr::tr("%1: there is no field %2.").arg(titleOf(type), match.captured().left(60)));
        const QString rest = QString(text).remove(fieldPattern()).replace(passagePattern(), "\\1");
        if (const qsizetype stray = rest.indexOf(QRegularExpression(R"([{}\[\]])")); stray >= 0)
            return fail(Tr::tr("%1: this bracket has no partner, or lies within another pair: %2")
                            .arg(titleOf(type), rest.mid(stray, 30)));
    }
    for (const Section section : allSections())
        if (const auto count = std::ranges::count(sections, section);
            count > 1 || (count == 0 && !mayBeHidden(section)))
            return fail(Tr::tr("%1: the section %2 must stand once.").arg(titleOf(type), titleOf(section)));
    if (std::ranges::max(sections) > Section::signalPages)
        return fail(Tr::tr("%1: it has an unknown section.").arg(titleOf(type)));
    return {};
}

QString merged(const QString& text, const std::map<QString, MergeField>& fields) {
    const QString absent = Tr::tr("not available");
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : passagePattern().globalMatch(text)) {
        result +=
            filledIn(text.sliced(done, match.capturedStart() - done), fields, absent).value_or(QString()) +
            filledIn(match.captured(1), fields).value_or(QString());
        done = match.capturedEnd();
    }
    result += filledIn(text.sliced(done), fields, absent).value_or(QString());
    QStringList lines = result.split('\n');
    for (QString& line : lines)
        line = line.simplified();
    lines.removeAll({});
    return lines.join('\n');
}

} // namespace nightscore
