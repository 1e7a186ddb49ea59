#include "core/staging/library/published_models.h"

#include "core/staging/published/robust_sleep_net.h"
#include "core/staging/published/robust_weights.h"
#include "core/staging/published/yasa.h"

namespace nightscore {

namespace {

constexpr std::array robustFiles{
    PublishedFile{.name = "best_model.gz",
                  .part = "network",
                  .bytes = 747520,
                  .sha256 = "07ed101eb18e0bff0d72f5f547e261edc5cc4bf7c7de41fe1d5d7f9d96c4a9f7"}};

constexpr std::array yasaFiles{
    PublishedFile{.name = "clf_eeg_lgb_0.5.0.joblib",
                  .part = "eeg",
                  .bytes = 3410920,
                  .sha256 = "330c1afdc86396e0b6d9f1294d4c4796beb5f7e7cd38be424c10feae98867e31"},
    PublishedFile{.name = "clf_eeg+eog_lgb_0.5.0.joblib",
                  .part = "eeg+eog",
                  .bytes = 3419550,
                  .sha256 = "86d726a3e6aa6195197ffbc9765f5e194c74358295ef331998c21f8badcebcc3"},
    PublishedFile{.name = "clf_eeg+emg_lgb_0.5.0.joblib",
                  .part = "eeg+emg",
                  .bytes = 3413333,
                  .sha256 = "9771995bcf7d1c90456986fbf9f991a5b5e8fe68cf0a8c410ec38ad3615a3c78"},
    PublishedFile{.name = "clf_eeg+eog+emg_lgb_0.5.0.joblib",
                  .part = "eeg+eog+emg",
                  .bytes = 3421798,
                  .sha256 = "3d27d440c94c61d8013c81c91693ad88810af2ddae85b62f4bc797f6e2464beb"}};

template <class Network>
std::shared_ptr<const PublishedNetwork> openAs(const model::Bundle& stored) {
    return Network::of(stored);
}

void convertRobustFile(const QByteArray& file, const std::string& /*part*/, model::Bundle& into) {
    takeRobustWeights(file, into);
}

constexpr std::array publishedTable{
    PublishedModel{
        .name = "robustsleepnet",
        .title = "RobustSleepNet",
        .makers = "Antoine Guillot, Valentin Thorey (Dreem)",
        .licence = "MIT",
        .description = QT_TRANSLATE_NOOP("Tr", "A network that learned from 780 nights of several labs. It "
                                               "reads all EEG leads, the eyes and the chin."),
        .gain = QT_TRANSLATE_NOOP("Tr", "On a clinic patient's night it agreed with the scorer at κ 0.86, "
                                        "and the built-in model at 0.79."),
        .homePage = "https://github.com/Dreem-Organization/RobustSleepNet",
        .address =
            "https://raw.githubusercontent.com/Dreem-Organization/RobustSleepNet/"
            "c8ff3f6f857299eb2bf2e9400483084d5ecd4106/pretrained_model/fdbd193a-0408-4fc8-9a6a-a18351459512",
        .files = robustFiles,
        .convert = convertRobustFile,
        .open = openAs<RobustSleepNet>},
    PublishedModel{.name = "yasa",
                   .title = "YASA",
                   .makers = "Raphael Vallat, Matthew Walker",
                   .licence = "BSD-3-Clause",
                   .description =
                       QT_TRANSLATE_NOOP("Tr", "Decision trees that learned from about 3,000 nights. They "
                                               "read a central lead, one eye and the chin."),
                   .gain = QT_TRANSLATE_NOOP("Tr", "On that night it reached κ 0.81. It errs in other places "
                                                   "than the rest, and the three together reached 0.87."),
                   .homePage = "https://github.com/raphaelvallat/yasa",
                   .address = "https://raw.githubusercontent.com/raphaelvallat/yasa/"
                              "90c11cf244fe05627488b65eca62d2a65e82c5de/src/yasa/classifiers",
                   .files = yasaFiles,
                   .convert = Forest::convert,
                   .open = openAs<Yasa>}};

} // namespace

QString PublishedModel::addressOf(const PublishedFile& file, const QString& mirror) const {
    const QString folder = mirror.isEmpty() ? address : mirror;
    return folder + (folder.endsWith('/') ? "" : "/") + file.name;
}

std::span<const PublishedModel> publishedModels() {
    return publishedTable;
}

const PublishedModel* publishedModelNamed(const QString& name) {
    const auto* const found =
        std::ranges::find_if(publishedTable, [&](const PublishedModel& known) { return name == known.name; });
    return found == publishedTable.end() ? nullptr : &*found;
}

QString titleOfMember(const QString& name) {
    const PublishedModel* published = publishedModelNamed(name);
    return published != nullptr ? published->title : name;
}

} // namespace nightscore
