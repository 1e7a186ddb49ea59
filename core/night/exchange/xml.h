#pragma once

#include "core/base/common/result.h"
#include "core/base/common/time.h"

#include <vector>

namespace nightscore {

/// A tree over QXmlStreamReader. QDomDocument has no limit of size or nesting, and the Windows build lacks
/// it.
struct XmlNode {
    QString name;
    QString text;
    /// Names and values. Qt's own list reserves over a kilobyte for each element.
    std::vector<std::pair<QString, QString>> attributes;
    std::vector<XmlNode> children;
    std::int64_t line = 0;

    /// An empty node where there is no such child.
    const XmlNode& operator[](const char* child) const;
    std::vector<const XmlNode*> all(const char* child) const;
    /// At any depth, since makers nest differently from one version to the next.
    std::vector<const XmlNode*> descendants(const char* wanted) const;
    /// Of the first such descendant.
    QString firstText(const char* wanted) const;
    QString attribute(const char* key) const;
    /// Reads two numbers of seconds from this node. The duration may be empty.
    Result<TimeRange> rangeOf(const QString& start, const QString& duration) const;
};

/// Empty where the bytes are no XML, or declare none.
QString encodingDeclaredByXml(const QByteArray& bytes);

/// Refuses a document type declaration, since its entities can swell without bound and no scoring needs one.
Result<XmlNode> parseXml(const QString& text);

} // namespace nightscore
