// A connection to PostgreSQL, through libpq.

#include "core/lab/cases/server_connection.h"

#include "core/base/common/propagate.h"
#include "core/lab/cases/places.h"

#include <QRegularExpression>
#include <QtEndian>

#include <libpq-fe.h>
#include <poll.h>

#include <map>
#include <mutex>

namespace nightscore {
namespace {

using PgConnection = std::unique_ptr<PGconn, decltype(&PQfinish)>;
using PgResult = std::unique_ptr<PGresult, decltype(&PQclear)>;

/// As in PostgreSQL's catalogue. The server infers the type of a value that is `unknown`.
enum PgType : std::uint8_t { unknownType = 0, byteaType = 17, int8Type = 20 };

struct TypedPassword {
    std::mutex mutex;
    QByteArray text;
};

TypedPassword& typedPassword() {
    static TypedPassword password;
    return password;
}

/// Empty where libpq cannot read the address.
std::optional<QMap<QString, QString>> settingsIn(const QString& address) {
    const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> options(
        PQconninfoParse(address.toUtf8(), nullptr), PQconninfoFree);
    if (!options)
        return {};
    QMap<QString, QString> settings;
    for (const PQconninfoOption* option = options.get(); option->keyword != nullptr; ++option)
        if (option->val != nullptr)
            settings[option->keyword] = option->val;
    return settings;
}

/// libpq asks for no TLS on a Unix socket, whatever the mode.
bool isLoopback(const QMap<QString, QString>& settings) {
    const QString host =
        settings.value("hostaddr", qEnvironmentVariable("PGHOSTADDR", settings.value("host")));
    const bool mayLeadElsewhere = settings.contains("service") || qEnvironmentVariableIsSet("PGSERVICE");
    return !mayLeadElsewhere && (host == "localhost" || host == "127.0.0.1" || host == "::1");
}

/// SQLite's ? and ?2 as PostgreSQL writes them.
QByteArray withDollars(const char* sql) {
    static const QRegularExpression place(R"(\?(\d*))");
    const QString text(sql);
    QString result;
    qsizetype done = 0;
    int highest = 0;
    for (const QRegularExpressionMatch& match : place.globalMatch(text)) {
        const int number = match.capturedLength(1) > 0 ? match.captured(1).toInt() : highest + 1;
        highest = std::max(highest, number);
        result += text.sliced(done, match.capturedStart() - done) + '$' + QString::number(number);
        done = match.capturedEnd();
    }
    return (result + text.sliced(done)).toUtf8();
}

/// A statement's values, in the protocol's binary form.
class PgValues {
public:
    explicit PgValues(std::span<const SqlValue> values) {
        for (const SqlValue& value : values)
            std::visit([this](const auto& one) { add(one); }, value);
    }

    const std::vector<Oid>& types() const { return types_; }

    bool send(PGconn* connection, const QByteArray& statement) const {
        std::vector<const char*> starts;
        std::vector<int> lengths;
        for (const std::optional<QByteArray>& value : bytes_) {
            starts.push_back(value ? value->constData() : nullptr);
            lengths.push_back(value ? int(value->size()) : 0);
        }
        const std::vector<int> binary(bytes_.size(), 1);
        return PQsendQueryPrepared(connection, statement, int(bytes_.size()), starts.data(), lengths.data(),
                                   binary.data(), 1) == 1;
    }

private:
    void add(PgType type, std::optional<QByteArray> bytes) {
        types_.push_back(type);
        bytes_.push_back(std::move(bytes));
    }
    void add(std::nullptr_t) { add(unknownType, {}); }
    void add(const QByteArray& bytes) { add(byteaType, bytes); }
    // PostgreSQL's text cannot hold a zero.
    void add(const QString& text) {
        add(unknownType, QString(text).replace(QChar::Null, QChar::ReplacementCharacter).toUtf8());
    }
    void add(std::int64_t number) {
        QByteArray bytes(sizeof number, Qt::Uninitialized);
        qToBigEndian<qint64>(number, bytes.data());
        add(int8Type, bytes);
    }

