#include "FileWatcher.h"

#include <algorithm>
#include <bit>
#include <chrono>
#include <utility>

#ifdef __MINGW32__
#include <windows.h>
#endif

namespace rostrum::viewer {
namespace {

FileWatcher::Time ReadWriteTime(const std::filesystem::path& file) {
#ifdef __MINGW32__  // its library gives whole seconds, and would miss the later of two quick saves
    WIN32_FILE_ATTRIBUTE_DATA data{};
    if (GetFileAttributesExW(file.c_str(), GetFileExInfoStandard, &data) == 0) return FileWatcher::Time::min();
    using namespace std::chrono;
    const duration<std::int64_t, std::ratio<1, 10'000'000>> ticks(std::bit_cast<std::int64_t>(data.ftLastWriteTime));
    return file_clock::from_sys(sys_days(year(1601) / 1 / 1) + ticks);
#else
    std::error_code missing;
    return last_write_time(file, missing);
#endif
}

}  // namespace

void FileWatcher::Watch(std::span<const std::filesystem::path> files, Time readAt) {
    Versions versions;
    for (const std::filesystem::path& file : files) {
        // A known file keeps the version it had before it was read.
        const auto known = m_versions.find(file);
        versions[file] = known != m_versions.end() ? known->second : std::nullopt;
    }
    m_versions = std::move(versions);
    m_readAt = readAt;
    m_changed.clear();
    LookAtNext();
}

void FileWatcher::Add(std::span<const std::filesystem::path> files) {
    for (const std::filesystem::path& file : files)
        if (const auto [entry, isNew] = m_versions.try_emplace(file); isNew) LookAt(*entry);
}

std::set<std::filesystem::path> FileWatcher::TakeChanges() {
    const auto now = std::chrono::steady_clock::now();
    if (std::chrono::duration<double>(now - m_lastLook).count() < Interval) return {};
    m_lastLook = now;

    bool changing = false;
    for (const std::filesystem::path& file : m_changed) changing |= LookAt(*m_versions.find(file));
    changing |= LookAtNext();
    if (changing) return {};
    return std::exchange(m_changed, {});
}

bool FileWatcher::LookAtNext() {
    constexpr std::size_t filesInALook = 500;
    bool changing = false;
    auto file = m_versions.lower_bound(m_next);
    for (std::size_t left = std::min(m_versions.size(), filesInALook); left > 0; --left, ++file) {
        if (file == m_versions.end()) file = m_versions.begin();
        changing |= LookAt(*file);
    }
    m_next = file != m_versions.end() ? file->first : std::filesystem::path();
    return changing;
}

// A missing file gets the earliest time and the largest size, so its coming and going are changes like any other.
bool FileWatcher::LookAt(Versions::value_type& file) {
    std::error_code missing;
    const Version present{ReadWriteTime(file.first), file_size(file.first, missing)};
    const std::optional<Version> before = std::exchange(file.second, present);
    // A time in the future says nothing, and would have the file read again for ever.
    const bool isNewer = present.Written >= m_readAt && present.Written <= Time::clock::now();
    const bool hasChanged = before ? *before != present : isNewer;
    if (hasChanged) m_changed.insert(file.first);
    return hasChanged;
}

}  // namespace rostrum::viewer
