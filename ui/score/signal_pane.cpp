#include "ui/score/signal_pane.h"

#include "core/desk/event_words.h"
#include "core/desk/page_events.h"
#include "core/night/scoring/reliability.h"
#include "ui/common/widgets.h"
#include "ui/score/event_actions.h"
#include "ui/score/event_dialogs.h"
#include "ui/score/roles_dialog.h"

#include <QMouseEvent>
#include <QToolTip>

namespace nightscore {

SignalPane::SignalPane(Study& study, EventDesk& events, Pane pane)
    : study_(study), events_(events), pane_(pane), pager_(study.recording()) {
    setAccessibleName(pane == Pane::upper ? Tr::tr("Signals of the epoch") : Tr::tr("Breathing signals"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumHeight(4 * fontMetrics().height());
    connect(&pager_, &Pager::ready, this, [this] { update(); });
    connect(&study, &Study::scoringChanged, this, [this] { update(); });
    connect(&events.overlay(), &PatternOverlay::changed, this, [this] { update(); });
    connect(&study, &Study::cursorChanged, this, &SignalPane::follow);
}

void SignalPane::show(const std::vector<ShownLead>& allLeads, Time length) {
    std::vector<ShownLead> own;
    otherLeads_.clear();
    for (const ShownLead& shown : allLeads)
        (shown.row.pane == pane_ ? own : otherLeads_).push_back(shown);
    setHidden(own.empty());
    drag_.reset();
    length_ = length;
    withinEpoch_ = {};
    pager_.setLeads(std::move(own));
    follow();
}

void SignalPane::follow() {
    if (shownEpoch_ != study_.cursor()) {
        shownEpoch_ = study_.cursor();
        withinEpoch_ = {};
        drag_.reset();
    }
    const Time lead = std::max(Time(), (length_ - epochLength) / 2);
    const Time start = std::max(Time(), onsetOf(shownEpoch_) - lead) + withinEpoch_;
    range_ = events_.focus() ? events_.focus()->pageOf(pane_, length_) : TimeRange{start, start + length_};
    pager_.show(range_, std::min(length_, epochLength));
    update();
}

bool SignalPane::turnWithinEpoch(int pages) {
    const Time next = withinEpoch_ + pages * length_;
    if (events_.focus() || next < Time() || next >= epochLength)
        return false;
    withinEpoch_ = next;
    follow();
    return true;
}

PaneLayout SignalPane::rows() const {
    return PaneLayout::of(rect(), range_, pager_.leads().size(), QFontMetricsF(font()));
}

std::optional<ShownLead> SignalPane::leadUnderMouse() const {
    const auto row = underMouse() ? rows().rowAt(mapFromGlobal(QCursor::pos()).y()) : std::nullopt;
    return row ? std::optional(pager_.leads()[*row]) : std::nullopt;
}

bool SignalPane::isHome(const Event& event) const {
    return rowOf(event, pager_.leads()) ||
           (!rowOf(event, otherLeads_) && (pane_ == Pane::upper || otherLeads_.empty()));
}

Events SignalPane::visibleEvents() const {
    const EventId selected = study_.selectedEvent().value_or(Event()).id;
    return eventsWhere(study_.events(), [&](const Event& event) {
        if (event.onset >= range_.end || event.end() < range_.start)
            return false;
        const bool isUsual = event.isConfirmedOrProposed() && event.type != EventType::ignored;
        return (isUsual || event.id == selected) && isHome(event);
    });
}

Events SignalPane::eventsToPaint() const {
    Events events = visibleEvents();
    // The selected event and what is linked to it also show along the top of the pane that has no row for
    // them.
    if (const auto selected = study_.selectedEvent()) {
        const Links& links = study_.links();
        for (const auto& id : {std::optional(selected->id), links.desaturationOf(selected->id),
                               links.arousalOf(selected->id), links.causeOf(selected->id)}) {
            if (!id)
                continue;
            const Event& event = study_.scoring().events.at(*id);
            if (!isHome(event) && event.range().overlaps(range_))
                events.push_back(event);
        }
    }
    if (drag_ && drag_->now && drag_->grip != Grip::ruler) {
        std::erase_if(events, [id = drag_->original.id](const Event& event) { return event.id == id; });
        Event& dragged = events.emplace_back(*drag_->now);
        dragged.details.depthPercent.reset();
    }

    if (pane_ == Pane::upper || otherLeads_.empty())
        std::ranges::copy(annotationsToShow(study_.annotations(), range_, study_.events()),
                          std::back_inserter(events));
    sortByOnset(events);
    return events;
}

TraceLayers::Look SignalPane::lookOf(std::shared_ptr<const PaneContent> content) const {
    return {.content = std::move(content),
            .box = rect(),
            .font = font(),
            .isDark = Theme::of(palette()).isDark,
            .pixelRatio = devicePixelRatioF()};
}

void SignalPane::paintOn(QPainter& painter, const QRectF& box, const Theme& theme) const {
    const auto content = pager_.content();
    if (!content)
        return;
    PaneScene scene{.content = *content,
                    .events = eventsToPaint(),
                    .selected = study_.selectedEvent().value_or(Event()).id,
                    .start = study_.recording()->start(),
                    .gaps = study_.recording()->gaps(),
                    .cursor = study_.cursor(),
                    .stages = study_.type().isStaged() ? study_.hypnogram() : Hypnogram(),
                    .patterns = events_.overlay().patternsIn(range_)};
    if (isOnScreen(painter))
        scene.traceLayer = layers_.find(lookOf(content));
    if (!study_.type().isStaged())
        scene.leftOut = TimeSet(study_.monitoring().monitored).complement().ranges();
    else
        scene.leftOut = timeBetween(study_.naps());
    if (const auto& sample = study_.sample(); sample && study_.isHandedIn())
        scene.reference = eventsWhere(referenceEventsOf(*sample), [this](const Event& event) {
            return event.range().overlaps(range_) && isHome(event);
        });
    if (const auto& place = events_.overlay().pointedAt(); place && isHome(*place))
        scene.pointedAt = place;
    for (Event& event : scene.events) {
        event = events_.withDepth(event);
        if (event.type != EventType::other)
            scene.captions[event.id] = {.isFlagged = isFlagged(study_, events_, event),
                                        .cause = study_.links().causeOf(event.id),
                                        .effects = effectsText(study_, events_, event.id)};
    }
    if (std::ranges::any_of(content->leads,
                            [](const ShownLead& one) { return one.row.role == Role::position; }))
        scene.positions = channelPositions(study_, events_);
    paintPane(painter, box, scene, theme);
}

void SignalPane::paintRuler(QPainter& painter, const Event& span, std::size_t row) const {
    const Theme theme = Theme::of(palette());
    const Lead& lead = pager_.leads()[row].lead;
    const Measurement found = measure(pager_.content()->page.traces[row], lead, span.range());
    const QLocale locale;
    const double seconds = toSeconds(span.duration);
    QString text =
        QString("%1 s   %2 %3")
            .arg(locale.toString(seconds, 'f', 2), locale.toString(found.peakToPeak, 'g', 3), lead.unit());
    if (found.frequencyHz)
        text += QString("   %1 Hz").arg(locale.toString(*found.frequencyHz, 'f', 1));
    const QRectF box = rows().scale.rectOf(span.range(), rows().row(row).top(), rows().row(row).height());
    painter.fillRect(box, withAlpha(theme.accent, 0.2));
    const QSizeF size(fontMetrics().horizontalAdvance(text) + 12, fontMetrics().height() + 4);
    const QRectF label(QPointF(std::min(box.left(), width() - size.width()),
                               box.top() > size.height() ? box.top() - size.height() : box.bottom()),
                       size);
    painter.fillRect(label, theme.accent);
    drawLabel(painter, label, text, theme.paper, Qt::AlignCenter);
}

void SignalPane::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme theme = Theme::of(palette());
    if (!pager_.content()) {
        // Never the last page under this epoch's number.
        painter.fillRect(rect(), theme.paper);
        painter.setPen(theme.warning);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, pager_.error());
        return;
    }
    paintOn(painter, rect(), theme);
    QTimer::singleShot(Pager::untilPageIsShown, this, [this] { layers_.prepare(lookOf(pager_.next())); });
    if (drag_ && drag_->now && drag_->grip == Grip::ruler)
        paintRuler(painter, *drag_->now, drag_->row);
}

std::optional<std::pair<Event, SignalPane::Grip>> SignalPane::eventAt(QPointF point) const {
    constexpr double reach = 4;
    std::optional<std::pair<Event, Grip>> shortest;
    for (const Event& event : visibleEvents()) {
        const QRectF box = rows().boxOf(event, pager_.leads());
        if (!box.adjusted(-reach, 0, reach, 0).contains(point) ||
            (shortest && shortest->first.duration < event.duration))
            continue;
        shortest = {event, Grip::move};
        if (event.duration > Time() && std::abs(point.x() - rows().scale.xOf(event.end())) <= reach)
            shortest->second = Grip::end;
        else if (event.duration > Time() && std::abs(point.x() - rows().scale.xOf(event.onset)) <= reach)
            shortest->second = Grip::start;
    }
    return shortest;
}

void SignalPane::mousePressEvent(QMouseEvent* event) {
    const auto row = rows().rowAt(event->position().y());
    drag_.reset();
    if (event->button() != Qt::LeftButton || !row || !rows().plot().contains(event->position()))
        return;
    const ShownLead& shown = pager_.leads()[*row];
    const Time time = rows().scale.timeAt(event->position().x());
    const auto hit = event->modifiers() == Qt::NoModifier ? eventAt(event->position()) : std::nullopt;
    const EventType type =
        event->modifiers() & Qt::ControlModifier ? EventType::artefact : usualTypeOn(shown.row.role);
    events_.selectInPlace(hit ? hit->first.id : 0);
    if (hit)
        drag_ = Drag{hit->second, hit->first, time, *row, {}};
    else
        drag_ = Drag{event->modifiers() & Qt::ShiftModifier ? Grip::ruler : Grip::create,
                     {type, time, {}, shown.lead.name},
                     time,
                     *row,
                     {}};
}

void SignalPane::mouseMoveEvent(QMouseEvent* event) {
    const TimeScale scale = rows().scale;
    const double x = event->position().x();
    if (!drag_ || !(event->buttons() & Qt::LeftButton)) {
        const auto hit = eventAt(event->position());
        const Qt::CursorShape onEvent =
            hit && hit->second == Grip::move ? Qt::OpenHandCursor : Qt::SizeHorCursor;
        setCursor(hit ? onEvent : Qt::ArrowCursor);
        return;
    }
    if (!drag_->now && std::abs(x - scale.xOf(drag_->from)) < 4)
        return;
    const Time span = study_.recording()->span();
    const Time time = std::chrono::round<std::chrono::duration<std::int64_t, std::centi>>(
        std::clamp(scale.timeAt(x), Time(), span));
    Event moved = drag_->original;
    if (drag_->grip == Grip::move) {
        moved.onset = std::max(Time(), std::min(moved.onset + time - drag_->from, span - moved.duration));
    } else {
        const Time anchor = drag_->grip == Grip::start ? moved.end() : moved.onset;
        moved.onset = std::min(anchor, time);
        moved.duration = std::chrono::abs(time - anchor);
    }
    drag_->now = moved;
    update();
}

void SignalPane::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (!drag_ || drag_->grip == Grip::ruler)
        return;
    auto dragged = std::exchange(drag_, {})->now;
    update();
    if (!dragged)
        return;
    // Whoever corrects a proposal's edges has decided on it.
    dragged->state = EventState::confirmed;
    events_.put(*dragged);
}

