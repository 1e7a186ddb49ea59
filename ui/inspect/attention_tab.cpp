#include "ui/inspect/attention_plot.h"
#include "ui/inspect/inspect_tab.h"

namespace nightscore {

namespace {

class AttentionTab final : public InspectTab {
public:
    explicit AttentionTab(const Inspection& inspection)
        : InspectTab(inspection, Tr::tr("Attention"),
                     Tr::tr("A model looks back and ahead, as a scorer does, and bright cells show where.")) {
        for (QComboBox* box : {head_, layer_, attentionHead_, axes_})
            addNamed(controls(), box);
        offerTable(Tr::tr("Influence as CSV…"),
                   [this] { return attentionTable(influenceMap() ? *influenceMap() : AttentionMap()); });
        for (AttentionPlot* plot : {attention_, influence_}) {
            body()->addWidget(plot, 1);
            connect(plot->xAxis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this,
                    [this](const QCPRange& range) {
                        attention_->xAxis->setRange(range);
                        influence_->xAxis->setRange(range);
                        invalidate();
                    });
            connect(&study(), &Study::cursorChanged, plot,
                    [this, plot] { plot->markEpoch(study().cursor()); });
            connect(plot, &QCustomPlot::plottableClick, this,
                    [this, plot](QCPAbstractPlottable*, int, const QMouseEvent* event) {
                        study().moveTo(plot->epochAtPixel(event->position().x()));
                        this->inspection().showSignals();
                    });
        }
        body()->addWidget(legendLabel());
    }

private:
    static QLabel* legendLabel() {
        QString html;
        for (const LegendEntry& entry : stageLegend())
            html +=
                QString("<span style='color:%1'>■</span> %2 &nbsp; ").arg(entry.colour.name(), entry.text);
        return new QLabel(
            html +
            Tr::tr("The wheel zooms, a drag pans, and a click opens the epoch's signals.").toHtmlEscaped());
    }

    std::optional<std::int64_t> chosenHead() const {
        return attentionHead_->currentIndex() > 0 ? std::optional(attentionHead_->currentIndex() - 1)
                                                  : std::nullopt;
    }
    std::shared_ptr<const AttentionMap> chosenMap() const {
        if (!run_ || run_->attention.empty())
            return nullptr;
        return {run_, &run_->attention[layer_->currentIndex()]};
    }
    std::shared_ptr<const AttentionMap> influenceMap() const {
        if (!found_ || !found_->map)
            return nullptr;
        return {found_, &*found_->map};
    }

    void takeRun(std::shared_ptr<const Staging> run) {
        run_ = std::move(run);
        layer_->clear();
        attentionHead_->clear();
        if (!run_ || run_->attention.empty())
            return;
        const std::map<QString, QString> streams{{"random", Tr::tr("random")},
                                                 {"ordinary", Tr::tr("ordinary")},
                                                 {"scale", Tr::tr("scale stream")},
                                                 {"segment", Tr::tr("within segments")},
                                                 {"night", Tr::tr("over the night")}};
        for (const AttentionMap& map : run_->attention)
            layer_->addItem(QString("%1, %2")
                                .arg(map.layer + 1)
                                .arg(streams.contains(map.stream) ? streams.at(map.stream) : map.stream));
        layer_->setCurrentIndex(int(*chooseAttention(run_->attention) - run_->attention.data()));
        attentionHead_->addItem(Tr::tr("mean"));
        for (std::int64_t head = 1; head <= run_->attention.front().headCount(); ++head)
            attentionHead_->addItem(QString::number(head));
    }

    QString caption() const {
        if (!run_)
            return inspection().runs.statusOf(head_->currentText());
        QStringList sentences;
        const Staging* proposal = study().proposal();
        if (proposal != nullptr && !proposal->restsOn(*run_))
            sentences += Tr::tr("The proposal is by another model, %1.").arg(proposal->modelName());
        if (chosenMap())
            sentences +=
                Tr::tr(
                    "Each column shows which epochs %1 drew on to stage that epoch from %2, and sums to 1.")
                    .arg(run_->title(), run_->attentionLead);
        if (run_->head == "ra")
            sentences += Tr::tr("These weights come from a random draw. They are no learned reason.");
        if (!found_)
            sentences += Tr::tr("Measuring the influence…");
        else if (!found_->map)
            sentences += found_->map.error().message;
        else
            sentences += Tr::tr("Influence is how far the answer of %1 on %2 moves when an epoch is hidden "
                                "from it, as a share of its column.")
                             .arg(run_->title(), found_->lead);
        return sentences.join(' ');
    }

    void refresh() override {
        offerModels(*head_, headNames(), [](const Staging&) { return true; });
        if (auto run = inspection().runs.of(head_->currentText()); run != run_)
            takeRun(std::move(run));
        found_ = inspection().runs.influenceOn(run_);
        say(caption());
        const Hypnogram stages = run_ ? run_->stages : Hypnogram();
        const bool isByOffset = axes_->currentIndex() == 0;
        for (QComboBox* box : {layer_, attentionHead_})
            box->setEnabled(chosenMap() != nullptr);
        attention_->setVisible(chosenMap() != nullptr);
        attention_->show(
            {.map = chosenMap(), .attentionHead = chosenHead(), .stages = stages, .isByOffset = isByOffset});
        influence_->show({.map = influenceMap(), .stages = stages, .isByOffset = isByOffset});
        for (Plot* plot : {attention_, influence_})
            plot->markEpoch(study().cursor());
    }

    QString modelNames() const override { return figureNameOf(run_.get()); }
    std::vector<LegendEntry> legendOf(const QString& /*picture*/) const override { return stageLegend(); }

    QByteArray table() const override {
        if (chosenMap())
            return attentionTable(*chosenMap(), chosenHead());
        return attentionTable(influenceMap() ? *influenceMap() : AttentionMap());
    }

    std::shared_ptr<const Staging> run_;
    std::shared_ptr<const HeadRuns::Influence> found_;
    QComboBox* head_ = comboBox(Tr::tr("Model"), {}, [this] { invalidate(); });
    QComboBox* layer_ = comboBox(Tr::tr("Layer"), {}, [this] { invalidate(); });
    QComboBox* attentionHead_ = comboBox(Tr::tr("Attention head"), {}, [this] { invalidate(); });
    QComboBox* axes_ =
        comboBox(Tr::tr("Show"), {Tr::tr("Offset from the diagonal"), Tr::tr("Absolute epochs")},
                 [this] { invalidate(); });
    AttentionPlot* attention_ =
        exportable(new AttentionPlot(Tr::tr("Attention"), std::ssize(study().hypnogram())));
    AttentionPlot* influence_ =
        exportable(new AttentionPlot(Tr::tr("Influence"), std::ssize(study().hypnogram())));
};

} // namespace

QWidget* attentionTab(const Inspection& inspection) {
    return new AttentionTab(inspection);
}

} // namespace nightscore
