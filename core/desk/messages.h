#pragma once

#include "core/base/common/result.h"

#include <QObject>

namespace nightscore {

/// All that a window's user is told.
class Messages : public QObject {
    Q_OBJECT

public:
    /// Something that the scorer must be told.
    void tell(const QString& text);
    /// The same, where it would be in the way of the work that follows.
    void tellBriefly(const QString& text);
    /// That something which was asked for has been done.
    void confirm(const QString& text);
    /// Why the scoring on screen does not allow something. It holds until that scoring's standing changes.
    void refuse(const QString& text);
    /// Something that may be overlooked.
    void hint(const QString& text);
    /// Something that was asked for, and could not be done.
    void fail(const Error& error);

signals:
    void told(const QString& text, bool isSuccess);
    void toldBriefly(const QString& text);
    void refused(const QString& text);
    void hinted(const QString& text);
    void failed(const nightscore::Error& error);
};

} // namespace nightscore
