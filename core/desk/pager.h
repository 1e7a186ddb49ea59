#pragma once

#include "core/base/jobs/job.h"
#include "core/night/recording/page.h"

#include <deque>

namespace nightscore {

/// What one pane draws.
struct PaneContent {
    std::vector<ShownLead> leads;
    std::vector<RowScale> scales;
    Page page;
};

/// Reads and filters the pages of one pane off the interface thread, and their neighbours ahead of time.
class Pager : public QObject {
    Q_OBJECT

public:
    /// Work on later pages waits so long, since it would slow the drawing of this one.
    static constexpr std::chrono::milliseconds untilPageIsShown{10};

    /// `recording` is the study's own pointer, so that `show` finds the recording as it has grown.
    explicit Pager(const std::shared_ptr<const Recording>& recording)
        : latest_(recording), recording_(recording), scaledOver_(recording->span()) {}
    explicit Pager(std::shared_ptr<const Recording>&&) = delete;

    void setLeads(std::vector<ShownLead> leads);
    /// `step` is how far the next page lies. `ready` follows unless the page is at hand.
    void show(TimeRange range, Time step);
    /// Null while the wanted page is being read.
    std::shared_ptr<const PaneContent> content() const { return find(wanted_); }
    /// Null until it has been read ahead.
    std::shared_ptr<const PaneContent> next() const {
        return find({wanted_.start + step_, wanted_.end + step_});
    }
    const std::vector<ShownLead>& leads() const { return leads_; }
    /// Why the wanted page could not be read.
    const QString& error() const { return error_; }

signals:
    void ready();

private:
    std::shared_ptr<const PaneContent> find(TimeRange range) const;
    void readNext();
    void takeGrowth();

    const std::shared_ptr<const Recording>& latest_;
    /// The one that the kept pages are of.
    std::shared_ptr<const Recording> recording_;
    /// How long it was when the rows got their scales.
    Time scaledOver_;
    std::vector<RowScale> scales_;
    std::vector<ShownLead> leads_;
    TimeRange wanted_;
    Time step_{};
    TimeRange reading_;
    QString error_;
    std::deque<std::shared_ptr<const PaneContent>> kept_;
    Job job_;
};

} // namespace nightscore
