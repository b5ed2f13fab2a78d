// What the system offers for writing a file without litter. Only Linux has both; elsewhere they do nothing.
#pragma once

#include <csignal>
#include <filesystem>

namespace rostrum {

/// An empty file that no folder lists. It vanishes with this object, or with the process, unless it is linked.
class UnnamedFile {
public:
    /// Makes it on the file system of `folder`, if that allows.
    explicit UnnamedFile(const std::filesystem::path& folder);
    ~UnnamedFile();
    UnnamedFile(const UnnamedFile&) = delete;
    UnnamedFile& operator=(const UnnamedFile&) = delete;

    [[nodiscard]] bool IsOpen() const { return !m_path.empty(); }
    /// A path by which this process can open it.
    [[nodiscard]] const std::filesystem::path& GetPath() const { return m_path; }
    /// Gives it a name. False if it cannot, as when the name is taken.
    [[nodiscard]] bool Link(const std::filesystem::path& name) const;

private:
    std::filesystem::path m_path;
#ifdef __linux__
    int m_descriptor = -1;
#endif
};

/// While it lives, signals for the calling thread wait. No handler is installed, and none is lost.
class HeldSignals {
public:
    HeldSignals();
    ~HeldSignals();
    HeldSignals(const HeldSignals&) = delete;
    HeldSignals& operator=(const HeldSignals&) = delete;

#ifdef __linux__
private:
    sigset_t m_heldBefore{};
#endif
};

}  // namespace rostrum
