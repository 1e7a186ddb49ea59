#include "ui/cases/case_list.h"

namespace nightscore {

namespace {

QString statusText(const Case& one) {
    QString text = titleOf(one.result.status());
    if (one.result.isSigned())
        text = one.result.physician.isEmpty() ? Tr::tr("signed by the scorer") : Tr::tr("signed by both");
    return one.result.id == one.current.id ? text : Tr::tr("%1; another version is open").arg(text);
}

QString cellOfCase(const Case& one, int column) {
    switch (column) {
    case 0: return one.synthetic ? Tr::tr("Synthetic night") : one.patient.name;
    case 1: return one.patient.id;
    case 2: return one.start.date.toString(Qt::ISODate);
    case 3: return one.path.sliced(one.path.lastIndexOf('/') + 1);
    case 4: return one.result.isSigned() ? one.result.signedBy : one.result.author;
    case 5: return statusText(one);
    default: return one.notes;
    }
}

QString sortKeyOf(const Case& one, int column) {
    // Writing ten thousand dates takes longer than sorting them.
    return column == 2 ? QString::number(one.start.date.toJulianDay())
                       : cellOfCase(one, column).toCaseFolded();
}

} // namespace

CaseList::CaseList(QObject* parent)
    : RowsModel(
          {Tr::tr("Patient"), Tr::tr("ID"), Tr::tr("Date"), Tr::tr("Recording"), Tr::tr("Scorer"),
           Tr::tr("Status"), Tr::tr("Notes")},
          [this](int row, int column) { return cellOfCase(at(row), column); }, parent) {}

std::size_t CaseList::arrange() {
    shown_.clear();
    std::vector<QString> keys(cases_.size());
    for (std::size_t i = 0; i < cases_.size(); ++i)
        if (words_.isEmpty() || cases_[i].matches(words_)) {
            shown_.push_back(i);
            keys[i] = sortKeyOf(cases_[i], column_);
        }
    std::ranges::stable_sort(shown_, {}, [&](std::size_t i) -> const QString& { return keys[i]; });
    if (order_ == Qt::DescendingOrder)
        std::ranges::reverse(shown_);
    return shown_.size();
}

void CaseList::setCases(std::vector<Case> cases) {
    reset([&] {
        cases_ = std::move(cases);
        return arrange();
    });
}

void CaseList::search(const QString& text) {
    words_ = text.split(' ', Qt::SkipEmptyParts);
    reset([this] { return arrange(); });
}

void CaseList::sort(int column, Qt::SortOrder order) {
    column_ = column;
    order_ = order;
    reset([this] { return arrange(); });
}

int CaseList::rowOf(CaseId id) const {
    const auto found = std::ranges::find(shown_, id, [this](std::size_t i) { return cases_[i].id; });
    return found == shown_.end() ? -1 : int(found - shown_.begin());
}

void CaseList::setNotes(CaseId id, const QString& notes) {
    if (const int row = rowOf(id); row >= 0) {
        cases_[shown_[row]].notes = notes;
        emit dataChanged(index(row, columnCount() - 1), index(row, columnCount() - 1));
    }
}

} // namespace nightscore
