#pragma once

#include "core/desk/workspace.h"
#include "core/night/report/report_texts.h"

#include <QPlainTextEdit>
#include <QTimer>

namespace nightscore {

/// The boxes in which the scorer and the physician write, each with its phrases.
class TextFields : public QWidget {
public:
    /// `onTyped` is told the heading that the text stands under, at each key.
    TextFields(Workspace& workspace, std::function<void(const QString& heading)> onTyped);

    void showStored();
    /// Puts what has been typed, and may not be stored or signed yet, into a report that is only looked at.
    void addTypedTo(Report& report) const;

protected:
    void hideEvent(QHideEvent* event) override;

private:
    struct Field {
        ReportText text;
        QPlainTextEdit* editor;
        QWidget* box;
    };

    void makeFields();
    void addField(const ReportText& text);
    void takeTyping();

    Workspace& workspace_;
    Study& study_;
    std::function<void(const QString&)> onTyped_;
    std::optional<StudyType> type_;
    std::vector<Field> fields_;
    /// A pause in typing makes one edit.
    QTimer typing_;
};

} // namespace nightscore
