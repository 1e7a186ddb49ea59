#include "ui/window/flat_style.h"

#include "ui/render/theme.h"

#include <QStyleOption>

namespace nightscore {
namespace {

void paintRounded(QPainter& painter, const QRectF& box, const QBrush& fill, const QPen& pen,
                  double radius = 4) {
    const auto kept = keepState(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(fill);
    painter.setPen(pen);
    const double inset = pen.style() == Qt::NoPen ? 0 : pen.widthF() / 2;
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius);
}

bool isPrimary(const QStyleOption& option) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    return button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton) &&
           option.state.testFlag(QStyle::State_Enabled);
}

QPen outlineOf(const QStyleOption& option, const Theme& theme) {
    if (option.state.testFlag(QStyle::State_HasFocus))
        return {isPrimary(option) ? theme.ink : theme.accent, 1.5};
    return {option.state.testFlag(QStyle::State_Enabled) ? theme.outline : theme.grid};
}

void paintButton(QPainter& painter, const QStyleOption& option, const Theme& theme) {
    const bool isPointedAt =
        option.state.testFlag(QStyle::State_Enabled) &&
        option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_Sunken | QStyle::State_On);
    const QColor usual = isPointedAt ? theme.shade : theme.paper;
    paintRounded(painter, option.rect,
                 isPrimary(option) ? theme.accent.darker(isPointedAt ? 112 : 100) : usual,
                 outlineOf(option, theme));
}

void paintCheckBox(QPainter& painter, const QStyleOption& option, const Theme& theme) {
    const bool isOn = option.state.testFlag(QStyle::State_On);
    const QColor colour = option.state.testFlag(QStyle::State_Enabled) ? theme.accent : theme.outline;
    paintRounded(painter, option.rect, isOn ? colour : theme.paper, isOn ? QPen(colour) : QPen(theme.muted),
                 3);
    if (!isOn)
        return;
    const auto kept = keepState(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(option.rect.topLeft());
    painter.scale(option.rect.width(), option.rect.height());
    painter.setPen(QPen(theme.paper, 0.14, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({QPointF(0.25, 0.53), QPointF(0.43, 0.7), QPointF(0.75, 0.32)}));
}

void paintBottomLine(QPainter& painter, const QRect& box, const QColor& colour, int thickness = 1) {
    painter.fillRect(box.left(), box.bottom() + 1 - thickness, box.width(), thickness, colour);
}

} // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const Theme theme = Theme::of(option->palette);
    switch (element) {
    case PE_PanelButtonCommand: paintButton(*painter, *option, theme); break;
    case PE_IndicatorCheckBox: paintCheckBox(*painter, *option, theme); break;
    case PE_FrameLineEdit:
        paintRounded(*painter, option->rect, Qt::NoBrush, outlineOf(*option, theme));
        break;
    case PE_Frame: paintRounded(*painter, option->rect, Qt::NoBrush, outlineOf(*option, theme), 2); break;
    case PE_FrameTabWidget:
        painter->fillRect(QRect(option->rect.topLeft(), QSize(option->rect.width(), 1)), theme.grid);
        break;
    case PE_FrameTabBarBase: paintBottomLine(*painter, option->rect, theme.grid); break;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const Theme theme = Theme::of(option->palette);
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
    const auto* progress = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
    const bool isSelected = option->state.testFlag(State_Selected);
    if (element == CE_PushButtonLabel && isPrimary(*option)) {
        QStyleOptionButton onAccent = *button;
        onAccent.palette.setColor(QPalette::ButtonText, theme.paper);
        QProxyStyle::drawControl(element, &onAccent, painter, widget);
    } else if (element == CE_TabBarTabShape) {
        if (isSelected)
            paintBottomLine(*painter, option->rect.adjusted(4, 0, -4, 0), theme.accent,
                            option->state.testFlag(State_HasFocus) ? 5 : 3);
    } else if (element == CE_TabBarTabLabel && tab != nullptr) {
        const QColor colour = isSelected || option->state.testFlag(State_MouseOver) ? theme.ink : theme.muted;
        drawLabel(*painter, option->rect, tab->text,
                  withAlpha(colour, option->state.testFlag(State_Enabled) ? 1 : 0.5), Qt::AlignCenter);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, theme.paper);
        paintBottomLine(*painter, option->rect, theme.grid);
    } else if (element == CE_Splitter) {
        painter->fillRect(option->rect, option->state.testFlag(State_MouseOver) ? theme.accent : theme.grid);
    } else if (element == CE_ProgressBar && progress != nullptr) {
        QRectF bar(0, option->rect.center().y() - 3, option->rect.width(), 6);
        paintRounded(*painter, bar, theme.grid, Qt::NoPen, 3);
        bar.setWidth(bar.width() * std::max(0, progress->progress) / std::max(1, progress->maximum));
        paintRounded(*painter, bar, theme.accent, Qt::NoPen, 3);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    if (control != CC_ScrollBar) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    const Theme theme = Theme::of(option->palette);
    painter->fillRect(option->rect, theme.surface);
    paintRounded(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3),
                 option->state.testFlag(State_MouseOver) ? theme.muted : theme.outline, Qt::NoPen, 3);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
    QSize outer = QProxyStyle::sizeFromContents(type, option, size, widget);
    if (type == CT_PushButton || type == CT_ComboBox || type == CT_LineEdit || type == CT_SpinBox)
        outer.setHeight(std::max(outer.height(), option->fontMetrics.height() + 10));
    if (type == CT_PushButton)
        outer.rwidth() += 10;
    return outer;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_SplitterWidth: return 1;
    case PM_ScrollBarExtent: return 12;
    case PM_TabBarTabHSpace: return 16;
    case PM_HeaderMargin: return 4;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* answer) const {
    return hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText
               ? 0
               : QProxyStyle::styleHint(hint, option, widget, answer);
}

} // namespace nightscore
