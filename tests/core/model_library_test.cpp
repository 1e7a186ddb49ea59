#include "core/staging/stager/catalog.h"
#include "tests/support/lab.h"
#include "tests/support/published.h"

namespace nightscore::test {

class ModelLibraryTest : public Suite {
    Q_OBJECT

    static QString makers(const QString& name) { return realData("published/" + name); }
    static QString robustFile() { return makers("best_model.gz"); }
    static QString yasaFile() { return makers("clf_eeg_lgb_0.5.0.joblib"); }

    static QMap<QString, QByteArray> contentsOf(const QString& folder) {
        QMap<QString, QByteArray> contents;
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files | QDir::Hidden))
            contents[file.fileName()] = contentOf(file.filePath());
        return contents;
    }

private slots:
    void aFolderIsSearchedAndAFileIsKnownByItsBytes() {
        NEED_REAL_DATA();
        const QString installed = scratch("site-packages");
        QVERIFY(QDir().mkpath(installed + "/yasa/classifiers"));
        QVERIFY(QFile::copy(yasaFile(), installed + "/yasa/classifiers/clf_eeg_lgb_0.5.0.joblib"));
        VERIFY_OK(writeAtomically(installed + "/yasa/classifiers/clf_eeg_lgb_0.4.0.joblib", "older"));
        const ModelLibrary library(scratch("models"));
        QCOMPARE(library.add({installed}).value_or(QStringList()), QStringList{"yasa"});
        QCOMPARE(library.open(*publishedModelNamed("yasa")).missingFiles.size(), 3);
        VERIFY_OK(library.add(
            {makers("clf_eeg+eog_lgb_0.5.0.joblib"), scratchFile("download (1)", contentOf(robustFile()))}));
        QCOMPARE(library.open(*publishedModelNamed("yasa")).missingFiles.size(), 2);
        QCOMPARE(library.names(), QStringList({"robustsleepnet", "yasa"}));
        VERIFY_OK(library.remove("yasa"));
        QCOMPARE(library.names(), QStringList{"robustsleepnet"});
        VERIFY_REFUSED(library.remove("yasa"), "has not been added");
        VERIFY_REFUSED(library.remove("../cases"), "There is no model");
    }

    void badFilesChangeNothing() {
        NEED_REAL_DATA();
        const QString folder = scratch("models");
        const ModelLibrary library(folder);
        VERIFY_OK(library.add({robustFile()}));
        const auto before = contentsOf(folder);
        QByteArray altered = contentOf(robustFile());
        altered[5000] = char(altered[5000] ^ 1);
        for (const QByteArray& bytes : {altered, altered.left(1000), QByteArray()}) {
            const QString path = scratchFile("best_model.gz", bytes);
            VERIFY_REFUSED(library.add({yasaFile(), path}), "best_model.gz: it is cut short or altered");
            VERIFY_REFUSED(library.add({QFileInfo(path).path()}), "cut short or altered");
        }
        VERIFY_REFUSED(library.add({scratchFile("other.bin", altered)}), "no file of a model");
        VERIFY_REFUSED(library.add({scratchFile("lab.safetensors", altered)}), "cannot be used");
        VERIFY_REFUSED(library.add({scratch("absent")}), "no such file");
        VERIFY_REFUSED(library.add({realData("nights")}), "holds no file of a model");
        QCOMPARE(contentsOf(folder), before);
    }

    void aFullDiskAddsNeitherOfTwo() {
        NEED_REAL_DATA();
        NEED_UNIX();
        const QString folder = scratch("models");
        // The first fits, and the second does not.
        const FullDisk full(1'000'000);
        VERIFY_REFUSED(ModelLibrary(folder).add({robustFile(), yasaFile()}),
                       "yasa.safetensors: it cannot be written");
        QVERIFY(contentsOf(folder).isEmpty());
    }

    void thoseOfAllUsersAreUsedAndNotRemoved() {
        NEED_REAL_DATA();
        const QString ofAll = scratch("all");
        QCOMPARE(cli({"models", "add", robustFile(), "--folder", ofAll}).code, 0);
        const ModelLibrary library(scratch("own"), ofAll);
        REQUIRE(const Model model, openModel({}, {}, library));
        QCOMPARE(model.panel.published.size(), 1);
        VERIFY_OK(model.panel.published.front().network);
        VERIFY_REFUSED(library.remove("robustsleepnet"), "administrator");
        const Json listed = cli({"models", "list", "--json", "--folder", ofAll}).json();
        QVERIFY(listed[0]["status"] == "added" && listed[0]["licence"] == "MIT" &&
                listed[1]["status"] == "not added");
    }

    void aLabsOwnModelTakesThePlaceOfTheShippedOne() {
        const ModelLibrary library(scratch("models"));
        VERIFY_OK(library.add({sharedDataPath("models/none.safetensors")}));
        QCOMPARE(openModel({}, {}, library).value().head, "none");
        QCOMPARE(openModel("gru", {}, library).value().head, "gru");
        QCOMPARE(
            openModel({}, panelChoiceWith(sharedDataPath("models/gru.safetensors")), library).value().head,
            "gru");
        VERIFY_OK(writeAtomically(library.pathOf("lab"), "damaged"));
        REQUIRE(const Model model, openModel({}, {}, library));
        QCOMPARE(model.head, "gru");
        VERIFY_CONTAINS(model.panel.warnings.join(' '), "lab did not vote");
        VERIFY_REFUSED(openModel({}, "yasa", library), "YASA has not been added");
    }

    void onlyAWholeAndTrueDownloadIsAdded() {
        NEED_REAL_DATA();
#ifdef NIGHTSCORE_HAS_NETWORK
        const QString folder = scratch("models");
        const ModelLibrary library(folder);
        ModelMirror mirror;
        const auto get = [&](const Progress& progress = {}) {
            return library.get({"robustsleepnet"}, mirror.address(), progress);
        };
        VERIFY_OK(get());
        VERIFY_OK(library.open(*publishedModelNamed("robustsleepnet")).network);
        const auto before = contentsOf(folder);

        mirror.answer = [](const QByteArray&) {
            return QByteArray("HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n");
        };
        VERIFY_REFUSED(get(), "best_model.gz: it could not be downloaded");
        mirror.answer = [](const QByteArray& file) { return ModelMirror::whole(file).left(5000); };
        VERIFY_REFUSED(get(), "best_model.gz: it ");
        mirror.answer = [](const QByteArray&) { return ModelMirror::whole("<html>Please log in</html>"); };
        VERIFY_REFUSED(get(), "cut short or altered");
        mirror.answer = [](const QByteArray& file) { return ModelMirror::whole(file + file); };
        VERIFY_REFUSED(get(), "larger than");
        std::stop_source cancel;
        mirror.answer = [&](const QByteArray&) {
            cancel.request_stop();
            return QByteArray();
        };
        QCOMPARE(errorIn(get({cancel.get_token()})).value_or(Error()).kind, Error::Kind::cancelled);
        // The first model arrives, and the second does not.
        mirror.answer = [](const QByteArray& file) { return ModelMirror::whole(file.left(1'000'000)); };
        const QString empty = scratch("empty");
        VERIFY_REFUSED(ModelLibrary(empty).get({}, mirror.address()), "clf_eeg_lgb_0.5.0.joblib");
        QVERIFY(contentsOf(empty).isEmpty());
        VERIFY_REFUSED(library.get({}, realData("published")), "no address");
        QCOMPARE(contentsOf(folder), before);
#else
        QSKIP("This test needs Qt Network.");
#endif
    }
};

const bool modelLibrarySuite = addSuite<ModelLibraryTest>("model_library");

} // namespace nightscore::test

#include "model_library_test.moc"