void SignalPane::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const auto hit = eventAt(event->position()))
        editEvent(this, study_, events_, hit->first);
    else if (rows().plot().contains(event->position()))
        study_.moveTo(epochAt(rows().scale.timeAt(event->position().x())));
}

void SignalPane::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu(this);
    const auto row = rows().rowAt(event->pos().y());
    const std::optional<ShownLead> lead = row ? std::optional(pager_.leads()[*row]) : std::nullopt;
    if (const auto hit = eventAt(event->pos())) {
        events_.selectInPlace(hit->first.id);
        addEventActions(menu, study_, events_, hit->first);
    } else {
        if (const auto content = pager_.content(); lead && row && content && channelActions_)
            channelActions_(menu, *lead, content->scales[*row]);
        menu.addSeparator();
        if (rows().plot().contains(event->pos()))
            addCreatingActions(menu, study_, events_, rows().scale.timeAt(event->pos().x()), lead);
    }
    menu.exec(event->globalPos());
}

void SignalPane::wheelEvent(QWheelEvent* event) {
    wheelAngle_ -= event->angleDelta().x() + event->angleDelta().y();
    if (const int pages = wheelAngle_ / 120; pages != 0 && !turnWithinEpoch(pages))
        study_.moveTo(study_.cursor() + pages);
    wheelAngle_ %= 120;
}

QString SignalPane::tipAt(QPoint point) const {
    if (const auto hit = eventAt(point))
        return describe(study_, events_, hit->first);
    for (const Event& pattern : events_.overlay().patternsIn(range_))
        if (rowOf(pattern, pager_.leads()) && rows().boxOf(pattern, pager_.leads()).contains(point))
            return pattern.title() + " · " + pattern.channel + '\n' + pattern.text;
    const auto row = rows().rowAt(point.y());
    if (!row || point.x() >= rows().scale.left)
        return {};
    const ShownLead& shown = pager_.leads()[*row];
    return QStringList{shown.lead.name, roleText(shown.lead.source), filterText(shown)}.join('\n').trimmed();
}

bool SignalPane::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = dynamic_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainTip(tipAt(help->pos())), this);
    return true;
}

} // namespace nightscore
