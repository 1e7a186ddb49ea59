#pragma once

#include "core/study/workspace.h"
#include "ui/common/widgets.h"
#include "ui/render/report_painter.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTimer>

namespace nightscore {

/// The report's pages as they will print, beside what the scorer adds to them.
class ReportView : public LazyWidget {
public:
    explicit ReportView(Workspace& workspace);
    /// Keeps what was typed last.
    ~ReportView() override;

private:
    QWidget* makePanel();
    void refresh() override;
    void hideEvent(QHideEvent* event) override;
    void takeOptions();
    void takeTyping();
    void save();
    void print();

    Workspace& workspace_;
    Study& study_;
    std::shared_ptr<const ReportPages> pages_;
    QWidget* sheets_ = nullptr;
    std::map<Family, QCheckBox*> scored_;
    QComboBox* rule_ =
        comboBox(Tr::tr("Hypopnea rule"), {Tr::tr("3% or an arousal"), "4%"}, [this] { takeOptions(); });
    QLineEdit* positions_ = new QLineEdit;
    QPlainTextEdit* comments_ = new QPlainTextEdit;
    QPlainTextEdit* heading_ = new QPlainTextEdit;
    QCheckBox* beta_ = new QCheckBox(Tr::tr("Include β"));
    QCheckBox* anonymous_ = new QCheckBox(Tr::tr("Leave out patient details and dates"));
    /// A pause in typing makes one edit.
    QTimer typing_;
};

} // namespace nightscore
