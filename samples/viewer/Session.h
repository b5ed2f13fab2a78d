#pragma once

#include <future>

#include "FileWatcher.h"
#include "Opening.h"
#include "Text.h"

namespace rostrum::viewer {

/// The file that a window shows. It is read while the window goes on, and again whenever it is saved.
class Session {
public:
    /// What a call of Update has brought.
    struct News {
        bool IsOtherFile = false;
        bool HasChanged = false;   ///< More has been read, or something has been read again.
        std::string Refusal = {};  ///< Why a dropped file cannot be shown.
    };

    /// Starts to read the options' file, and gives it a moment, so that most bad files end the program before a window
    /// opens. Throws an Error for those. `waits` makes every reading end before the frame goes on.
    Session(Options options, bool waits);

    /// Null until the first file has been read.
    [[nodiscard]] View* GetView() const { return m_view.get(); }
    [[nodiscard]] const Options& GetOptions() const { return m_options; }
    /// The file that is being read, if it is another than the one that is shown.
    [[nodiscard]] std::optional<std::filesystem::path> GetAwaitedFile() const {
        return m_isReloading ? std::nullopt : m_pendingFile;
    }
    /// Why the last good picture is still shown. It stays until the file is read again.
    [[nodiscard]] const std::string& GetError() const { return m_error; }
    [[nodiscard]] const std::vector<std::string>& GetFaults() const { return m_faults; }

    /// Shows another file, if it can be read.
    void Open(const std::filesystem::path& file) { m_dropped = file; }
    /// Call it at the start of a frame. Throws an Error if the first file cannot be read, or if an input is where the
    /// viewer's output goes.
    [[nodiscard]] News Update();
    /// Call it after drawing, which is when a world reads its maps. True if it has read any.
    bool FollowWorld();
    /// Looks for saved files. True if there is something for Update to do.
    [[nodiscard]] bool Poll();
    /// How often Poll is worth calling.
    [[nodiscard]] double GetPollSeconds() const { return m_pending.valid() ? 0.01 : FileWatcher::Interval; }
    /// Waits for the first file, to throw its Error if it has one.
    void Finish();

private:
    void Start(Options options);
    [[nodiscard]] bool IsReady(double waitSeconds = 0) const;
    void Accept(Opening opening);
    [[nodiscard]] bool IsWorseThanShown(const Opening& opening) const;
    /// False if more than maps of a world has changed.
    bool ReloadMaps(const std::set<std::filesystem::path>& changed);
    void CheckOutputs(std::span<const std::filesystem::path> inputs) const;

    Options m_options;
    bool m_waits;
    std::unique_ptr<View> m_view;
    FileWatcher m_watcher;
    std::string m_error;
    std::vector<std::string> m_faults;
    Complaints m_complaints;

    std::optional<std::filesystem::path> m_dropped;
    std::optional<std::filesystem::path> m_pendingFile;
    bool m_isReloading = false;
    std::future<Opening> m_pending;
    News m_news;

    std::int64_t m_mapsRead = 0;
    std::size_t m_sharedFilesWatched = 0;
};

}  // namespace rostrum::viewer
