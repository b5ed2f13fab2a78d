// What cannot be seen never refuses a map. So the reader notes each fault and goes on, and only at the end do those
// that would change the picture become one Error. The others are warnings.
//
// Whether a missing image matters is not known until the cells are read. A clear stand-in takes its place, and the
// fault counts once a visible cell or object turns out to show that stand-in. A reader that is told to keep going
// throws nothing for such faults, and its stand-ins are checkered, so that they can be seen.
#pragma once

#include <rostrum/core/Error.h>
#include <rostrum/core/ReadOptions.h>
#include <rostrum/image/Image.h>
#include <rostrum/math/Vector2D.h>

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace rostrum::tiled {

class Faults {
public:
    /// Makes stand-ins visible from now on. `size` is theirs where no other is known.
    void UsePlaceholders(Vector2D size) { m_placeholderSize = size; }

    /// How many have been noted, counting repeats.
    [[nodiscard]] std::size_t GetCount() const { return m_count; }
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
    [[nodiscard]] std::shared_ptr<const Image> MakeStandIn(const std::string& message, Vector2D size = {});
    /// A checkered picture, or null if none is wanted. `size` may be zero.
    [[nodiscard]] std::shared_ptr<const Image> MakePlaceholder(Vector2D size = {});
    [[nodiscard]] bool HasStandIns() const { return !m_standIns.empty(); }
    /// Notes that `picture` can be seen. If it is a stand-in, its fault now shows.
    void NoteShown(const std::shared_ptr<const Image>& picture);

    /// Adds the faults that do not show to the options' warnings. Throws an Error that lists the rest, if any, unless
    /// the options say to keep going. `kind` is "map" or "world".
    void Report(const std::filesystem::path& file, std::string_view kind, const ReadOptions& options) const;

private:
    using ShowsByMessage = std::map<std::string, bool>;

    std::optional<Vector2D> m_placeholderSize;
    std::int64_t m_placeholderPixels = 0;
    std::size_t m_count = 0;
    ShowsByMessage m_shows;
    std::vector<ShowsByMessage::const_iterator> m_inOrder;
    std::map<std::shared_ptr<const Image>, std::string> m_standIns;
};

}  // namespace rostrum::tiled
