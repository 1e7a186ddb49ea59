// libFuzzer's entry to each of our parsers. FUZZ_PARSER names the one to feed.

#include "core/exchange/alignment.h"
#include "core/exchange/exchange.h"
#include "core/recording/lead.h"
#include "core/staging/catalog.h"
#include "core/wire/model_file.h"

#include <QTemporaryFile>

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

void feedRecording(QByteArrayView bytes) {
    const auto recording = Recording::open(asFile(bytes));
    if (!recording)
        return;
    std::ignore = embeddedScoring(**recording);
    for (const Channel& channel : (*recording)->channels())
        std::ignore = (*recording)->read(channel, {-3}, 300);
    for (const Lead& lead : eegLeads(**recording))
        std::ignore = readLead(**recording, lead, {}, 50);
}

void feedAnnotations(QByteArrayView bytes) {
    std::ignore = parseAnnotations(bytes);
}

void feedScoring(QByteArrayView bytes) {
    if (const auto document = importScoring(asFile(bytes), codeTables()[bytes.size() % codeTables().size()]))
        std::ignore = alignTo(*document, {{QDate(2020, 1, 1), QTime(23, 0)}, 40});
}

void feedModel(QByteArrayView bytes) {
    std::ignore = openModel({}, asFile(bytes));
}

void feedPipe(QByteArrayView bytes) {
    const auto read = [&bytes](std::span<char> wanted) {
        if (std::ssize(wanted) > bytes.size())
            return false;
        std::copy_n(bytes.begin(), wanted.size(), wanted.begin());
        bytes = bytes.sliced(std::ssize(wanted));
        return true;
    };
    while (const auto message = wire::decode(read))
        std::ignore = encode(*message);
}

} // namespace

} // namespace nightscore

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace nightscore;
    static int argumentCount = 0;
    static const QCoreApplication application(argumentCount, nullptr);
    static const auto feed = std::map<QString, void (*)(QByteArrayView)>{
        {"recording", feedRecording},
        {"annotations", feedAnnotations},
        {"scoring", feedScoring},
        {"model", feedModel},
        {"pipe", feedPipe}}.at(qEnvironmentVariable("FUZZ_PARSER"));
    feed({data, qsizetype(size)});
    return 0;
}
