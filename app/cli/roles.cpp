#include "app/cli/command.h"
#include "core/base/common/table.h"
#include "core/night/recording/hand_roles.h"
#include "core/night/recording/lead.h"

namespace nightscore::cli {
namespace {

class RolesCommand final : public Command {
    void declare(Arguments& arguments) override {
        arguments.required("FILE", file_, "A recording of the recorder");
        arguments.option("--set", assignments_,
                         "LABEL=ROLE; may be repeated. ROLE is one of " + knownRoles() +
                             ", or auto to go by the label again");
        arguments.flag("--forget", forgets_, "First forget all roles that were set for this recorder");
    }

    Result<> run() override {
        if (forgets_ || !assignments_.isEmpty())
            RETURN_IF_ERROR(change());
        ASSIGN_OR_RETURN(const auto recording, openRecording(file_));
        TableWriter table({"channel", "role", "basis"}, '\t');
        for (const Channel& channel : recording->channels())
            table.addRow({asTextCell(channel.name), keyOf(channel.role), basisOf(channel)});
        return deliver({}, table.bytes());
    }

    Result<> change() const {
        ASSIGN_OR_RETURN(const auto recording, Recording::open(file_));
        std::map<QString, std::optional<Role>> roles;
        for (const QString& assignment : assignments_) {
            const QString name = assignment.section('=', 0, -2);
            const QString key = assignment.section('=', -1).trimmed();
            const auto role = roleOfKey(key);
            if (name.isEmpty() || (!role && key != "auto"))
                return fail("--set takes LABEL=ROLE, not " + assignment + ". The roles: " + knownRoles(),
                            Error::Kind::usage);
            const auto channel = channelNamed(*recording, name);
            if (!channel)
                return failIn(file_,
                              "it has no channel " + name + ". Without --set, this command lists them");
            roles[channel->name] = role;
        }
        if (forgets_)
            RETURN_IF_ERROR(forgetHandRoles(recording->header()));
        return keepHandRoles(recording->header(), roles);
    }

    static QString knownRoles() { return QStringList(roleKeys.begin(), roleKeys.end()).join(", "); }

    static QString basisOf(const Channel& channel) {
        if (channel.roleBasis == RoleBasis::byHand)
            return "set by hand";
        return channel.isRoleUncertain() ? "uncertain" : "file";
    }

    QString file_;
    QStringList assignments_;
    bool forgets_ = false;
};

} // namespace

CommandPointer rolesCommand() {
    return std::make_unique<RolesCommand>();
}

} // namespace nightscore::cli
