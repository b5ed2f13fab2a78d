#include "core/UnnamedFile.h"

#ifdef __linux__
#include <fcntl.h>
#include <unistd.h>

#include <string>
#endif

namespace rostrum {

#ifdef __linux__

UnnamedFile::UnnamedFile(const std::filesystem::path& folder)
    : m_descriptor(open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666)) {
    const std::string path = "/proc/self/fd/" + std::to_string(m_descriptor);
    if (m_descriptor >= 0 && access(path.c_str(), W_OK) == 0) m_path = path;  // /proc may not be mounted
}

UnnamedFile::~UnnamedFile() {
    if (m_descriptor >= 0) close(m_descriptor);
}

bool UnnamedFile::Link(const std::filesystem::path& name) const {
    return IsOpen() && linkat(AT_FDCWD, m_path.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

HeldSignals::HeldSignals() {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &m_heldBefore);
}

HeldSignals::~HeldSignals() { pthread_sigmask(SIG_SETMASK, &m_heldBefore, nullptr); }

#else

UnnamedFile::UnnamedFile(const std::filesystem::path& /*folder*/) {}
UnnamedFile::~UnnamedFile() = default;
bool UnnamedFile::Link(const std::filesystem::path& /*name*/) const { return false; }

HeldSignals::HeldSignals() = default;
HeldSignals::~HeldSignals() = default;

#endif

}  // namespace rostrum
