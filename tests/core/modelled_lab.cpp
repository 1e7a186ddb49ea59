#include "tests/core/modelled_lab.h"

#include "core/base/common/table.h"
#include "core/night/scoring/edits.h"

namespace nightscore::test {

namespace {

constexpr int epochsOfNight = 40;
constexpr double ahiOfOneApnea = 3;

Event apneaNumber(std::int64_t number) {
    return eventAt(EventType::obstructiveApnea, 10 + 20 * double(number), 12);
}

QString firstCell(const QByteArray& csv, const QString& column) {
    const Table table = findTable(csv, [](const Table&) { return true; }).value().value();
    return table.rows.at(0).cell(table.column({column}));
}

} // namespace

ModelledLab::ModelledLab(QString night, std::mt19937& random) : night_(std::move(night)), random_(random) {}

std::optional<Case> ModelledLab::find() const {
    for (const Case& one : store_.list().value_or(std::vector<Case>()))
        if (one.epochs == epochsOfNight)
            return one;
    return std::nullopt;
}

ScoringInfo ModelledLab::anyScoring() {
    const auto scorings = store_.scorings().scoringsOf(owner().key).value();
    // The first is the empty one that a case begins with.
    std::vector<ScoringInfo> staged;
    std::ranges::copy_if(scorings, std::back_inserter(staged),
                         [&](const ScoringInfo& info) { return apneasOf(info.id) > 0; });
    return staged.at(draw(int(staged.size())));
}

std::int64_t ModelledLab::apneasOf(ScoringId scoring) const {
    return store_.database().number("SELECT count(*) FROM events WHERE scoring = ?", {scoring}).value();
}

ModelledLab::Chain ModelledLab::storedChain() const {
    Chain chain;
    for (const ReportLink& link :
         store_.signatures().chainOf(owner().key).value_or(std::vector<ReportLink>()))
        chain.push_back({apneasOf(link.scoring), link.isFinal, link.covers.patient.name});
    return chain;
}

QString ModelledLab::storedState() const {
    QStringList counts{QString::number(owner().current.id), owner().key.uid, owner().patient.name};
    for (const QByteArray table : {"scorings", "events", "signatures", "reports"})
        counts += QString::number(store_.database().number("SELECT count(*) FROM " + table).value());
    return counts.join(' ');
}

ModelledLab::Phase ModelledLab::phase() const {
    const Case now = owner();
    if (now.current.isSigned())
        return Phase::signedOff;
    if (isPreliminary() && now.current.reviews == now.lastLink->signedAt)
        return Phase::review;
    return now.current.reason.isEmpty() && now.current.returnedBy.isEmpty() ? Phase::draft : Phase::reopened;
}

Study& ModelledLab::studyIn(int window) {
    Workspace& workspace = windows_.at(window);
    if (workspace.study() == nullptr) {
        workspace.open(owner().path, {.expected = owner().key});
        if (!QTest::qWaitFor([&] { return workspace.study() != nullptr; }, 60'000))
            qFatal("the window did not open the case");
        workingWindow_ = workingWindow_.value_or(window);
    }
    return *workspace.study();
}

void ModelledLab::settle(int window) {
    // An answer may ask one more question.
    for (int round = 0; round < 2; ++round) {
        QEventLoop loop;
        windows_.at(window).store().ask(
            &loop, [](const CaseStore&) { return Result<>(); }, [&](const Result<>&) { loop.quit(); });
        loop.exec();
    }
}

void ModelledLab::markApnea(int window) {
    Study& study = studyIn(window);
    study.putEvent(apneaNumber(std::ssize(study.events())));
    settle(window);
}

void ModelledLab::closeWindows() {
    for (const int window : {0, 1}) {
        windows_.at(window).close();
        settle(window);
    }
    workingWindow_.reset();
}

void ModelledLab::add() {
    if (find())
        return;
    REQUIRE(const Case added, admit(store_, night_));
    name_ = added.patient.name;
    import();
}

void ModelledLab::addStranger() {
    if (strangers_ < 3)
        VERIFY_OK(admit(store_, noiseNight(10 + ++strangers_, {"0", "Unknown", "", QDate(1900, 1, 1)}, 60)));
}

void ModelledLab::edit() {
    const int window = draw(2);
    const ScoringInfo shown = studyIn(window).stored().info;
    const Case before = owner();
    const QString state = storedState();
    const std::int64_t apneas = apneasOf(before.current.id);
    const bool wasLooking = studyIn(window).isLooking();
    markApnea(window);
    if (window != workingWindow_) {
        // A window that has not yet heard of a take-over keeps its keys, but beside the other's work.
        QVERIFY(!wasLooking || storedState() == state);
        QVERIFY(owner().current.id == before.current.id && apneasOf(before.current.id) == apneas);
    } else if (shown.id == before.current.id && !wasLooking) {
        QCOMPARE(apneasOf(shown.id), apneas + (before.current.isSigned() ? 0 : 1));
    }
}

void ModelledLab::takeOver() {
    const int window = draw(2);
    studyIn(window).versions().takeOver();
    settle(window);
    workingWindow_ = window;
    QVERIFY(!studyIn(window).isLooking());
}

void ModelledLab::view() {
    const int window = draw(2);
    const ScoringInfo which = anyScoring();
    const QString state = storedState();
    const bool isAnother = which.id != owner().current.id;
    studyIn(window).versions().open(which);
    settle(window);
    QCOMPARE(studyIn(window).stored().info.id, which.id);
    if (isAnother)
        markApnea(window);
    closeWindows();
    QCOMPARE(storedState(), state);
}

void ModelledLab::import() {
    ScoringDocument document{.stages = Hypnogram(epochsOfNight, Stage::n2)};
    for (int left = 1 + draw(20); left > 0; --left)
        document.events.push_back(apneaNumber(std::ssize(document.events)));
    VERIFY_OK(importIntoCase(store_, owner(), document, "file", {"Ann"}, OwnEvents::replace));
    QCOMPARE(apneasOf(owner().current.id), std::ssize(document.events));
}

void ModelledLab::signAsScorer() {
    const ScoringInfo current = owner().current;
    SigningRequest request = signingBy("Ann");
    request.reason = draw(2) == 0 ? "" : "second thoughts";
    const bool lacksReason = hasFinal() && request.reason.isEmpty() && current.reason.isEmpty();
    const bool isTheScorers = !current.isSigned() && (phase() != Phase::review || needsAmending());
    if (isTheScorers && lacksReason)
        visited_.insert("no reason");
    if (isTheScorers && !lacksReason)
        chain_.push_back({apneasOf(current.id), false, name_});
    QCOMPARE(signScoring(store_, current, request).has_value(), isTheScorers && !lacksReason);
}

void ModelledLab::signAsPhysician() {
    const ScoringInfo which = physiciansScoring();
    const bool isAwaited = awaitsPhysician() && !needsAmending();
    if (awaitsPhysician() && needsAmending())
        visited_.insert("wrong name");
    if (isAwaited)
        chain_.push_back({apneasOf(which.id), true, name_});
    QCOMPARE(signScoring(store_, which, signingBy("Roy", SignerRole::physician)).has_value(), isAwaited);
}

void ModelledLab::signAnother() {
    const ScoringInfo which = anyScoring();
    SigningRequest request = signingBy("Eve", draw(2) == 0 ? SignerRole::scorer : SignerRole::physician);
    request.reason = "by mistake";
    const ScoringInfo proper = request.role == SignerRole::scorer ? owner().current : physiciansScoring();
    QVERIFY(which.id == proper.id || !signScoring(store_, which, request));
}

void ModelledLab::review() {
    const bool isAwaited = awaitsPhysician() && phase() != Phase::review && !needsAmending();
    QCOMPARE(beginReview(store_, owner().key, "Roy").has_value(), isAwaited);
    closeWindows();
}

void ModelledLab::sendBack() {
    const bool isAwaited = awaitsPhysician();
    QCOMPARE(returnToScorer(store_, owner().key, "Roy", "Look again").has_value(), isAwaited);
}

void ModelledLab::amend() {
    const ScoringInfo which = anyScoring();
    if (which.isSigned())
        VERIFY_OK(amendScoring(store_, which, "more apneas", {"Ann"}));
    closeWindows();
}

void ModelledLab::correct() {
    name_ = name_ == "Ida Berg" ? "Ida Borg" : "Ida Berg";
    VERIFY_OK(editRecord(store_, owner().key, {{"name", name_}}, "Al", PatientChange::correction));
}

void ModelledLab::takeNewLinks(std::int64_t apneas) {
    const Chain now = storedChain();
    QVERIFY(now.size() >= chain_.size());
    for (const Link& link : std::span(now).subspan(chain_.size())) {
        QVERIFY(link.apneas == apneas && link.name == name_);
        chain_.push_back(link);
    }
}

void ModelledLab::adopt() {
    const ScoringInfo which = anyScoring();
    const bool isReplaced = which.isIssued && which.id != owner().lastLink->scoring;
    const bool isAdopted = adoptScoring(store_, which).has_value();
    QVERIFY(which.isSigned() ? !(isAdopted && isReplaced) : isAdopted);
    if (isAdopted && which.isSigned())
        takeNewLinks(apneasOf(which.id));
}

void ModelledLab::erase() {
    closeWindows();
    const Erasure erasure = draw(2) == 0 ? Erasure::signedToo : Erasure::unlessSigned;
    if (eraseCase(store_, owner().key, erasure)) {
        QVERIFY(erasure == Erasure::signedToo || chain_.empty());
        chain_.clear();
        // It may point to a recording that went with the case.
        backup_.clear();
    }
}

void ModelledLab::backUpNow() {
    backup_ = snapshotOf(path_).value();
    backupChain_ = chain_;
    backupName_ = name_;
}

void ModelledLab::restore() {
    if (backup_.isEmpty())
        return;
    closeWindows();
    VERIFY_OK(goBackTo(path_, backup_));
    chain_ = backupChain_;
    name_ = backupName_;
}

void ModelledLab::receiveFrom(ModelledLab& sender) {
    const std::optional<Case> sent = sender.find();
    if (!sent)
        return;
    const PackChoices choices{.isAnonymous = draw(4) == 0};
    const QString pack = scratch("case.nspack");
    VERIFY_OK(packCase(sender.store_, sent->key, pack, choices));
    const std::optional<Case> before = find();
    const std::int64_t apneas = before ? apneasOf(before->current.id) : 0;
    // Nothing ties a nameless pack to a case that was made apart from it, so it would be a second case.
    if (before && before->key != sent->key &&
        (choices.isAnonymous || sent->isAnonymous || before->isAnonymous))
        return;
    VERIFY_OK(unpackCase(store_, pack));
    if (!before) {
        chain_ = choices.isAnonymous ? Chain() : sender.chain_;
        name_ = choices.isAnonymous ? QString() : sender.name_;
        return;
    }
    QVERIFY(owner().current.id == before->current.id && apneasOf(before->current.id) == apneas);
    if (name_.isEmpty() && !choices.isAnonymous)
        name_ = owner().patient.name;
    const bool bringsScoringsAlone = choices.isAnonymous || (sent->isAnonymous && !before->isAnonymous);
    if (!bringsScoringsAlone)
        takeNewLinks(apneas);
}

void ModelledLab::check() {
    std::set<PatientNumber> patients;
    for (const Case& one : store_.list().value_or(std::vector<Case>()))
        QVERIFY2(patients.insert(one.patientNumber).second, "a placeholder header has joined two patients");
    const std::optional<Case> now = find();
    if (!now)
        return;
    QCOMPARE(now->patient.name, name_);
    QVERIFY2(storedChain() == chain_, "the chain of reports is not the model's");
    QVERIFY(chain_.empty() || !store_.database().script("DELETE FROM reports"));
    if (std::exchange(checkedState_, storedState()) != storedState())
        checkOutputs(*now);
}

void ModelledLab::checkOutputs(const Case& now) {
    const auto run = [&](const QString& command, const QStringList& more = {}) {
        return cli(QStringList{"--database", path_} + command.arg(now.id).split(' ') + more);
    };
    const double ahi =
        ahiOfOneApnea * double(chain_.empty() ? apneasOf(now.current.id) : chain_.back().apneas);
    const QString ofReport = chain_.empty() ? "draft" : isPreliminary() ? "preliminary" : "final";
    const QString standing = needsAmending() ? "needs amending" : ofReport;

    const Run reported = run("report --case %1 --json");
    const Json report = reported.json();
    QCOMPARE(report.at("ahi").get<double>(), ahi);
    QCOMPARE(report.at("standing").get<QString>(), ofReport);
    QCOMPARE(reported.err.contains("Needs amending"), needsAmending());
    const bool followsFinal =
        !chain_.empty() && std::any_of(chain_.begin(), chain_.end() - 1, std::mem_fn(&Link::isFinal));
    QCOMPARE(report.at("amends_report_of").is_string(), followsFinal);
    QVERIFY(!followsFinal || !report.at("amendment_reason").get<QString>().isEmpty());

    const Json list = cli({"--database", path_, "cases", "list", "--index", "--json"}).json();
    const Json listed = *std::ranges::find_if(list, [&](const Json& one) { return one.at("id") == now.id; });
    QCOMPARE(listed.at("main_index").get<QString>(), "AHI " + QString::number(ahi, 'f', 1));
    QCOMPARE(listed.at("standing").get<QString>(), standing);

    const QString out = scratch("cohort");
    QCOMPARE(run("cohort --cases %1 -o", {out}).code, 0);
    for (const QByteArray& table : {run("cases table %1").out, contentOf(out + "/nights.csv")}) {
        QCOMPARE(firstCell(table, "ahi").toDouble(), ahi);
        QCOMPARE(firstCell(table, "standing"), standing);
    }
    visited_.insert(followsFinal && !needsAmending() ? "amended " + standing : standing);
}

} // namespace nightscore::test
