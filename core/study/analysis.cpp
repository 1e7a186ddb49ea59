#include "core/study/analysis.h"

#include "core/base/propagate.h"
#include "core/detection/detect.h"

namespace nightscore {

Analysis::Analysis(Study& study, StoreThread& store, const Preferences& preferences, Cache cache,
                   NnProcess& nn)
    : study_(study), store_(store), preferences_(preferences), cache_(std::move(cache)), nn_(nn) {
    std::ignore = readJson(study.openCase().analysis, [this](const Json& json) {
        chosenLeads_ = json.value("leads", QStringList());
        spectrumLead_ = json.value("spectrum_lead", QString());
        fit_ = json.value("fit", fit_);
        return Result<>();
    });
    startSpectra();
    // A scoring that has a proposal keeps it until the user stages again.
    startStaging(!study.stored().proposal);
    trendsJob_.start([recording = study.recording()](
                         const Progress& progress) { return NightTrends::read(*recording, progress); },
                     [this](Result<NightTrends> trends) {
                         trends_ =
                             std::make_shared<const NightTrends>(std::move(trends).value_or(NightTrends()));
                         emit changed();
                     });
}

ReportInput Analysis::reportInput() const {
    ReportInput input = study_.reportInput();
    if (trends_)
        input.trends = *trends_;
    return input;
}

QStringList Analysis::problems() const {
    // A recording with no EEG stops both for one cause.
    QStringList problems{stagingProblem_,
                         stagingProblem_.endsWith(spectraProblem_) ? QString() : spectraProblem_};
    problems.removeAll({});
    return problems;
}

Result<Lead> Analysis::spectrumLead(const QString& name) const {
    return analysisLead(*study_.recording(), name.isEmpty() ? chosenLeads_.value(0) : name);
}

void Analysis::startSpectra() {
    spectraJob_.startLong(
        Tr::tr("Spectra"),
        [cache = cache_, recording = study_.recording(), lead = spectrumLead(spectrumLead_),
         fit = fit_](const Progress& progress) {
            return lead.and_then([&](const Lead& found) {
                return cache.spectra(*recording, found, fit.value_or(FitSettings::defaultsAt(found.rateHz())),
                                     progress);
            });
        },
        [this](Result<NightSpectra> spectra) {
            spectraProblem_ = spectra ? QString() : spectra.error().message;
            spectra_ = spectra ? std::make_shared<const NightSpectra>(std::move(*spectra)) : nullptr;
            emit changed();
        });
}

std::function<Result<std::vector<LeadRows>>(EncoderInput, const Progress&)> Analysis::leadReader() const {
    return [cache = cache_, recording = study_.recording(), names = chosenLeads_](EncoderInput input,
                                                                                  const Progress& progress) {
        return cache.leads(*recording, names, input, progress);
    };
}

std::function<Result<Staging>(const Model&, const StagingOptions&, const Progress&)>
Analysis::stager() const {
    return [&nn = nn_, readLeads = leadReader()](const Model& model, const StagingOptions& options,
                                                 const Progress& progress) -> Result<Staging> {
        nn.warmUp();
        ASSIGN_OR_RETURN(const auto leads, readLeads(model.input, progress.part(0, 0.7)));
        return Stager(nn, model, options).stage(leads, progress.part(0.7, 1));
    };
}

void Analysis::startStaging(bool replacesProposal) {
    Preferences chosen = preferences_;
    if (!replacesProposal)
        chosen.head = study_.stored().proposal->head;
    stagingJob_.startLong(
        Tr::tr("Staging"),
        [stage = stager(), chosen](const Progress& progress) {
            return chosen.openModel().and_then(
                [&](const Model& model) { return stage(model, {chosen.device, true}, progress); });
        },
        [this, replacesProposal](Result<Staging> staging) {
            stagingProblem_ = staging ? QString()
                                      : Tr::tr("No stages were proposed, and you can score by hand. %1")
                                            .arg(staging.error().message);
            if (staging)
                staging_ = std::make_shared<const Staging>(std::move(*staging));
            if (staging && replacesProposal)
                study_.propose(staging_);
            emit changed();
            if (!staging && staging.error().kind == Error::Kind::gpuMemory)
                emit gpuRanOutOfMemory(staging.error().message);
        });
}

void Analysis::saveChoices() {
    const Json choices{{"leads", chosenLeads_}, {"spectrum_lead", spectrumLead_}, {"fit", fit_}};
    store_.tell([id = study_.openCase().id, text = jsonText(choices, -1)](const CaseStore& store) {
        return store.setAnalysis(id, text);
    });
}

void Analysis::chooseLeads(const QStringList& names) {
    chosenLeads_ = names;
    spectrumLead_.clear();
    saveChoices();
    startSpectra();
    stage();
}

Result<> Analysis::chooseFit(const QString& lead, const FitSettings& settings) {
    ASSIGN_OR_RETURN(const Lead found, spectrumLead(lead));
    RETURN_IF_ERROR(settings.check(found.rateHz()));
    spectrumLead_ = lead;
    fit_ = settings;
    saveChoices();
    startSpectra();
    return {};
}

void Analysis::detectEvents() {
    detectionJob_.startLong(
        Tr::tr("Proposing events"),
        [recording = study_.recording(), scored = study_.events(),
         rule = desaturationPercentOf(study_.scoring().options.hypopneaRule),
         limits = preferences_.limits](const Progress& progress) {
            return nightscore::detectEvents(*recording, scored, rule, limits, progress);
        },
        [this](const Result<Detection>& found) {
            if (!found) {
                emit study_.notice(found.error().message);
            } else if (study_.apply(proposalEdit(study_.scoring(), found->events))) {
                const auto count = [this](EventState state) {
                    return std::ranges::count(study_.events(), state, &Event::state);
                };
                emit study_.notice(Tr::tr("Proposed events: %1. Near misses: %2.")
                                       .arg(count(EventState::proposed))
                                       .arg(count(EventState::nearMiss)) +
                                   ' ' + found->warnings.join(' '));
            }
        });
}

} // namespace nightscore
