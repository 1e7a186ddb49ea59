#include "core/night/report/report_texts.h"

#include "core/base/common/result.h"

namespace nightscore {
namespace {

std::vector<ReportText> therapyTexts() {
    const QString heading = Tr::tr("Therapy");
    return {
        {Tr::tr("Mask"),
         &ScoringOptions::papMask,
         1,
         {Tr::tr("nasal mask"), Tr::tr("nasal pillows"), Tr::tr("full-face mask")},
         heading},
        {Tr::tr("Mode"), &ScoringOptions::papMode, 1, {"CPAP", "APAP", Tr::tr("bilevel"), "ASV"}, heading},
        {Tr::tr("Supplemental oxygen"),
         &ScoringOptions::supplementalOxygen,
         1,
         {Tr::tr("none"), "1 L/min", "2 L/min"},
         heading},
        {Tr::tr("Final pressure"), &ScoringOptions::finalPressure, 1, {}, heading}};
}

std::vector<ReportText> napTexts() {
    return {{Tr::tr("Drug screen"),
             &ScoringOptions::drugScreen,
             1,
             {Tr::tr("negative"), Tr::tr("result pending"), Tr::tr("not done")},
             Tr::tr("The patient's account")},
            {Tr::tr("The patient's account, a line for each nap"),
             &ScoringOptions::napAccounts,
             6,
             {Tr::tr("Reports no sleep."), Tr::tr("Reports sleep, and no dream."),
              Tr::tr("Reports sleep and a dream.")},
             Tr::tr("The patient's account")}};
}

} // namespace

std::vector<ReportText> reportTextsOf(const StudyTypeInfo& kind) {
    std::vector<ReportText> texts{{Tr::tr("Interpretation"),
                                   nullptr,
                                   9,
                                   {Tr::tr("Diagnosis:"), Tr::tr("Recommendations:"),
                                    Tr::tr("I have reviewed the raw data of the whole recording."),
                                    Tr::tr("The study is technically adequate.")}},
                                  {Tr::tr("Comments"),
                                   &ScoringOptions::comments,
                                   7,
                                   {Tr::tr("The signals were of good quality throughout."),
                                    Tr::tr("A sensor came off, and was put back."),
                                    Tr::tr("The patient slept about as well as at home."),
                                    Tr::tr("The patient slept worse than at home.")},
                                   Tr::tr("The technologist's comments")}};
    if (kind.isTreated)
        std::ranges::move(therapyTexts(), std::back_inserter(texts));
    if (kind.hasNaps())
        std::ranges::move(napTexts(), std::back_inserter(texts));
    if (kind.isStaged())
        texts.push_back({Tr::tr("EEG findings"),
                         &ScoringOptions::eegFindings,
                         4,
                         {Tr::tr("No epileptiform activity was seen in the limited montage."),
                          Tr::tr("Alpha activity intruded into NREM sleep.")}});
    texts.push_back({Tr::tr("ECG findings"),
                     &ScoringOptions::ecgFindings,
                     4,
                     {Tr::tr("Sinus rhythm throughout."), Tr::tr("Occasional premature ventricular beats."),
                      Tr::tr("Occasional premature atrial beats.")}});
    texts.push_back({Tr::tr("Behaviour"),
                     &ScoringOptions::behaviour,
                     4,
                     {Tr::tr("No unusual behaviour was seen."), Tr::tr("The patient talked in their sleep."),
                      Tr::tr("Snoring was heard.")}});
    return texts;
}

} // namespace nightscore
