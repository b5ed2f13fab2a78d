#include "FileWatcher.h"

#include <algorithm>
#include <utility>

namespace rostrum::viewer {

void FileWatcher::Watch(std::span<const std::filesystem::path> files, Time readAt) {
    std::map<std::filesystem::path, Stamp> stamps;
    for (const std::filesystem::path& file : files) {
        // A known file keeps the stamp it had before it was read.
        const auto known = m_stamps.find(file);
        const Stamp stamp = stamps[file] = known != m_stamps.end() ? known->second : ReadStamp(file);
        if (known == m_stamps.end() && stamp.Written >= readAt) m_unsettled = true;
    }
    m_stamps = std::move(stamps);
}

bool FileWatcher::HasChanged() {
    const auto now = std::chrono::steady_clock::now();
    if (std::chrono::duration<double>(now - m_lastLook).count() < GetInterval()) return false;
    m_lastLook = now;

    bool changing = false;
    for (auto& [file, stamp] : m_stamps) {
        const Stamp present = ReadStamp(file);
        changing |= std::exchange(stamp, present) != present;
    }
    return std::exchange(m_unsettled, changing) && !changing;
}

double FileWatcher::GetInterval() const { return std::max(0.15, 0.001 * static_cast<double>(m_stamps.size())); }

// A missing file gets the earliest time and the largest size, so its coming and going are changes like any other.
FileWatcher::Stamp FileWatcher::ReadStamp(const std::filesystem::path& file) {
    std::error_code missing;
    return {std::filesystem::last_write_time(file, missing), std::filesystem::file_size(file, missing)};
}

}  // namespace rostrum::viewer
