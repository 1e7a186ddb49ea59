// libFuzzer's entry to each of our parsers. FUZZ_PARSER names the one to feed. What follows a hyphen in it,
// as in scoring-embla, only names a set of seeds.

#include "core/base/common/files.h"
#include "core/lab/packs/pack_file.h"
#include "core/night/exchange/alignment.h"
#include "core/night/exchange/exchange.h"
#include "core/night/recording/lead.h"
#include "core/staging/model/model_file.h"
#include "core/staging/stager/catalog.h"

#include <QCryptographicHash>
#include <QTemporaryDir>
#include <QTemporaryFile>
#include <QtEndian>

#include <cstdlib>
#include <cstring>

namespace nightscore {

namespace {

QString asFile(QByteArrayView bytes) {
    static QTemporaryFile file;
    if (!file.open() || !file.resize(0) || file.write(bytes.data(), bytes.size()) != bytes.size())
        std::abort();
    file.close();
    return file.fileName();
}

void readRecording(const QString& path) {
    const auto recording = Recording::open(path);
    if (!recording)
        return;
    std::ignore = embeddedScoring(**recording);
    for (const Channel& channel : (*recording)->channels())
        std::ignore = (*recording)->read(channel, {-3}, 300);
    for (const Lead& lead : eegLeads(**recording))
        std::ignore = readLead(**recording, lead, {}, 50);
}

void feedRecording(QByteArrayView bytes) {
    readRecording(asFile(bytes));
}

/// The bytes are the header, beside fixed samples and markers.
void feedBrainVision(QByteArrayView bytes) {
    static const QTemporaryDir folder;
    static const bool hasCompanions =
        writeAtomically(folder.filePath("night.eeg"), QByteArray("\x01\x02\xFF\x7F").repeated(4096)) &&
        writeAtomically(folder.filePath("night.vmrk"), "Brain Vision Data Exchange Marker File, Version 1.0\n"
                                                       "[Marker Infos]\nMk1=Comment,Lights off,10,1,0\n");
    QFile header(folder.filePath("night.vhdr"));
    if (!hasCompanions || !header.open(QIODevice::WriteOnly) ||
        header.write(bytes.data(), bytes.size()) != bytes.size())
        std::abort();
    header.close();
    readRecording(header.fileName());
}

void feedAnnotations(QByteArrayView bytes) {
    std::ignore = parseAnnotations(bytes);
}

/// The input's size chooses the settings, so that every option is reached.
void feedScoring(QByteArrayView bytes) {
    const auto size = std::size_t(bytes.size());
    ImportSettings settings(size % 5 < codeTables().size() ? codeTables()[size % 5] : StageCodes());
    settings.times = TimeMeaning(size % 11 % (std::size_t(TimeMeaning::durations) + 1));
    settings.emptyLines = EmptyLines(size % 3);
    if (const auto document = importScoring(asFile(bytes), settings))
        std::ignore = alignTo(*document, {{QDate(2020, 1, 1), QTime(23, 0)}, 40});
}

void feedMapping(QByteArrayView bytes) {
    if (const auto mapping = LabelMapping::fromFile(asFile(bytes)))
        for (const auto& [label, meaning] : mapping->answers())
            std::ignore = labelOf(meaning.eventFor(label));
}

void feedModel(QByteArrayView bytes) {
    std::ignore = openModel({}, asFile(bytes));
}

/// The bytes are the case, which gets the checksum that it needs to be looked at.
void feedPack(QByteArrayView bytes) {
    const auto length = qToBigEndian(quint64(bytes.size()));
    PackReader reader(asFile(
        "Nightscore case pack 2\n" + QByteArrayView(std::as_bytes(std::span(&length, 1))).toByteArray() +
        bytes.toByteArray() + QCryptographicHash::hash(bytes, QCryptographicHash::Sha256)));
    if (reader.readCase())
        std::ignore = reader.readFiles({});
}

void feedPipe(QByteArrayView bytes) {
    const auto read = [&bytes](std::span<char> wanted) {
        if (std::ssize(wanted) > bytes.size())
            return false;
        std::copy_n(bytes.begin(), wanted.size(), wanted.begin());
        bytes = bytes.sliced(std::ssize(wanted));
        return true;
    };
    while (const auto message = model::decode(read))
        std::ignore = encode(*message);
}

} // namespace

} // namespace nightscore

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace nightscore;
    static int argumentCount = 0;
    static const QCoreApplication application(argumentCount, nullptr);
    static const auto feed =
        std::map<QString, void (*)(QByteArrayView)>{
            {"recording", feedRecording}, {"brainvision", feedBrainVision},
            {"mapping", feedMapping},     {"annotations", feedAnnotations},
            {"scoring", feedScoring},     {"model", feedModel},
            {"pack", feedPack},           {"pipe", feedPipe}}
            .at(qEnvironmentVariable("FUZZ_PARSER").section('-', 0, 0));
    feed({data, qsizetype(size)});
    return 0;
}
