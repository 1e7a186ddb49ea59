#include "ui/score/event_dialogs.h"

#include "core/base/common/numbers.h"
#include "core/base/common/propagate.h"
#include "core/desk/page_events.h"
#include "core/night/report/position.h"
#include "core/night/scoring/pap_setting.h"
#include "ui/common/dialogs.h"

#include <QLineEdit>
#include <QTimeEdit>

namespace nightscore {
namespace {

class EventDialog : public FormDialog {
public:
    EventDialog(QWidget* parent, const Recording& recording, const Event& event)
        : FormDialog(parent, titleOf(event.type)), recording_(recording), event_(event),
          type_(add(comboBox(Tr::tr("Type"), {}, [this] { showType(); }))),
          subtype_(add(comboBox(Tr::tr("Subtype"), {}))), onset_(add(new QTimeEdit, Tr::tr("Start"))),
          duration_(add(numberBox(Tr::tr("Duration (s)"), 0, toSeconds(recording.span()),
                                  toSeconds(event.duration), 2))),
          text_(add(new QLineEdit(event.text),
                    event.type == EventType::pressure ? Tr::tr("PAP pressure (cmH2O)") : Tr::tr("Text"))),
          position_(add(comboBox(Tr::tr("Position"), {}))), shownDuration_(duration_->value()) {
        for (const EventTypeInfo& info : eventTypes())
            if (info.kind != EventKind::overlay)
                type_->addItem(titleOf(info.type), int(info.type));
        type_->setCurrentIndex(type_->findData(int(event.type)));
        onset_->setDisplayFormat("HH:mm:ss.zzz");
        onset_->setTime(recording.start().timeAt(event.onset));
        for (const char* key : {"supine", "left", "right", "prone", "upright"})
            position_->addItem(positionTitle(key), key);
        position_->setCurrentIndex(std::max(0, position_->findData(event.text)));
        showType();
        text_->setFocus();
    }

    Result<Event> edited() const {
        Event event = retyped(event_, chosenType());
        event.state = EventState::confirmed;
        event.details.subtype = Subtype(subtype_->currentData().toInt());
        // A recording may last longer than a day, so the nearest such time is meant.
        if (onset_->time() != recording_.start().timeAt(event.onset))
            event.onset = recording_.start().next(onset_->time(),
                                                  std::max(Time(), event.onset - std::chrono::hours(12)));
        if (event.onset >= recording_.span())
            return fail(
                Tr::tr("Give a start from %1 to %2.")
                    .arg(recording_.start().textAt({}), recording_.start().textAt(recording_.span())));
        if (duration_->value() != shownDuration_)
            event.duration = fromSeconds(duration_->value());
        event.text = event.type == EventType::position ? position_->currentData().toString() : text_->text();
        if (event.type == EventType::pressure) {
            const std::optional<PapSetting> setting = PapSetting::parse(event.text);
            if (!setting)
                return fail(Tr::tr(
                    "Give the pressure as a number such as 8, as IPAP/EPAP such as 12/8, or as 0 for off."));
            event.text = setting->text();
        }
        return event;
    }

private:
    EventType chosenType() const { return EventType(type_->currentData().toInt()); }

    void showType() {
        subtype_->clear();
        subtype_->addItem(Tr::tr("None"), int(Subtype::none));
        for (const SubtypeInfo& info : subtypesOf(chosenType()))
            subtype_->addItem(Tr::tr(info.title), int(info.subtype));
        subtype_->setCurrentIndex(std::max(0, subtype_->findData(int(event_.details.subtype))));
        auto* form = findChild<QFormLayout*>();
        form->setRowVisible(subtype_, subtype_->count() > 1);
        form->setRowVisible(text_, chosenType() != EventType::position);
        form->setRowVisible(position_, chosenType() == EventType::position);
    }

    const Recording& recording_;
    Event event_;
    QComboBox* type_;
    QComboBox* subtype_;
    QTimeEdit* onset_;
    QDoubleSpinBox* duration_;
    QLineEdit* text_;
    QComboBox* position_;
    double shownDuration_;
};

} // namespace

void editEvent(QWidget* parent, Study& study, EventDesk& desk, const Event& event) {
    // A copy, since a growing recording is replaced while the dialog is open.
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization)
    const auto recording = study.recording();
    EventDialog dialog(parent, *recording, event);
    dialog.run([&] { return dialog.edited().map([&](const Event& edited) { desk.put(edited); }); });
}

void addEvent(QWidget* parent, Study& study, EventDesk& desk, Event event) {
    event.duration = fromSeconds(infoOf(event.type).usualSeconds);
    if (event.type == EventType::note || event.type == EventType::position ||
        event.type == EventType::pressure)
        editEvent(parent, study, desk, event);
    else
        desk.put(event);
}

void chooseProposals(QWidget* parent, const Study& study, EventDesk& desk) {
    FormDialog dialog(parent, Tr::tr("Propose events"), Tr::tr("Propose"));
    std::map<DetectorKind, const QCheckBox*> ticks;
    for (const DetectorKind kind : proposingDetectors(study.type().type)) {
        auto* tick = dialog.addWide(new QCheckBox(Tr::tr(detectorOf(kind).title)));
        tick->setChecked(true);
        ticks[kind] = tick;
    }
    QComboBox* flow = dialog.add(comboBox(Tr::tr("Flow channel"), {}));
    flow->addItem(Tr::tr("Whichever shows breathing"), QString());
    std::vector<Channel> channels(study.recording()->channels().begin(), study.recording()->channels().end());
    std::ranges::stable_partition(channels, isAirflow, &Channel::role);
    for (const Channel& channel : channels)
        if (isAirflow(channel.role) || channel.role == Role::effort || channel.role == Role::other)
            flow->addItem(channel.name + " · " + titleOf(channel.role), channel.name);
    flow->setCurrentIndex(std::max(0, flow->findData(desk.flowChannel())));
    dialog.run([&]() -> Result<> {
        std::set<DetectorKind> kinds;
        for (const auto& [kind, tick] : ticks)
            if (tick->isChecked())
                kinds.insert(kind);
        if (kinds.empty())
            return fail(Tr::tr("Tick at least one kind of event."));
        desk.chooseFlowChannel(flow->currentData().toString());
        desk.propose(kinds);
        return {};
    });
}

void editPositionMapping(QWidget* parent, Study& study) {
    FormDialog dialog(parent, Tr::tr("Position"));
    dialog.addWide(plainLabel(Tr::tr("Recorders code positions differently. Write, for example: %1")
                                  .arg("1=supine, 2=left, 3=right, 4=prone, 5=upright"),
                              true));
    const auto* text = dialog.add(new QLineEdit(study.scoring().options.positionMapping), Tr::tr("Values"));
    dialog.run([&]() -> Result<> {
        RETURN_IF_ERROR(PositionMapping::parse(text->text()));
        study.changeOptions(
            [&](ScoringOptions& options) { options.positionMapping = text->text().trimmed(); });
        return {};
    });
}

} // namespace nightscore
