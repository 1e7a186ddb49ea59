#include "core/staging/training/dataset.h"

#include "core/night/exchange/alignment.h"
#include "core/staging/stager/companion_leads.h"
#include "core/staging/stager/feature_table.h"

#include <QCryptographicHash>

namespace nightscore {
namespace {

/// Each row starts with the stage and β.
constexpr std::int64_t labelColumns = 2;

} // namespace

struct Dataset::Measured : FeatureTable {
    PerEpoch<float> beta;
};

Result<std::optional<Dataset::Measured>> Dataset::measure(const NightSource& source,
                                                          const Progress& progress) {
    Measured night;
    if (source.isTable()) {
        ASSIGN_OR_RETURN(auto table, readFeatureTable(source.path));
        if (!table || options_.input != EncoderInput::features)
            return std::nullopt;
        night = {std::move(*table)};
        for (const Features& features : night.rows.features)
            night.beta.push_back(betaEstimate_ ? betaEstimate_->of(features) : NAN);
        return night;
    }
    ASSIGN_OR_RETURN(const auto recording, Recording::open(source.path, progress));
    ASSIGN_OR_RETURN(const Lead lead, analysisLead(*recording, options_.channel));
    if (source.stages) {
        night.stages = *source.stages;
    } else {
        ASSIGN_OR_RETURN(const auto document,
                         importAligned(source.scoring, options_.import, NightFrame::of(*recording)));
        const auto stages = stagesByPeople(document, source.scoring, progress);
        if (!stages) {
            leftOut_ += stages.error().message;
            progress.note(Tr::tr("%1, so the night is left out.").arg(stages.error().message));
            return std::nullopt;
        }
        night.stages = *stages;
    }
    night.stages.resize(recording->epochCount(), Stage::unscored);
    ASSIGN_OR_RETURN(night.rows, measureLead(*recording, lead, options_.input, progress));
    if (!options_.companions.empty()) {
        ASSIGN_OR_RETURN(Companions companions, measureCompanions(*recording, progress));
        night.rows.accompanyWith(std::move(companions));
    }
    if (options_.withBeta) {
        ASSIGN_OR_RETURN(night.beta, measuredBeta(*recording, lead, progress));
    }
    night.beta.resize(night.stages.size(), NAN);
    return night;
}

Result<> Dataset::append(const QString& path, const Measured& night) {
    const std::int64_t width = model::widthOf(columns());
    const model::Array raw = night.rows.goodRows(columns());
    Night entry{QFileInfo(path).fileName(), night.subject,
                file_->size() / qint64((labelColumns + width) * sizeof(float))};
    std::vector<float> rows;
    rows.reserve(night.stages.size() * (labelColumns + width));
    for (const Epoch epoch : night.rows.goodEpochs()) {
        const Stage stage = night.stages[epoch];
        rows.insert(rows.end(), {stage == Stage::unscored ? -1.F : float(stage), night.beta[epoch]});
        std::copy_n(&raw.values[entry.stages.size() * width], width, std::back_inserter(rows));
        entry.stages.push_back(stage);
        entry.beta.push_back(night.beta[epoch]);
    }
    const auto scoredIn = [](const Hypnogram& stages) {
        return std::ssize(stages) - std::ranges::count(stages, Stage::unscored);
    };
    if (scoredIn(entry.stages) == 0)
        return failIn(path, Tr::tr("it has no scored epoch with a usable signal"));
    entry.abstained = scoredIn(night.stages) - scoredIn(entry.stages);
    entry.signature = signatureOf(night.rows);
    entry.companions = night.rows.companions.present();
    entry.isElsewhere = night.rows.isElsewhere;
    const QByteArrayView bytes(reinterpret_cast<const char*>(rows.data()),
                               qsizetype(rows.size() * sizeof(float)));
    if (file_->write(bytes.data(), bytes.size()) != bytes.size() || !file_->flush())
        return failIn(file_->fileName(), file_->errorString());
    fingerprint_ = QCryptographicHash::hash(
        fingerprint_ + QCryptographicHash::hash(bytes, QCryptographicHash::Md5), QCryptographicHash::Md5);
    nights_.push_back(std::move(entry));
    return {};
}

Result<Dataset> Dataset::load(const std::vector<NightSource>& sources, const DatasetOptions& options,
                              const Progress& progress) {
    Dataset dataset;
    dataset.options_ = options;
    dataset.file_ = std::make_shared<QTemporaryFile>();
    if (!dataset.file_->open())
        return failIn(QDir::tempPath(), dataset.file_->errorString());
    if (options.withBeta && options.input == EncoderInput::features) {
        ASSIGN_OR_RETURN(dataset.betaEstimate_, BetaEstimate::shipped());
    }
    for (const NightSource& source : sources) {
        RETURN_IF_ERROR(progress.check());
        progress.report(double(&source - sources.data()) / double(sources.size()));
        ASSIGN_OR_RETURN(auto night,
                         dataset.measure(source, {.stop = progress.stop, .onNote = progress.onNote}));
        if (!night)
            continue;
        if (!source.subject.isEmpty() || night->subject.isEmpty())
            night->subject = source.subject.isEmpty() ? subjectByName(source.path) : source.subject;
        night->subject = subjectKey(night->subject);
        if (!night->subject.startsWith(subjectKey(options.subjectPrefix)))
            continue;
        night->rows.companions.keepOnly(options.companions);
        for (const Companions::Source& companion : night->rows.companions.sources)
            for (const QString& warning : companion.warnings)
                progress.note(QFileInfo(source.path).fileName() + ": " + warning);
        RETURN_IF_ERROR(dataset.append(source.path, *night));
    }
    if (dataset.nights_.empty() && !dataset.leftOut_.isEmpty())
        return fail(dataset.leftOut_.front());
    if (dataset.nights_.empty())
        return fail(options.input == EncoderInput::features
                        ? Tr::tr("there is no feature table, and no recording with a scoring beside it")
                        : Tr::tr("there is no recording with a scoring beside it, which this encoder needs"));
    return dataset;
}

QStringList Dataset::subjects() const {
    QStringList subjects;
    for (const Night& night : nights_)
        subjects += night.subject;
    subjects.removeDuplicates();
    subjects.sort();
    return subjects;
}

CompanionSet Dataset::companions() const {
    constexpr std::int64_t oneNightIn = 5;
    CompanionSet companions = allCompanions();
    std::erase_if(companions, [this](Companion companion) {
        const auto hasIt = [companion](const Night& night) { return night.companions.contains(companion); };
        return oneNightIn * std::ranges::count_if(nights_, hasIt) < std::ssize(nights_);
    });
    return companions;
}

Result<LeadRows> Dataset::rowsOf(const Night& night, EpochRange rows) const {
    const std::int64_t width = model::widthOf(columns());
    std::vector<float> stored(rows.count() * (labelColumns + width));
    const auto bytes = qint64(stored.size() * sizeof(float));
    if (!file_->seek((night.firstRow + rows.first.index) * (bytes / rows.count())) ||
        file_->read(reinterpret_cast<char*>(stored.data()), bytes) != bytes)
        return failIn(file_->fileName(), file_->errorString());
    model::Array array{{rows.count(), width}, {}};
    for (std::int64_t row = 0; row < rows.count(); ++row)
        std::copy_n(&stored[row * (labelColumns + width) + labelColumns], width,
                    std::back_inserter(array.values));
    LeadRows lead = LeadRows::ofRows(array, options_.input);
    lead.isElsewhere = night.isElsewhere;
    return lead;
}

} // namespace nightscore
