#include "ui/cases/case_list.h"

#include "core/base/common/numbers.h"
#include "ui/common/date_edit.h"
#include "ui/render/theme.h"

#include <QApplication>

namespace nightscore {
namespace {

QString statusText(const WorkItem& item) {
    const Case& one = item.owner;
    const QString text = titleOf(item.status);
    if (item.reportedWith)
        return Tr::tr("%1, with case %2").arg(text).arg(*item.reportedWith);
    if (one.mayBeAnotherPatient)
        return Tr::tr("%1; check the patient").arg(text);
    if (one.hasOpenVersion())
        return (one.current.returnedBy.isEmpty() ? Tr::tr("%1, an amendment") : Tr::tr("%1, returned"))
            .arg(text);
    return one.result.id == one.current.id || one.isUnderReview()
               ? text
               : Tr::tr("%1; another version is open").arg(text);
}

/// Sorts as the number does.
QString numberKey(double number) {
    return QString::number(1e9 + number, 'f', 2);
}

QString holderText(const WorkItem& item) {
    QStringList parts{item.holder};
    if (!item.pendingSamples.isEmpty())
        parts += Tr::tr("sample: %1").arg(item.pendingSamples.join(", "));
    parts.removeAll({});
    return parts.join("; ");
}

QString dueText(const WorkItem& item) {
    const QDate today = QDate::currentDate();
    if (item.isOverdue)
        return item.due.daysTo(today) == 1 ? Tr::tr("1 day late")
                                           : Tr::tr("%1 days late").arg(item.due.daysTo(today));
    return item.due == today ? Tr::tr("Today") : localDateText(item.due);
}

QString patientText(const Case& one) {
    if (one.synthetic)
        return Tr::tr("Synthetic night");
    return one.patient.name.isEmpty() ? one.path.section('/', -1) : one.patient.name;
}

} // namespace

CaseList::CaseList(Workspace& workspace, QObject* parent)
    : RowsModel(
          {Tr::tr("Patient"), Tr::tr("ID"), Tr::tr("Date"), Tr::tr("Type"), Tr::tr("Status"),
           Tr::tr("Assigned to"), Tr::tr("Due"), Tr::tr("Days"), Tr::tr("Result"), Tr::tr("Recording"),
           Tr::tr("Notes"), Tr::tr("Case"), Tr::tr("Done")},
          [this](int row, int column) { return cellOf(items_[shown_[row]], column); }, parent),
      workspace_(workspace) {
    readingSoon_.setSingleShot(true);
    connect(&readingSoon_, &QTimer::timeout, this, &CaseList::readHeadlines);
}

QString CaseList::cellOf(const WorkItem& item, int column) const {
    const Case& one = item.owner;
    switch (column) {
    case patient: return patientText(one);
    case id: return one.patient.id;
    case date: return localDateText(one.knownStart().date);
    case type: return Tr::tr(infoOf(one.studyType()).shortTitle);
    case status: return statusText(item);
    case holder: return holderText(item);
    case due: return dueText(item);
    case days: return item.days ? QString::number(*item.days) : QString();
    case result: return headlineOf(item).text;
    case number: return QString::number(one.id);
    case done: return QString("%1%").arg(std::floor(100 * headlineOf(item).shareDone));
    case recording: return one.path.sliced(one.path.lastIndexOf('/') + 1);
    default: return one.notes;
    }
}

QVariant CaseList::data(const QModelIndex& index, int role) const {
    if (role == Qt::ForegroundRole && index.column() == due && items_[shown_[index.row()]].isOverdue)
        return Theme::of(QApplication::palette()).danger;
    if (role == Qt::FontRole && index.column() == patient)
        return scaledFont(QApplication::font(), 1, true);
    if (role == valueRole)
        return index.column() == done ? headlineOf(items_[shown_[index.row()]]).shareDone
                                      : double(items_[shown_[index.row()]].status);
    return RowsModel::data(index, role);
}

CaseDesk::Headline CaseList::headlineOf(const WorkItem& item) const {
    const Case& one = item.owner;
    if (item.status == WorkStatus::toScore)
        return {};
    if (askedFor_.insert(one.id).second) {
        unread_.push_back(one);
        readingSoon_.start();
    }
    CaseDesk::Headline headline = headlines_.contains(one.id) ? headlines_.at(one.id) : CaseDesk::Headline();
    if (workspace_.preferences().blind)
        headline.text.clear();
    return headline;
}

void CaseList::readHeadlines() {
    constexpr std::size_t mostAtOnce = 50;
    if (reading_.isRunning() || unread_.empty())
        return;
    const auto first = unread_.end() - std::ptrdiff_t(std::min(unread_.size(), mostAtOnce));
    const std::vector<Case> cases(first, unread_.end());
    unread_.erase(first, unread_.end());
    reading_.start(workspace_.cases().headlineReader(cases),
                   [this, cases](const Result<std::vector<CaseDesk::Headline>>& read) {
                       for (std::size_t i = 0; read && i < read->size(); ++i)
                           headlines_[cases[i].id] = read->at(i);
                       if ((column_ == result || column_ == done) && unread_.empty())
                           reset([this] { return arrange(); });
                       else if (rowCount() > 0)
                           emit dataChanged(index(0, result), index(rowCount() - 1, done));
                       readingSoon_.start();
                   });
}

QString CaseList::sortKeyOf(const WorkItem& item) const {
    static const QRegularExpression digits(R"(\d+[.,]?\d*)");
    switch (column_) {
    // Writing ten thousand dates takes longer than sorting them.
    case date: return QString::number(item.owner.knownStart().date.toJulianDay());
    case status: return QString::number(int(item.status));
    case due: return item.due.isValid() ? QString::number(item.due.toJulianDay()) : "none";
    case days: return numberKey(double(item.days.value_or(-1)));
    case result: return numberKey(parseNumber(digits.match(headlineOf(item).text).captured()).value_or(-1));
    case number: return numberKey(double(item.owner.id));
    case done: return numberKey(headlineOf(item).shareDone);
    default: return cellOf(item, column_).toCaseFolded();
    }
}

std::size_t CaseList::arrange() {
    shown_.clear();
    std::vector<QString> keys(items_.size());
    for (std::size_t i = 0; i < items_.size(); ++i)
        if (filter_.passes(items_[i])) {
            shown_.push_back(i);
            keys[i] = sortKeyOf(items_[i]);
        }
    std::ranges::stable_sort(shown_, {}, [&](std::size_t i) -> const QString& { return keys[i]; });
    if (order_ == Qt::DescendingOrder)
        std::ranges::reverse(shown_);
    return shown_.size();
}

void CaseList::setItems(std::vector<WorkItem> items) {
    reset([&] {
        items_ = std::move(items);
        askedFor_.clear();
        unread_.clear();
        return arrange();
    });
}

void CaseList::setFilter(WorkFilter filter) {
    filter_ = std::move(filter);
    reset([this] { return arrange(); });
}

void CaseList::sort(int column, Qt::SortOrder order) {
    column_ = column;
    order_ = order;
    reset([this] { return arrange(); });
}

int CaseList::rowOf(CaseId wanted) const {
    const auto found =
        std::ranges::find(shown_, wanted, [this](std::size_t i) { return items_[i].owner.id; });
    return found == shown_.end() ? -1 : int(found - shown_.begin());
}

void CaseList::setNotes(CaseId wanted, const QString& text) {
    if (const int row = rowOf(wanted); row >= 0) {
        items_[shown_[row]].owner.notes = text;
        emit dataChanged(index(row, notes), index(row, notes));
    }
}

QStringList CaseList::holders() const {
    std::map<QString, QString> byFoldedName;
    for (const WorkItem& item : items_)
        if (!item.holder.isEmpty())
            byFoldedName.emplace(item.holder.toCaseFolded(), item.holder);
    QStringList names;
    for (const auto& [folded, name] : byFoldedName)
        names += name;
    return names;
}

QString CaseList::summary() const {
    std::vector<const WorkItem*> listed(shown_.size());
    std::ranges::transform(shown_, listed.begin(), [this](std::size_t i) { return &items_[i]; });
    QStringList parts{Tr::tr("Cases: %1").arg(rowCount())};
    if (const auto overdue = std::ranges::count_if(listed, &WorkItem::isOverdue); overdue > 0)
        parts += Tr::tr("overdue: %1").arg(overdue);
    if (const auto turnaround = usualTurnaroundOf(listed))
        parts += Tr::tr("median days to sign: %1").arg(QLocale().toString(*turnaround));
    return parts.join("  ·  ");
}

} // namespace nightscore
