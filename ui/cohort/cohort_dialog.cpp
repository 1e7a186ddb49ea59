#include "ui/cohort/cohort_dialog.h"

#include "core/base/common/numbers.h"
#include "core/desk/study.h"
#include "core/night/exchange/codes.h"
#include "ui/common/dialogs.h"

#include <QFileInfo>
#include <QLineEdit>

namespace nightscore {
namespace {

using PathChoices = std::vector<std::pair<QString, std::function<QString()>>>;

QLineEdit* addPathField(FormDialog& dialog, const QString& name, const QString& path,
                        const PathChoices& choices) {
    auto* field = new QLineEdit(path);
    field->setAccessibleName(name);
    QBoxLayout* row = boxOf(QBoxLayout::LeftToRight, {field});
    for (const auto& [title, ask] : choices) {
        QPushButton* choose = button(title, [field, asking = ask] {
            if (const QString chosen = asking(); !chosen.isEmpty())
                field->setText(chosen);
        });
        choose->setAutoDefault(false);
        row->addWidget(choose);
    }
    dialog.add(new QWidget, name)->setLayout(row);
    return field;
}

QLineEdit* addTextField(FormDialog& dialog, const QString& name, const QString& text, const QString& hint) {
    auto* field = dialog.add(new QLineEdit(text), name);
    field->setPlaceholderText(hint);
    return field;
}

QStringList partsOf(const QLineEdit& field) {
    QStringList parts;
    for (const QString& part : field.text().split(';'))
        parts += part.trimmed();
    parts.removeAll({});
    return parts;
}

QString changedBandsIn(const CohortSettings& settings) {
    QStringList texts;
    const std::vector<CohortBand> usual = usualCohortBands();
    for (const CohortBand& band : settings.bands)
        if (std::ranges::find(usual, band) == usual.end())
            texts += QString("%1=%2-%3").arg(band.name, formatNumber(band.lowHz), formatNumber(band.highHz));
    return texts.join("; ");
}

/// Gives the call that takes them into `settings`.
std::function<void()> addNumberFields(FormDialog& dialog, CohortSettings& settings) {
    std::vector<std::pair<QDoubleSpinBox*, double*>> fields;
    const auto addRow = [&](const QString& name,
                            const std::vector<std::tuple<QString, double*, int>>& values) {
        QBoxLayout* row = boxOf(QBoxLayout::LeftToRight, {});
        for (const auto& [title, value, decimals] : values)
            addNamed(row, fields.emplace_back(numberBox(title, 0, 250, *value, decimals), value).first);
        row->addStretch(1);
        dialog.add(new QWidget, name)->setLayout(row);
    };
    FitSettings& fit = settings.fit;
    const auto spindles = std::make_shared<DetectionSettings>(DetectionSettings::of(settings.limits));
    addRow("β", {{Tr::tr("Fit from (Hz)"), &fit.lowHz, 1},
                 {Tr::tr("Fit up to (Hz)"), &fit.highHz, 1},
                 {Tr::tr("Largest error (log10)"), &fit.maxError, 2}});
    addRow(Tr::tr("Spectrum"), {{Tr::tr("Welch's window (s)"), &fit.windowSeconds, 1},
                                {Tr::tr("Overlap (%)"), &fit.overlapPercent, 0}});
    addRow(Tr::tr("Spindles"), {{Tr::tr("Band from (Hz)"), &spindles->spindleLowHz, 0},
                                {Tr::tr("Band up to (Hz)"), &spindles->spindleHighHz, 0},
                                {Tr::tr("Fast from (Hz)"), &spindles->fastSpindleHz, 1}});
    return [fields, spindles, &settings] {
        for (const auto& [box, value] : fields)
            *value = box->value();
        spindles->putSpindleBand(settings.limits);
    };
}

} // namespace

bool askForCohort(QWidget* parent, CohortRequest& request, std::size_t cases) {
    FormDialog dialog(parent, Tr::tr("Analyse a cohort"), Tr::tr("Analyse"));
    dialog.setMinimumWidth(42 * dialog.fontMetrics().height());
    dialog.addWide(plainLabel(
        cases > 0
            ? Tr::tr("Cases: %1").arg(cases)
            : Tr::tr(
                  "Choose a folder, a table with the columns recording, subject and group, or the provenance "
                  "of a run to repeat with its own settings. For cases, see More in the worklist."),
        true));
    const auto folder =
        std::pair(Tr::tr("Folder") + "…", [&dialog] { return askFolder(&dialog, Tr::tr("Folder")); });
    const auto file = std::pair(Tr::tr("File…"), [&dialog] { return askOpenPath(&dialog, Tr::tr("File…")); });
    const QLineEdit* source =
        cases > 0 ? nullptr : addPathField(dialog, Tr::tr("Recordings"), request.source, {folder, file});
    const QLineEdit* output =
        addPathField(dialog, Tr::tr("Folder for the tables"), request.outputFolder, {folder});
    CohortSettings settings = request.settings;
    const QLineEdit* leads = addTextField(dialog, Tr::tr("Leads"), settings.leads.join("; "),
                                          Tr::tr("every EEG lead, or such as C4-M1; F4-M1"));
    const QLineEdit* bands = addTextField(dialog, Tr::tr("Bands"), changedBandsIn(settings),
                                          Tr::tr("the usual ones, or such as sigma=12-15; slow=0.5-1"));
    const QLineEdit* flipped = addTextField(dialog, Tr::tr("Leads to flip"), settings.flipped.join("; "),
                                            Tr::tr("none, or such as C4-M1, or all"));
    const auto takeNumbers = addNumberFields(dialog, settings);
    const QLineEdit* scoring = addTextField(dialog, Tr::tr("Scoring"), settings.scoring,
                                            Tr::tr("the only one, or its name's ending, such as .eannot"));
    QComboBox* codes = dialog.add(comboBox(Tr::tr("Stages as numbers"), QStringList("–") + codeTableNames()));
    codes->setCurrentText(settings.import.codes);
    for (const auto& [title, choice] :
         {std::pair(Tr::tr("Smoothing audit"), &settings.withAudit),
          {Tr::tr("Fit a knee"), &settings.fit.knee},
          {Tr::tr("Median of the windows"), &settings.fit.takesMedian},
          {Tr::tr("Stages by cycle"), &settings.byCycle},
          {Tr::tr("Stages by hour"), &settings.byHour},
          {Tr::tr("A table of epochs"), &settings.withEpochs},
          {Tr::tr("A table of spindles and slow waves"), &settings.withEvents}}) {
        auto* box = dialog.addWide(new QCheckBox(title));
        box->setChecked(*choice);
        QObject::connect(box, &QCheckBox::toggled, [flag = choice](bool isOn) { *flag = isOn; });
    }
    return dialog.run([&]() -> Result<> {
        const QString from = source != nullptr ? source->text().trimmed() : QString();
        if (source != nullptr && !QFileInfo::exists(from))
            return fail(Tr::tr("Choose a folder or a file that is there."));
        if (!QFileInfo(output->text().trimmed()).isAbsolute())
            return fail(Tr::tr("Choose a folder for the tables."));
        settings.leads = partsOf(*leads);
        settings.bands = usualCohortBands();
        for (const QString& text : partsOf(*bands)) {
            ASSIGN_OR_RETURN(const CohortBand band, CohortBand::parse(text));
            settings.setBand(band);
        }
        settings.flipped = partsOf(*flipped);
        takeNumbers();
        settings.scoring = scoring->text().trimmed();
        settings.import.codes = codes->currentIndex() > 0 ? codes->currentText() : QString();
        RETURN_IF_ERROR(settings.check());
        request = {.source = from, .outputFolder = output->text().trimmed(), .settings = settings};
        return {};
    });
}

} // namespace nightscore
