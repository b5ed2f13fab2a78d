#include "FileWatcher.h"

#include <algorithm>
#include <utility>

namespace rostrum::viewer {

void FileWatcher::Watch(std::span<const std::filesystem::path> files, Time readAt) {
    std::map<std::filesystem::path, Version> versions;
    for (const std::filesystem::path& file : files) {
        // A known file keeps the version it had before it was read.
        const auto known = m_versions.find(file);
        const Version version = versions[file] = known != m_versions.end() ? known->second : ReadVersion(file);
        if (known == m_versions.end() && version.Written >= readAt) m_unsettled = true;
    }
    m_versions = std::move(versions);
}

bool FileWatcher::HasChanged() {
    const auto now = std::chrono::steady_clock::now();
    if (std::chrono::duration<double>(now - m_lastLook).count() < GetInterval()) return false;
    m_lastLook = now;

    bool changing = false;
    for (auto& [file, version] : m_versions) {
        const Version present = ReadVersion(file);
        changing |= std::exchange(version, present) != present;
    }
    return std::exchange(m_unsettled, changing) && !changing;
}

double FileWatcher::GetInterval() const { return std::max(0.15, 0.001 * static_cast<double>(m_versions.size())); }

// A missing file gets the earliest time and the largest size, so its coming and going are changes like any other.
FileWatcher::Version FileWatcher::ReadVersion(const std::filesystem::path& file) {
    std::error_code missing;
    return {std::filesystem::last_write_time(file, missing), std::filesystem::file_size(file, missing)};
}

}  // namespace rostrum::viewer