    std::vector<Oid> types_;
    std::vector<std::optional<QByteArray>> bytes_;
};

class ServerRow final : public SqlRow {
public:
    explicit ServerRow(const PGresult* result) : result_(result) {}

    std::int64_t integer() override {
        const QByteArrayView bytes = nextBytes();
        switch (bytes.size()) {
        case sizeof(qint64): return qFromBigEndian<qint64>(bytes.data());
        case sizeof(qint32): return qFromBigEndian<qint32>(bytes.data());
        case sizeof(bool): return bytes.front() != 0 ? 1 : 0;
        default: return 0;
        }
    }
    bool isNull() const override { return PQgetisnull(result_, 0, column_) != 0; }

private:
    QByteArrayView nextBytes() override {
        const int column = column_++;
        return {PQgetvalue(result_, 0, column), PQgetlength(result_, 0, column)};
    }

    const PGresult* result_;
    int column_ = 0;
};

class ServerConnection final : public Connection {
public:
    ServerConnection(QString address, PgConnection connection)
        : address_(std::move(address)), connection_(std::move(connection)) {}

    Result<> script(const char* sql) override {
        // The server would answer with success, and roll back.
        if (QByteArrayView(sql) == "COMMIT" && PQtransactionStatus(connection_.get()) == PQTRANS_INERROR)
            return failIn(address_,
                          Tr::tr("the server refused a part of the change, so none of it was made"));
        return PQsendQuery(connection_.get(), sql) == 1 ? receive({}) : lose();
    }

    Result<> run(const char* sql, std::span<const SqlValue> values, const RowReader& onRow) override {
        const PgValues sent(values);
        ASSIGN_OR_RETURN(const QByteArray statement, prepare(sql, sent.types()));
        if (!sent.send(connection_.get(), statement))
            return lose();
        PQsetSingleRowMode(connection_.get());
        return receive(onRow);
    }

    bool isInTransaction() const override {
        const PGTransactionStatusType status = PQtransactionStatus(connection_.get());
        return status == PQTRANS_INTRANS || status == PQTRANS_INERROR;
    }

    bool isLost() override {
        // A server that stops says why, and only the next read finds the end.
        return PQconsumeInput(connection_.get()) == 0 || PQconsumeInput(connection_.get()) == 0;
    }

private:
    Result<QByteArray> prepare(const char* sql, const std::vector<Oid>& types) {
        std::pair key(QByteArray(sql), types);
        if (const auto known = prepared_.find(key); known != prepared_.end())
            return known->second;
        QByteArray name = 's' + QByteArray::number(qsizetype(prepared_.size()));
        if (PQsendPrepare(connection_.get(), name, withDollars(sql), int(types.size()), types.data()) != 1)
            return lose();
        RETURN_IF_ERROR(receive({}));
        prepared_.emplace(std::move(key), name);
        return name;
    }

    /// libpq itself would wait for ever.
    bool waitForAnswer() const {
        constexpr int longestSilenceMs = 20'000;
        while (PQisBusy(connection_.get()) == 1) {
            pollfd socket{.fd = PQsocket(connection_.get()), .events = POLLIN};
            const int ready = poll(&socket, 1, longestSilenceMs);
            if (ready == 0 || (ready < 0 && errno != EINTR) || PQconsumeInput(connection_.get()) == 0)
                return false;
        }
        return true;
    }

    Result<> receive(const RowReader& onRow) {
        Result<> outcome;
        while (waitForAnswer()) {
            const PgResult result(PQgetResult(connection_.get()), PQclear);
            if (!result)
                return PQstatus(connection_.get()) == CONNECTION_OK ? outcome : lose();
            if (PQresultStatus(result.get()) == PGRES_FATAL_ERROR)
                outcome = refusalIn(*result);
            else if (ServerRow row(result.get()); onRow && PQresultStatus(result.get()) == PGRES_SINGLE_TUPLE)
                onRow(row);
        }
        return lose();
    }

