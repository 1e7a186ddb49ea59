#include "core/night/recording/folder.h"

#include "core/base/common/files.h"
#include "core/night/recording/brainvision.h"
#include "core/night/recording/oximeter_table.h"

#include <deque>
#include <set>

namespace nightscore {
namespace {

namespace fs = std::filesystem;

bool hasExtension(const QString& path, std::initializer_list<const char*> extensions) {
    return std::ranges::any_of(extensions, [&](const char* extension) {
        return path.endsWith(QLatin1String(extension), Qt::CaseInsensitive);
    });
}

/// As EEGLAB, MNE, Embla, Nox, Compumedics, Nihon Kohden, Micromed, EGI, WFDB and others name their files.
bool isNamedLikeOtherFormat(const QString& path) {
    return hasExtension(path, {".set", ".fif", ".fif.gz", ".gdf",  ".ebm",    ".ndf",    ".slp",    ".eeg",
                               ".trc", ".mff", ".cnt",    ".hea",  ".nwb",    ".h5",     ".mat",    ".smr",
                               ".e",   ".erd", ".mefd",   ".edfz", ".edf.gz", ".bdf.gz", ".edf.zip"});
}

bool holdsEdfHeader(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly) || !startsLikeEdf(file.peek(8)))
        return false;
    QStringList warnings;
    const auto header = parseHeader(file.read(Header::mostBytes), warnings);
    return header && header->holdsSamples();
}

class FolderWalk {
public:
    FolderContent through(const fs::path& top) && {
        waiting_ = {top};
        while (!waiting_.empty()) {
            const fs::path folder = std::move(waiting_.front());
            waiting_.pop_front();
            visit(folder);
        }
        for (QStringList* paths : {&content_.recordings, &content_.hypnograms, &content_.tables})
            paths->sort();
        std::ranges::stable_sort(content_.unread, {}, &FolderContent::Unread::path);
        return std::move(content_);
    }

private:
    static QString textOf(const fs::path& path) { return QFileInfo(path).filePath(); }

    void visit(const fs::path& folder) {
        std::error_code error;
        if (!visited_.insert(fs::canonical(folder, error)).second)
            return;
        std::set<fs::directory_entry> entries;
        for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
             entry.increment(error))
            if (!entry->path().filename().native().starts_with('.'))
                entries.insert(*entry);
        if (error)
            content_.unread.push_back({textOf(folder), Tr::tr("it is not a folder that can be read"), true});
        const bool isBidsTop = fs::exists(folder / "dataset_description.json", error);
        for (const fs::directory_entry& entry : entries) {
            const QString path = textOf(entry.path());
            if (!entry.is_directory(error) || hasExtension(path, {".mff", ".mefd"}))
                addFile(entry);
            else if (isBidsTop && hasExtension(path, {"/sourcedata", "/derivatives"}))
                content_.unread.push_back(
                    {path, Tr::tr("in a BIDS folder it holds copies, so it is left out")});
            else if (entry.is_symlink(
                         error)) // Last, so that a folder that is reached twice keeps its own name.
                waiting_.push_back(entry.path());
            else
                waiting_.push_front(entry.path());
        }
    }

    void addFile(const fs::directory_entry& entry) {
        const QString path = textOf(entry.path());
        const bool isTable = hasExtension(path, {".csv"});
        const bool isRecording = hasExtension(path, {".edf", ".bdf", ".rec", ".vhdr", ".ahdr"}) ||
                                 (isTable && isOximeterTable(path));
        std::error_code error;
        if ((isRecording || isTable) && toPath(path) != entry.path())
            content_.unread.push_back(
                {path, Tr::tr("its name, or its folder's, is not UTF-8. Rename it"), isRecording});
        else if (hasExtension(path, {"-Hypnogram.edf"}))
            content_.hypnograms += path;
        else if (isRecording)
            content_.recordings += path;
        else if (isTable)
            content_.tables += path;
        else if (entry.is_symlink(error) && !entry.exists(error))
            content_.unread.push_back({path, Tr::tr("it is a link to something that is not there")});
        else if (holdsEdfHeader(path))
            content_.unread.push_back(
                {path, Tr::tr("it is EDF or BDF under another extension. Rename it to .edf or .bdf")});
        else if (isNamedLikeOtherFormat(path) && !isPartOfBrainVision(path))
            content_.unread.push_back(
                {path, Tr::tr("its format is not read. If it is a recording, export it as EDF")});
    }

    static bool isPartOfBrainVision(const QString& path) {
        return hasExtension(path, {".eeg"}) &&
               (QFileInfo::exists(withExtension(path, ".vhdr")) || brainVisionHeaderOf(path));
    }

    FolderContent content_;
    std::deque<fs::path> waiting_;
    std::set<fs::path> visited_;
};

} // namespace

Result<FolderContent> listFolder(const QString& folder) {
    if (!QFileInfo(folder).isDir() || !QFileInfo(folder).isReadable())
        return failIn(folder, Tr::tr("it is not a folder that can be read"));
    return FolderWalk().through(toPath(folder));
}

} // namespace nightscore
