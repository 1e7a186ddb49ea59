#include "ui/common/widgets.h"

#include "ui/render/theme.h"

#include <QHeaderView>
#include <QListWidget>
#include <QPainter>
#include <QTableView>
#include <QTextDocument>
#include <QTimer>
#include <QWheelEvent>

namespace nightscore {
namespace {

/// The wheel scrolls the list of choices that it stands in, and changes no answer on its way.
class SteadyComboBox final : public QComboBox {
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

class HintingTable final : public QTableView {
    void paintEvent(QPaintEvent* event) override {
        QTableView::paintEvent(event);
        if (model() == nullptr || model()->rowCount() > 0)
            return;
        QPainter painter(viewport());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect().adjusted(12, 12, -12, -12),
                         int(Qt::AlignCenter) | Qt::TextWordWrap, accessibleDescription());
    }
};

} // namespace

QLabel* plainLabel(const QString& text, bool wraps) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(wraps);
    label->setText(text);
    return label;
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? QString() : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

ElidedLabel::ElidedLabel() {
    setTextFormat(Qt::PlainText);
}

void ElidedLabel::say(const QString& text) {
    if (text.simplified() == this->text())
        return;
    setText(text.simplified());
    setToolTip(plainTip(text));
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).drawText(contentsRect(), int(alignment()),
                            fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width() + 1));
}

QPushButton* button(const QString& text, const std::function<void()>& onClick) {
    auto* made = new QPushButton(text);
    made->setAutoDefault(false);
    made->setFocusPolicy(Qt::TabFocus);
    QObject::connect(made, &QPushButton::clicked, made, onClick);
    return made;
}

QComboBox* comboBox(const QString& name, const QStringList& items, const std::function<void()>& onChosen) {
    auto* box = new SteadyComboBox;
    box->setAccessibleName(name);
    box->setFocusPolicy(Qt::TabFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->addItems(items);
    if (onChosen)
        QObject::connect(box, &QComboBox::activated, box, onChosen);
    return box;
}

QSpinBox* spinBox(const QString& name, int lowest, int highest, int value) {
    auto* box = new QSpinBox;
    box->setAccessibleName(name);
    box->setRange(lowest, highest);
    box->setValue(value);
    box->setKeyboardTracking(false);
    return box;
}

QDoubleSpinBox* numberBox(const QString& name, double lowest, double highest, double value, int decimals) {
    auto* box = new QDoubleSpinBox;
    box->setAccessibleName(name);
    box->setDecimals(decimals);
    box->setRange(lowest, highest);
    box->setValue(value);
    box->setKeyboardTracking(false);
    return box;
}

QBoxLayout* boxOf(QBoxLayout::Direction direction, std::initializer_list<QWidget*> widgets) {
    auto* box = new QBoxLayout(direction);
    box->setContentsMargins({});
    for (QWidget* widget : widgets) {
        if (widget != nullptr)
            box->addWidget(widget);
        else
            box->addStretch(1);
    }
    return box;
}

void addNamed(QBoxLayout* row, QWidget* widget) {
    row->addWidget(plainLabel(widget->accessibleName()));
    row->addWidget(widget);
    row->addSpacing(6);
}

void RowsModel::reset(const std::function<std::size_t()>& change) {
    beginResetModel();
    rows_ = int(change());
    endResetModel();
}

QVariant RowsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    const QString text = cell_(index.row(), index.column());
    return role == Qt::DisplayRole ? text.simplified() : plainTip(text);
}

QVariant RowsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? headings_.value(section) : QVariant();
}

QTableView* tableView(const QString& name, QAbstractItemModel* model) {
    auto* view = new HintingTable;
    view->setAccessibleName(name);
    view->setModel(model);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->setTabKeyNavigation(false);
    view->setAccessibleDescription(Tr::tr("Nothing is listed yet."));
    view->verticalHeader()->hide();
    view->verticalHeader()->setMinimumSectionSize(8);
    view->verticalHeader()->setDefaultSectionSize(view->fontMetrics().height() + 8);
    view->horizontalHeader()->setStretchLastSection(true);
    view->horizontalHeader()->setHighlightSections(false);
    view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    view->horizontalHeader()->setResizeContentsPrecision(60);
    return view;
}

void LazyWidget::invalidate() {
    if (!std::exchange(stale_, true) && isVisible())
        QTimer::singleShot(0, this, &LazyWidget::refreshIfStale);
}

void LazyWidget::showEvent(QShowEvent* /*event*/) {
    refreshIfStale();
}

void LazyWidget::refreshIfStale() {
    if (std::exchange(stale_, false))
        refresh();
}

void sayWhenEmpty(QTableView& table, const QString& text) {
    table.setAccessibleDescription(text);
    table.viewport()->update();
}

QLabel* headingLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setFont(scaledFont(label->font(), 1, true));
    return label;
}

QLabel* mutedLabel(const QString& text, bool wraps) {
    QLabel* label = plainLabel(text, wraps);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QPushButton* moveButton(QListWidget& list, int by) {
    return button(by < 0 ? Tr::tr("Up") : Tr::tr("Down"), [&list, by] {
        const int row = std::clamp(list.currentRow() + by, 0, list.count() - 1);
        list.insertItem(row, list.takeItem(list.currentRow()));
        list.setCurrentRow(row);
    });
}

} // namespace nightscore
