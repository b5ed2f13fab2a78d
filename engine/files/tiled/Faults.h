// What cannot be seen never refuses a map. So the reader notes each fault and goes on, and only at the end do those
// that would change the picture become one Error. The others are warnings.
//
// Whether a missing image matters is not known until the cells are read. A clear stand-in takes its place, and the
// fault counts once a visible cell or object turns out to show that stand-in.
#pragma once

#include <rostrum/core/Error.h>
#include <rostrum/image/Image.h>

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace rostrum::tiled {

class Faults {
public:
    /// Notes a fault, once however often it is met. `shows` says that it would change the picture.
    void Add(const std::string& message, bool shows);

    /// Calls `action`, and notes any Error from it. Returns whether there was none.
    template <class Action>
    bool Try(bool shows, const Action& action) {
        try {
            action();
            return true;
        } catch (const Error& error) {
            Add(error.what(), shows);
            return false;
        }
    }

    /// Notes a fault that has not shown so far, and returns a stand-in for the pixels that it cost.
    [[nodiscard]] std::shared_ptr<const Image> MakeStandIn(const std::string& message);
    [[nodiscard]] bool HasStandIns() const { return !m_standIns.empty(); }
    /// Notes that `picture` can be seen. If it is a stand-in, its fault now shows.
    void NoteShown(const std::shared_ptr<const Image>& picture);

    /// Adds the faults that do not show to `outWarnings`, if given. Throws an Error that lists the rest, if any.
    void Report(const std::filesystem::path& map, std::vector<std::string>* outWarnings) const;

private:
    using ShowsByMessage = std::map<std::string, bool>;

    ShowsByMessage m_shows;
    std::vector<ShowsByMessage::const_iterator> m_inOrder;
    std::map<std::shared_ptr<const Image>, std::string> m_standIns;
};

}  // namespace rostrum::tiled
