#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <vector>

namespace rostrum::viewer {

/// Notices when files are saved, by asking for their times and sizes. That works on every system and file system, and
/// whether an editor writes in place or renames a new file over the old.
class FileWatcher {
public:
    using Time = std::filesystem::file_time_type;

    /// Seconds from one look to the next. A look takes in only so many files, in turn, so it is always quick.
    static constexpr double Interval = 0.15;

    /// Replaces the list. Reading the files began at `readAt`, so one that was saved since then counts as changed.
    void Watch(std::span<const std::filesystem::path> files, Time readAt);
    /// Adds files that have been read since.
    void Add(std::span<const std::filesystem::path> files);

    /// The files that have changed and then stayed the same from one look to the next, so that their save is over.
    /// It looks no more often than Interval says, however often it is called.
    [[nodiscard]] std::set<std::filesystem::path> TakeChanges();

private:
    struct Version {
        Time Written;
        std::uintmax_t Size = 0;

        friend bool operator==(const Version&, const Version&) = default;
    };
    /// A file has no version until it has been looked at.
    using Versions = std::map<std::filesystem::path, std::optional<Version>>;

    /// True if it has changed.
    bool LookAt(Versions::value_type& file);
    bool LookAtNext();

    Versions m_versions;
    Time m_readAt;
    std::filesystem::path m_next;  ///< Where the next look starts.
    std::set<std::filesystem::path> m_changed;
    std::chrono::steady_clock::time_point m_lastLook;
};

}  // namespace rostrum::viewer
