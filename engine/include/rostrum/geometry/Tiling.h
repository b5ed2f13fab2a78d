#pragma once

#include <rostrum/geometry/Path.h>

#include <span>
#include <vector>

namespace rostrum {

/// Shapes that fit together edge to edge, such as countries. Neighbours must share their border's vertices.
/// Canvas::FillTiling leaves no hairline between them, and a shared border is simplified alike on both sides.
class Tiling {
public:
    Tiling() = default;
    explicit Tiling(std::vector<Path> shapes);

    /// In the order given.
    [[nodiscard]] std::span<const Path> GetShapes() const { return m_shapes; }

private:
    std::vector<Path> m_shapes;
};

}  // namespace rostrum
