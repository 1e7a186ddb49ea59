#include "core/base/common/faults.h"
#include "core/staging/inspect/kernel.h"
#include "core/staging/model/pipe.h"
#include "tests/support/support.h"

#include <QProcess>

namespace nightscore::test {

class HelperPipeTest : public Suite {
    Q_OBJECT

    using Change = std::function<void(model::Bundle&)>;

    /// While it lives, the helper is a script that says these bytes and then listens.
    static auto helperSaying(const std::string& bytes) {
        const QString said = scratchFile("said", QByteArray::fromStdString(bytes));
        const QString script =
            scratchFile("helper", "#!/bin/sh\ncat '" + said.toUtf8() + "'\nexec cat >/dev/null\n");
        QFile::setPermissions(script, QFile::ReadOwner | QFile::ExeOwner);
        qputenv("NIGHTSCORE_NN", script.toUtf8());
        return qScopeGuard([] { qunsetenv("NIGHTSCORE_NN"); });
    }

    /// For two rows.
    static model::Bundle goodAnswer() {
        model::Bundle answer{.fields = {{"device", "cpu"}, {"fallback_reason", ""}}};
        answer.fields["pipe_version"] = model::pipeVersion;
        answer.fields["traces"] = Json::array({"gamma"});
        answer.fields["attention"] = Json::array({{{"layer", 0}, {"stream", "ordinary"}, {"span", 1}}});
        answer.arrays["probabilities"] = {.shape = {2, 5}, .values = {1, 0, 0, 0, 0, 0, 0, 1, 0, 0}};
        answer.arrays["gamma"] = answer.arrays["first_source0"] = {.shape = {2}, .values = {0, 0}};
        answer.arrays["weights0"] = {.shape = {1, 2, 2}, .values = {1, 0, 0, 1}};
        answer.arrays["kernel"] = answer.arrays["gram"] = {.shape = {2, 2}, .values = {1, 0, 0, 1}};
        return answer;
    }

    static QString stagingError(const std::string& said) {
        const auto helper = helperSaying(said);
        NnProcess nn;
        return errorOf(Stager(nn, {}).run({.quality = PerEpoch<Quality>(2, Quality::good)}));
    }

    static QString errorAfter(const Change& change) {
        model::Bundle answer = goodAnswer();
        change(answer);
        return stagingError(encode(answer));
    }

private slots:
    void theHelperOfTheFirstReleaseIsRefused() {
        QCOMPARE(stagingError(encode(goodAnswer())), "");
        VERIFY_CONTAINS(errorAfter([](auto& answer) { answer.fields.erase("pipe_version"); }), "no version");
    }

    void aHelperOfAnotherVersionIsRefused() {
        VERIFY_CONTAINS(errorAfter([](auto& answer) { answer.fields["pipe_version"] = 99; }), "version 99");
        VERIFY_CONTAINS(contentOf(faultLogPath()), "another version");
    }

    void theHelperRefusesAnotherVersion() {
        NEED_HELPER();
        QProcess helper;
        helper.start(QCoreApplication::applicationDirPath() + "/nightscore-nn", {});
        helper.write(
            QByteArray::fromStdString(model::encode({{{"request", "describe"}, {"pipe_version", 99}}})));
        helper.closeWriteChannel();
        QVERIFY(helper.waitForFinished(200'000));
        const auto answer = model::decode([&](std::span<char> bytes) {
            return helper.read(bytes.data(), std::ssize(bytes)) == std::ssize(bytes);
        });
        QVERIFY(answer);
        VERIFY_CONTAINS(answer->fields.value("error", QString()), "version 99");
        QCOMPARE(answer->fields.value("pipe_version", 0), model::pipeVersion);
    }

    void answersThatDoNotFitAreErrors() {
        const auto withArray = [](const char* name, const model::Array& array) {
            return errorAfter([&](model::Bundle& answer) { answer.arrays[name] = array; });
        };
        const auto withField = [](const char* name, const Json& value) {
            return errorAfter([&](model::Bundle& answer) { answer.fields[name] = value; });
        };
        VERIFY_CONTAINS(withArray("probabilities", {{1, 5}, {1, 0, 0, 0, 0}}), "(probabilities)");
        for (const float value : {0.F, -1.F, NAN})
            VERIFY_CONTAINS(withArray("probabilities", {{2, 5}, std::vector(10, value)}), "(probabilities)");
        VERIFY_CONTAINS(withArray("gamma", {{1}, {0}}), "(traces)");
        VERIFY_CONTAINS(withField("traces", Json::array({"missing"})), "(traces)");
        VERIFY_CONTAINS(withArray("weights0", {{4}, {1, 0, 0, 1}}), "(attention)");
        VERIFY_CONTAINS(withArray("weights0", {{1, 1, 2}, {1, 0}}), "(attention)");
        VERIFY_CONTAINS(withArray("first_source0", {{2}, {0, 1e30F}}), "(attention)");
        VERIFY_CONTAINS(withField("attention", Json::array({7})), "(attention)");
        VERIFY_CONTAINS(withField("device", 7), "(device)");
        VERIFY_CONTAINS(withField("progress", {{"share", "half"}}), "does not fit");
        VERIFY_CONTAINS(withField("error", 7), "does not fit");
        VERIFY_CONTAINS(stagingError("Hello, this is no bundle"), "does not fit");
        VERIFY_CONTAINS(contentOf(faultLogPath()), "does not fit");
    }

    void aKernelOfAnotherSizeIsAnError() {
        const auto helper = helperSaying(encode(goodAnswer()));
        NnProcess nn;
        const LeadRows lead{.quality = PerEpoch<Quality>(3, Quality::good),
                            .features = PerEpoch<Features>(3)};
        VERIFY_CONTAINS(errorOf(fitKernel(nn, {}, lead, {}, 3)), "(kernel)");
    }

    void aStoredRunWhoseLengthsDifferIsDamaged() {
        Staging whole{{.stages = stagesOf("W N2"), .probabilities = {{{1, 0, 0, 0, 0}}, {{0, 0, 1, 0, 0}}}}};
        whole.leads = {{.name = "C4", .quality = {Quality::good, Quality::flat}}};
        whole.traces["gamma"] = {0, NAN};
        QVERIFY(Staging::fromBytes(whole.toBytes()));
        std::vector<Staging> damaged(5, whole);
        damaged[0].probabilities.pop_back();
        damaged[1].leads[0].quality.pop_back();
        damaged[2].traces["gamma"].pop_back();
        damaged[3].stages.back() = Stage{9};
        damaged[4].probabilities.back()[Stage::rem] = NAN;
        for (const Staging& staging : damaged)
            VERIFY_CONTAINS(errorOf(Staging::fromBytes(staging.toBytes())), "damaged");
    }
};

const bool hasHelperPipeTest = addSuite<HelperPipeTest>("helper_pipe");

} // namespace nightscore::test

#include "helper_pipe_test.moc"
