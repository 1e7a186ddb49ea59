#pragma once

#include "core/base/common/result.h"

#include <QAbstractTableModel>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

#include <functional>

class QListWidget;

namespace nightscore {

/// Shows its text as text, whatever markup that holds.
QLabel* plainLabel(const QString& text = {}, bool wraps = false);
/// For a tool tip, which would otherwise render markup.
QString plainTip(const QString& text);

/// Above a group of fields or figures.
QLabel* headingLabel(const QString& text);
/// For what matters less.
QLabel* mutedLabel(const QString& text = {}, bool wraps = false);

/// One line of plain text that shortens itself instead of widening its window.
class ElidedLabel : public QLabel {
public:
    ElidedLabel();
    void say(const QString& text);
    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
};

QPushButton* button(const QString& text, const std::function<void()>& onClick);
/// Moves the list's current item one row up, for -1, or down.
QPushButton* moveButton(QListWidget& list, int by);
/// `onChosen` is for the user's choices only.
QComboBox* comboBox(const QString& name, const QStringList& items,
                    const std::function<void()>& onChosen = {});
QSpinBox* spinBox(const QString& name, int lowest, int highest, int value);
QDoubleSpinBox* numberBox(const QString& name, double lowest, double highest, double value, int decimals = 1);
/// With no margins. A null widget stands for a stretch.
QBoxLayout* boxOf(QBoxLayout::Direction direction, std::initializer_list<QWidget*> widgets);
/// Adds the widget after a label with its accessible name.
void addNamed(QBoxLayout* row, QWidget* widget);

/// A table whose cells are asked for as they come into view.
class RowsModel : public QAbstractTableModel {
public:
    using Cell = std::function<QString(int row, int column)>;

    RowsModel(QStringList headings, Cell cell, QObject* parent)
        : QAbstractTableModel(parent), headings_(std::move(headings)), cell_(std::move(cell)) {}

    /// `change` replaces what the cells are read from, and returns the number of rows.
    void reset(const std::function<std::size_t()>& change);
    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : rows_; }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : int(headings_.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QStringList headings_;
    Cell cell_;
    int rows_ = 0;
};

} // namespace nightscore

class QTableView;
namespace nightscore {

/// Plain rows that are selected whole.
QTableView* tableView(const QString& name, QAbstractItemModel* model);
/// What such a table says while it has no rows.
void sayWhenEmpty(QTableView& table, const QString& text);

/// A widget that renews itself when things have changed, but only while it is seen.
class LazyWidget : public QWidget {
public:
    void invalidate();

protected:
    virtual void refresh() = 0;
    void showEvent(QShowEvent* event) override;

private:
    void refreshIfStale();

    bool stale_ = true;
};

} // namespace nightscore
