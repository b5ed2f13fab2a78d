#pragma once

#include <rostrum/image/Color.h>
#include <rostrum/math/Vector3D.h>

#include <vector>

namespace rostrum {

/// The colours of a file's vertices. Some exporters write channels from 0 to 1 and some from 0 to 255. "1 1 1" is white
/// to the first and nearly black to the second, so the scale is judged from the whole file.
class ObjVertexColors {
public:
    void Set(std::size_t position, Vector3D rgb);
    /// One for each of `positionCount` positions. Those that were not set are white.
    [[nodiscard]] std::vector<Color> GetTints(std::size_t positionCount) const;

private:
    struct Entry {
        std::size_t Position;
        Vector3D Rgb;
    };

    std::vector<Entry> m_entries;
};

}  // namespace rostrum
