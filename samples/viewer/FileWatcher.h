#pragma once

#include <filesystem>
#include <map>
#include <span>

namespace rostrum::viewer {

/// Notices when files are saved, by asking for their times and sizes. That works on every system and file system, and
/// whether an editor writes in place or renames a new file over the old.
class FileWatcher {
public:
    using Time = std::filesystem::file_time_type;

    /// Replaces the list. Reading the files began at `readAt`, so one that was saved since then counts as changed.
    void Watch(std::span<const std::filesystem::path> files, Time readAt);

    /// True once files have changed and then stayed the same from one look to the next, so that a save is over.
    /// It looks no more often than GetInterval says, however often it is called.
    [[nodiscard]] bool HasChanged();
    /// Seconds. It grows with the number of files, so that watching never takes much of a core.
    [[nodiscard]] double GetInterval() const;

private:
    struct Version {
        Time Written;
        std::uintmax_t Size = 0;

        friend bool operator==(const Version&, const Version&) = default;
    };

    [[nodiscard]] static Version ReadVersion(const std::filesystem::path& file);

    std::map<std::filesystem::path, Version> m_versions;
    bool m_unsettled = false;
    std::chrono::steady_clock::time_point m_lastLook;
};

}  // namespace rostrum::viewer
