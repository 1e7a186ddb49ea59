#include "core/night/exchange/xml.h"

#include "core/night/exchange/format.h"

#include <QXmlStreamReader>

namespace nightscore {
namespace {

/// The parser holds all the attributes of an element at once, and compares each with each.
Result<> checkAttributeCounts(const QString& text) {
    constexpr int maxAttributes = 256;
    int count = 0;
    QChar last;
    for (const QChar c : text) {
        if (c == '<')
            count = 0;
        if (last == '=' && (c == '"' || c == '\'') && ++count > maxAttributes)
            return fail(Tr::tr("an XML element has more than the limit of %1 attributes").arg(maxAttributes));
        if (!c.isSpace())
            last = c;
    }
    return {};
}

void collectNamed(const XmlNode& node, const char* name, std::vector<const XmlNode*>& found) {
    for (const XmlNode& child : node.children) {
        if (child.name == QLatin1String(name))
            found.push_back(&child);
        else
            collectNamed(child, name, found);
    }
}

} // namespace

std::vector<const XmlNode*> XmlNode::descendants(const char* wanted) const {
    std::vector<const XmlNode*> found;
    collectNamed(*this, wanted, found);
    return found;
}

QString XmlNode::attribute(const char* key) const {
    for (const auto& [known, value] : attributes)
        if (known == QLatin1String(key))
            return value;
    return {};
}

QString XmlNode::firstText(const char* wanted) const {
    const auto found = descendants(wanted);
    return found.empty() ? QString() : found.front()->text;
}

const XmlNode& XmlNode::operator[](const char* child) const {
    static const XmlNode absent;
    const auto found = std::ranges::find(children, QLatin1String(child), &XmlNode::name);
    return found == children.end() ? absent : *found;
}

std::vector<const XmlNode*> XmlNode::all(const char* child) const {
    std::vector<const XmlNode*> found;
    for (const XmlNode& node : children)
        if (node.name == QLatin1String(child))
            found.push_back(&node);
    return found;
}

Result<TimeRange> XmlNode::rangeOf(const QString& start, const QString& duration) const {
    ASSIGN_OR_RETURN(const Time onset, timeOfText(start).map_error(atLine(line)));
    ASSIGN_OR_RETURN(const Time length,
                     timeOfText(duration.isEmpty() ? "0" : duration).map_error(atLine(line)));
    return TimeRange{onset, onset + length};
}

QString encodingDeclaredByXml(const QByteArray& bytes) {
    constexpr qsizetype longestDeclaration = 200;
    // Given bytes, the reader would not tell of an encoding that Qt lacks.
    QXmlStreamReader reader(QString::fromLatin1(bytes.left(longestDeclaration)));
    reader.readNext();
    return reader.documentEncoding().toString();
}

Result<XmlNode> parseXml(const QString& text) {
    constexpr std::size_t maxNesting = 32;
    constexpr std::int64_t maxElements = 2'000'000;
    constexpr qsizetype maxCharacters = 32 << 20;
    if (text.size() > maxCharacters)
        return fail(Tr::tr("it is larger than the limit of 32 MiB for XML"));
    if (text.contains("<!ENTITY"))
        return fail(Tr::tr("it declares XML entities, and the limit for those is none"));
    RETURN_IF_ERROR(checkAttributeCounts(text));
    QXmlStreamReader reader(text.trimmed());
    std::vector<XmlNode> open(1);
    std::int64_t elements = 0;
    while (!reader.atEnd()) {
        reader.readNext();
        if (reader.isStartElement()) {
            if (open.size() > maxNesting)
                return fail(Tr::tr("its XML is nested deeper than the limit of %1").arg(maxNesting));
            elements += 1 + reader.attributes().size();
            if (elements > maxElements)
                return fail(Tr::tr("it has more than the limit of %1 XML elements").arg(maxElements));
            open.push_back({.name = reader.name().toString(), .line = reader.lineNumber()});
            for (const QXmlStreamAttribute& attribute : reader.attributes())
                open.back().attributes.emplace_back(attribute.qualifiedName().toString(),
                                                    attribute.value().toString());
        } else if (reader.isEndElement()) {
            XmlNode node = std::move(open.back());
            open.pop_back();
            node.text = node.text.trimmed();
            open.back().children.push_back(std::move(node));
        } else if (reader.isCharacters() && open.back().children.empty()) {
            open.back().text += reader.text();
        }
    }
    if (reader.hasError() || open.front().children.empty())
        return fail(
            Tr::tr("line %1: its XML is damaged: %2").arg(reader.lineNumber()).arg(reader.errorString()));
    return std::move(open.front().children.front());
}

} // namespace nightscore
