#include "core/staging/library/download.h"

#ifdef NIGHTSCORE_HAS_NETWORK
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>

#include <memory>
#endif

namespace nightscore {

#ifdef NIGHTSCORE_HAS_NETWORK

Result<> checkCanDownload() {
    return {};
}

Result<QByteArray> download(const QString& address, std::int64_t mostBytes, const Progress& progress) {
    constexpr int longestSilenceMs = 30'000;
    const QUrl url(address);
    // A mirror's address may hold a password.
    const QString shown = url.isValid() ? url.toDisplayString() : address;
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != "https" && url.scheme() != "http"))
        return failIn(shown, Tr::tr("it is no address that begins with https:// or http://"),
                      Error::Kind::usage);
    RETURN_IF_ERROR(progress.check());
    QEventLoop loop;
    QNetworkAccessManager network;
    network.setTransferTimeout(longestSilenceMs);
    const std::unique_ptr<QNetworkReply> reply(network.get(QNetworkRequest(url)));
    QByteArray bytes;
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, [&] {
        bytes += reply->readAll();
        progress.report(std::min(1.0, double(bytes.size()) / double(mostBytes)));
        if (bytes.size() > mostBytes)
            loop.quit();
    });
    const std::stop_callback cancelling(progress.stop, [&loop] {
        QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection);
    });
    loop.exec();
    reply->disconnect();
    RETURN_IF_ERROR(progress.check());
    if (bytes.size() > mostBytes)
        return failIn(shown, Tr::tr("it is larger than the file that its makers published"));
    if (reply->error() == QNetworkReply::NoError)
        return bytes;
    const bool wasSilent = reply->error() == QNetworkReply::OperationCanceledError;
    return failIn(shown, Tr::tr("it could not be downloaded: %1")
                             .arg(wasSilent ? Tr::tr("the server does not answer") : reply->errorString()));
}

#else

Result<> checkCanDownload() {
    return fail(
        Tr::tr("This build of Nightscore cannot download. Fetch the files with a browser, and add them."));
}

Result<QByteArray> download(const QString& /*address*/, std::int64_t /*mostBytes*/,
                            const Progress& /*progress*/) {
    return tl::make_unexpected(checkCanDownload().error());
}

#endif

} // namespace nightscore
