#pragma once

#include "core/staging/library/model_library.h"
#include "tests/support/support.h"

#ifdef NIGHTSCORE_HAS_NETWORK
#include <QTcpServer>
#include <QTcpSocket>
#endif

namespace nightscore::test {

/// While it lives the user may add models. It takes them away again, so that no other test meets them.
struct UsersModels {
    UsersModels() = default;
    ~UsersModels() { QDir(userDataPath("models")).removeRecursively(); }
    Q_DISABLE_COPY_MOVE(UsersModels)
};

#ifdef NIGHTSCORE_HAS_NETWORK
/// Serves the published files on this machine, from the thread that made it.
class ModelMirror {
public:
    /// Makes a whole answer from a file's bytes. An empty one leaves the client waiting.
    std::function<QByteArray(const QByteArray& file)> answer = [](const QByteArray& file) {
        return whole(file);
    };
    int requests = 0;

    ModelMirror() {
        server_.listen(QHostAddress::LocalHost);
        QObject::connect(&server_, &QTcpServer::newConnection, &server_, [this] {
            QTcpSocket* socket = server_.nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { serve(*socket); });
        });
    }

    QString address() const { return QString("http://127.0.0.1:%1/mirror").arg(server_.serverPort()); }

    static QByteArray whole(const QByteArray& body) {
        return "HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: " + QByteArray::number(body.size()) +
               "\r\n\r\n" + body;
    }

private:
    void serve(QTcpSocket& socket) {
        constexpr qint64 longestRequest = 10'000;
        if (!socket.peek(longestRequest).contains("\r\n\r\n"))
            return;
        ++requests;
        const QString name = QString(socket.readAll().split(' ').value(1)).section("/mirror/", 1);
        if (const QByteArray bytes = answer(contentOf(realData("published/" + name))); !bytes.isEmpty()) {
            socket.write(bytes);
            socket.disconnectFromHost();
        }
    }

    QTcpServer server_;
};
#endif

} // namespace nightscore::test