    tl::unexpected<Error> refusalIn(const PGresult& result) const {
        const QByteArray code = PQresultErrorField(&result, PG_DIAG_SQLSTATE);
        const QString cause = PQresultErrorField(&result, PG_DIAG_MESSAGE_PRIMARY);
        if (code == "42501")
            return failIn(
                address_,
                Tr::tr("the account %1 lacks the role for this (%2)").arg(PQuser(connection_.get()), cause),
                Error::Kind::forbidden);
        return failIn(address_, code == "55P03" ? Tr::tr("another program is holding it locked") : cause);
    }

    tl::unexpected<Error> lose() {
        connection_.reset();
        return failIn(address_, Tr::tr("the connection to the server was lost"), Error::Kind::unreachable);
    }

    QString address_;
    /// Null once it is lost, which libpq's functions take as a failure.
    PgConnection connection_;
    std::map<std::pair<QByteArray, std::vector<Oid>>, QByteArray> prepared_;
};

} // namespace

Result<> checkServerAddress(const QString& address) {
    const auto settings = settingsIn(address);
    if (!settings || !isServerAddress(address))
        return fail(Tr::tr("A server's address has the form postgresql://ACCOUNT@HOST/DATABASE."),
                    Error::Kind::usage);
    if (settings->contains("password") || settings->contains("sslpassword"))
        return fail(Tr::tr("Leave the password out of the address, where others could read it. The window "
                           "asks for it, and the command line takes it from the file .pgpass."),
                    Error::Kind::usage);
    return {};
}

QString databaseNameIn(const QString& address) {
    return settingsIn(address).value_or(QMap<QString, QString>()).value("dbname");
}

void setServerPassword(const QString& password) {
    const std::scoped_lock lock(typedPassword().mutex);
    typedPassword().text = password.toUtf8();
}

Result<std::unique_ptr<Connection>> connectToServer(const QString& address, const QString& database) {
    RETURN_IF_ERROR(checkServerAddress(address));
    const QByteArray password = [] {
        const std::scoped_lock lock(typedPassword().mutex);
        return typedPassword().text;
    }();
    const QByteArray whole = address.toUtf8();
    const QByteArray name = database.toUtf8();
    // The address overrides what stands before it, and empty values count as absent.
    const std::array<const char*, 9> keys{"sslmode",         "connect_timeout",  "tcp_user_timeout",
                                          "dbname",          "dbname",           "password",
                                          "client_encoding", "application_name", nullptr};
    const std::array<const char*, 9> values{
        isLoopback(settingsIn(address).value_or(QMap<QString, QString>())) ? "prefer" : "verify-full",
        "5",
        "15000",
        whole,
        name,
        password,
        "UTF8",
        "Nightscore",
        nullptr};
    PgConnection opened(PQconnectdbParams(keys.data(), values.data(), 1), PQfinish);
    if (PQstatus(opened.get()) != CONNECTION_OK) {
        const bool isOfPassword =
            PQconnectionNeedsPassword(opened.get()) == 1 || PQconnectionUsedPassword(opened.get()) == 1;
        const QString cause =
            QString::fromUtf8(PQerrorMessage(opened.get())).section('\n', 0, 0).simplified();
        if (isOfPassword)
            return failIn(address, Tr::tr("the server did not let you in (%1)").arg(cause),
                          Error::Kind::needsPassword);
        return failIn(address, Tr::tr("there is no connection to the server (%1)").arg(cause),
                      Error::Kind::unreachable);
    }
    PQsetNoticeProcessor(opened.get(), [](void*, const char*) {}, nullptr);
    auto connection = std::make_unique<ServerConnection>(address, std::move(opened));
    // A computer that vanishes frees the lock and its case within a minute.
    RETURN_IF_ERROR(connection->script(
        "SET search_path = nightscore; SET jit = off; SET work_mem = '32MB'; SET synchronous_commit = on; "
        "SET lock_timeout = '5s'; "
        "SET tcp_keepalives_idle = 15; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 4"));
    return connection;
}

} // namespace nightscore
